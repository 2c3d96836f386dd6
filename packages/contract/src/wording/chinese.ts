// A field's limits and a rule across fields, in Chinese. Both are worded from the contract's data.
import type { Format } from '../formats.ts'
import type { Condition, Field, Limits } from '../model.ts'
import type { Literal } from '../values.ts'

/** What a person calls the fields of one object, and their values. */
export interface Names {
  all(fields: readonly string[], conjunction: 'and' | 'or'): string
  choice(field: string, value: Literal): string
  /** The words of a choice that need no field's name before them: 用真太阳时. */
  standalone(field: string, value: Literal): string | undefined
}

export const joinChinese = (words: readonly string[], conjunction: 'and' | 'or'): string =>
  words.length < 2
    ? words.join('')
    : `${words.slice(0, -1).join('、')}${conjunction === 'and' ? '和' : '或'}${words.at(-1)}`

const FORMAT_NOUNS: Partial<Record<Format, string>> = {
  byte: 'base64 文本',
  duration: 'ISO 8601 时长',
  email: '电子邮箱地址',
  hostname: '主机名',
  ipv4: 'IPv4 地址',
  ipv6: 'IPv6 地址',
  'json-pointer': 'JSON 指针',
  regex: '正则表达式',
  'relative-json-pointer': '相对 JSON 指针',
  uri: '网址',
  'uri-reference': '网址或相对网址',
  'uri-template': '网址模板',
  url: '网址',
  uuid: 'UUID',
}

const TYPE_NOUNS: Record<Field['type'], string> = {
  string: '文字',
  number: '数字',
  integer: '整数',
  boolean: '“是”或“否”',
  array: '列表',
  object: '一组字段',
}

function nounOf({ type, clock, format }: Field): string {
  if (!clock) return FORMAT_NOUNS[format as Format] ?? TYPE_NOUNS[type]
  const time = `14:05${clock.seconds === 'always' ? ':00' : ''}${clock.offset === 'always' ? '+08:00' : ''}`
  const example = [clock.date && '2027-05-09', clock.time && time].filter(Boolean)
  const what = [clock.date && '日期', clock.time && '时间'].filter(Boolean).join('和')
  return `${what}（如 ${example.join(clock.separator)}）`
}

function amount(least: number | undefined, most: number | undefined, unit: string): string {
  if (most === undefined) return least === undefined ? '' : `至少 ${least} ${unit}`
  if (least === undefined) return `至多 ${most} ${unit}`
  return least === most ? `${most} ${unit}` : `${least} 到 ${most} ${unit}`
}

function boundsOf(limits: Limits): string[] {
  const { minimum, maximum, exclusiveMinimum, exclusiveMaximum, pattern } = limits
  const isRange = minimum !== undefined && maximum !== undefined
  return [
    isRange && `${minimum} 到 ${maximum} 之间`,
    !isRange && minimum !== undefined && `不小于 ${minimum}`,
    !isRange && maximum !== undefined && `不大于 ${maximum}`,
    exclusiveMinimum !== undefined && `大于 ${exclusiveMinimum}`,
    exclusiveMaximum !== undefined && `小于 ${exclusiveMaximum}`,
    amount(limits.minLength, limits.maxLength, '个字'),
    amount(limits.minItems, limits.maxItems, '项'),
    pattern !== undefined && `符合 ${pattern}`,
  ].filter((it): it is string => !!it)
}

/** What a field takes, to follow 应为: 整数（0 到 23 之间）. */
export function expectationInChinese(field: Field, choice: (value: Literal) => string): string {
  if (field.anyType) return '任意值'
  const orNull = field.nullable ? '，或留空' : ''
  if (field.either) {
    const forms = field.either.map((form) => expectationInChinese(form, choice))
    return [...new Set(forms)].join('，或') + orNull
  }
  const values = field.values ?? (field.type === 'boolean' ? [true, false] : undefined)
  if (values) return joinChinese([...new Set(values.map(choice))], 'or') + orNull
  const limits = [
    ...boundsOf(field.clock ? {} : field),
    field.notPattern && !field.clock && `不符合 ${field.notPattern}`,
    field.multipleOf && `${field.multipleOf} 的倍数`,
    field.uniqueItems && '不可重复',
    amount(field.minProperties, field.maxProperties, '个字段'),
  ].filter(Boolean)
  return nounOf(field) + (limits.length > 0 ? `（${limits.join('，')}）` : '') + orNull
}

/** 用真太阳时需要出生地的经纬度 */
export function ruleInChinese(when: Condition | undefined, must: Condition, names: Names): string {
  const name = (field: string): string => names.all([field], 'and')

  const valueOf = (it: Condition & { kind: 'value' }): string =>
    it.values
      ? joinChinese(
          it.values.map((value) => names.choice(it.field, value)),
          'or',
        )
      : boundsOf(it).join('、')

  function asFact(it: Condition): string {
    switch (it.kind) {
      case 'given':
        return `填了${names.all(it.fields, 'and')}`
      case 'value': {
        const [only, ...others] = it.values ?? []
        const words = only !== undefined && !others.length && names.standalone(it.field, only)
        if (it.orAbsent) return `${name(it.field)}未填或为${valueOf(it)}`
        if (it.minLength === 1 && boundsOf(it).length === 1) return `填了${name(it.field)}`
        return words || `${name(it.field)}为${valueOf(it)}`
      }
      case 'each':
      case 'inside':
        return `${name(it.field)}${it.kind === 'each' ? '的每一项' : '中'}${asFact(it.of)}`
      case 'all':
        return it.of.map(asFact).join('且') || '任何情况'
      case 'any':
        return `（${it.of.map(asFact).join('，或')}）`
      case 'one':
        return `（${it.of.map(asFact).join('；')}）恰有一条成立`
      case 'not':
        return it.of.kind === 'given' && it.of.fields.length === 1
          ? `未填${name(it.of.fields[0]!)}`
          : `并非（${asFact(it.of)}）`
    }
  }

  const asChoice = (it: Condition): string =>
    it.kind === 'given' ? names.all(it.fields, 'and') : asFact(it)

  function asDemand(it: Condition): string {
    switch (it.kind) {
      case 'given':
        return `需要${names.all(it.fields, 'and')}`
      case 'value':
        return `${name(it.field)}${it.orAbsent ? '若填写，' : ''}应为${valueOf(it)}`
      case 'each':
      case 'inside':
        return `${name(it.field)}${it.kind === 'each' ? '的每一项都' : '中'}${asDemand(it.of)}`
      case 'all':
        return it.of.map(asDemand).join('，且')
      case 'any':
        return `需要${[...new Set(it.of.map(asChoice))].join('，或')}`
      case 'one':
        return `需要${it.of.map(asChoice).join('或')}，只能取其一`
      case 'not':
        if (it.of.kind !== 'given') return `不可以${asFact(it.of)}`
        return `${names.all(it.of.fields, 'and')}${it.of.fields.length > 1 ? '不能同时填写' : '不能填写'}`
    }
  }

  if (!when) return asDemand(must)
  const fact = asFact(when)
  return `${fact}${fact.endsWith('时') ? '' : '时，'}${asDemand(must)}`
}

// How a sentence names a field and its values: as on the wire for a model, by labels for a person.
import { momentsOf } from '../checks.ts'
import type { Condition, Field, Rule } from '../model.ts'
import { memberOf } from '../forms.ts'
import { own, type Literal, type Locale } from '../values.ts'
import { expectationInChinese, joinChinese, ruleInChinese } from './chinese.ts'
import { expectationOf } from './fields.ts'
import { wordRule } from './rules.ts'
import { joinWords, oneLine, quote } from './words.ts'

/** A rule with no sentence. */
export type BareRule = Pick<Rule, 'when' | 'must'>

/** It speaks of the fields of one object. A path such as `partner.birth_day` names one further in. */
export interface Voice {
  name(path: string): string
  names(paths: readonly string[], conjunction: 'and' | 'or'): string
  /** One of a field's values. */
  choice(path: string, value: unknown): string
  /** What a field takes, to follow "must be". */
  expects(field: Field, path: string): string
  rule(rule: BareRule): string
}

function ruleInEnglish({ when, must }: BareRule): string {
  const { because, demand } = wordRule(when, must)
  return because ? `${because}, so ${demand}` : demand
}

export const WIRE_VOICE: Voice = {
  name: (path) => path || 'the input',
  names: joinWords,
  choice: (_, value) => quote(value),
  expects: ({ expects }) => expects,
  rule: ruleInEnglish,
}

interface Step {
  name: string
  field?: Field
  /** Counted from 1, where the step is to an item of a list. */
  place?: number
}

function stepsTo(root: Field | undefined, path: string): Step[] {
  let parent = root
  return [...path.matchAll(/([^.[\]]+)(?:\[(\d+)\])?/g)].map(([, name, index]) => {
    const field = parent && memberOf(parent, name!)
    parent = field?.items ?? field
    return { name: name!, field, place: index ? Number(index) + 1 : undefined }
  })
}

/** A person's words for an object's fields. `labels` names what is no field of it. */
export function voiceOf(
  object: Field | undefined,
  locale: Locale,
  labels: Readonly<Record<string, string>> = {},
): Voice {
  // A rule names the fields of a list's items by their bare names.
  const inItems = (name: string): Field | undefined =>
    Object.values(object?.fields ?? {})
      .map((it) => own((it.items ?? it).fields, name))
      .find(Boolean)
  const fieldOf = (path: string): Field | undefined =>
    stepsTo(object, path).at(-1)?.field ?? inItems(path)
  const labelsAlong = (path: string): string[] =>
    stepsTo(object, path).map(({ name, field, place }) => {
      const label = field?.label?.[locale] ?? own(labels, name) ?? inItems(name)?.label?.[locale]
      return [label ?? oneLine(name, 60), place].filter(Boolean).join(' ')
    })
  const wordsFor = (path: string, value: unknown): string | undefined =>
    own(fieldOf(path)?.label?.values, String(value))?.[locale]
  return (locale === 'zh' ? chinese : english)({ object, labelsAlong, wordsFor })
}

interface Labels {
  object: Field | undefined
  labelsAlong(path: string): string[]
  wordsFor(path: string, value: unknown): string | undefined
}

function english({ labelsAlong, wordsFor }: Labels): Voice {
  const name = (path: string): string => (path ? `“${labelsAlong(path).join(' · ')}”` : 'the input')
  const valuesOf = (path: string, values?: Literal[]): Literal[] | undefined =>
    values?.map((value) => wordsFor(path, value) ?? value)

  function labelled(it: Condition): Condition {
    if (it.kind === 'given') return { ...it, fields: it.fields.map(name) }
    if (it.kind === 'value')
      return { ...it, field: name(it.field), values: valuesOf(it.field, it.values) }
    if (it.kind === 'not') return { ...it, of: labelled(it.of) }
    if ('field' in it) return { ...it, field: name(it.field), of: labelled(it.of) }
    return { ...it, of: it.of.map(labelled) }
  }

  return {
    name,
    names: (paths, conjunction) => joinWords([...new Set(paths.map(name))], conjunction),
    choice: (path, value) => quote(wordsFor(path, value) ?? value),
    expects(field, path) {
      const isChoice = field.type === 'boolean' && wordsFor(path, true)
      const values = valuesOf(path, isChoice ? [true, false] : field.values)
      return values && !field.either ? expectationOf({ ...field, values }) : field.expects
    },
    rule: ({ when, must }) => ruleInEnglish({ when: when && labelled(when), must: labelled(must) }),
  }
}

function chinese({ object, labelsAlong, wordsFor }: Labels): Voice {
  // A label of one character, such as 时, would be lost in its sentence.
  const name = (path: string): string =>
    labelsAlong(path)
      .map((label) => (label.length === 1 ? `“${label}”` : label))
      .join('的') || '输入'

  function names(paths: readonly string[], conjunction: 'and' | 'or'): string {
    const pair = momentsOf(object ?? {}).find(
      ({ longitude, latitude }) => paths.includes(longitude!) && paths.includes(latitude!),
    )
    const words = paths.flatMap((path) => {
      if (!pair || conjunction === 'or') return name(path)
      if (path === pair.latitude) return []
      return path === pair.longitude
        ? `${pair.place ? name(pair.place) : '地点'}的经纬度`
        : name(path)
    })
    return joinChinese([...new Set(words)], conjunction)
  }

  function choice(path: string, value: unknown): string {
    const words = wordsFor(path, value) ?? (value === true ? '是' : value === false ? '否' : value)
    if (Array.isArray(words)) return `一个 ${words.length} 项的列表`
    if (typeof words === 'object') return words ? '一组字段' : '空值'
    return typeof words === 'string' ? `“${oneLine(words, 60)}”` : ` ${String(words)}`
  }

  const standalone = (field: string, value: Literal): string | undefined => {
    const words = wordsFor(field, value)
    return typeof value === 'boolean' && words && words.length > 2 ? words : undefined
  }

  return {
    name,
    names,
    choice,
    expects: (field, path) => expectationInChinese(field, (value) => choice(path, value)),
    rule: ({ when, must }) => ruleInChinese(when, must, { all: names, choice, standalone }),
  }
}

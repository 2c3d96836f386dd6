import type { Format } from '../formats.ts'
import type { ClockForm, Field, Limits } from '../model.ts'
import type { Literal } from '../values.ts'
import { joinWords } from './words.ts'

const FORMAT_NOUNS: Record<Exclude<Format, 'date' | 'time' | 'date-time'>, string> = {
  byte: 'base64 text',
  duration: 'an ISO 8601 duration',
  email: 'an email address',
  hostname: 'a host name',
  ipv4: 'an IPv4 address',
  ipv6: 'an IPv6 address',
  'json-pointer': 'a JSON pointer',
  regex: 'a regular expression',
  'relative-json-pointer': 'a relative JSON pointer',
  uri: 'a URL',
  'uri-reference': 'a URL or a relative one',
  'uri-template': 'a URL template',
  url: 'a URL',
  uuid: 'a UUID',
}

/** Quotes cost tokens, so a plain word goes without. */
const showLiteral = (value: Literal): string =>
  typeof value === 'string' && /^(?!true$|false$|null$)\p{L}[\p{L}\d_-]*$/u.test(value)
    ? value
    : JSON.stringify(value)

/** What a field takes, to follow "must be": "an integer from 0 to 23". */
export function expectationOf(field: Field): string {
  if (field.anyType) return 'any JSON value'
  const forms = field.either?.map(({ expects }) => expects) ?? [formInWords(field)]
  return [...new Set(forms), ...(field.nullable ? ['null'] : [])].join(', or ')
}

/** The same without what a schema's `type` has said: "1 to 5 items", "YYYY-MM-DD". */
export const expectationPastType = (field: Field): string =>
  [formInWords(field, true), ...(field.nullable ? ['null'] : [])].join(', or ')

function formInWords(field: Field, isTypeSaid = false): string {
  const { clock, notPattern, multipleOf, rest, keys } = field
  const limits = limitsInWords(clock && !field.format ? { ...field, pattern: undefined } : field)
  const listsFields = Object.keys(field.fields ?? {}).length > 0
  const asides = [
    field.formatHint,
    keys && `each name ${keys.expects}`,
    rest && `each ${listsFields ? 'unlisted field' : 'value'} ${rest.expects}`,
  ].filter(Boolean)
  const items =
    isTypeSaid && field.type === 'array' && amount(field.minItems, field.maxItems, 'item')
  return [
    !field.values && !items && (isTypeSaid && clock ? layoutOf(clock) : nounOf(field)),
    items || limits,
    notPattern && !clock && `not matching ${notPattern}`,
    multipleOf && `that is a multiple of ${multipleOf}`,
    field.uniqueItems && 'with no repeats',
    count(field.minProperties, field.maxProperties, 'field'),
    asides.length > 0 && `(${asides.join('; ')})`,
  ]
    .filter(Boolean)
    .join(' ')
}

function nounOf({ type, clock, format }: Field): string {
  if (clock) {
    const what = [clock.date && 'date', clock.time && 'time'].filter(Boolean).join(' and ')
    return `a ${what} as ${layoutOf(clock)}`
  }
  if (format) return FORMAT_NOUNS[format as keyof typeof FORMAT_NOUNS]
  const nouns = {
    integer: 'an integer',
    boolean: 'true or false',
    array: 'a list',
    object: 'an object',
  }
  return type === 'string' || type === 'number' ? `a ${type}` : nouns[type]
}

export function limitsInWords(limits: Limits): string {
  if (limits.values) return joinWords(limits.values.map(showLiteral), 'or')
  const { minimum, maximum, exclusiveMinimum, exclusiveMaximum, pattern } = limits
  const isRange = minimum !== undefined && maximum !== undefined
  const phrases = [
    isRange ? `from ${minimum} to ${maximum}` : count(minimum, maximum),
    exclusiveMinimum !== undefined && `above ${exclusiveMinimum}`,
    exclusiveMaximum !== undefined && `below ${exclusiveMaximum}`,
    count(limits.minLength, limits.maxLength, 'character'),
    count(limits.minItems, limits.maxItems, 'item'),
    pattern !== undefined && `matching ${pattern}`,
  ]
  return phrases.filter(Boolean).join(' and ')
}

function count(least: number | undefined, most: number | undefined, unit?: string): string {
  const words = amount(least, most, unit)
  return words && `of ${words}`
}

function amount(least: number | undefined, most: number | undefined, unit?: string): string {
  if (least === undefined && most === undefined) return ''
  const units = unit ? ` ${unit}${(most ?? least) === 1 ? '' : 's'}` : ''
  if (most === undefined) return `at least ${least}${units}`
  if (least === undefined) return `at most ${most}${units}`
  return least === most ? `${most}${units}` : `${least} to ${most}${units}`
}

/** The form as people know it: `YYYY-MM-DD HH:mm[:ss]`. */
export function layoutOf({ date, time, separator, seconds, offset }: ClockForm): string {
  const part = (use: ClockForm['seconds'], text: string): string =>
    ({ never: '', optional: `[${text}]`, always: text })[use]
  const clock = `HH:mm${part(seconds, ':ss')}${part(offset, '±HH:mm')}`
  return [date && 'YYYY-MM-DD', time && clock].filter(Boolean).join(separator)
}

/** All that is said of a field or a tool. */
export const explanationOf = ({ brief, detail }: Pick<Field, 'brief' | 'detail'>): string =>
  [brief, detail].filter(Boolean).join(' ')

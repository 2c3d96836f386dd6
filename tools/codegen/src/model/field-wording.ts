import { layoutOf } from './clock-form.ts'
import { STRING_FORMATS } from './formats.ts'
import type { Field, Limits, Literal } from './types.ts'

export const joinWords = (words: string[], conjunction: 'and' | 'or'): string =>
  words.length < 2
    ? words.join('')
    : `${words.slice(0, -1).join(', ')} ${conjunction} ${words.at(-1)}`

/** Quotes cost tokens, so a plain word goes without. */
const showLiteral = (value: Literal): string =>
  typeof value === 'string' && /^(?!true$|false$|null$)\p{L}[\p{L}\d_-]*$/u.test(value)
    ? value
    : JSON.stringify(value)

/** What a field takes, to follow "must be": "an integer from 0 to 23". */
export function expectationOf(field: Field): string {
  const limits = limitsInWords(field.clock ? { ...field, pattern: undefined } : field)
  const words = field.values ? [limits] : [nounOf(field), limits]
  if (field.notPattern && !field.clock) words.push(`not matching ${field.notPattern}`)
  return words.filter(Boolean).join(' ') + (field.nullable ? ', or null' : '')
}

function nounOf({ type, clock, format }: Field): string {
  if (clock) {
    const what = [clock.date && 'date', clock.time && 'time'].filter(Boolean).join(' and ')
    return `a ${what} as ${layoutOf(clock)}`
  }
  if (format) return STRING_FORMATS.get(format)!.noun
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
  if (least === undefined && most === undefined) return ''
  const units = unit ? ` ${unit}${(most ?? least) === 1 ? '' : 's'}` : ''
  if (most === undefined) return `of at least ${least}${units}`
  if (least === undefined) return `of at most ${most}${units}`
  return least === most ? `of ${most}${units}` : `of ${least} to ${most}${units}`
}

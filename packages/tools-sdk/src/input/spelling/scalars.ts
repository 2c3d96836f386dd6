import { own, toHalfWidth, type Field } from '@ae/contract'
import { rewrite } from './written.ts'

const BOOLEANS = { true: true, yes: true, 是: true, false: false, no: false, 否: false }

/** The value that a string spells for a field, or undefined if it spells none for certain. */
export function readScalar(text: string, field: Field): string | number | boolean | undefined {
  if (field.type === 'boolean') return own(BOOLEANS, toHalfWidth(text).trim().toLowerCase())
  if (field.type === 'number' || field.type === 'integer')
    return readNumber(toHalfWidth(text).trim())
  if (field.values) return readChoice(text, field.values as string[])
  if (!field.clock || (field.pattern && RegExp(field.pattern, 'u').test(text))) return undefined
  return rewrite(text, field.clock)
}

function readNumber(text: string): number | undefined {
  if (text.length > 32 || !/^[+-]?(\d+\.?\d*|\.\d+)$/.test(text)) return undefined
  const number = Number(text)
  // A double would round these to some other whole number.
  const isRounded =
    Number.isInteger(number) && (!Number.isSafeInteger(number) || /\.\d*[1-9]/.test(text))
  return isRounded ? undefined : number + 0
}

function readChoice(text: string, choices: string[]): string | undefined {
  if (choices.includes(text)) return text
  const spelling = (word: string): string =>
    toHalfWidth(word)
      .trim()
      .toLowerCase()
      .replace(/(?<=\p{L})[\s_-]+(?=\p{L})/gu, '')
  const wanted = spelling(text)
  const matches = choices.filter((choice) => spelling(choice) === wanted)
  return matches.length === 1 ? matches[0] : undefined
}

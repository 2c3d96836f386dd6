import type { CellPart, Kind, Said } from './claims.ts'
import { digitize } from './numbers.ts'
import { isCause, plain, type Cause } from './plain.ts'

/** Where in a text a parser is tried. */
export interface Position {
  part: CellPart
  /** The last of the claims so far that give a text its shape: a month follows a year. */
  after?: Kind
  /** The match as it was written, with its Chinese numerals. */
  words: string
}

export type Groups = Partial<Record<string, string>>

/** Knows one form. It gives nothing where the match turns out not to be that form. */
export type Parser = [RegExp, (groups: Groups, at: Position) => Said | Cause | undefined]

/** `form` is matched against plain text, in which every numeral is in digits. */
export const parser = (form: string, read: Parser[1] | Said): Parser => [
  RegExp(form, 'uy'),
  typeof read === 'function' ? read : (): Said => read,
]

const SHAPING: Kind[] = ['yearName', 'year', 'month', 'day', 'half', 'clock', 'period', 'offset']

export interface Scan {
  readings: { said: Said | Cause; words: string }[]
  /** Each run of characters that no parser took. */
  unread: string[]
}

/** Reads a text from left to right. The longest match wins, so the parsers' order means nothing. */
export function scan(raw: string, part: CellPart, parsers: readonly Parser[]): Scan {
  const source = plain(raw)
  const { text, origins } = digitize(source)
  const found: Scan = { readings: [], unread: [] }
  let after: Kind | undefined
  let unreadUntil = -1

  for (let start = 0; start < text.length;) {
    const wordsTo = (end: number): string => source.slice(origins[start], origins[end])
    let best: (Scan['readings'][number] & { end: number }) | undefined
    for (const [form, read] of parsers) {
      form.lastIndex = start
      const match = form.exec(text)
      if (!match || form.lastIndex <= (best?.end ?? start)) continue
      const [end, words] = [form.lastIndex, wordsTo(form.lastIndex)]
      const said = read(match.groups ?? {}, { part, after, words })
      if (said) best = { said, words: words.trim(), end }
    }
    if (best) {
      const { said } = best
      found.readings.push(best)
      if (!isCause(said)) after = SHAPING.findLast((kind) => said[kind] !== undefined) ?? after
      start = best.end
    } else {
      // No parser starts in the middle of a word or a number.
      const end = start + /^(?:[a-z]+|\d+|.)/su.exec(text.slice(start))![0].length
      found.unread.push((start === unreadUntil ? found.unread.pop()! : '') + wordsTo(end))
      start = unreadUntil = end
    }
  }
  return found
}

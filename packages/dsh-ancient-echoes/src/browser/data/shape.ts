// AE publishes no shape for `data`, so how a value is laid out depends on its structure alone.

export type Members = Record<string, unknown>
export type Entry = [key: string, value: unknown]

/** Up to this many characters, a text is a word or a phrase. */
const SHORT_TEXT = 40
const MAX_COLUMNS = 24
/** Objects are alike when they would fill this share of a table's cells. */
const LEAST_FILL = 0.6

const isMembers = (value: unknown): value is Members =>
  typeof value === 'object' && value !== null && !Array.isArray(value)

export const isScalar = (value: unknown): boolean => typeof value !== 'object' || value === null

export const isProse = (value: unknown): boolean =>
  typeof value === 'string' && (value.length > SHORT_TEXT || value.includes('\n'))

/** A scalar, an empty container or a list of words: it can stand beside its label. */
export const isInline = (value: unknown): boolean =>
  isScalar(value) ||
  Object.keys(value as object).length === 0 ||
  (Array.isArray(value) && value.every((item) => isScalar(item) && !isProse(item)))

/** The columns of a table with these rows, or undefined if they are not like objects. */
export function columnsOf(rows: unknown[]): string[] | undefined {
  if (rows.length < 2 || !rows.every(isMembers)) return undefined
  const cells = rows.flatMap((row) => Object.keys(row))
  const columns = [...new Set(cells)]
  const areAlike = cells.length >= LEAST_FILL * rows.length * columns.length
  return areAlike && columns.length > 0 && columns.length <= MAX_COLUMNS ? columns : undefined
}

// The SDK's shortener marks each cut in English. These find its marks, so that they can be
// translated, and so that a table with a mark for its last row is still a table.

export function entriesOf(value: object, isShortened: boolean): [Entry[], leftOut: number] {
  const entries: Entry[] = Object.entries(value)
  const last = entries.at(-1)?.[1]
  const mark = isShortened && /^(?:… )?(\d+) more (?:items|members) left out$/.exec(textOf(last))
  return mark ? [entries.slice(0, -1), Number(mark[1])] : [entries, 0]
}

export function keptText(text: string, isShortened: boolean): [string, leftOut: number] {
  const mark = isShortened && /… (\d+) more characters left out$/.exec(text)
  return mark ? [text.slice(0, mark.index), Number(mark[1])] : [text, 0]
}

const textOf = (value: unknown): string => (typeof value === 'string' ? value : '')

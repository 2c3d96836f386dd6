// AE publishes no shape for `data`, so how a value is laid out depends on its structure alone.

export type Members = Record<string, unknown>
export type Entry = [key: string, value: unknown]

/** Up to this many characters, a text is a word or a phrase. */
const SHORT_TEXT = 40
/** Wider than this, in Latin letters, a text is too long for a table's cell. */
const LONG_TEXT = 120
const SMALL_RECORD = 5
const SHORT_LIST = 20
const MAX_COLUMNS = 24
/** Objects are alike when they would fill this share of a table's cells. */
const LEAST_FILL = 0.6

/** A shortened text, in place of its mark. */
export class CutText {
  readonly kept: string
  readonly leftOut: number

  constructor(kept: string, leftOut: number) {
    this.kept = kept
    this.leftOut = leftOut
  }
}

const leftOutOf = new WeakMap<object, number>()

/** How many items or members a container lost. */
export const leftOut = (container: object): number => leftOutOf.get(container) ?? 0

/** A shortened value without the marks of its cuts, so that a table that was cut is still a table. */
export function withoutMarks(value: unknown): unknown {
  if (isScalar(value)) return value
  const counted = (kept: object, count: unknown): object => {
    if (typeof count === 'number') leftOutOf.set(kept, count)
    return kept
  }
  if (Array.isArray(value)) {
    const count = value.at(-1)?.['…items']
    return counted((count ? value.slice(0, -1) : value).map(withoutMarks), count)
  }
  const { '…members': count, ...members } = value as Members
  const characters = members['…characters']
  if (typeof characters === 'number') return new CutText(String(members.text), characters)
  const entries = Object.entries(members).map(([key, member]) => [key, withoutMarks(member)])
  return counted(Object.fromEntries(entries), count)
}

export const isScalar = (value: unknown): boolean =>
  typeof value !== 'object' || value === null || value instanceof CutText

const isRecord = (value: unknown): value is Members => !isScalar(value) && !Array.isArray(value)

export const isProse = (value: unknown): boolean =>
  value instanceof CutText ||
  (typeof value === 'string' && (value.length > SHORT_TEXT || value.includes('\n')))

const isWord = (value: unknown): boolean => isScalar(value) && !isProse(value)

export const isWordList = (value: unknown): value is unknown[] =>
  Array.isArray(value) && value.every(isWord)

/** A Chinese character is as wide as two letters. */
const widthOf = (text: string): number => text.length + text.replace(/[^\u2e80-\uffff]/g, '').length

export function hasLongText(value: unknown, depth = 3): boolean {
  if (typeof value === 'string') return value.length > LONG_TEXT || widthOf(value) > LONG_TEXT
  if (isScalar(value)) return value instanceof CutText
  return depth > 0 && Object.values(value as object).some((it) => hasLongText(it, depth - 1))
}

export function isSmallRecord(value: unknown): value is Members {
  if (!isRecord(value) || leftOut(value) > 0) return false
  const members = Object.values(value)
  const isSmall = (it: unknown): boolean =>
    isWord(it) || (isWordList(it) && it.length <= SMALL_RECORD && leftOut(it) === 0)
  return members.length > 0 && members.length <= SMALL_RECORD && members.every(isSmall)
}

/** The names of the members of a short list of small records, or undefined for any other value. */
export function legendOf(value: unknown): string[] | undefined {
  if (!Array.isArray(value) || value.length > SHORT_LIST || leftOut(value) > 0) return undefined
  return value.length > 0 && value.every(isSmallRecord) ? namesIn(value, SMALL_RECORD) : undefined
}

/** The same for a table's column, so that its heading names the members once. */
export function legendOfColumn(cells: unknown[]): string[] | undefined {
  const lists = cells.filter(legendOf) as Members[][]
  return lists.length > 0 ? namesIn(lists.flat(), SMALL_RECORD) : undefined
}

function namesIn(records: Members[], most: number): string[] | undefined {
  const names = [...new Set(records.flatMap((record) => Object.keys(record)))]
  return names.length > 0 && names.length <= most ? names : undefined
}

/** A word, an empty container, a list of words or a small record: it can stand beside its label. */
export const isInline = (value: unknown): boolean =>
  isScalar(value)
    ? !hasLongText(value)
    : Object.keys(value as object).length === 0 || isWordList(value) || isSmallRecord(value)

/** The columns of a table with these rows, or undefined if they are not like objects. */
export function columnsOf(rows: unknown[]): string[] | undefined {
  if (rows.length < 2 || !rows.every(isRecord)) return undefined
  const columns = namesIn(rows, MAX_COLUMNS)
  const cells = rows.reduce((sum, row) => sum + Object.keys(row).length, 0)
  return columns && cells >= LEAST_FILL * rows.length * columns.length ? columns : undefined
}

/** Records of which some hold long text: each needs the full width. */
export const arePassages = (values: unknown[], isList: boolean): boolean =>
  values.every(isRecord) &&
  values.some((it) => hasLongText(it)) &&
  (isList || columnsOf(values) !== undefined)

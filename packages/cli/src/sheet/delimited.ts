import { CsvError, parse, type Options } from 'csv-parse/sync'
import { Refusal } from '../refusal.ts'
import { isFilled, LIMITS, TOP_ROWS, type SheetRow } from './sheet.ts'

/** How many of a row's cells are headings that mean something. */
export type HeadingScore = (cells: string[]) => number

const SEPARATORS = [',', '\t', ';', '|', '，', '；']
const SEPARATOR_LINE = /^"?sep=(.)"?[,;\t ]*(?=[\r\n])/i

function rowsOf(text: string, options: Options): SheetRow[] {
  const rows: SheetRow[] = []
  // One form of line break, so that one inside a cell counts as one line too.
  parse(text.replace(/\r\n?/g, '\n'), {
    record_delimiter: '\n',
    relax_column_count: true,
    relax_quotes: true,
    skip_records_with_empty_values: true,
    trim: true,
    ...options,
    on_record(cells, { lines }) {
      rows.push({ line: lines, cells: cells.map((cell) => cell.trim()) })
      return cells
    },
  })
  return rows.filter(isFilled)
}

/** The separator that yields the most headings: counting marks would be misled by a title or a note. */
function separatorOf(text: string, score: HeadingScore): string {
  const top = text.slice(0, 65_536)
  const scores = SEPARATORS.map((delimiter) => {
    const rows = rowsOf(top, { delimiter, to: TOP_ROWS, skip_records_with_error: true })
    return Math.max(0, ...rows.map(({ cells }) => score(cells)))
  })
  return SEPARATORS[scores.indexOf(Math.max(...scores))]!
}

/** Reads CSV or TSV. It stops a little past the most rows that a list may have. */
export function readDelimited(path: string, text: string, score: HeadingScore): SheetRow[] {
  const delimiter = SEPARATOR_LINE.exec(text)?.[1] ?? separatorOf(text, score)
  try {
    return rowsOf(text.replace(SEPARATOR_LINE, ''), { delimiter, to: TOP_ROWS + LIMITS.rows + 1 })
  } catch (error) {
    if (!(error instanceof CsvError)) throw error
    throw new Refusal({
      en: `Cannot read ${path} as CSV. ${error.message}`,
      zh: `无法按 CSV 读取 ${path}。${error.message}`,
    })
  }
}

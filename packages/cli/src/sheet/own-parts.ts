// A report comes back as the list. What we added to it is known by a mark on its name, since that
// outlasts a change of language, and being saved again by any program in any format.
import { isFilled, TOP_ROWS, type Sheet, type SheetRow } from './sheet.ts'

const OURS = ' (ae)'
/** Over the cells of a row that was longer than the headings. */
const EXTRA = ' (ae+)'

export const markedOurs = (name: string): string => name + OURS
export const markedExtra = (name: string): string => name + EXTRA
export const isOurs = (name: string): boolean => name.endsWith(OURS)

/** The list without a report's columns. Extra cells go back to the end of their row, unheaded. */
export function withoutOurColumns(sheet: Sheet): Sheet {
  const headings = sheet.rows.slice(0, TOP_ROWS).find(({ cells }) => cells.some(isOurs))
  if (!headings) return sheet
  const indexesOf = (isWanted: (heading: string) => boolean): number[] =>
    headings.cells.flatMap((heading, index) => (isWanted(heading) ? index : []))
  const extra = indexesOf((heading) => heading.endsWith(EXTRA))
  const kept = indexesOf((heading) => !isOurs(heading) && !heading.endsWith(EXTRA))

  const rows = sheet.rows.map(({ line, cells, details }): SheetRow => {
    const beyond = [...cells.keys()].slice(headings.cells.length)
    const indexes = line === headings.line ? kept : [...kept, ...extra, ...beyond]
    return {
      line,
      cells: indexes.map((index) => cells[index] ?? ''),
      details: indexes.map((index) => details?.[index]),
    }
  })
  return { ...sheet, rows: rows.filter(isFilled) }
}

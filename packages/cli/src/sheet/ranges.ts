import { attribute, tagsIn } from './xml.ts'

/** A is 1, and AA is 27. */
const columnOf = (letters: string): number =>
  [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0)

/** The size of the rectangle from A1 to the last filled row and column of a worksheet's XML. */
export function cellsSpanned(sheet: string): number {
  let [rows, columns] = [0, 0]
  for (const [, letters, row] of sheet.matchAll(/\sr="([A-Z]+)(\d+)"[^<>]*(?<!\/)>(?!<\/)/g)) {
    rows = Math.max(rows, Number(row))
    columns = Math.max(columns, columnOf(letters!))
  }
  return rows * columns
}

/** A cell merged over several rows, such as one 农历 for a family, shows its value in each of them. */
export function fillMergedRows(rows: string[][], sheet: string): void {
  const filled = rows.map((cells) => cells.some((cell) => cell !== ''))
  for (const tag of tagsIn(sheet, 'mergeCell')) {
    const range = /^([A-Z]+)(\d+):[A-Z]+(\d+)$/.exec(attribute(tag, 'ref') ?? '')
    if (!range) continue
    const [column, top, bottom] = [columnOf(range[1]!) - 1, Number(range[2]), Number(range[3])]
    const value = rows[top - 1]?.[column]
    for (let row = top; value && row < Math.min(bottom, rows.length); row++) {
      if (filled[row]) rows[row]![column] = value
    }
  }
}

import type { Format } from './number-formats.ts'
import type { SheetRow } from './sheet.ts'
import { isoCell, numberCell, type Cell } from './shown-numbers.ts'
import { eachElement, unescapeCodes, type Element } from './xml.ts'

/** What a worksheet needs from the rest of its workbook. */
export interface Book {
  strings: string[]
  formatAt(style: number): Format
  isFrom1904: boolean
  /** A program wrote it, and left its formulas for a spreadsheet to calculate. */
  awaitsCalculation: boolean
  /** Throws if a sheet may not reach so far. */
  admit(rows: number, columns: number): void
}

/** A1 is row 1, column 0. */
function positionOf(address = ''): { row: number; column: number } | undefined {
  const [, letters, row] = /^\$?([A-Z]+)\$?(\d+)$/.exec(address.toUpperCase()) ?? []
  if (!letters) return undefined
  const count = [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0)
  return { row: Number(row), column: count - 1 }
}

/** A run of a string, and not of the pronunciation that may be kept with it. */
const isRun = ({ name, parent }: Element): boolean => name === 't' && parent?.name !== 'rPh'

export function sharedStringsOf(xml: string): string[] {
  const strings: string[] = []
  let text = ''
  eachElement(xml, (element) => {
    if (isRun(element)) text += element.text
    if (element.name !== 'si') return
    strings.push(unescapeCodes(text))
    text = ''
  })
  return strings
}

function cellOf(
  { attributes }: Element,
  value: string,
  formula: string | undefined,
  book: Book,
): Cell {
  const { t: type = 'n', s: style = 0 } = attributes
  // Such a program stores nothing, or 0. Neither is a blank for --set to fill, nor midnight.
  const isPlaceholder = book.awaitsCalculation ? /^0?$/.test(value) : value === '' && type === 'n'
  if (formula !== undefined && isPlaceholder) {
    return { text: `=${formula || '…'}`, flaw: 'uncalculated' }
  }
  if (value === '') return { text: '' }
  if (type === 'n') return numberCell(value, book.formatAt(Number(style)), book.isFrom1904)
  if (type === 'd') return isoCell(value, book.formatAt(Number(style)))
  if (type === 'b') {
    return { text: String(value === '1'), stored: { value: value === '1', pattern: 'General' } }
  }
  return { text: (type === 's' ? book.strings[Number(value)]! : unescapeCodes(value)).trim() }
}

/** The filled rows of a worksheet, each as wide as the widest. */
export function rowsOf(xml: string, book: Book): SheetRow[] {
  const grid = new Map<number, Cell[]>()
  const merges: string[] = []
  /** By column, the formula that fills a range, and that range's last row. */
  const spilled = new Map<number, { formula: string; bottom: number }>()
  let [row, column, height, width] = [1, -1, 0, 0]
  let [value, formula]: [string, Element | undefined] = ['', undefined]

  function addCell(element: Element): void {
    // An address may be left out, and is then the next one.
    const position = positionOf(element.attributes.r)
    row = position?.row ?? Number(element.parent?.attributes.r ?? row)
    column = position?.column ?? column + 1
    const end =
      formula?.attributes.t === 'array' && positionOf(formula.attributes.ref?.split(':')[1])
    if (end) book.admit(1, end.column + 1)
    for (let at = column; end && at <= end.column; at++) {
      spilled.set(at, { formula: formula!.text, bottom: end.row })
    }
    const above = spilled.get(column)
    const written = formula?.text ?? (above && above.bottom >= row ? above.formula : undefined)
    const cell = cellOf(element, value.trim(), written, book)
    ;[value, formula] = ['', undefined]
    if (cell.text === '') return
    book.admit((height = Math.max(height, row)), (width = Math.max(width, column + 1)))
    if (!grid.has(row)) grid.set(row, [])
    grid.get(row)![column] = cell
  }

  eachElement(xml, (element) => {
    const { name, text, attributes, parent } = element
    if (name === 'c') addCell(element)
    else if (name === 'f' && parent?.name === 'c') formula = element
    else if (name === 'v' || isRun(element)) value += text
    else if (name === 'row') [row, column] = [Number(attributes.r ?? row) + 1, -1]
    else if (name === 'mergeCell') merges.push(attributes.ref ?? '')
  })

  // A cell merged over several rows, such as one 农历 for a family, shows its value in each of them.
  for (const [from, to] of merges.map((range) => range.split(':').map(positionOf))) {
    const cell = from && grid.get(from.row)?.[from.column]
    if (!cell || !to) continue
    for (let below = from.row + 1; below <= Math.min(to.row, height); below++) {
      if (grid.has(below)) grid.get(below)![from.column] = cell
    }
  }
  return [...grid]
    .sort(([one], [other]) => one - other)
    .map(([line, details]) => {
      const cells = Array.from({ length: width }, (_, index) => details[index]?.text ?? '')
      return { line, cells, details }
    })
}

import { quote } from '@ae/contract'
import { strFromU8, strToU8, unzipSync, zipSync, type Unzipped } from 'fflate'
import readXlsxFile from 'read-excel-file/node'
import { Refusal } from '../refusal.ts'
import { cellsSpanned, fillMergedRows } from './ranges.ts'
import { isFilled, LIMITS, MAX_BYTES, pastLimit, type SheetRow } from './sheet.ts'
import { showCellsAsText } from './shown-cells.ts'
import { attribute, tagsIn } from './xml.ts'

interface Worksheet {
  name: string
  isHidden: boolean
  rows: SheetRow[]
}

/** Reads the sheet of that name, or the only filled one that is not hidden. */
export async function readWorkbook(
  path: string,
  bytes: Uint8Array,
  wanted: string | undefined,
): Promise<SheetRow[]> {
  const sheets = await worksheetsOf(path, bytes).catch((error: Error) => {
    if (error instanceof Refusal) throw error
    throw new Refusal({
      en: `Cannot read ${path} as an .xlsx workbook (${error.message}). Open it and save it as .xlsx.`,
      zh: `无法按 .xlsx 工作簿读取 ${path}（${error.message}）。请打开后另存为 .xlsx。`,
    })
  })
  const filled = sheets.filter(({ rows, isHidden }) => rows.length > 0 && !isHidden)
  const names = filled.map(({ name }) => quote(name)).join(', ')

  if (wanted !== undefined) {
    // A workbook cannot have two names that differ only in case.
    const plain = (name: string): string => name.normalize().trim().toLowerCase()
    const sheet = sheets.find(({ name }) => plain(name) === plain(wanted))
    if (sheet) return sheet.rows
    throw new Refusal({
      en: `${path} has no sheet ${quote(wanted)}. Its filled sheets: ${names}.`,
      zh: `${path} 里没有工作表 ${quote(wanted)}。有内容的工作表：${names}。`,
    })
  }
  if (filled.length <= 1) return filled[0]?.rows ?? []
  throw new Refusal({
    en: `${path} has several filled sheets. Choose one with --sheet: ${names}.`,
    zh: `${path} 里有多个工作表有内容。请用 --sheet 选一个：${names}。`,
  })
}

async function worksheetsOf(path: string, bytes: Uint8Array): Promise<Worksheet[]> {
  const parts = unzip(path, bytes)
  const textOf = (name: string): string => strFromU8(parts[name] ?? new Uint8Array())
  const workbook = textOf('xl/workbook.xml')
  const show = showCellsAsText(textOf('xl/styles.xml'), workbook)
  const names = sheetPartsOf(workbook, textOf('xl/_rels/workbook.xml.rels'))
  const xmls = names.map(textOf)
  // The reader fills in every empty cell, so one stray far away would take all the memory.
  const cells = xmls.reduce((sum, xml) => sum + cellsSpanned(xml), 0)
  if (cells > LIMITS.cells) throw pastLimit(path, 'cells')
  names.forEach((name, index) => (parts[name] &&= strToU8(show(xmls[index]!))))

  const sheets = await readXlsxFile(Buffer.from(zipSync(parts, { level: 0 })), {
    // A spreadsheet keeps 17 digits and shows 15.
    parseNumber: (digits) => Number(Number(digits).toPrecision(15)),
  })
  const states = tagsIn(workbook, 'sheet').map((tag) => attribute(tag, 'state'))
  return sheets.map(({ sheet, data = [] }, index) => {
    const rows = data.map((row) => row.map((cell) => String(cell ?? '')))
    fillMergedRows(rows, xmls[index] ?? '')
    return {
      name: sheet,
      isHidden: (states[index] ?? 'visible') !== 'visible',
      rows: rows.map((cells, at) => ({ line: at + 1, cells })).filter(isFilled),
    }
  })
}

/** The file of each sheet inside the workbook, in the sheets' order. */
function sheetPartsOf(workbook: string, relationships: string): string[] {
  const targets = new Map(
    tagsIn(relationships, 'Relationship').map((tag) => [
      attribute(tag, 'Id'),
      attribute(tag, 'Target'),
    ]),
  )
  return tagsIn(workbook, 'sheet').map((tag) => {
    const target = targets.get(attribute(tag, '\\w+:id')) ?? ''
    return target.startsWith('/') ? target.slice(1) : `xl/${target}`
  })
}

/** No part grows past the size that it declares, so the sum is known before the work is done. */
function unzip(path: string, bytes: Uint8Array): Unzipped {
  let size = 0
  return unzipSync(bytes, {
    filter({ name, originalSize }) {
      size += originalSize
      if (size > MAX_BYTES) throw pastLimit(path, 'megabytes')
      return /\.(xml|rels)$/.test(name)
    },
  })
}

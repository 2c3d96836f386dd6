import { strToU8, zipSync } from 'fflate'

/** A number with a format: a built-in one by its id, or a pattern. */
export const formatted = (value, format) => ({ value, format })
export const errorCell = (value) => ({ value, type: 'e' })

export const serial = (iso) => (Date.parse(`${iso}Z`) - Date.UTC(1899, 11, 30)) / 86_400_000
export const clock = (hour, minute, second = 0) => (hour * 3600 + minute * 60 + second) / 86_400

const escape = (text) =>
  text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('"', '&quot;')

/** The smallest workbook that holds these sheets, each a list of rows. */
export function xlsx(sheets, options = {}) {
  const { date1904 = false, merges = [], hidden = [], parts = {} } = options
  const { styles = '', awaitsCalculation = false } = options
  const formats = [0]
  function cellXml(cell, address) {
    if (cell === '') return `<c r="${address}" s="0"/>`
    if (typeof cell === 'string') {
      return `<c r="${address}" t="inlineStr"><is><t>${escape(cell)}</t></is></c>`
    }
    const { value = cell, format = 0, type = typeof cell === 'boolean' ? 'b' : 'n' } = Object(cell)
    if (!formats.includes(format)) formats.push(format)
    const written = type === 'b' ? Number(value) : value
    const formula = cell.formula ? `<f>${cell.formula}</f>` : ''
    return `<c r="${address}" s="${formats.indexOf(format)}" t="${type}">${formula}<v>${written}</v></c>`
  }
  const rowXml = (row, at) =>
    `<row r="${at + 1}">${row.map((cell, column) => cellXml(cell, String.fromCharCode(65 + column) + (at + 1))).join('')}</row>`

  const names = Object.keys(sheets)
  const each = (items, write) => items.map(write).join('')
  const worksheets = names.map((name, at) => [
    `xl/worksheets/sheet${at}.xml`,
    `<worksheet><sheetData>${each(sheets[name], rowXml)}</sheetData><mergeCells>${each(merges, (ref) => `<mergeCell ref="${ref}"/>`)}</mergeCells></worksheet>`,
  ])
  const idOf = (format, at) => (typeof format === 'number' ? format : 176 + at)
  const patterns = each(formats, (it, at) =>
    typeof it === 'string' ? `<numFmt numFmtId="${idOf(it, at)}" formatCode="${escape(it)}"/>` : '',
  )
  const type = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships/worksheet'
  const files = {
    ...Object.fromEntries(worksheets),
    'xl/workbook.xml': `<workbook><workbookPr date1904="${Number(date1904)}"/><sheets>${each(names, (name, at) => `<sheet name="${name}" sheetId="${at + 1}" state="${hidden.includes(name) ? 'hidden' : 'visible'}" r:id="rId${at}"/>`)}</sheets><calcPr fullCalcOnLoad="${Number(awaitsCalculation)}"/></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${each(names, (_, at) => `<Relationship Id="rId${at}" Type="${type}" Target="worksheets/sheet${at}.xml"/>`)}</Relationships>`,
    'xl/styles.xml': `<styleSheet><numFmts>${patterns}</numFmts><cellXfs>${each(formats, (it, at) => `<xf numFmtId="${idOf(it, at)}"/>`)}</cellXfs>${styles}</styleSheet>`,
    ...parts,
  }
  return zipSync(Object.fromEntries(Object.entries(files).map(([name, it]) => [name, strToU8(it)])))
}

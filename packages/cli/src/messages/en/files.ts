const ENCODINGS = '--encoding utf-8, utf-16le, gbk, big5'

export const files = {
  cannotRead: (path: string, cause: string) => `Cannot read ${path}: ${cause}.`,
  cannotWrite: (path: string, cause: string) => `Cannot write ${path}: ${cause}.`,
  missing: 'there is no such file or folder',
  denied: 'permission is denied',
  inUse: 'another program has it open',
  folder: 'it is a folder',
  diskFull: 'the disk is full',
  otherCause: (code: string) => `the system reports ${code}`,

  tooLarge: (path: string, limit: string) =>
    `${path} is too large: the limit is ${limit}. Split it into smaller files.`,
  rows: (most: string) => `${most} rows`,
  columns: (most: string) => `${most} columns`,
  cells: (most: string) => `${most} cells, counted from A1`,
  megabytes: (most: string) => `${most} MB, a workbook's unzipped size included`,

  noSuchEncoding: (name: string) => `There is no encoding ${name}. The usual ones: ${ENCODINGS}.`,
  wrongEncoding: (path: string, name: string) =>
    `Cannot read ${path} as ${name} text. Save it as CSV UTF-8 or .xlsx, or name its encoding: ${ENCODINGS}.`,
  strayQuote: (path: string, line: number) =>
    `Cannot read ${path} as CSV: a quote (") on line ${line} is not closed at the end of its cell. Remove it, or close it.`,
  oldWorkbook: (path: string) =>
    `${path} is an old .xls or .et workbook, or has a password. Save it as .xlsx, with no password.`,
  brokenWorkbook: (path: string) =>
    `Cannot read ${path} as an .xlsx workbook: it is damaged, or another kind of file. Open it and save it as .xlsx.`,
  sheetOfText: (path: string) => `--sheet is for an .xlsx workbook, and ${path} is a text file.`,
  noSuchSheet: (path: string, wanted: string, names: string) =>
    `${path} has no sheet ${wanted}. Its filled sheets: ${names}.`,
  severalSheets: (path: string, names: string) =>
    `${path} has several filled sheets. Choose one with --sheet: ${names}.`,

  outIsList: (path: string) =>
    `--out ${path} is the list itself. Name another file, such as charts.jsonl.`,
  outIsOther: (path: string) =>
    `--out ${path} is not a file of results, so nothing is added to it. Name a new file.`,
  outIsWorkbook: (path: string, out: string, report: string) =>
    `--out holds lines of JSON, which no spreadsheet opens as ${path}. For a workbook, write --out ${out} --report ${report}`,
  outIsLocked: (path: string) =>
    `Another run of ae is adding to ${path}, so this one stops. Wait for it to end, or stop it.`,
}

import { createReadStream } from 'node:fs'
import { buffer } from 'node:stream/consumers'
import { fileProblem } from '../file-problem.ts'
import { Refusal } from '../refusal.ts'
import { decode } from './decode.ts'
import { readDelimited, type HeadingScore } from './delimited.ts'
import { MAX_BYTES, pastLimit, type Sheet } from './sheet.ts'
import { readWorkbook } from './workbook.ts'

export interface SheetOptions {
  encoding?: string
  sheet?: string
}

const ZIP = '504b0304'
const COMPOUND_FILE = 'd0cf11e0'

/** Reads a workbook or a text file. Its first bytes say which, since a name can be wrong. */
export async function readSheet(
  path: string,
  options: SheetOptions,
  score: HeadingScore,
): Promise<Sheet> {
  const bytes = await buffer(createReadStream(path, { end: MAX_BYTES })).catch((error: unknown) => {
    throw new Refusal(fileProblem('read', path, error))
  })
  if (bytes.length > MAX_BYTES) throw pastLimit(path, 'megabytes')

  const signature = bytes.toString('hex', 0, 4)
  if (signature === COMPOUND_FILE) {
    throw new Refusal({
      en: `${path} is an old .xls or .et workbook, or has a password. Save it as .xlsx, with no password.`,
      zh: `${path} 是旧版 .xls、.et 工作簿，或设有密码。请另存为不带密码的 .xlsx。`,
    })
  }
  if (signature === ZIP) {
    return { kind: 'workbook', rows: await readWorkbook(path, bytes, options.sheet) }
  }
  if (options.sheet !== undefined) {
    throw new Refusal({
      en: `--sheet is for an .xlsx workbook, and ${path} is a text file.`,
      zh: `--sheet 只用于 .xlsx 工作簿，而 ${path} 是文本文件。`,
    })
  }
  return { kind: 'text', rows: readDelimited(path, decode(path, bytes, options.encoding), score) }
}

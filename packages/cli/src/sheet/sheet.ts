import { Refusal } from '../refusal.ts'

export interface SheetRow {
  /** The line of a text file, or the row of a workbook, from 1. */
  line: number
  /** As they are shown, trimmed. */
  cells: string[]
}

/** The filled rows of a file, titles and headings among them. */
export interface Sheet {
  kind: 'text' | 'workbook'
  rows: SheetRow[]
}

/** How far down a file its headings may stand, in filled rows. */
export const TOP_ROWS = 50

export const LIMITS = { rows: 20_000, megabytes: 32, cells: 5_000_000 } as const
export const MAX_BYTES = LIMITS.megabytes * 2 ** 20

export function pastLimit(path: string, limit: keyof typeof LIMITS): Refusal {
  const most = LIMITS[limit].toLocaleString('en')
  const [en, zh] = {
    rows: [`${most} rows`, `${most} 行`],
    megabytes: [
      `${most} MB, a workbook's unzipped size included`,
      `${most} MB（工作簿按解压后计）`,
    ],
    cells: [`${most} cells, from A1 to the last filled one`, `${most} 个单元格（从 A1 算起）`],
  }[limit]
  return new Refusal({
    en: `${path} is too large: the limit is ${en}. Split it into smaller files.`,
    zh: `${path} 太大：上限是 ${zh}。请拆成几个较小的文件。`,
  })
}

export const isFilled = ({ cells }: SheetRow): boolean => cells.some((cell) => cell !== '')

import { oneLine, own, quote } from '@ae/contract'
import type { Tool } from '@ae/tools-sdk'
import { Refusal } from '../refusal.ts'
import { plain, topicOf, VAGUE } from '../request/headings.ts'
import { meaningOf } from '../request/meaning.ts'
import { PIECES } from '../request/pieces.ts'
import type { HeadingScore } from '../sheet/delimited.ts'
import { TOP_ROWS, type SheetRow } from '../sheet/sheet.ts'
import { saidBy, type Column } from './headed-cells.ts'
import { withUpperHeadings } from './heading-row.ts'

export interface Layout {
  headings: SheetRow
  /** The columns that go into a request. */
  columns: Column[]
  /** The column that says whose row it is. */
  client: Column | undefined
  /** The index of each other column that has a heading or a value. */
  ignored: number[]
}

const columnsOf = (tool: Tool, cells: string[]): Column[] =>
  cells.flatMap((heading, index) => {
    const meaning = heading && meaningOf(tool, heading)
    return meaning
      ? { index, heading: oneLine(heading, 60), meaning, ...saidBy(tool, heading, meaning) }
      : []
  })

export const scoreFor =
  (tool: Tool): HeadingScore =>
  (cells) =>
    new Set(columnsOf(tool, cells).map(({ meaning }) => meaning.name)).size

/** Finds the row of headings among any titles, and what each column holds. */
export function findLayout(tool: Tool, path: string, rows: SheetRow[]): Layout {
  const score = scoreFor(tool)
  const top = rows
    .slice(0, TOP_ROWS)
    .map((row, index) => ({ ...row, cells: withUpperHeadings(row, rows[index - 1]) }))
  const scores = top.map(({ cells }) => score(cells))
  const headings = top[scores.indexOf(Math.max(1, ...scores))]
  if (!headings) throw noHeadings(tool, path, rows[0])

  const known = columnsOf(tool, headings.cells)
  const columns = withoutRivals(
    known.filter(({ meaning }) => meaning.kind !== 'client'),
    headings.cells,
  )
  // `name` is a field of some tools, and still says whose row it is.
  const [client] = known
    .filter(({ heading }) => topicOf(heading)?.topic === 'client')
    .sort((a, b) => topicOf(a.heading)!.rank - topicOf(b.heading)!.rank)
  const read = new Set([client, ...columns].map((column) => column?.index))
  const isUsed = (index: number): boolean =>
    headings.cells[index] !== '' ||
    rows.some(({ line, cells }) => line > headings.line && cells[index])
  const ignored = [...headings.cells.keys()].filter((index) => !read.has(index) && isUsed(index))
  return { headings, columns, client, ignored }
}

/** Keeps the surest column for each thing. A guess between two as sure could be a wrong chart. */
function withoutRivals(columns: Column[], headings: string[]): Column[] {
  const named = (name: string): Column[] => columns.filter(({ meaning }) => meaning.name === name)
  const hasAll = (...names: string[]): boolean => names.every((name) => named(name).length > 0)
  const hasSure = (name: string): boolean => named(name).some(({ meaning }) => meaning.rank < VAGUE)

  /** The 时间 in 咨询日期, 时间 is that of the visit. */
  function followsAnotherDate(index: number): boolean {
    const before = columns.find((column) => column.index === index - 1)
    const isRead = before && (before.meaning.rank < VAGUE || !givesWay(before))
    return !isRead && /(日期|date)$/.test(plain(headings[index - 1] ?? ''))
  }

  function givesWay({ index, meaning: { kind, name, rank } }: Column): boolean {
    if (named(name).some(({ meaning }) => meaning.rank < rank)) return true
    if (kind !== 'part' || rank < VAGUE) return false
    // Beside another date of birth, 日期 is some other date, such as that of the visit.
    if (name === 'date') return hasSure('lunarDate') || hasAll('year', 'month', 'day')
    if (name === 'time') return hasAll('hour', 'minute') || followsAnotherDate(index)
    if (name === 'doubleHour') return false
    return hasSure(own(PIECES, name) ?? '')
  }

  const kept = columns.filter((column) => !givesWay(column))
  for (const column of kept) {
    const twin = kept.find((it) => it !== column && it.meaning.name === column.meaning.name)
    if (twin) throw rivals(column, twin)
  }
  return kept
}

function rivals(one: Column, other: Column): Refusal {
  const [first, second] = [one, other].map((it) => `${it.index + 1} ${quote(it.heading)}`)
  return new Refusal({
    en: `Columns ${first} and ${second} both give ${one.meaning.name}. Rename or remove one.`,
    zh: `第 ${first} 列和第 ${second} 列都是 ${one.meaning.name}。请改名或删去一列。`,
  })
}

function noHeadings(tool: Tool, path: string, first: SheetRow | undefined): Refusal {
  if (!first) return new Refusal({ en: `${path} is empty.`, zh: `${path} 是空的。` })
  const fields = Object.keys(tool.input.fields ?? {}).slice(0, 4)
  const [en, zh] = tool.takesBirth
    ? ['name, sex, date, time', '姓名、性别、出生日期、出生时间']
    : [fields.join(', '), fields.join('、')]
  const start = quote(first.cells.join(','))
  return new Refusal({
    en: `Found no row of headings for ${tool.name} in ${path}, which starts ${start}. Add one, such as: ${en}. If that text is garbled, give --encoding.`,
    zh: `在 ${path} 里没找到 ${tool.name} 的表头，文件开头是 ${start}。请加一行表头，如：${zh}。若是乱码，请用 --encoding 指明编码。`,
  })
}

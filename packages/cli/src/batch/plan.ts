import type { JsonObject } from '@ae/contract'
import type { Fact, Issue, Locale, Tool } from '@ae/tools-sdk'
import { Refusal } from '../refusal.ts'
import { buildRequest, type Problem } from '../request/request.ts'
import type { Settings } from '../request/settings.ts'
import { LIMITS, pastLimit, type Sheet, type SheetRow } from '../sheet/sheet.ts'
import { findLayout, type Layout } from './columns.ts'
import { doubtsAbout } from './doubts.ts'
import { givenBy } from './headed-cells.ts'
import { earlierIdsOf, idOf, impliedBy } from './row-id.ts'

export interface GoodRow {
  line: number
  client: string | undefined
  id: string
  input: JsonObject
  warnings: Issue[]
  facts: Fact[]
  state: 'new' | 'done' | 'repeated'
}

export interface BadRow {
  line: number
  problems: Problem[]
}

/** Every row of a list, checked, before anything is sent. */
export interface Plan {
  tool: Tool
  kind: Sheet['kind']
  layout: Layout
  good: GoodRow[]
  bad: BadRow[]
}

export interface PlanOptions {
  path: string
  settings: Settings
  locale: Locale
  /** The ids in the results file. */
  done: ReadonlySet<string>
}

export function planOf(tool: Tool, sheet: Sheet, options: PlanOptions): Plan {
  const { path, locale, done } = options
  const layout = findLayout(tool, path, sheet.rows)
  const rows = bodyOf(path, sheet, layout)
  const settings = { ...options.settings, implied: impliedBy(tool, layout, options.settings) }
  const plan: Plan = { tool, kind: sheet.kind, layout, good: [], bad: [] }
  const seen = new Set<string>()

  for (const { line, cells } of rows) {
    const given = givenBy(layout.columns, cells)
    const request = buildRequest(tool, given, settings, locale)
    const problems = withLength(request.problems, cells, layout)
    if (problems.length > 0) {
      plan.bad.push({ line, problems })
      continue
    }
    const { input, facts } = request
    const unread = layout.ignored.map((index) => cells[index] ?? '')
    const warnings = [...request.warnings, ...doubtsAbout(tool, { given, input, unread }, locale)]
    const client = layout.client && (cells[layout.client.index] ?? '').normalize()
    const id = idOf(tool, client, input)
    const earlier = done.size > 0 ? earlierIdsOf(tool, layout, cells, settings) : []
    const isDone = [id, ...earlier].some((it) => done.has(it))
    const state = isDone ? 'done' : seen.has(id) ? 'repeated' : 'new'
    seen.add(id)
    plan.good.push({ line, client, id, input, warnings, facts, state })
  }
  return plan
}

/** The rows below the headings, but for those that repeat them or have only a serial number. */
function bodyOf(path: string, { rows }: Sheet, { headings, columns, client }: Layout): SheetRow[] {
  const below = rows.filter(({ line }) => line > headings.line)
  if (below.length > LIMITS.rows) throw pastLimit(path, 'rows')
  const read = client ? [client, ...columns] : columns
  const body = below.filter(
    ({ cells }) =>
      read.some(({ index }) => cells[index]) &&
      read.some(({ index }) => cells[index] !== headings.cells[index]),
  )
  if (body.length > 0) return body
  throw new Refusal({
    en: `${path} has no rows below its headings.`,
    zh: `${path} 的表头下面没有数据。`,
  })
}

/**
 * Too many cells mean that they have shifted. Too few are often just blanks that a program left off
 * the end, so that is named only where the row lacks something.
 */
function withLength(
  problems: Problem[],
  cells: string[],
  { headings, columns }: Layout,
): Problem[] {
  const [length, expected] = [cells.length, headings.cells.length]
  const isLong = cells.slice(expected).some((cell) => cell !== '')
  const cut = columns.filter(({ index }) => index >= length).map(({ meaning }) => meaning.name)
  if (!isLong && !problems.some(({ lacks = '' }) => cut.includes(lacks))) return problems

  const [en, zh] = isLong
    ? ['Put a value that holds the separator in quotes.', '值里有分隔符时要加引号。']
    : [`It stops before ${cut.join(', ')}.`, `缺少 ${cut.join('、')}。`]
  const message = {
    en: `Length is ${length}, where the headings have ${expected} cells. ${en}`,
    zh: `这一行有 ${length} 格，表头却有 ${expected} 格。${zh}`,
  }
  return [{ message }]
}

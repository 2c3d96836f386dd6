import { oneLine, quote } from '@ae/contract'
import type { Localized } from '@ae/tools-sdk'
import { QUOTA } from '../client.ts'
import type { Terminal } from '../terminal.ts'
import { CHINESE_NAMES, warningLine } from '../wording.ts'
import type { Column } from './headed-cells.ts'
import { adviceOn, unsuppliedIn } from './missing.ts'
import type { GoodRow, Plan } from './plan.ts'

const MOST_LINES_NAMED = 12

const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`

export const nameOf = ({ client }: GoodRow): string => oneLine(client ?? '', 40)

/** "Line 2", or "Rows 4, 7" in a workbook. */
export function where({ kind }: Plan, lines: number[]): Localized {
  const named = lines.slice(0, MOST_LINES_NAMED)
  const more = lines.length - named.length
  const noun = (kind === 'text' ? 'Line' : 'Row') + (lines.length > 1 ? 's' : '')
  return {
    en: `${noun} ${named.join(', ')}${more > 0 ? ` and ${more} more` : ''}`,
    zh: `第 ${named.join('、')} 行${more > 0 ? `等 ${lines.length} 行` : ''}`,
  }
}

/** Says each message once, with all the lines that drew it. */
function complainOnce(terminal: Terminal, plan: Plan, messages: [number, string][]): void {
  const linesOf = new Map<string, Set<number>>()
  for (const [line, text] of messages) linesOf.set(text, (linesOf.get(text) ?? new Set()).add(line))
  for (const [text, lines] of linesOf) {
    const { en, zh } = where(plan, [...lines])
    terminal.complain({ en: `${en}: ${text}`, zh: `${zh}：${text}` })
  }
}

export function reportColumns(terminal: Terminal, { tool, layout }: Plan): void {
  const { headings, client, columns, ignored } = layout
  const reading = ({ heading, meaning: { kind, name } }: Column): string => {
    const zh = kind === 'field' ? name : CHINESE_NAMES[name]!
    const meant = terminal.word({ en: name, zh })
    return heading === meant ? heading : `${heading} → ${meant}`
  }
  const read = [...new Set(client ? [client, ...columns] : columns)].map(reading)
  terminal.tell({ en: `Columns read: ${read.join(', ')}`, zh: `读取的列：${read.join('，')}` })
  const shown = (index: number): string =>
    headings.cells[index]
      ? quote(headings.cells[index])
      : terminal.word({
          en: `column ${index + 1} (no heading)`,
          zh: `第 ${index + 1} 列（无表头）`,
        })
  const names = ignored.map(shown).join(', ')
  if (names) terminal.complain({ en: `Columns ignored: ${names}`, zh: `忽略的列：${names}` })
  if (client || !tool.takesBirth) return
  terminal.tell({
    en: 'No column names the client, so no result will say whose it is. Head one "name".',
    zh: '没有姓名列，结果里将看不出是谁的。请把其中一列的表头改为“姓名”。',
  })
}

export function reportProblems(terminal: Terminal, plan: Plan): void {
  // Where some rows do without it, it matters which rows need it, and why.
  const saidOnce = plan.good.length === 0 ? unsuppliedIn(plan) : new Map()
  const messages = plan.bad.flatMap(({ line, problems }) =>
    problems
      .filter(({ lacks = '' }) => !saidOnce.has(lacks))
      .map(({ message }): [number, string] => [line, terminal.word(message)]),
  )
  complainOnce(terminal, plan, messages)
  for (const line of adviceOn(plan, terminal)) terminal.complain(line)
}

export function reportWarnings(terminal: Terminal, plan: Plan, rows: GoodRow[]): void {
  const messages = rows.flatMap(({ line, warnings }) =>
    warnings.map(({ message }): [number, string] => [line, terminal.word(warningLine(message))]),
  )
  complainOnce(terminal, plan, messages)
}

export function totals({ tool, good, bad }: Plan, calls: number): Localized {
  const [en, zh] = tool.takesBirth ? ['chart', '排盘'] : ['send', '发送']
  const [done, refused] = [good.length - calls, bad.length]
  return {
    en: `${calls} to ${en}, ${done} done before or repeated${refused > 0 ? `, ${refused} refused` : ''}.`,
    zh: `${calls} 行待${zh}，${done} 行已完成或重复${refused > 0 ? `，${refused} 行有误` : ''}。`,
  }
}

export function cost({ tool }: Plan, calls: number): Localized {
  if (calls === 0) return { en: 'That takes 0 calls.', zh: '共需 0 次调用。' }
  const days = Math.ceil(calls / QUOTA.perDay)
  return {
    en: `That takes ${counted(calls, tool.billed ? 'billed call' : 'call')}: ${counted(days, 'day')} at ${QUOTA.perDay} a day.`,
    zh: `共需 ${calls} 次${tool.billed ? '付费' : ''}调用，按每天 ${QUOTA.perDay} 次计为 ${days} 天。`,
  }
}

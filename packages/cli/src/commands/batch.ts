import { scoreFor } from '../batch/columns.ts'
import { planOf } from '../batch/plan.ts'
import { reportReceipts } from '../batch/receipts.ts'
import * as report from '../batch/report.ts'
import { ResultsFile } from '../batch/results-file.ts'
import { sendRows } from '../batch/send.ts'
import { requireKey } from '../client.ts'
import { EXIT, Refusal, type ExitCode } from '../refusal.ts'
import { readSettings } from '../request/settings.ts'
import { readSheet, type SheetOptions } from '../sheet/read-sheet.ts'
import type { Terminal } from '../terminal.ts'
import { toolNamed } from './find-tool.ts'

export interface BatchOptions extends SheetOptions {
  out?: string
  set?: string[]
  dryRun?: boolean
}

/** Runs a tool over the rows of a file. Every row is checked before the first call. */
export async function batch(
  name: string,
  path: string,
  options: BatchOptions,
  terminal: Terminal,
): Promise<ExitCode> {
  const { out, set = [], dryRun = false } = options
  const tool = toolNamed(name)
  if (!out && !dryRun) {
    throw new Refusal({
      en: 'Say where the results go, with --out charts.jsonl, or check the list with --dry-run.',
      zh: '请用 --out charts.jsonl 指明结果存到哪里，或先用 --dry-run 检查名单。',
    })
  }
  const settings = readSettings(tool, set)
  const sheet = await readSheet(path, options, scoreFor(tool))
  const results = out ? await ResultsFile.read(out, path) : undefined
  const done = results?.done ?? new Set()
  const plan = planOf(tool, sheet, { path, settings, locale: terminal.locale, done })
  const todo = plan.good.filter(({ state }) => state === 'new')

  report.reportColumns(terminal, plan)
  if (dryRun && plan.good.length > 0) reportReceipts(terminal, plan)
  report.reportProblems(terminal, plan)
  if (plan.good.length === 0) {
    throw new Refusal({
      en: `${path} has no row that can be sent.`,
      zh: `${path} 里没有可以发送的行。`,
    })
  }
  if (!dryRun) report.reportWarnings(terminal, plan, todo)
  terminal.tell(report.totals(plan, todo.length))
  if (dryRun) terminal.result(report.cost(plan, todo.length))

  let left = 0
  if (results && !dryRun && todo.length > 0) {
    requireKey()
    await results.prepare()
    left = await sendRows(plan, todo, results, terminal)
  }
  return left + plan.bad.length > 0 ? EXIT.unfinished : EXIT.done
}

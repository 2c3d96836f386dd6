import { AncientEchoesError, formatError, type Localized } from '@ae/tools-sdk'
import { createClient } from '../client.ts'
import { fileProblem } from '../file-problem.ts'
import type { Text } from '../refusal.ts'
import { withWarnings } from '../request/request.ts'
import type { Terminal } from '../terminal.ts'
import { duration } from '../wording.ts'
import { Interrupt } from './interrupt.ts'
import type { GoodRow, Plan } from './plan.ts'
import { startProgress, type Progress } from './progress.ts'
import { nameOf, where } from './report.ts'
import { lineOf, type ResultsFile } from './results-file.ts'

/** Why the rest of the rows cannot be sent now. */
interface Halt {
  reason: Text
  retryAfterMs?: number
}

const STOPPED: Halt = { reason: { en: 'Stopped.', zh: '已停止。' } }

/** Sends the rows one by one, and gives how many of them are still not done. */
export async function sendRows(
  plan: Plan,
  rows: GoodRow[],
  results: ResultsFile,
  terminal: Terminal,
): Promise<number> {
  const client = createClient({
    onEvent(event) {
      interrupt.isSending = event.type === 'request'
      if (event.type === 'wait') progress.wait(event.waitMs)
    },
  })
  const interrupt = new Interrupt()
  const progress: Progress = startProgress(terminal, rows.length)
  let saved = 0

  async function send(row: GoodRow): Promise<Halt | undefined> {
    const result = await client.call(plan.tool.name as string, row.input, {
      signal: interrupt.signal,
    })
    const finished = { client: row.client, result: withWarnings(result, row.warnings), id: row.id }
    try {
      results.append(finished)
    } catch (error) {
      // It has cost a call, so it goes where it still can.
      terminal.result(lineOf(finished))
      return { reason: fileProblem('write', results.path, error) }
    }
    saved++
    progress.advance(nameOf(row) || terminal.word(where(plan, [row.line])).toLowerCase())
    return undefined
  }

  function failed(row: GoodRow, error: unknown): Halt | undefined {
    if (interrupt.signal.aborted) return STOPPED
    if (!(error instanceof AncientEchoesError)) throw error
    // A 400 is about this row. Anything else, such as the day's quota, would stop the next one too.
    if (error.status !== 400)
      return { reason: formatError(error), retryAfterMs: error.retryAfterMs }
    const { en, zh } = where(plan, [row.line])
    progress.fail({ en: `${en}: ${error.message}`, zh: `${zh}：${error.message}` })
    return undefined
  }

  let halt: Halt | undefined
  try {
    for (const row of rows) {
      halt = interrupt.isRequested ? STOPPED : await send(row).catch((error) => failed(row, error))
      if (halt) break
    }
  } finally {
    progress.stop()
    interrupt.release()
  }

  const left = rows.length - saved
  terminal.tell({
    en: `${saved} saved to ${results.path}.`,
    zh: `已将 ${saved} 条结果存入 ${results.path}。`,
  })
  if (halt) terminal.complain(halt.reason)
  if (left > 0) terminal.complain(halt ? carryOn(left, halt) : turnedDown(left))
  return left
}

function carryOn(left: number, { retryAfterMs }: Halt): Localized {
  if (!retryAfterMs) {
    return {
      en: `${left} left: run this again to carry on.`,
      zh: `还剩 ${left} 行：再运行同一条命令即可继续。`,
    }
  }
  const wait = duration(retryAfterMs)
  // Up to the next minute, so that the time shown is never too early.
  const then = new Date(Date.now() + retryAfterMs + 59_999)
  const clock = (locale: string): string =>
    then.toLocaleString(locale, { dateStyle: 'medium', timeStyle: 'short' })
  return {
    en: `${left} left: run this again in ${wait.en}, from ${clock('en-GB')}, to carry on.`,
    zh: `还剩 ${left} 行：请在 ${wait.zh}后（${clock('zh')} 起）再运行同一条命令。`,
  }
}

const turnedDown = (left: number): Localized => ({
  en: `${left} left, which the service turned down. Correct them first: a rerun sends them again.`,
  zh: `还剩 ${left} 行被服务拒绝。请先改正：再运行时会重新发送。`,
})

// A conversation that a release logged must open whole in every later one.
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { expectText, logFileOf, logOf, openCard, reopenSession, useVisits } from '../support/web.ts'

const startVisit = useVisits()

/** What each card of the log shows when it is open. */
const CARDS = [
  ['八字', '女', '1994年10月12日 14:05', '晚子时', 'sandbox.echo@sandbox', /sandbox-[\da-f]{8}/],
  ['八字', '男', '1992年7月15日 09:20', '新疆时间', 'Sandbox data'],
  ['择吉日', '2027年5月', '嫁娶', 'Sandbox data'],
  ['资料库', 'classics'],
  ['使用指南', '查阅了工具的用法'],
  ['八字', '1994年2月30日', '失败', '没有发出'],
  ['紫微', '失败', /anxing_code|安星码/, '没有发出'],
  ['2027年5月10日', '失败', '故障', '502'],
  ['2027年5月11日', '失败', '沙箱拒绝了这个日期', 'sandbox-400'],
  ['伤官见官', '失败', 'The sandbox failed on purpose.', 'sandbox-500'],
  ['2027年5月12日', '已停止'],
  ['2027年5月13日', '失败', '额度', 'sandbox-429'],
]

test('the cards that the release 5508c20 logged keep their receipts, results and causes', async () => {
  const events = readFileSync(join(import.meta.dirname, '../released/5508c20/session-events.jsonl'))
  const visit = await startVisit({ locale: 'zh', config: { tools: 'all' } })
  await visit.ask('Chart her, and him.', [], 'A session to log into.')
  await expect.poll(() => logOf(visit)).toContain('turn/end')
  await visit.restart({
    whileDown: () => writeFileSync(logFileOf(visit), `${logOf(visit).split('\n')[0]}\n${events}`),
  })
  await reopenSession(visit)

  await expectText(visit.page.locator('.ae-tail'), /1994.*14:05/, /1992.*9:20/, '新疆时间')
  await expect.poll(() => visit.page.locator('.ae-card').count()).toBe(CARDS.length)
  for (const [index, parts] of CARDS.entries()) {
    const card = await openCard(visit, index)
    await expectText(card, ...parts)
    expect(await card.innerText()).not.toContain('<html>')
  }
  expect([visit.pageErrors, visit.sandbox.requests]).toEqual([[], []])
})

import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { ANSWER, QUESTION, storyIn, TWO_CHARTS } from '../../src/web/story.ts'
import { expectText, logFileOf, logOf, openCard, reopenSession, useVisits } from '../support/web.ts'

const startVisit = useVisits()

/** Holds one conversation, and opens it again with the lines of its log rewritten. */
async function withRewrittenLog(rewrite) {
  const story = storyIn('zh')
  const visit = await startVisit({ ...story, config: { ...story.config, apiKey: 'sk-sandbox' } })
  await visit.ask(QUESTION.zh, TWO_CHARTS, ANSWER.zh)
  await expect.poll(() => logOf(visit)).toContain('turn/end')
  await visit.restart({
    whileDown() {
      const lines = rewrite(logOf(visit).trim().split('\n'))
      writeFileSync(logFileOf(visit), `${lines.join('\n')}\n`)
    },
  })
  await reopenSession(visit)
  return visit
}

test('rows that the release 8c637ad logged show their text, and their failures in words', async () => {
  const file = join(import.meta.dirname, '../released/8c637ad/session-events.jsonl')
  const events = readFileSync(file, 'utf8').trim().split('\n')
  const visit = await withRewrittenLog(([header]) => [header, ...events])

  const stored = events.map((line) => JSON.parse(line)).find(({ type }) => type === 'tool/result')
  const chart = await openCard(visit, 0)
  expect(await chart.locator('pre').textContent()).toBe(
    stored.data.message.content[0].content[0].text,
  )
  await expectText(chart.locator('.ae-head'), '八字', '1994')
  await expectText(await openCard(visit, 1), '失败：出生时间有误', '那个月只有 28 天')
  const gateway = await openCard(visit, 2)
  await expectText(gateway, '服务或网关出现故障', '502')
  expect(await gateway.innerText()).not.toContain('<html>')
  await expectText(await openCard(visit, 3), '调用已停止')
})

test('a meta that is damaged, or from a later version, costs one card its layout', async () => {
  const replacements = [{ ae: 1, receipts: { en: { births: 'x' }, zh: null } }, { ae: 99 }]
  const visit = await withRewrittenLog((lines) =>
    lines.map((line) => {
      const event = JSON.parse(line)
      if (event.type === 'tool/result') event.data.meta = replacements.shift()
      return JSON.stringify(event)
    }),
  )
  const { page } = visit
  await page.getByText(ANSWER.zh).waitFor()
  await expectText(await openCard(visit, 0), '八字', '1994', 'tool=bazi.calculate_chart')
  await expectText(await openCard(visit, 1), '八字', '1992', 'tool=bazi.calculate_chart')
  expect(await page.locator('textarea').isEditable()).toBe(true)
})

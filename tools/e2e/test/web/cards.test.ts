import { listen } from '@ae/sandbox'
import { describe, expect, onTestFinished, test } from 'vitest'
import { ANSWER, QUESTION, storyIn, TWO_CHARTS } from '../../src/web/story.ts'
import { GET_DAY } from '../support/fixtures.ts'
import { expectText, logOf, lookAt, openCard, reopenSession, useVisits } from '../support/web.ts'

const startVisit = useVisits()
const KEY = { apiKey: 'sk-sandbox' }

const WORDS = {
  en: {
    title: 'BaZi',
    warning: '1 warning',
    doubt: /Xinjiang/,
    order: /What was sent[^]*repaired[^]*from defaults[^]*Xinjiang[^]*Result[^]*Calculation/,
    copy: 'Copy JSON',
    refused: [/Failed: The input did not pass/, /no quota was used/],
    quota: [/Failed: The quota is used up/, /Try again in 3 h 5 min/],
    gateway: [/Failed: The service or a gateway is failing/, /Try later/],
    running: 'Running',
    stopped: 'The call was stopped',
  },
  zh: {
    title: '八字',
    warning: '1 条提醒',
    doubt: /新疆时间/,
    order: /发送的内容[^]*已改写[^]*来自默认值[^]*新疆[^]*结果[^]*算法版本/,
    copy: '复制 JSON',
    refused: [/失败：输入未通过检查/, /未占用额度/],
    quota: [/失败：额度已用完/, /请在 3 小时 5 分钟后再试/],
    gateway: [/失败：服务或网关出现故障/, /请稍后再试/],
    running: '正在调用',
    stopped: '调用已停止',
  },
}

describe.each(['zh', 'en'])('in %s', (locale) => {
  const words = WORDS[locale]

  test('two charts differ at a glance, show what was sent, and outlast dsh', async () => {
    const story = storyIn(locale)
    const visit = await startVisit({ ...story, config: { ...story.config, ...KEY } })
    const { page } = visit
    await visit.ask(QUESTION[locale], TWO_CHARTS, ANSWER[locale])

    async function expectClosedCards() {
      const heads = page.locator('.ae-head')
      await expectText(heads.nth(0), words.title, '1994')
      await expectText(heads.nth(1), words.title, '1992', words.warning)
      expect(await heads.nth(0).innerText()).not.toContain(words.warning)
      await expectText(page.locator('.ae-tail'), /1994.*14:05/, /1992.*9:20/, words.doubt)
    }
    await expectClosedCards()

    const card = await openCard(visit, 1)
    await expectText(card, words.order, 'sandbox.echo@sandbox', /sandbox-[\da-f]{8}/)
    expect(await card.locator('tbody tr').count()).toBe(2)
    await card.getByRole('button', { name: words.copy }).click()
    const copied = JSON.parse(await page.evaluate(() => navigator.clipboard.readText()))
    expect(copied).toMatchObject({ api_version: '1.3.0', data: story.data() })
    await lookAt(visit, 'chart', card)

    await page.reload()
    await expectClosedCards()
    // The receipt is the one that was logged, whatever the defaults are now.
    await visit.restart({ config: { defaults: {} } })
    await reopenSession(visit)
    await expectClosedCards()
    await expectText(await openCard(visit, 1), words.order)
    expect(visit.sandbox.requests).toHaveLength(2)
    expect(visit.pageErrors).toEqual([])
  })

  test('a failure shows its tool, cause and next step, and Stop says that it stopped', async () => {
    const overQuota = (response) =>
      response
        .writeHead(429, { 'retry-after': 11_100 })
        .end('{"success":false,"code":"tool_quota_exceeded","message":"Over the limit."}')
    const page502 = (response) => response.writeHead(502).end('<html><h1>nginx says no</h1></html>')
    let answer = page502
    const gateway = await listen((_, response) => answer(response))
    onTestFinished(gateway.close)
    const visit = await startVisit({ locale, config: { ...KEY, baseUrl: gateway.url } })

    const [chart] = TWO_CHARTS
    const impossible = { ...chart, args: { ...chart.args, split_zi_hour: true, month: 2, day: 30 } }
    await visit.ask('Go.', [impossible, GET_DAY], 'That went badly.')
    await expectText(await openCard(visit, 0), words.title, '1994', ...words.refused)
    const failed = await openCard(visit, 1)
    await expectText(failed, '2027', ...words.gateway)
    expect(await failed.innerText()).not.toContain('<')

    answer = () => {}
    await visit.send('Again.', [GET_DAY])
    await expectText(visit.page.locator('.ae-card').nth(2), words.running, '2027')
    await visit.press('stop')
    await expectText(await openCard(visit, 2), words.stopped)

    answer = overQuota
    await visit.ask('Once more.', [GET_DAY], 'Wait a while.')
    await expectText(await openCard(visit, 3), ...words.quota)
    expect(await visit.page.locator('.ae-tail').count()).toBe(0)
    await lookAt(visit, 'failures', failed)
  })
})

test('the births leave room for the files of a turn, and all follow a switch of language', async () => {
  const story = storyIn('en')
  const visit = await startVisit({ ...story, config: { ...story.config, ...KEY } })
  const write = { tool: 'write', args: { file_path: 'reading.md', content: 'A note.' } }
  await visit.ask(QUESTION.en, [...TWO_CHARTS, write], ANSWER.en)
  await expectText(visit.page.locator('.ae-produced'), /Produced\s+reading\.md/)
  const card = await openCard(visit, 1)
  await visit.press('settings')
  await visit.page.getByRole('button', { name: 'English' }).click()
  await visit.page.getByText('中文', { exact: true }).click()
  await expectText(card, WORDS.zh.title, WORDS.zh.order)
  await expectText(visit.page.locator('.ae-tail'), WORDS.zh.doubt)
  expect(await card.innerText()).not.toContain(WORDS.en.title)
})

test('on demand and prefixed, markup stays text and a huge result stays small', async () => {
  const markup = '<img src=x onerror="window.ran=1"><script>window.ran=1</script>'
  const passage = '天地玄黄，宇宙洪荒。'.repeat(100)
  const results = [
    { [markup]: markup, deep: { a: { b: { c: { hidden: 'at the bottom' } } } } },
    { rows: Array.from({ length: 5000 }, (_, id) => ({ id, note: '甲子'.repeat(35) })) },
    { passages: [1, 2, 3].map((book) => ({ book: `第 ${book} 卷`, score: 0.9, text: passage })) },
  ]
  const visit = await startVisit({
    locale: 'zh',
    config: { ...KEY, tools: 'on-demand', toolPrefix: 'ae_' },
    data: () => results.shift(),
  })
  const search = (query, dataset_key = 'classics') => ({
    tool: 'ae_ancient_echoes_call',
    args: { tool: 'ae_lingxi_rag_search', arguments: { dataset_key, query } },
  })
  const guide = { tool: 'ae_ancient_echoes_guide', args: { tool: 'ae_bazi_calculate_chart' } }
  const moves = [search(markup), search('甲子'), search('天地'), search('天地', '?'), guide]
  await visit.ask('查一下。', moves, '查完了。')

  const marked = await openCard(visit, 0)
  await expectText(marked.locator('.ae-receipt'), '<img src=x')
  await expectText(marked.locator('.ae-data'), markup)
  expect(await marked.innerText()).not.toContain('at the bottom')
  const fold = marked.locator('.ae-fold[aria-expanded=false]')
  while (await fold.count()) await fold.click()
  await expectText(marked, 'at the bottom')
  expect(await marked.locator('img, script').count()).toBe(0)
  expect(await visit.page.evaluate(() => window.ran)).toBeUndefined()

  const huge = await openCard(visit, 1)
  await expectText(huge, '结果太长', '复制 JSON（节选）')
  expect(await huge.locator('tbody tr').count()).toBe(20)
  const more = huge.getByRole('button', { name: '显示更多' })
  while (await more.count()) await more.click()
  const shown = await huge.locator('tbody tr').count()
  await expectText(huge, `另有 ${5000 - shown} 项已省略`)
  expect(Buffer.byteLength(logOf(visit))).toBeLessThan(400_000)

  const passages = await openCard(visit, 2)
  await passages.getByRole('button', { name: '展开全文' }).last().click()
  await expectText(passages, passage)
  await expectText(await openCard(visit, 3), '资料库列表', 'classics')
  await expectText(await openCard(visit, 4), /使用指南\s+八字/, 'input_mode')
  await lookAt(visit, 'long', passages)
})

test('a call from Code Mode has a card too', async () => {
  const visit = await startVisit({ locale: 'en', config: KEY, env: { DSH_TOOLS_MODE: 'code' } })
  const code = `return (await tools.almanac_get_day({ date: '2027-05-09' })).request_id`
  await visit.ask('Go.', [{ tool: 'run_code', args: { code, description: 'A day' } }], 'It ran.')
  await expectText(await openCard(visit, 0), /almanac/i, '2027', 'tool=almanac.get_day')
  expect(logOf(visit)).not.toContain('"receipts"')
})

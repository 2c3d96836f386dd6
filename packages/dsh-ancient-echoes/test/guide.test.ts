import { toolNames, tools } from '@ae/tools-sdk'
import { expect, onTestFinished, test, vi } from 'vitest'
import { cardOf, expectChinese } from './support/draw.ts'
import { startHost } from './support/host.ts'

const guide = async (config, args = {}) => {
  const { call, sandbox } = await startHost({ apiKey: '', toolPrefix: 'ae_', ...config })
  const { text } = await call('ae_ancient_echoes_guide', args)
  expect(sandbox.requests).toEqual([])
  return text
}

test('the overview needs no key, and gives the time in Beijing', async () => {
  vi.useFakeTimers({ toFake: ['Date'], now: new Date('2027-05-08T16:30Z') })
  onTestFinished(vi.useRealTimers)
  const text = await guide()
  expect(text).toContain('2027-05-09 00:30, Sunday')
  for (const subject of [
    'birth hour is unknown, ask',
    'Coin tosses',
    'tool_entitlement_required',
    '200 calls',
    'Privacy',
    'not prediction',
  ]) {
    expect(text).toContain(subject)
  }
})

test('the overview uses the registered names, and says how to get the others', async () => {
  const text = await guide()
  expect(text).toMatch(/^- ae_almanac_get_day: /m)
  expect(text).toMatch(/Not registered: .*ae_qimen_calculate_chart.*cordis\.patch\.yml/)
  expect(text).toMatch(/record_id.*ae_bazi_analyze_wealth/)
  expect(await guide({ tools: 'on-demand' })).toMatch(
    /through ae_ancient_echoes_call[^]*^- ae_qimen_calculate_chart: /m,
  )
})

test("a tool's page has all its fields, and asks for a place by its name", async () => {
  const { call } = await startHost({ tools: 'all' })
  for (const { name, input } of toolNames.map((name) => tools[name])) {
    const { text } = await call('ancient_echoes_guide', { tool: name })
    for (const field of Object.keys(input.fields)) expect(text).toContain(`\n- ${field}: `)
  }
  const { text } = await call('ancient_echoes_guide', { tool: 'astrology_calculate_chart' })
  expect(text).toMatch(/Rules:[^]*- Give birth_place or coordinates\./)
})

test.each([
  [
    'ae_election_find_good_days',
    /month: an integer from 1 to 12; required[^]*Terms for activity: .*嫁娶[^]*Example/,
  ],
  ['qimen.calculate_chart', /^# ae_qimen_calculate_chart\nThis tool is not registered/],
  ['horoscope', /^Error: invalid_argument: .*ae_astrology_calculate_chart/],
])('the page of %s', async (tool, pattern) => {
  expect(await guide({}, { tool })).toMatch(pattern)
})

test.each([{}, { tool: 'bazi_calculate_chart' }])(
  'its card for %j is in Chinese, with the English page folded away',
  async (args) => {
    const draw = await cardOf(await startHost({}, { services: true }), 'ancient_echoes_guide', args)
    const { head, body } = await draw()
    expect(body).toContain('|模型读到的原文|')
    expectChinese(head + body)
  },
)

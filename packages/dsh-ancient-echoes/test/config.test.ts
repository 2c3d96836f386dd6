import { toolNames } from '@ae/tools-sdk'
import { expect, test } from 'vitest'
import * as plugin from '../src/index.ts'
import { DAY, startHost } from './support/host.ts'

const GUIDE = 'ancient_echoes_guide'

test('it has named exports only, and needs only the tool registry', () => {
  expect(Object.keys(plugin).sort()).toEqual(['Config', 'apply', 'inject', 'name'])
  expect(plugin).toMatchObject({ name: 'dsh-ancient-echoes', inject: ['tools'] })
})

test.each([undefined, null, {}, { tools: null }])('the config %j gives the defaults', (config) => {
  expect(plugin.Config['~standard'].validate(config).value).toEqual({
    apiKeyRef: 'ANCIENT_ECHOES_TOKEN',
    apiKey: '',
    baseUrl: 'https://www.ancientechoes.ai',
    tools: 'core',
    toolPrefix: '',
    timeoutMs: 45_000,
    maxResultChars: 60_000,
    maxResultBytes: 49_000,
    defaults: {},
    validate: true,
  })
})

test('core is ten tools and the guide', async () => {
  expect((await startHost()).names().sort()).toEqual([
    'almanac_get_day',
    GUIDE,
    'bazi_analyze_wealth',
    'bazi_calculate_chart',
    'bazi_compare_charts',
    'divination_preview_liuyao',
    'divination_preview_meihua',
    'election_find_good_days',
    'lingxi_rag_query',
    'lingxi_rag_search',
    'ziwei_calculate_chart',
  ])
})

test.each([
  ['all', toolNames.map((name) => name.replace('.', '_'))],
  ['on-demand', ['ancient_echoes_call']],
  [
    ['almanac.get_day', 'almanac_get_day', 'qimen_calculate_chart'],
    ['almanac_get_day', 'qimen_calculate_chart'],
  ],
  [[], []],
])('tools: %j registers its tools, each with the prefix', async (tools, names) => {
  const host = await startHost({ tools, toolPrefix: 'ae_' })
  expect(host.names().sort()).toEqual([GUIDE, ...names].map((name) => `ae_${name}`).sort())
})

test.each([
  [{ tools: ['bazi.chart'] }, /bazi\.chart.*bazi\.calculate_chart/],
  [{ tools: 'al' }, /"al".*core, all, on-demand/],
  [{ toolPrefix: 'ae.' }, /"ae\.".*letters, digits/],
  [{ toolPrefix: 'x'.repeat(50) }, /toolPrefix.*at most \d+ characters/],
  [{ apiKeyRef: 'my key' }, /"my key".*ANCIENT_ECHOES_TOKEN/],
  [{ baseUrl: 'localhost' }, /baseUrl must be/],
  [{ timeoutMs: -1 }, /timeoutMs is -1/],
  [{ maxResultBytes: '49 kB' }, /maxResultBytes is "49 kB".*whole number/],
  [{ tool: 'all' }, /no option "tool".*tools/],
  [{ constructor: 1 }, /no option "constructor"/],
  [{ dataset_key: 'classics' }, /dataset_key stands beside defaults.*under defaults/],
  ['tools：all', /English colon/],
])('with %j dsh starts, each call names the mistake, and nothing is sent', async (config, fix) => {
  const { call, command, settings, sandbox } = await startHost(config, { services: true })
  for (const name of ['almanac_get_day', GUIDE]) {
    const { isError, text } = await call(name, DAY)
    expect([isError, text]).toEqual([true, expect.stringMatching(fix)])
  }
  expect((await settings('status')).mistakes.config).toMatchObject([
    { en: expect.stringMatching(fix) },
  ])
  expect((await command('/ancient-echoes')).text).toMatch(fix)
  expect((await command('/ancient-echoes datasets')).kind).toBe('error')
  expect(sandbox.requests).toEqual([])
})

test("a Chinese keyboard's quotes around a default are not sent", async () => {
  const { call, sandbox } = await startHost({ defaults: { dataset_key: '“classics”' } })
  await call('lingxi_rag_search', { query: '命' })
  expect(sandbox.requests).toMatchObject([{ input: { dataset_key: 'classics' } }])
})

test('every mistake is named at once, and calls work as soon as all are fixed', async () => {
  const host = await startHost({ tools: ['bazi.chart'], timeoutMs: 0 }, { services: true })
  expect((await host.settings('status')).mistakes.config).toHaveLength(2)
  await host.reconfigure({ tools: 'all' })
  await expect.poll(async () => (await host.call('almanac_get_day', DAY)).isError).toBe(false)
})

test.each(['sk-secret', 'lxd_secret'])(
  'the key %s in the wrong place is unprinted',
  async (key) => {
    const config = { apiKeyRef: key, toolPrefix: `${key}.`, tools: [key], [key]: 1 }
    const { call, settings } = await startHost(config, { services: true })
    const said = [(await call(GUIDE, {})).text, await settings('status')]
    expect(said[0]).toContain('apiKeyRef is')
    expect(JSON.stringify(said)).not.toContain('secret')
  },
)

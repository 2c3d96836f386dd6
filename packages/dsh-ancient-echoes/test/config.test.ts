import { toolNames } from '@ae/tools-sdk'
import { expect, test } from 'vitest'
import * as plugin from '../src/index.ts'
import { startHost } from './support/host.ts'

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
  [{ tools: 'everything' }, /"everything".*core, all, on-demand/],
  [{ toolPrefix: 'ae.' }, /"ae\.".*letters, digits/],
  [{ toolPrefix: 'x'.repeat(50) }, /toolPrefix.*at most \d+ characters/],
  [{ apiKeyRef: 'my key' }, /"my key".*ANCIENT_ECHOES_TOKEN/],
  [{ baseUrl: 'localhost' }, /baseUrl must be/],
  [{ timeoutMs: -1 }, /timeoutMs is -1/],
  [{ maxResultBytes: '49 kB' }, /maxResultBytes is "49 kB".*whole number/],
  [{ tool: 'all' }, /no key "tool".*tools/],
])('%j fails the load, naming the value and what is allowed', async (config, message) => {
  await expect(startHost(config)).rejects.toThrow(message)
})

test.each(['sk-secret', 'lxd_secret'])(
  'the key %s pasted as apiKeyRef is refused, unprinted',
  async (apiKeyRef) => {
    const error = await startHost({ apiKeyRef }).catch((error) => error)
    expect(error.message).toContain('apiKeyRef is what looks like a key')
    expect(error.message).not.toContain('secret')
  },
)

import { listen } from '@ae/sandbox'
import { expect, onTestFinished, test } from 'vitest'
import { startHost } from './support/host.ts'

/** The host half's channels, as the browser reaches them. */
async function channelsOf(config) {
  const { ctx } = await startHost(config, { services: true })
  const channels = {}
  const handle = (name, answer, { authority }) => {
    const ask = async (endpoint, payload) =>
      (await answer(endpoint, payload, new AbortController().signal)).value
    channels[name.replace('/ancient-echoes-', '')] = { ask, authority }
  }
  ctx.provide('connection', { rpc: { handle } })
  await expect.poll(() => Object.keys(channels), { timeout: 60_000 }).toHaveLength(2)
  return channels
}

test('only a page on this machine may change the key', async () => {
  const { settings, card } = await channelsOf({})
  expect(settings.authority).toBe('loopback')
  await expect(card.ask('saveKey', 'sk-new')).rejects.toThrow('no such endpoint')
})

test('no answer holds a key, wherever the config or the service repeats it', async () => {
  const echo = await listen((request, response) =>
    response.end(JSON.stringify({ seen: request.headers.authorization, kind: 'task-list' })),
  )
  onTestFinished(echo.close)
  const key = 'sk-secret-0123456789abcdef'
  const defaults = { dataset_key: key, apiKey: key }
  const { settings } = await channelsOf({ apiKey: key, baseUrl: echo.url, defaults })
  const answers = [await settings.ask('status'), await settings.ask('libraries')]
  expect(answers).toMatchObject([{ keyOrigin: 'config' }, { list: { kind: 'task-list' } }])
  expect(JSON.stringify(answers)).not.toContain('secret')
  expect(await settings.ask('saveKey', 'sk-new')).toBe('shadowed')
})

test('a row with no meta is described from its arguments', async () => {
  const { card } = await channelsOf({ toolPrefix: 'ae_', defaults: { dataset_key: 'classics' } })
  expect(Object.keys(await card.ask('titles'))).toEqual(
    expect.arrayContaining(['ae_qimen_calculate_chart', 'ae_ancient_echoes_call']),
  )
  const describe = (name, args) => card.ask('describe', { name, args })
  const search = await describe('ae_lingxi_rag_search', '{"query":"用神"}')
  expect(search.zh.facts).toMatchObject([
    { value: 'classics', source: 'default' },
    { value: '用神' },
  ])
  const impossible = await describe('ae_almanac_get_day', '{"date":"2027-02-30"}')
  expect(impossible.en.facts).toMatchObject([{ isRefused: true }])
  expect(await describe('ae_almanac_get_day', '{"date":')).toBeNull()
})

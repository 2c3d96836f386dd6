import nock from 'nock'
import { afterEach, describe, expect, test, vi } from 'vitest'
import manifest from '../../package.json' with { type: 'json' }
import { AncientEchoes, AncientEchoesError } from '../../src/index.ts'
import { DAY, ENVELOPE, failureOf, KEY } from '../support/servers.ts'

const BASE = 'http://127.0.0.1:9'
const PATH = '/api/v1/tools/almanac.get_day'
const client = (options) => new AncientEchoes({ apiKey: KEY, baseUrl: BASE, ...options })
const { success: _, ...RESULT } = ENVELOPE

nock.disableNetConnect()
afterEach(() => nock.cleanAll())

describe('a request', () => {
  test('carries the key, the SDK version and the input exactly as given', async () => {
    const reqheaders = {
      authorization: `Bearer ${KEY}`,
      'content-type': 'application/json',
      'user-agent': `my-app/1.0 ae-tools-sdk/${manifest.version}`,
    }
    nock(BASE, { reqheaders }).post(PATH, '{"date":"2027-05-09"}').reply(200, ENVELOPE)
    expect(await client({ userAgent: 'my-app/1.0' }).almanac.getDay(DAY)).toEqual(RESULT)
  })

  test('takes the key and the base URL from the environment', async () => {
    vi.stubEnv('ANCIENT_ECHOES_TOKEN', 'lxd_env')
    vi.stubEnv('ANCIENT_ECHOES_BASE_URL', `${BASE}/env`)
    nock(BASE)
      .matchHeader('authorization', 'Bearer lxd_env')
      .post(`/env${PATH}`)
      .reply(200, ENVELOPE)
    expect(await new AncientEchoes().call('almanac.get_day', DAY)).toEqual(RESULT)
  })

  test('goes to AE when no base URL is set', async () => {
    vi.stubEnv('ANCIENT_ECHOES_BASE_URL', '')
    const fetch = vi.fn(async () => Response.json(ENVELOPE))
    await new AncientEchoes({ apiKey: KEY, fetch }).almanac.getDay(DAY)
    expect(fetch.mock.calls[0][0]).toBe(`https://www.ancientechoes.ai${PATH}`)
  })

  test('looks up the global fetch per call', async () => {
    const ae = client()
    vi.stubGlobal('fetch', async () => Response.json({ ...ENVELOPE, data: 'stubbed' }))
    expect((await ae.almanac.getDay(DAY)).data).toBe('stubbed')
  })

  test('asks a key function on every call', async () => {
    const keys = ['sk-first', 'sk-second']
    for (const key of keys)
      nock(BASE).matchHeader('authorization', `Bearer ${key}`).post(PATH).reply(200, ENVELOPE)
    const ae = client({ apiKey: async () => keys.shift() })
    await ae.almanac.getDay(DAY)
    await ae.almanac.getDay(DAY)
    expect(nock.isDone()).toBe(true)
  })

  test.each([
    ['/', ''],
    ['/api/v1', ''],
    ['/api/v1/', ''],
    ['/proxy/ae/', '/proxy/ae'],
    ['/proxy/api/v1', '/proxy'],
  ])('finds the API under a baseUrl that ends in %s', async (suffix, prefix) => {
    nock(BASE)
      .post(prefix + PATH)
      .reply(200, ENVELOPE)
    expect(await client({ baseUrl: BASE + suffix }).almanac.getDay(DAY)).toEqual(RESULT)
  })

  test('is sent unchecked with validate: false, to an unknown tool too', async () => {
    nock(BASE).post(PATH, { date: '2027-02-30', new_field: 1 }).reply(200, ENVELOPE)
    nock(BASE).post('/api/v1/tools/dream.read').reply(200, ENVELOPE)
    const ae = client({ validate: false })
    await ae.call('almanac.get_day', { date: '2027-02-30', new_field: 1 })
    await ae.call('dream.read', {})
    expect(nock.isDone()).toBe(true)
    expect((await failureOf(ae.call('../admin', {}))).code).toBe('invalid_argument')
  })
})

describe('a local refusal sends nothing', () => {
  const fetch = () => expect.unreachable()

  test('for invalid input', async () => {
    const error = await failureOf(client({ fetch }).almanac.getDay({ date: '2027/5/9' }))
    expect(error).toMatchObject({ code: 'invalid_argument', issues: [{ path: 'date' }] })
    expect(error).not.toHaveProperty('status')
  })

  test.each([{ year: NaN }, { year: 2027n }, () => {}])(
    'for what JSON cannot carry: %o',
    async (input) => {
      const error = await failureOf(client({ fetch }).almanac.getSolarTerms(input))
      expect(error.code).toBe('invalid_argument')
    },
  )

  test.each([undefined, '', '  ', () => undefined])('for the missing key %o', async (apiKey) => {
    const error = await failureOf(client({ fetch, apiKey }).almanac.getDay(DAY))
    expect(error).toMatchObject({
      code: 'unauthorized',
      message: expect.stringContaining('ANCIENT_ECHOES_TOKEN'),
    })
    expect(error).not.toHaveProperty('status')
  })
})

describe('a service error', () => {
  test('keeps its facts and gains a hint', async () => {
    const body = {
      success: false,
      code: 'tool_quota_exceeded',
      message: 'No more',
      request_id: 'r9',
      docs_url: '/docs',
      data: { limit: 200 },
    }
    nock(BASE).post(PATH).reply(429, body, { 'retry-after': '7200' })
    expect(await failureOf(client().almanac.getDay(DAY))).toMatchObject({
      code: 'tool_quota_exceeded',
      message: 'No more',
      status: 429,
      requestId: 'r9',
      retryAfterMs: 7_200_000,
      docsUrl: '/docs',
      details: { limit: 200 },
      hint: expect.stringContaining('200 a day'),
    })
  })

  test.each([
    [401, 'tool_authentication_required', 'key'],
    [403, 'tool_scope_required', 'tools:invoke'],
    [403, 'tool_entitlement_required', 'do not substitute'],
    [400, 'tool_invocation_failed', 'not an outage'],
    [404, 'some_new_code', 'baseUrl'],
  ])('%i %s has a fitting hint', async (status, code, hint) => {
    nock(BASE).post(PATH).reply(status, { success: false, code }, { 'x-request-id': 'from-header' })
    expect(await failureOf(client().almanac.getDay(DAY))).toMatchObject({
      code,
      status,
      requestId: 'from-header',
      hint: expect.stringContaining(hint),
    })
  })
})

test('listDatasets returns the JSON as it comes', async () => {
  nock(BASE)
    .matchHeader('authorization', `Bearer ${KEY}`)
    .get('/api/v1/rag/datasets')
    .reply(200, [{ any: 'shape' }])
  expect(await client().listDatasets()).toEqual([{ any: 'shape' }])
})

test.each([
  { timeoutMs: -1 },
  { timeoutMs: Infinity },
  { timeoutMs: '5000' },
  { maxRetries: 1.5 },
  { maxResponseBytes: 0 },
  { rateLimit: { calls: 0, perMs: 1 } },
  { rateLimit: true },
  { validate: 'false' },
  { baseUrl: 'www.example.com' },
  { baseUrl: 'ftp://127.0.0.1' },
  { baseUrl: 'http://me:secret@127.0.0.1' },
  { userAgent: 'a\r\nx-injected: 1' },
  { onResponse: 'log' },
  { timeout: 5000 },
])('the option %o is refused at construction, by name', (option) => {
  expect(() => client(option)).toThrow(Object.keys(option)[0])
})

test('instanceof knows the error, and tells its subclasses apart', () => {
  class Mine extends AncientEchoesError {}
  const values = [
    new Mine('a', 'b'),
    new AncientEchoesError('a', 'b'),
    { name: 'AncientEchoesError' },
    null,
  ]
  expect(values.map((it) => it instanceof AncientEchoesError)).toEqual([true, true, false, false])
  expect(values.map((it) => it instanceof Mine)).toEqual([true, false, false, false])
})

import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { tools } from '../../src/index.ts'
import { DAY, failureOf, ok, refuse, reset, send, serve, tooMany } from '../support/servers.ts'
import { burst, finish, refused, simulate } from '../support/simulation.ts'

const resetMidBody = (response) =>
  response.writeHead(200).write('{"success":', () => response.destroy())
const MAY_HAVE_RUN = [
  ['a reset', reset],
  ['a reset mid-body', resetMidBody],
  ['502', send(502, '')],
  ['503', refuse(503, 'rag_service_unavailable')],
  ['504', send(504, '<html>')],
]

test.each([...MAY_HAVE_RUN, ['429', tooMany('0.01')]])(
  '%s is retried with the same body',
  async (_, fault) => {
    const { ae, requests } = await serve([fault, ok])
    expect((await ae.almanac.getDay(DAY)).data).toEqual({ fine: true })
    expect(requests.map(({ body }) => JSON.parse(body))).toEqual([DAY, DAY])
  },
)

test.each([400, 401, 403, 404, 408, 500])('%i is not retried', async (status) => {
  const { ae, requests } = await serve([send(status, '')])
  expect((await failureOf(ae.almanac.getDay(DAY))).code).toBe(`http_${status}`)
  expect(requests).toHaveLength(1)
})

test.each([
  [0, 1],
  [1, 2],
  [undefined, 3],
])('maxRetries %s means %i requests', async (maxRetries, count) => {
  const { ae, requests } = await serve([send(503, '')], { maxRetries })
  expect((await failureOf(ae.almanac.getDay(DAY))).status).toBe(503)
  expect(requests).toHaveLength(count)
})

test('a refusal whose body is cut keeps its status and its wait', async () => {
  const cut = (response) =>
    response
      .writeHead(429, { 'retry-after': '5000' })
      .write('{', () => setTimeout(() => response.destroy(), 100))
  const { ae, requests } = await serve([cut])
  expect(await failureOf(ae.almanac.getDay(DAY))).toMatchObject({
    status: 429,
    retryAfterMs: 5_000_000,
  })
  expect(requests).toHaveLength(1)
})

describe('a billed call', () => {
  const { example } = tools['lingxi.rag_query']

  test.each(MAY_HAVE_RUN)('is not repeated after %s', async (_, fault) => {
    const { ae, requests } = await serve([fault, ok])
    await failureOf(ae.lingxi.ragQuery(example))
    await ae.almanac.getDay(DAY)
    expect(requests.map(({ url }) => url.split('/').at(-1))).toEqual([
      'lingxi.rag_query',
      'almanac.get_day',
    ])
  })

  test('is not repeated when it is called by its flat name, or unchecked', async () => {
    const { ae, requests } = await serve([send(503, '')], { validate: false })
    await failureOf(ae.call('lingxi_rag_query', example))
    expect(requests.map(({ url }) => url)).toEqual(['/api/v1/tools/lingxi.rag_query'])
  })

  test('is repeated after a 429', async () => {
    const { ae, requests } = await serve([tooMany('0.01'), ok])
    await ae.lingxi.ragQuery(example)
    expect(requests).toHaveLength(2)
  })
})

test('the back-off doubles up to 8 s', async () => {
  vi.spyOn(Math, 'random').mockReturnValue(1)
  onTestFinished(() => vi.restoreAllMocks())
  const { ae, requests } = simulate(() => refused(503, 'down'), { maxRetries: 7 })
  await finish(burst(ae, 1))
  const gaps = requests.slice(1).map(({ at }, index) => at - requests[index].at)
  expect(gaps).toEqual([400, 800, 1600, 3200, 6400, 8000, 8000])
})

describe('Retry-After', () => {
  const DATE = 'Sun, 09 May 2027 04:00:00 GMT'

  test.each([
    ['600', 600_000],
    ['Sun, 09 May 2027 04:10:00 GMT', 600_000],
    ['Sunday, 09-May-27 04:10:00 GMT', 600_000],
    ['Sun May  9 04:10:00 2027', 600_000],
  ])('of %s cannot fit, so it throws without waiting', async (header, retryAfterMs) => {
    const { ae, requests } = await serve([send(503, '', { 'retry-after': header, date: DATE })])
    expect(await failureOf(ae.almanac.getDay(DAY))).toMatchObject({ status: 503, retryAfterMs })
    expect(requests).toHaveLength(1)
  })

  test('is waited for in full', async () => {
    const { ae, requests } = await serve([tooMany('1'), ok], { rateLimit: false })
    await ae.almanac.getDay(DAY)
    expect(requests[1].at - requests[0].at).toBeGreaterThan(990)
  })

  test('that is garbage gives way to a jittered back-off', async () => {
    const waits = await Promise.all(
      ['soon', '-5', '1e9', 'soon 1', 'NaN', ''].map(async (header) => {
        const events = []
        const { ae } = await serve([tooMany(header), ok], { onEvent: (it) => events.push(it) })
        await ae.almanac.getDay(DAY)
        return events.find(({ type }) => type === 'retry').waitMs
      }),
    )
    expect(waits.filter((ms) => ms < 200 || ms > 400)).toEqual([])
    expect(new Set(waits).size).toBeGreaterThan(1)
  })
})

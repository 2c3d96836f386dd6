import { expect, test } from 'vitest'
import { DAY, failureOf, KEY, ok, refuse, reset, send, serve } from '../support/servers.ts'
import { burst, finish, MINUTE, served, simulate, sleep } from '../support/simulation.ts'

test('onEvent hears of requests and retries, and nothing of the key or the input', async () => {
  const events = []
  const { ae } = await serve([send(503, '', { 'retry-after': '0.01' }), ok], {
    onEvent: (it) => events.push(it),
  })
  await ae.almanac.getDay(DAY)
  const tool = 'almanac.get_day'
  expect(events).toEqual([
    { type: 'request', tool, attempt: 1 },
    { type: 'retry', tool, attempt: 1, code: 'http_503', waitMs: 10 },
    { type: 'request', tool, attempt: 2 },
  ])
})

test('onResponse hears of each answer, good or bad, and of nothing else', async () => {
  const heard = []
  const replies = [reset, send(502, '', { 'x-request-id': `to-${KEY}` }), refuse(503, 'down'), ok]
  const { ae } = await serve(replies, { maxRetries: 3, onResponse: (it) => heard.push(it) })
  await ae.almanac.getDay(DAY)
  await ae.listDatasets()
  const common = { tool: 'almanac.get_day', ms: expect.any(Number) }
  expect(heard).toEqual([
    { ...common, attempt: 2, status: 502, requestId: 'to-[redacted]' },
    { ...common, attempt: 3, status: 503, requestId: 'req-2' },
    { ...common, attempt: 4, status: 200, requestId: 'req-1' },
    { ...common, tool: 'listDatasets', attempt: 1, status: 200, requestId: 'req-1' },
  ])
})

test("onResponse's duration leaves out the wait in the queue", async () => {
  const durations = []
  const { ae } = simulate(() => sleep(700).then(served), {
    rateLimit: { calls: 1, perMs: MINUTE },
    onResponse: ({ ms }) => durations.push(ms),
  })
  await finish(burst(ae, 2))
  expect(durations).toEqual([700, 700])
})

test.each([
  ['throws', () => JSON.parse('broken')],
  ['rejects', async () => JSON.parse('broken')],
  ['never settles', () => new Promise(() => {})],
])('a listener that %s changes no outcome', async (_, listener) => {
  const { ae } = await serve([ok, refuse(403, 'no')], { onEvent: listener, onResponse: listener })
  expect((await ae.almanac.getDay(DAY)).data).toEqual({ fine: true })
  expect((await failureOf(ae.almanac.getDay(DAY))).code).toBe('no')
})

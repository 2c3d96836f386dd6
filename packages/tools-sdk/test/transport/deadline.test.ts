import { execFile } from 'node:child_process'
import { getEventListeners } from 'node:events'
import { promisify } from 'node:util'
import { describe, expect, test, vi } from 'vitest'
import { AncientEchoesError, tools } from '../../src/index.ts'
import { DAY, failureOf, KEY, ok, send, serve, stall } from '../support/servers.ts'
import {
  burst,
  finish,
  HOUR,
  outcomes,
  overQuota,
  refused,
  served,
  simulate,
  sleep,
} from '../support/simulation.ts'

const stallBody = (status) => (response) => response.writeHead(status).write('{"success":')
const drip = (response) => {
  const timer = setInterval(() => response.write(' '), 5)
  response.writeHead(200).on('close', () => clearInterval(timer))
}

describe('timeoutMs', () => {
  test.each([
    ['no answer', stall],
    ['a stalled 200', stallBody(200)],
    ['a stalled 500', stallBody(500)],
    ['a dripping body', drip],
  ])('ends %s, and closes the socket', async (_, reply) => {
    const { ae, requests } = await serve([reply], { timeoutMs: 1500 })
    expect((await failureOf(ae.almanac.getDay(DAY))).code).toBe('timeout')
    await vi.waitFor(() => expect(requests.map((it) => it.response.closed)).toEqual([true]), 10_000)
  })

  test.each(['apiKey', 'fetch'])('ends a call whose %s never settles', async (option) => {
    const { ae } = await serve([ok], { [option]: () => new Promise(() => {}) })
    expect((await failureOf(ae.almanac.getDay(DAY, { timeoutMs: 20 }))).code).toBe('timeout')
  })

  test('spans the attempts, and does not start again with each', async () => {
    const { ae, requests, now } = simulate(
      () => sleep(20_000).then(() => refused(503, 'down', '0.5')),
      { maxRetries: 100 },
    )
    expect(outcomes(await finish(burst(ae, 1)))).toEqual(['down'])
    expect([requests.length, now()]).toEqual([2, 40_500])
  })

  test('stands still in the queue, and then goes on from where it was', async () => {
    const { ae, now } = simulate((_, index) =>
      index === 0 ? sleep(30_000).then(() => overQuota('100')) : new Promise(() => {}),
    )
    expect(outcomes(await finish(burst(ae, 1)))).toEqual(['timeout'])
    expect(now()).toBe(145_000)
  })

  test('runs on in the queue with timeoutIncludesQueue', async () => {
    const { ae, now } = simulate(
      (_, index) => (index === 0 ? overQuota('30') : new Promise(() => {})),
      { timeoutIncludesQueue: true },
    )
    expect(outcomes(await finish(burst(ae, 1)))).toEqual(['timeout'])
    expect(now()).toBe(45_000)
  })
})

describe.each([
  ['a slow key', (ms) => ({ apiKey: () => sleep(ms).then(() => KEY) }), 0],
  ['a pause of the queue', () => ({ timeoutIncludesQueue: true }), 1],
  ['a 429 with no queue', () => ({ rateLimit: false }), 1],
])('after %s', (_, optionsFor, refusals) => {
  async function requestsRun(tool, delayMs) {
    const reply = (_, index) => (index < refusals ? overQuota(delayMs / 1000) : served())
    const { ae, requests } = simulate(reply, { timeoutMs: 40_000, ...optionsFor(delayMs) })
    await finish(Promise.allSettled([ae.call(tool, tools[tool].example)]))
    return requests.length - refusals
  }

  test('a billed call is sent only with half of its time left', async () => {
    expect(await requestsRun('lingxi.rag_query', 19_000)).toBe(1)
    expect(await requestsRun('lingxi.rag_query', 21_000)).toBe(0)
  })

  test('another is sent with less', async () => {
    expect(await requestsRun('lingxi.rag_search', 35_000)).toBe(1)
  })
})

test('a billed call whose turn would come too late is refused at once', async () => {
  const { ae, now } = simulate(served, {
    timeoutIncludesQueue: true,
    rateLimit: { calls: 1, perMs: 30_000 },
  })
  await ae.almanac.getDay(DAY)
  const error = await failureOf(finish(ae.lingxi.ragQuery(tools['lingxi.rag_query'].example)))
  expect([error.code, error.retryAfterMs, now()]).toEqual(['tool_quota_exceeded', 30_000, 0])
})

describe("a caller's abort rejects with its reason", () => {
  const reason = new Error('Changed my mind')

  test('before the call', async () => {
    const { ae, requests } = await serve([ok])
    await expect(ae.almanac.getDay(DAY, { signal: AbortSignal.abort(reason) })).rejects.toBe(reason)
    expect(requests).toHaveLength(0)
  })

  test.each([
    ['in the queue', 'wait', ok],
    ['while backing off', 'retry', send(503, '', { 'retry-after': '1000' })],
  ])('%s', async (_, type, reply) => {
    const controller = new AbortController()
    const { ae, requests } = await serve([ok, reply], {
      timeoutMs: HOUR,
      rateLimit: type === 'wait' && { calls: 1, perMs: HOUR },
      onEvent: (event) => event.type === type && setImmediate(() => controller.abort(reason)),
    })
    await ae.almanac.getDay(DAY)
    await expect(ae.almanac.getDay(DAY, { signal: controller.signal })).rejects.toBe(reason)
    expect(requests).toHaveLength(type === 'wait' ? 1 : 2)
  })

  test("even if that is another call's 401, which then holds back no call", async () => {
    const controller = new AbortController()
    const { ae } = simulate(() => sleep(100).then(served), { rateLimit: { calls: 1, perMs: 1000 } })
    const calls = [ae.almanac.getDay(DAY, { signal: controller.signal }), ae.almanac.getDay(DAY)]
    setTimeout(() => controller.abort(new AncientEchoesError('theirs', '', { status: 401 })), 50)
    expect(outcomes(await finish(Promise.allSettled(calls)))).toEqual(['theirs', 'ok'])
  })

  test('in the middle of the body', async () => {
    const controller = new AbortController()
    const abortLater = (response) => {
      stallBody(200)(response)
      setTimeout(() => controller.abort(reason), 50)
    }
    const { ae, requests } = await serve([abortLater], { timeoutMs: HOUR })
    await expect(ae.almanac.getDay(DAY, { signal: controller.signal })).rejects.toBe(reason)
    await vi.waitFor(() => expect(requests.map((it) => it.response.closed)).toEqual([true]), 10_000)
  })
})

test('1,000 calls on one signal share one listener, and leave none', async () => {
  const { ae, requests } = await serve([ok], { rateLimit: { calls: 100, perMs: 10 } })
  const { signal } = new AbortController()
  const calls = Array.from({ length: 1000 }, () => ae.almanac.getDay(DAY, { signal }))
  expect(getEventListeners(signal, 'abort')).toHaveLength(1)
  await Promise.all(calls)
  expect(requests).toHaveLength(1000)
  expect(getEventListeners(signal, 'abort')).toHaveLength(0)
})

test('a script exits when it is done, with hours left on its timeout and its window', async () => {
  const { url } = await serve([ok, send(503, '', { 'retry-after': '1000' })])
  const script = `
    import { AncientEchoes } from '@ae/tools-sdk'
    const controller = new AbortController()
    const ae = new AncientEchoes({
      apiKey: '${KEY}', baseUrl: '${url}', timeoutMs: ${HOUR}, rateLimit: { calls: 2, perMs: ${HOUR} },
      onEvent: ({ type }) => type === 'retry' && setImmediate(() => controller.abort()),
    })
    const call = () => ae.almanac.getDay({ date: '2027-05-09' }, { signal: controller.signal })
    await call()
    console.log((await Promise.allSettled([call(), call()])).map((it) => it.reason.name).join())`
  const { stdout, stderr } = await promisify(execFile)(
    process.execPath,
    ['--input-type=module', '-e', script],
    {
      cwd: new URL('../..', import.meta.url),
    },
  )
  expect({ stdout, stderr }).toEqual({ stdout: 'AbortError,AbortError\n', stderr: '' })
})

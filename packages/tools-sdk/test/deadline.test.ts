import { execFile } from 'node:child_process'
import { getEventListeners } from 'node:events'
import { promisify } from 'node:util'
import { describe, expect, test, vi } from 'vitest'
import { DAY, failureOf, KEY, ok, send, serve, stall } from './support/servers.ts'

const HOUR = 3_600_000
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

  test('spans the attempts', async () => {
    const slow503 = (response) => setTimeout(() => send(503, '')(response), 300)
    const { ae, requests } = await serve([slow503], { timeoutMs: 1000, maxRetries: 100 })
    expect((await failureOf(ae.almanac.getDay(DAY))).code).toMatch(/timeout|http_503/)
    expect(requests.length).toBeLessThanOrEqual(3)
  })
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
      cwd: new URL('..', import.meta.url),
    },
  )
  expect({ stdout, stderr }).toEqual({ stdout: 'AbortError,AbortError\n', stderr: '' })
})

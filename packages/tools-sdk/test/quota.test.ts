import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { AncientEchoes } from '../src/index.ts'
import { DAY, ENVELOPE, failureOf, inSandbox, KEY, ok, serve, tooMany } from './support/servers.ts'

const years = (count) => Array.from({ length: count }, (_, index) => 1900 + index)
const burst = (ae, count) =>
  Promise.allSettled(years(count).map((year) => ae.almanac.getSolarTerms({ year })))
const outcomes = (settled) => settled.map((it) => it.reason?.code ?? 'ok')

describe('on real sockets', () => {
  test('a burst keeps its order, and waiting does not count against timeoutMs', async () => {
    const { ae, sandbox } = await inSandbox({
      rateLimit: { calls: 1, perMs: 400 },
      timeoutMs: 2000,
    })
    expect(outcomes(await burst(ae, 7))).toEqual(Array(7).fill('ok'))
    expect(sandbox.requests.map(({ input }) => input.year)).toEqual(years(7))
  })

  test('a window that someone else used pauses the queue, which then carries on', async () => {
    const limit = { calls: 3, perMs: 1000 }
    const { ae, sandbox } = await inSandbox({ rateLimit: limit }, { quotas: [limit] })
    await burst(new AncientEchoes({ apiKey: sandbox.key, baseUrl: sandbox.url }), 3)
    expect(outcomes(await burst(ae, 6))).toEqual(Array(6).fill('ok'))
    expect(sandbox.requests.filter(({ status }) => status === 200)).toHaveLength(9)
  })

  test("when the day's quota is gone, the queue fails with no more requests", async () => {
    const { ae, requests } = await serve([ok, ok, tooMany('7200')], {
      rateLimit: { calls: 3, perMs: 3_600_000 },
    })
    const settled = await burst(ae, 50)
    expect(outcomes(settled).sort()).toEqual(['ok', 'ok', ...Array(48).fill('tool_quota_exceeded')])
    expect(settled.at(-1).reason.retryAfterMs).toBe(7_200_000)
    expect((await failureOf(ae.almanac.getDay(DAY))).retryAfterMs).toBeGreaterThan(7_000_000)
    expect(requests).toHaveLength(3)
  })

  test('the first in line outlasts more busy windows than it has retries', async () => {
    const { ae } = await serve([...Array(5).fill(tooMany('0.02')), ok], {
      rateLimit: { calls: 1, perMs: 20 },
    })
    expect(outcomes(await burst(ae, 3))).toEqual(['ok', 'ok', 'ok'])
  })

  test('a 429 that never ends does end the queue', async () => {
    const { ae, requests } = await serve([tooMany('0.02')], { rateLimit: { calls: 1, perMs: 20 } })
    expect(outcomes(await burst(ae, 3))).toEqual(Array(3).fill('tool_quota_exceeded'))
    expect(requests.length).toBeLessThanOrEqual(3 * 3 + 7)
  })

  test('a spent day does not hold back another key', async () => {
    let key = 'sk-one'
    const { ae } = await serve([tooMany('7200'), ok], { apiKey: () => key })
    await failureOf(ae.almanac.getDay(DAY))
    key = 'sk-two'
    expect((await ae.almanac.getDay(DAY)).data).toEqual({ fine: true })
  })

  test('with timeoutIncludesQueue, a wait that cannot fit is refused and named', async () => {
    const { ae, requests } = await serve([ok], { timeoutIncludesQueue: true })
    const settled = await burst(ae, 31)
    expect(outcomes(settled)).toEqual([...Array(30).fill('ok'), 'tool_quota_exceeded'])
    expect(settled[30].reason.retryAfterMs).toBeGreaterThan(50_000)
    expect(requests).toHaveLength(30)
  })

  test('refused input takes no place in the window', async () => {
    const { ae } = await serve([ok], { rateLimit: { calls: 1, perMs: 3_600_000 } })
    await failureOf(ae.almanac.getDay({ date: 'tomorrow' }))
    expect((await ae.almanac.getDay(DAY)).data).toEqual({ fine: true })
  })
})

describe('with the default pace, on a simulated clock', () => {
  /** A service that admits 30 calls in any minute, of which `used` were made at these times. */
  async function simulate(count, used = []) {
    vi.useFakeTimers()
    onTestFinished(vi.useRealTimers)
    const start = Date.now()
    const admitted = [...used]
    const seen = { years: [], refused: 0, waits: [] }
    async function fetch(_, { body }) {
      const now = Date.now() - start
      const waitMs = (admitted.at(-30) ?? -Infinity) + 60_000 - now
      if (waitMs > 0) {
        seen.refused++
        return new Response('', {
          status: 429,
          headers: { 'retry-after': Math.ceil(waitMs / 1000) },
        })
      }
      admitted.push(now)
      seen.years.push(JSON.parse(body).year)
      await new Promise((resolve) => setTimeout(resolve, 300))
      return Response.json(ENVELOPE)
    }
    const onEvent = (event) => event.type === 'wait' && seen.waits.push(event.waitMs)
    const calls = burst(new AncientEchoes({ apiKey: KEY, fetch, onEvent }), count)
    await vi.advanceTimersByTimeAsync(3_600_000)
    expect(outcomes(await calls)).toEqual(Array(count).fill('ok'))
    expect(vi.getTimerCount()).toBe(0)
    return { ...seen, lastAt: admitted.at(-1) }
  }

  test('150 calls go in order with no 429, in close to four minutes', async () => {
    const seen = await simulate(150)
    expect(seen).toMatchObject({ years: years(150), refused: 0 })
    expect(seen.lastAt).toBeLessThan(1.1 * 240_000)
    expect(seen.waits).toHaveLength(120)
  })

  test('a rerun inside a full window loses no call', async () => {
    const seen = await simulate(150, Array(30).fill(-5000))
    expect(seen.years).toEqual(years(150))
    expect(seen.lastAt).toBeLessThan(1.1 * 295_000)
  })

  test('nor does a window whose slots free up one at a time', async () => {
    const seen = await simulate(
      60,
      Array.from({ length: 30 }, (_, index) => -59_000 + index * 2000),
    )
    expect(seen.years).toEqual(years(60))
  })
})

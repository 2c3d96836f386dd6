import fc from 'fast-check'
import { describe, expect, test, vi } from 'vitest'
import { DAY, failureOf } from '../support/servers.ts'
import {
  burst,
  finish,
  MINUTE,
  minuteQuota,
  outcomes,
  overQuota,
  refused,
  served,
  simulate,
  sleep,
  years,
} from '../support/simulation.ts'

const allOk = (count) => Array(count).fill('ok')
const withStatus = (requests, status) => requests.filter((it) => it.status === status)
const times = (requests) => requests.map(({ at }) => at)
const mostInAMinute = (requests) =>
  Math.max(
    0,
    ...requests.map(
      ({ at }) => requests.filter((it) => it.at >= at && it.at <= at + MINUTE).length,
    ),
  )
const slowly = (ms) => () => sleep(ms).then(served)

const WORDINGS = {
  'the true wait': (ms) => Math.ceil(ms / 1000),
  'always 1': () => '1',
  'always 0': () => '0',
  'no header': () => undefined,
  nonsense: () => 'soon',
  'always 61': () => '61',
  'always 300': () => '300',
}

describe('the pace', () => {
  test('sends 150 calls in order with no 429, in close to four minutes', async () => {
    const { ae, requests, events } = simulate(minuteQuota())
    expect(outcomes(await finish(burst(ae, 150)))).toEqual(allOk(150))
    expect(requests.map(({ year }) => year)).toEqual(years(150))
    expect(requests.at(-1).at).toBeLessThan(1.02 * 4 * MINUTE)
    const minutes = events.flatMap((it) =>
      it.type === 'wait' ? Math.round(it.waitMs / MINUTE) : [],
    )
    expect(minutes).toEqual([1, 2, 3, 4].flatMap((it) => Array(30).fill(it)))
  })

  test('allows for requests that arrive late: the first most of all', async () => {
    const arrivals = []
    const { ae } = simulate(
      async (_, index) => {
        await sleep([900, 0, 240, 0][index])
        arrivals.push(performance.now())
        await sleep(index === 0 ? 0 : 500)
        return served()
      },
      { rateLimit: { calls: 1, perMs: 1000 } },
    )
    await finish(burst(ae, 4))
    expect(arrivals.slice(1).filter((at, index) => at - arrivals[index] < 1000)).toEqual([])
  })

  test('is held up by a slow answer for no more than a margin', async () => {
    const { ae, requests } = simulate(slowly(30_000), { rateLimit: { calls: 1, perMs: MINUTE } })
    await finish(burst(ae, 2))
    expect(times(requests)).toEqual([0, 63_000])
  })

  test('starts eight calls together, and the next when one is answered or was not refused', async () => {
    const { ae, requests } = simulate((_, index) => slowly(index === 0 ? 100 : 30_000)())
    await finish(burst(ae, 10))
    expect(times(requests)).toEqual([...Array(8).fill(0), 100, 2000])
  })

  test('gives the slot of a call that was never sent to the next', async () => {
    const keys = [undefined, 'sk-found']
    const { ae, requests } = simulate(served, {
      apiKey: () => keys.shift(),
      rateLimit: { calls: 1, perMs: MINUTE },
    })
    expect(outcomes(await finish(burst(ae, 2)))).toEqual(['unauthorized', 'ok'])
    expect(times(requests)).toEqual([0])
  })

  test('gives back the slot of a 429, but not that of another failure', async () => {
    const replies = [overQuota('5'), refused(400, 'invalid_argument'), served()]
    const { ae, requests } = simulate(() => replies.shift(), {
      rateLimit: { calls: 1, perMs: MINUTE },
    })
    await finish(burst(ae, 2))
    expect(times(requests)).toEqual([0, 5000, 65_000])
  })

  test('keeps no place for a call that was aborted while it waited', async () => {
    const { ae, requests } = simulate(served, { rateLimit: { calls: 1, perMs: MINUTE } })
    const controller = new AbortController()
    const calls = [undefined, controller.signal, undefined].map((signal) =>
      ae.almanac.getDay(DAY, { signal }),
    )
    controller.abort()
    await finish(Promise.allSettled(calls))
    expect(times(requests)).toEqual([0, MINUTE])
  })
})

describe.each(Object.entries(WORDINGS))('with a Retry-After of %s', (_, word) => {
  test.each([1, 20, 150])(
    'a minute that another process used loses none of %i calls',
    async (count) => {
      const { ae, requests } = simulate(minuteQuota({ used: Array(30).fill(0), word }))
      expect(outcomes(await finish(burst(ae, count)))).toEqual(allOk(count))
      expect(withStatus(requests, 200).map(({ year }) => year)).toEqual(years(count))
      expect(mostInAMinute(withStatus(requests, 429))).toBeLessThanOrEqual(15)
    },
  )

  test("nor does another script that makes a whole day's calls", async () => {
    const used = years(200).map((_, index) => Math.floor(index / 30) * MINUTE)
    const { ae } = simulate(minuteQuota({ used, word }))
    expect(outcomes(await finish(burst(ae, 20)))).toEqual(allOk(20))
  })

  test('nor any other use, at a cost of at most 15 requests a minute', async () => {
    const steady = fc.record({
      from: fc.integer({ min: -MINUTE, max: MINUTE }),
      gap: fc.nat(4000),
      count: fc.nat(90),
    })
    const property = fc.asyncProperty(fc.array(steady, { maxLength: 2 }), async (others) => {
      const used = others.flatMap(({ from, gap, count }) =>
        years(count).map((_, index) => from + index * gap),
      )
      const { ae, requests } = simulate(minuteQuota({ used, word }))
      expect(outcomes(await finish(burst(ae, 45)))).toEqual(allOk(45))
      expect(mostInAMinute(withStatus(requests, 429))).toBeLessThanOrEqual(15)
    })
    await fc.assert(property, { seed: 13, numRuns: 15 })
  })
})

describe('after a 429', () => {
  test('the pause doubles up to a minute, and after seven minutes the queue fails', async () => {
    const { ae, requests } = simulate(() => overQuota('1'))
    expect(outcomes(await finish(burst(ae, 100)))).toEqual(Array(100).fill('tool_quota_exceeded'))
    const seconds = [...Array(8).fill(0), 1, 3, 7, 15, 31, 63, 123, 183, 243, 303, 363, 423]
    expect(times(requests)).toEqual(seconds.map((it) => it * 1000))
  })

  test('a full window is waited for no longer than it lasts', async () => {
    const { ae, requests } = simulate(minuteQuota({ used: Array(30).fill(-5000) }))
    await finish(burst(ae, 150))
    expect(requests.at(-1).at).toBeLessThan(1.05 * 295_000)
  })

  test('a client with an even pace still outlasts the minute', async () => {
    const busy = minuteQuota({ used: Array(30).fill(0), word: () => '1' })
    const { ae } = simulate(busy, { rateLimit: { calls: 1, perMs: 2000 } })
    expect(outcomes(await finish(burst(ae, 5)))).toEqual(allOk(5))
  })

  test('calls go one at a time, until a calm minute has passed', async () => {
    const { ae, requests, now } = simulate((_, index) =>
      index === 0 ? overQuota('1') : slowly(100)(),
    )
    await finish(ae.almanac.getDay(DAY))
    await finish(burst(ae, 3))
    expect(times(requests)).toEqual([0, 1000, 1100, 1200, 1300])
    await vi.advanceTimersByTimeAsync(MINUTE)
    const later = now()
    await finish(burst(ae, 3))
    expect(times(requests).slice(5)).toEqual([later, later, later])
  })

  test('a success shortens the next pause, and a calm minute starts them afresh', async () => {
    const statuses = [...Array(7).fill(429), 200, 429, 200, 429, 200]
    const { ae, events } = simulate(() => (statuses.shift() === 429 ? overQuota('1') : served()))
    await finish(ae.almanac.getDay(DAY))
    await finish(ae.almanac.getDay(DAY))
    await vi.advanceTimersByTimeAsync(MINUTE + 1)
    await finish(ae.almanac.getDay(DAY))
    const pauses = events.flatMap((it) => (it.type === 'retry' ? it.waitMs / 1000 : []))
    expect(pauses).toEqual([1, 2, 4, 8, 16, 32, 60, 16, 1])
  })

  test('a queue that is served now and then never gives up', async () => {
    const { ae } = simulate((_, index) => (index % 4 === 3 ? served() : overQuota('60')))
    expect(outcomes(await finish(burst(ae, 8)))).toEqual(allOk(8))
  })

  test('the longest wait that was asked for holds', async () => {
    const replies = [overQuota('40'), overQuota('1')]
    const { ae, requests } = simulate(() => replies.shift() ?? served())
    await finish(burst(ae, 2))
    expect(times(requests)).toEqual([0, 0, 40_000, 40_000])
  })

  test("the call's retries are still there for other failures", async () => {
    const replies = [overQuota('1'), overQuota('1'), refused(503, 'down'), overQuota('1')]
    const { ae } = simulate(() => replies.shift() ?? served(), { maxRetries: 1 })
    expect(outcomes(await finish(burst(ae, 1)))).toEqual(['ok'])
  })

  test('maxRetries: 0 means one request, and the next call still waits', async () => {
    const { ae, requests } = simulate((_, index) => (index === 0 ? overQuota('9') : served()), {
      maxRetries: 0,
    })
    expect((await failureOf(finish(ae.almanac.getDay(DAY)))).status).toBe(429)
    await finish(ae.almanac.getDay(DAY))
    expect(times(requests)).toEqual([0, 9000])
  })

  test('with no queue, a call has only its retries', async () => {
    const { ae, requests } = simulate(() => overQuota('1'), { rateLimit: false })
    expect((await failureOf(finish(ae.almanac.getDay(DAY)))).status).toBe(429)
    expect(times(requests)).toEqual([0, 1000, 2000])
  })
})

describe('with timeoutIncludesQueue', () => {
  test('a pause that cannot fit fails every call at once', async () => {
    const { ae, requests, now } = simulate(() => overQuota('50'), { timeoutIncludesQueue: true })
    const settled = await finish(burst(ae, 20))
    expect(settled.map(({ reason }) => [reason.retryAfterMs, reason.status])).toEqual([
      ...Array(8).fill([50_000, 429]),
      ...Array(12).fill([50_000, undefined]),
    ])
    expect([now(), requests.length]).toEqual([0, 8])
  })

  test('a waiting call fails as soon as the pause outgrows its time', async () => {
    const { ae, now } = simulate(() => overQuota('1'), { timeoutIncludesQueue: true })
    expect(outcomes(await finish(burst(ae, 3)))).toEqual(Array(3).fill('tool_quota_exceeded'))
    expect(now()).toBe(31_000)
  })

  test('a wait that cannot fit is refused at once, and names its length', async () => {
    const { ae, now } = simulate(served, { timeoutIncludesQueue: true })
    expect((await finish(burst(ae, 31)))[30].reason.retryAfterMs).toBe(MINUTE)
    expect(now()).toBe(0)
  })

  test('a call is not given up while the window has room', async () => {
    const { ae, requests } = simulate(slowly(5000), { timeoutIncludesQueue: true, timeoutMs: 1000 })
    await finish(burst(ae, 9))
    expect(requests.at(8).at).toBe(900)
  })
})

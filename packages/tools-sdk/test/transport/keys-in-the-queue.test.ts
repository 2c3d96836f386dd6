import { describe, expect, test, vi } from 'vitest'
import { DAY, failureOf } from '../support/servers.ts'
import {
  burst,
  finish,
  HOUR,
  MINUTE,
  outcomes,
  overQuota,
  refused,
  served,
  simulate,
  sleep,
} from '../support/simulation.ts'

const TWO_A_MINUTE = { calls: 2, perMs: MINUTE }
const keysOf = (requests) => requests.map(({ key }) => key)
const spentDay = () => overQuota('36000')
const wrongKey = () => refused(401, 'tool_authentication_required')
const outcomeOf = async (ae) => outcomes(await finish(burst(ae, 1)))[0]

describe('a waiting call', () => {
  test('uses the key that holds when its turn comes', async () => {
    let key = 'sk-old'
    const apiKey = vi.fn(() => key)
    const { ae, requests } = simulate(served, { apiKey, rateLimit: TWO_A_MINUTE })
    const calls = burst(ae, 4)
    setTimeout(() => (key = 'sk-new'), 30_000)
    await finish(calls)
    expect(keysOf(requests)).toEqual(['sk-old', 'sk-old', 'sk-new', 'sk-new'])
    expect(apiKey).toHaveBeenCalledTimes(4)
  })

  test('does so after a pause too', async () => {
    let key = 'sk-old'
    const { ae, requests } = simulate((it) => (it.key === 'sk-old' ? overQuota('20') : served()), {
      apiKey: () => key,
    })
    setTimeout(() => (key = 'sk-new'), 10_000)
    await outcomeOf(ae)
    expect(keysOf(requests)).toEqual(['sk-old', 'sk-new'])
  })

  test.each([undefined, { calls: 1000, perMs: 1000 }])(
    'is not timed out by a key store that answers one at a time, at the pace %j',
    async (rateLimit) => {
      let store = Promise.resolve()
      const apiKey = () => (store = store.then(() => sleep(2000))).then(() => 'sk-slow')
      const { ae } = simulate(served, { apiKey, rateLimit })
      expect(outcomes(await finish(burst(ae, 100)))).toEqual(Array(100).fill('ok'))
    },
  )

  test('keeps its slot for as long as its key takes', async () => {
    const delays = [5000, 0]
    const apiKey = () => sleep(delays.shift()).then(() => 'sk-slow')
    const { ae, requests } = simulate(served, { apiKey, rateLimit: { calls: 1, perMs: 1000 } })
    await finish(burst(ae, 2))
    expect(requests[1].at - requests[0].at).toBeGreaterThanOrEqual(1000)
  })
})

describe.each([
  ['a spent day', spentDay, 'tool_quota_exceeded'],
  ['a 401', wrongKey, 'tool_authentication_required'],
])('%s', (_, refusal, code) => {
  test('fails the calls that wait with that key, unsent and at once', async () => {
    const { ae, requests, now } = simulate(refusal)
    const settled = await finish(burst(ae, 200))
    expect(outcomes(settled)).toEqual(Array(200).fill(code))
    expect(settled.at(-1).reason.message).toMatch(/^Not sent/)
    expect(settled.at(-1).reason).not.toHaveProperty('status')
    expect([requests.length, now()]).toEqual([8, 0])
  })

  test('does so in the middle of a pause', async () => {
    const reply = (_, index) => (index === 0 ? overQuota('50') : sleep(100).then(refusal))
    const { ae, requests, now } = simulate(reply, { rateLimit: TWO_A_MINUTE })
    expect(outcomes(await finish(burst(ae, 5)))).toEqual(Array(5).fill(code))
    expect([requests.length, now()]).toEqual([2, 100])
  })

  test('is not undone by the late success of an earlier request', async () => {
    const reply = (_, index) => sleep(100 * (index + 1)).then(index === 0 ? refusal : served)
    const apiKey = () => sleep(requests.length === 0 ? 0 : 500).then(() => 'sk-one')
    const { ae, requests } = simulate(reply, { apiKey, rateLimit: TWO_A_MINUTE })
    expect(outcomes(await finish(burst(ae, 3)))).toEqual([code, 'ok', code])
  })

  test('fails no call that waits with another key', async () => {
    let key = 'sk-bad'
    const reply = (it) => sleep(100).then(it.key === 'sk-bad' ? refusal : served)
    const { ae } = simulate(reply, { apiKey: () => key, rateLimit: TWO_A_MINUTE })
    const calls = burst(ae, 5)
    key = 'sk-good'
    expect(outcomes(await finish(calls))).toEqual([code, code, 'ok', 'ok', 'ok'])
  })
})

test("one key's pause holds back no call with another", async () => {
  let key = 'sk-busy'
  const { ae, requests } = simulate((_, index) => (index === 0 ? overQuota('50') : served()), {
    apiKey: () => key,
  })
  const paused = ae.almanac.getDay(DAY)
  await vi.advanceTimersByTimeAsync(1000)
  key = 'sk-idle'
  await finish(Promise.all([paused, ae.almanac.getDay(DAY)]))
  expect(requests.map(({ at }) => at)).toEqual([0, 1000, 50_000])
})

test('after a 401, a later call tries again', async () => {
  const { ae } = simulate((_, index) => (index === 0 ? wrongKey() : served()))
  expect(await outcomeOf(ae)).toBe('tool_authentication_required')
  expect(await outcomeOf(ae)).toBe('ok')
})

test('a 403 is about one tool, and fails no other call', async () => {
  const reply = (_, index) => (index === 0 ? refused(403, 'tool_entitlement_required') : served())
  const { ae } = simulate(reply, { rateLimit: { calls: 1, perMs: 1000 } })
  expect(outcomes(await finish(burst(ae, 2)))).toEqual(['tool_entitlement_required', 'ok'])
})

describe('a spent day', () => {
  async function spent(later) {
    const simulation = simulate((_, index) => (index === 0 ? spentDay() : sleep(100).then(later)))
    await outcomeOf(simulation.ae)
    return simulation
  }

  test('tells later calls how long is left, with no request', async () => {
    const { ae, requests } = await spent(served)
    await vi.advanceTimersByTimeAsync(MINUTE)
    expect((await failureOf(ae.almanac.getDay(DAY))).retryAfterMs).toBe(10 * HOUR - MINUTE)
    expect(requests).toHaveLength(1)
  })

  test.each([
    ['slept through it', 10 * HOUR],
    ['had its clock set back', -24 * HOUR],
  ])('locks no machine that %s', async (_, jumpMs) => {
    const { ae } = await spent(served)
    vi.setSystemTime(Date.now() + jumpMs)
    expect(outcomes(await finish(burst(ae, 5)))).toEqual(Array(5).fill('ok'))
  })

  test('ends on time, however recently it was checked', async () => {
    const replies = [overQuota('301'), refused(500, 'down')]
    const { ae } = simulate(() => replies.shift() ?? served())
    await outcomeOf(ae)
    await vi.advanceTimersByTimeAsync(300_000)
    expect([await outcomeOf(ae), await outcomeOf(ae)]).toEqual(['down', 'tool_quota_exceeded'])
    await vi.advanceTimersByTimeAsync(1000)
    expect(await outcomeOf(ae)).toBe('ok')
  })

  test('lets one call through every three minutes', async () => {
    const { ae, requests } = await spent(spentDay)
    for (let minute = 0; minute < 10; minute++) {
      await vi.advanceTimersByTimeAsync(MINUTE)
      expect(outcomes(await finish(burst(ae, 5)))).toEqual(Array(5).fill('tool_quota_exceeded'))
    }
    expect(requests.map(({ at }) => Math.floor(at / MINUTE))).toEqual([0, 3, 6, 9])
  })

  test('lets no second call through while the first is slow to find out', async () => {
    const { ae, requests } = await spent(() => sleep(10_000).then(spentDay))
    await vi.advanceTimersByTimeAsync(3 * MINUTE)
    await finish(burst(ae, 5))
    expect(requests).toHaveLength(2)
  })

  test('is over for the whole queue once that call is served', async () => {
    const { ae } = await spent(served)
    await vi.advanceTimersByTimeAsync(3 * MINUTE)
    expect(outcomes(await finish(burst(ae, 20)))).toEqual(Array(20).fill('ok'))
  })

  test("is over too if that call meets only the minute's limit", async () => {
    const replies = [overQuota('5')]
    const { ae } = await spent(() => replies.shift() ?? served())
    await vi.advanceTimersByTimeAsync(3 * MINUTE)
    expect(await outcomeOf(ae)).toBe('ok')
  })
})

import { describe, expect, test } from 'vitest'
import { AncientEchoes } from '../../src/index.ts'
import { DAY, failureOf, inSandbox, ok, refuse, serve, tooMany } from '../support/servers.ts'
import { burst, outcomes, years } from '../support/simulation.ts'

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
    expect(settled.at(-1).reason.retryAfterMs).toBeGreaterThan(7_000_000)
    expect((await failureOf(ae.almanac.getDay(DAY))).retryAfterMs).toBeGreaterThan(7_000_000)
    expect(requests).toHaveLength(3)
  })

  test('the first in line outlasts more busy windows than it has retries', async () => {
    const { ae } = await serve([...Array(5).fill(tooMany('0.02')), ok], {
      rateLimit: { calls: 1, perMs: 20 },
    })
    expect(outcomes(await burst(ae, 3))).toEqual(['ok', 'ok', 'ok'])
  })

  test('a wrong key costs the requests that were on their way, and no more', async () => {
    const { ae, requests } = await serve([refuse(401, 'unauthorized')])
    expect(outcomes(await burst(ae, 200))).toEqual(Array(200).fill('unauthorized'))
    expect(requests.length).toBeLessThanOrEqual(30)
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

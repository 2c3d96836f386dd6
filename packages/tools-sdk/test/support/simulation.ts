import { onTestFinished, vi } from 'vitest'
import { AncientEchoes } from '../../src/index.ts'
import { ENVELOPE, KEY } from './servers.ts'

export const MINUTE = 60_000
export const HOUR = 60 * MINUTE

export const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms))
export const years = (count) => Array.from({ length: count }, (_, index) => 1900 + index)
export const burst = (ae, count) =>
  Promise.allSettled(years(count).map((year) => ae.almanac.getSolarTerms({ year })))
export const outcomes = (settled) => settled.map((it) => it.reason?.code ?? 'ok')

export const served = () => Response.json(ENVELOPE)
export const refused = (status, code, retryAfter) =>
  Response.json(
    { success: false, code, message: `Told: ${code}` },
    { status, headers: retryAfter === undefined ? {} : { 'retry-after': retryAfter } },
  )
export const overQuota = (retryAfter) => refused(429, 'tool_quota_exceeded', retryAfter)

/** Runs the simulated clock until the work is done. */
export async function finish(work) {
  const settled = Promise.allSettled([work])
  await vi.runAllTimersAsync()
  await settled
  return work
}

/** A client on a simulated clock, whose requests `reply` answers. Times count from now. */
export function simulate(reply, options = {}) {
  vi.useFakeTimers()
  onTestFinished(vi.useRealTimers)
  const start = performance.now()
  const now = () => performance.now() - start
  const requests = []
  const events = []
  async function fetch(_, { body, headers }) {
    const key = headers.get('authorization').replace('Bearer ', '')
    const request = { at: now(), key, ...JSON.parse(body) }
    requests.push(request)
    const response = await reply(request, requests.length - 1)
    request.status = response.status
    return response
  }
  const onEvent = (event) => events.push(event)
  const ae = new AncientEchoes({ apiKey: KEY, fetch, onEvent, ...options })
  return { ae, requests, events, now }
}

/** A service that admits 30 calls in any minute, of which others made some at the times `used`. */
export function minuteQuota({ used = [], word = (ms) => Math.ceil(ms / 1000) } = {}) {
  const admitted = [...used]
  return async ({ at }) => {
    const recent = admitted.filter((time) => time > at - MINUTE && time <= at).sort((a, b) => a - b)
    const isFull = recent.length >= 30
    if (!isFull) admitted.push(at)
    await sleep(isFull ? 50 : 300)
    return isFull ? overQuota(word(recent.at(-30) + MINUTE - at)) : served()
  }
}

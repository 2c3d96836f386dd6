import { AncientEchoesError } from '../errors.ts'
import { durationInWords } from '../words.ts'
import { Queue } from './queue.ts'

/** The minute's window cannot ask for more than this, so a longer wait is the day's. */
const LONGEST_PAUSE_MS = 60_000

/** The queue, and what 429s have told about the quota. */
export class Quota extends Queue {
  // Kept with its key, since another key may be another account's.
  #spent: { key: string; until: number } | undefined

  /** Acts on a 429, and tells whether waiting is worthwhile. */
  absorb(waitMs: number, key: string): boolean {
    if (waitMs <= LONGEST_PAUSE_MS) {
      this.pause(waitMs)
      return true
    }
    this.#spent = { key, until: performance.now() + waitMs }
    this.refuseAll(waitMs)
    return false
  }

  assertNotSpent(key: string): void {
    const waitMs = this.#spent?.key === key ? this.#spent.until - performance.now() : 0
    if (waitMs > 0) throw quotaExceeded(waitMs)
  }
}

export function quotaExceeded(waitMs: number): AncientEchoesError {
  const message = `Not sent: the quota has no room for another ${durationInWords(waitMs)}.`
  return new AncientEchoesError('tool_quota_exceeded', message, { retryAfterMs: Math.ceil(waitMs) })
}

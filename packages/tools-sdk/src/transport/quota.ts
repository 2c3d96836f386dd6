import { durationInWords } from '@ae/contract'
import { AncientEchoesError } from '../errors/error.ts'
import { Queue } from './queue.ts'

/** The minute's window cannot ask for more than this, so a longer wait is the day's. */
const LONGEST_PAUSE_MS = 60_000

/** Another script can fill no more windows than this with a day's calls. */
const MOST_BUSY_WINDOWS = 7

/** The queue, and what 429s have told about the quota. */
export class Quota extends Queue {
  // Kept with its key, since another key may be another account's.
  #spent: { key: string; until: number } | undefined

  #pausesInARow = 0

  /**
   * Whether a 429 is the queue's and not its call's. The first in line meets every busy window, and
   * would otherwise spend its own retries for all those behind it.
   */
  get takesTheBlame(): boolean {
    return !this.isEmpty && this.#pausesInARow <= MOST_BUSY_WINDOWS
  }

  noteSuccess(): void {
    this.#pausesInARow = 0
  }

  /** Acts on a 429, and tells whether waiting is worthwhile. */
  absorb(waitMs: number, key: string): boolean {
    if (waitMs <= LONGEST_PAUSE_MS) {
      if (!this.isPaused) this.#pausesInARow++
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

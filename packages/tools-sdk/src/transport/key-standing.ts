import { durationInWords } from '@ae/contract'
import { AncientEchoesError } from '../errors/error.ts'
import type { Gate } from './queue.ts'
import { retryWaitMs } from './retry-policy.ts'
import type { RateLimit } from './settings.ts'

/** A wait past this is the day's. The minute's may be rounded up, or have a penalty added. */
const LONGEST_PAUSE_MS = 300_000
/** How often one call finds out whether a spent day still holds: the plan may have been upgraded. */
const RECHECK_MS = 180_000
/** Another script can fill no more minutes than this with a day's calls. */
const MOST_BUSY_MINUTES = 7
const CALLS_A_MINUTE = 30
/** A success between two 429s keeps the pause from growing past this many doublings. */
const MOST_DOUBLINGS_WHILE_SERVED = 4

export function quotaExceeded(waitMs: number): AncientEchoesError {
  const message = `Not sent: the quota has no room for another ${durationInWords(waitMs)}.`
  return new AncientEchoesError('tool_quota_exceeded', message, { retryAfterMs: Math.ceil(waitMs) })
}

/** What 401s and 429s have told about one key. Another key may be another account's. */
export class KeyStanding implements Gate {
  opensAt: number = -Infinity
  /** Counts the refusals acted on. The answer to a request sent before the last one is old news. */
  revision = 0

  /** AE's minute, or its equal for a client that is set to a faster pace. */
  readonly #minuteMs: number
  #doublings = 0
  #unserved = { pauses: 0, ms: 0 }
  // On the wall clock, which goes on while a laptop sleeps.
  #spent: { until: number; checkedAt: number } | undefined
  #rejected: { error: AncientEchoesError; callsMade: number } | undefined

  constructor({ calls, perMs }: RateLimit) {
    this.#minuteMs = Math.min(60_000, Math.max(perMs, (perMs / calls) * CALLS_A_MINUTE))
  }

  /** After a 429 nobody knows how many slots are free, and one request at a time finds out. */
  get isNarrow(): boolean {
    return this.#spent !== undefined || performance.now() < this.opensAt + this.#minuteMs
  }

  /** Throws if the call with this number is known to be in vain. */
  admit(order: number): void {
    if (this.#rejected && order < this.#rejected.callsMade) {
      const { code, hint, message } = this.#rejected.error
      throw new AncientEchoesError(code, `Not sent: this key was just refused. ${message}`, {
        hint,
        reason: 'key_just_refused',
      })
    }
    if (!this.#spent) return
    const now = Date.now()
    const waitMs = this.#spent.until - now
    if (waitMs <= 0) this.#spent = undefined
    // The clock may also have been set back.
    else if (Math.abs(now - this.#spent.checkedAt) >= RECHECK_MS) this.#spent.checkedAt = now
    else throw quotaExceeded(Math.ceil(waitMs / 1000) * 1000)
  }

  noteSuccess(revision: number): void {
    if (revision !== this.revision) return
    this.#spent = this.#rejected = undefined
    this.#unserved = { pauses: 0, ms: 0 }
    this.#doublings = Math.min(this.#doublings, MOST_DOUBLINGS_WHILE_SERVED)
  }

  /** Fails the calls made so far. A later one may try again, since the key may be mended by then. */
  noteRejection(error: AncientEchoesError, callsMade: number): void {
    this.#rejected = { error, callsMade }
    this.opensAt = -Infinity
    this.revision++
  }

  /** Acts on a 429. Gives the pause, or undefined when waiting is not worthwhile. */
  noteTooMany(error: AncientEchoesError, revision: number): number | undefined {
    const askedMs = retryWaitMs(error, 1)
    if (askedMs > LONGEST_PAUSE_MS) return this.#spend(askedMs)
    if (revision !== this.revision) return this.#spent ? undefined : this.#pause(askedMs)

    // No wording is trusted to mean that the minute is over, so each further 429 doubles the pause.
    if (performance.now() > this.opensAt + this.#minuteMs) this.#doublings = 0
    const backOff = this.#doublings === 0 ? 0 : 2 ** (this.#doublings - 1) / CALLS_A_MINUTE
    const pauseMs = Math.ceil(Math.max(askedMs, Math.min(backOff, 1) * this.#minuteMs))
    const { pauses, ms } = this.#unserved
    if (pauses > MOST_BUSY_MINUTES && ms > MOST_BUSY_MINUTES * this.#minuteMs) {
      return this.#spend(Math.max(pauseMs, this.#minuteMs))
    }
    this.#unserved = { pauses: pauses + 1, ms: ms + pauseMs }
    this.#spent = undefined
    this.#doublings++
    this.revision++
    return this.#pause(pauseMs)
  }

  #pause(ms: number): number {
    const now = performance.now()
    const pauseMs = Math.max(ms, Math.ceil(this.opensAt - now))
    this.opensAt = now + pauseMs
    return pauseMs
  }

  #spend(ms: number): undefined {
    this.#spent = { until: Date.now() + ms, checkedAt: Date.now() }
    this.#unserved = { pauses: 0, ms: 0 }
    this.opensAt = -Infinity
    this.revision++
  }
}

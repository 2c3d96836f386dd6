import type { CallOptions } from '@ae/contract'
import { AncientEchoesError } from '../errors/error.ts'
import type { ClientEvent, TransportSettings } from './settings.ts'
import { resolveKey } from './api-key.ts'
import { Deadline } from './deadline.ts'
import { createExchange, type Answer, type Endpoint, type Exchange } from './http.ts'
import { networkError } from './network-error.ts'
import type { Turn } from './queue.ts'
import { Quota, quotaExceeded } from './quota.ts'
import { isRetryable, retryWaitMs } from './retry-policy.ts'

export interface Call<Result> {
  endpoint: Endpoint
  billed: boolean
  /** Turns an answer into the result, or throws its error. */
  read(answer: Answer, key: string): Result
}

/** Takes a call through the queue, its attempts and its back-off, within its deadline. */
export class Transport {
  readonly #settings: TransportSettings
  readonly #exchange: Exchange
  readonly #quota: Quota | undefined
  #callsMade = 0

  constructor(settings: TransportSettings) {
    this.#settings = settings
    this.#exchange = createExchange(settings)
    this.#quota = settings.rateLimit ? new Quota(settings.rateLimit) : undefined
  }

  async send<Result>(call: Call<Result>, options: CallOptions): Promise<Result> {
    options.signal?.throwIfAborted()
    const deadline = new Deadline(options.timeoutMs ?? this.#settings.timeoutMs, options.signal)
    try {
      return await this.#attempts(call, deadline)
    } finally {
      deadline.release()
    }
  }

  async #attempts<Result>(
    { endpoint, billed, read }: Call<Result>,
    deadline: Deadline,
  ): Promise<Result> {
    const { apiKey, maxRetries, timeoutIncludesQueue } = this.#settings
    const { tool } = endpoint
    const quota = this.#quota
    const order = this.#callsMade++
    let key: string | undefined
    let retriesLeft = maxRetries

    for (let attempt = 1; ; attempt++) {
      // The place is taken before the key is known, so that a slow key costs a call no turn.
      const turn = quota?.join(order, timeoutIncludesQueue ? deadline.longestWaitMs : Infinity)
      let counted = true
      let backOffMs = 0
      try {
        key ??= await deadline.race(resolveKey(apiKey))
        if (quota && turn) await this.#awaitTurn(quota, turn, tool, key, deadline)
        this.#emit({ type: 'request', tool, attempt })
        const result = read(await deadline.race(this.#request(endpoint, key, deadline.signal)), key)
        quota?.noteSuccess()
        return result
      } catch (error) {
        if (deadline.signal.aborted || !key || !(error instanceof AncientEchoesError)) throw error
        if (!isRetryable(error, billed)) throw error

        const waitMs = retryWaitMs(error, attempt)
        const waitsInQueue = quota !== undefined && error.status === 429
        counted = !waitsInQueue
        if (waitsInQueue && !quota.absorb(waitMs, key)) throw error
        const isOnTheClock = !waitsInQueue || timeoutIncludesQueue
        if (retriesLeft === 0 || (isOnTheClock && waitMs > deadline.longestWaitMs)) throw error
        if (!(waitsInQueue && quota.takesTheBlame)) retriesLeft--

        this.#emit({ type: 'retry', tool, attempt, code: error.code, waitMs })
        if (!waitsInQueue) backOffMs = waitMs
      } finally {
        if (turn) quota?.leave(turn, { counted })
      }
      if (backOffMs > 0) await deadline.sleep(backOffMs)
    }
  }

  async #awaitTurn(
    quota: Quota,
    turn: Turn,
    tool: string,
    key: string,
    deadline: Deadline,
  ): Promise<void> {
    quota.assertNotSpent(key)
    if (turn.state === 'waiting' && turn.settled) {
      this.#emit({ type: 'wait', tool, waitMs: turn.waitMs })
      await (this.#settings.timeoutIncludesQueue
        ? deadline.race(turn.settled)
        : deadline.raceOffTheClock(turn.settled))
    }
    if (turn.state === 'refused') throw quotaExceeded(turn.waitMs)
    quota.markSent(turn)
  }

  async #request(endpoint: Endpoint, key: string, signal: AbortSignal): Promise<Answer> {
    try {
      signal.throwIfAborted()
      return await this.#exchange(endpoint, key, signal)
    } catch (error) {
      throw signal.aborted ? signal.reason : networkError(error, this.#settings.apiUrl, key)
    }
  }

  #emit(event: ClientEvent): void {
    const { onEvent } = this.#settings
    // A progress display that breaks must not cost a call.
    if (onEvent) (async () => onEvent(event))().catch(() => {})
  }
}

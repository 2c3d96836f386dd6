import type { CallOptions } from '@ae/contract'
import { AncientEchoesError } from '../errors/error.ts'
import { isKeyFailure } from '../errors/kind.ts'
import { requestIdOf } from './answers.ts'
import { KEY_VARIABLE, resolveKey } from './api-key.ts'
import { Deadline } from './deadline.ts'
import { createExchange, type Answer, type Endpoint, type Exchange } from './http.ts'
import { networkError } from './network-error.ts'
import { createQuota, type Claim, type Permit, type Quota } from './quota.ts'
import { isRetryable, retryWaitMs } from './retry-policy.ts'
import type { TransportSettings } from './settings.ts'

export interface Call<Result> {
  endpoint: Endpoint
  billed: boolean
  /** Turns an answer into the result, or throws its error. */
  read(answer: Answer, key: string): Result
}

/** A progress display or a logger that breaks must not cost a call. */
function tell<Event>(listener: ((event: Event) => void) | undefined, event: Event): void {
  if (listener) (async () => listener(event))().catch(() => {})
}

/** Takes a call through the queue, its attempts and its back-off, within its deadline. */
export class Transport {
  readonly #settings: TransportSettings
  readonly #exchange: Exchange
  readonly #quota: Quota

  constructor(settings: TransportSettings) {
    this.#settings = settings
    this.#exchange = createExchange(settings)
    this.#quota = createQuota(settings)
  }

  async send<Result>(call: Call<Result>, options: CallOptions): Promise<Result> {
    const { signal, timeoutMs = this.#settings.timeoutMs } = options
    signal?.throwIfAborted()
    const deadline = new Deadline(timeoutMs, signal, call.billed)
    try {
      return await this.#attempts(call, deadline)
    } catch (error) {
      // The caller's own reason is not ours to add to.
      if (error instanceof AncientEchoesError && error !== signal?.reason) {
        this.#addFacts(error, deadline)
      }
      throw error
    } finally {
      deadline.release()
    }
  }

  /** What is known only of the call as a whole. */
  #addFacts(error: AncientEchoesError, { mayHaveRun }: Deadline): void {
    if (!mayHaveRun && error.status === undefined) Reflect.set(error, 'sent', false)
    if (this.#settings.apiKey === undefined && isKeyFailure(error)) {
      Reflect.set(error, 'keyVariable', KEY_VARIABLE)
    }
  }

  async #attempts<Result>(
    { endpoint, billed, read }: Call<Result>,
    deadline: Deadline,
  ): Promise<Result> {
    const { maxRetries, timeoutIncludesQueue, onEvent } = this.#settings
    const { tool } = endpoint
    const claim = this.#claim(tool, deadline)
    let permit: Permit | undefined
    let retriesLeft = maxRetries

    for (let attempt = 1; ; attempt++) {
      permit = await this.#quota.acquire(claim, permit)
      try {
        const result = read(
          await this.#request(endpoint, permit.key, attempt, deadline),
          permit.key,
        )
        permit.release()
        return result
      } catch (error) {
        // The caller's reason may be anything, even another call's error.
        const failure = deadline.signal.aborted ? new Error('Ended early') : error
        const verdict = permit.release(failure)
        if (!(failure instanceof AncientEchoesError) || verdict === 'hopeless') throw error
        if (!isRetryable(failure, billed)) throw error

        // A pause of the queue uses none of a call's retries: the first in line meets them all.
        if (verdict ? maxRetries === 0 : retriesLeft-- === 0) throw error
        const waitMs = verdict?.pauseMs ?? retryWaitMs(failure, attempt)
        if ((!verdict || timeoutIncludesQueue) && waitMs > deadline.longestWaitMs) throw error
        tell(onEvent, { type: 'retry', tool, attempt, code: failure.code, waitMs })
        if (!verdict) await deadline.sleep(waitMs)
      }
    }
  }

  #claim(tool: string, deadline: Deadline): Claim {
    const { apiKey, onEvent } = this.#settings
    return {
      deadline,
      async findKey() {
        const key = await deadline.race(resolveKey(apiKey))
        deadline.assertWorthSending()
        return key
      },
      onWait: (waitMs) => tell(onEvent, { type: 'wait', tool, waitMs }),
    }
  }

  async #request(
    endpoint: Endpoint,
    key: string,
    attempt: number,
    deadline: Deadline,
  ): Promise<Answer> {
    const { apiUrl, onEvent, onResponse } = this.#settings
    const { tool } = endpoint
    const { signal } = deadline
    tell(onEvent, { type: 'request', tool, attempt })
    const sentAt = performance.now()
    const ranBefore = deadline.mayHaveRun
    let answer: Answer
    try {
      signal.throwIfAborted()
      deadline.mayHaveRun = true
      answer = await deadline.race(this.#exchange(endpoint, key, signal))
    } catch (error) {
      if (signal.aborted) throw signal.reason
      const failure = networkError(error, apiUrl, key)
      // With no connection, nothing left this machine.
      if (['dns', 'connection_refused'].includes(failure.reason!)) deadline.mayHaveRun = ranBefore
      throw failure
    }
    if (answer.status === 429) deadline.mayHaveRun = ranBefore
    if (onResponse) {
      const ms = performance.now() - sentAt
      const requestId = requestIdOf(answer, key)
      tell(onResponse, { tool, attempt, status: answer.status, requestId, ms })
    }
    return answer
  }
}

import { AncientEchoesError } from '../errors/error.ts'

// One listener for each caller's signal, however many calls share it: Node warns past ten.
const watchers = new WeakMap<AbortSignal, Set<Deadline>>()

function onAbort(this: AbortSignal): void {
  for (const deadline of watchers.get(this) ?? []) deadline.abort(this.reason)
}

/** The end of one call: its time limit, which can stand still, and the caller's signal. */
export class Deadline {
  /** Whether a request has gone out that the service did not turn away. */
  mayHaveRun = false
  readonly #controller = new AbortController()
  readonly #timeoutMs: number
  readonly #caller: AbortSignal | undefined
  readonly #isBilled: boolean
  #endsAt = 0
  #timer: ReturnType<typeof setTimeout> | undefined
  #sleepTimer: ReturnType<typeof setTimeout> | undefined
  #interrupt: ((reason: unknown) => void) | undefined

  constructor(timeoutMs: number, caller: AbortSignal | undefined, isBilled: boolean) {
    this.#isBilled = isBilled
    this.#timeoutMs = timeoutMs
    this.#caller = caller
    this.#runFor(timeoutMs)
    if (!caller) return
    watchers.set(caller, (watchers.get(caller) ?? new Set<Deadline>()).add(this))
    caller.addEventListener('abort', onAbort)
  }

  get signal(): AbortSignal {
    return this.#controller.signal
  }

  /** The longest wait that leaves a request time to be answered. A later one would be wasted. */
  get longestWaitMs(): number {
    const answerMs = this.#isBilled ? this.#timeoutMs / 2 : Math.min(this.#timeoutMs / 10, 5000)
    return this.#endsAt - performance.now() - answerMs
  }

  /** A billed call that is cut short is paid for all the same. */
  assertWorthSending(): void {
    if (!this.#isBilled || this.longestWaitMs >= 0) return
    throw new AncientEchoesError(
      'timeout',
      `Not sent: this tool is billed, and less than half of its ${this.#timeoutMs} ms was left.`,
      { hint: 'Nothing was billed. Call again, or raise timeoutMs.' },
    )
  }

  /** Settles with the work or with the end of the call, even if the work ignores the signal. */
  race<T>(work: Promise<T>): Promise<T> {
    return new Promise((resolve, reject) => {
      this.#interrupt = reject
      if (this.signal.aborted) reject(this.signal.reason)
      work.then(resolve, reject)
    })
  }

  /** Like `race`, but the time does not count. */
  async raceOffTheClock<T>(work: Promise<T>): Promise<T> {
    const remainingMs = this.#endsAt - performance.now()
    clearTimeout(this.#timer)
    const result = await this.race(work)
    this.#runFor(remainingMs)
    return result
  }

  sleep(ms: number): Promise<void> {
    return this.race(new Promise((resolve) => (this.#sleepTimer = setTimeout(resolve, ms))))
  }

  abort(reason: unknown): void {
    this.#interrupt?.(reason)
    this.#controller.abort(reason)
  }

  release(): void {
    clearTimeout(this.#timer)
    clearTimeout(this.#sleepTimer)
    const siblings = this.#caller && watchers.get(this.#caller)
    siblings?.delete(this)
    if (siblings?.size === 0) this.#caller?.removeEventListener('abort', onAbort)
  }

  #runFor(ms: number): void {
    this.#endsAt = performance.now() + ms
    this.#timer = setTimeout(() => this.abort(this.#timeout()), Math.max(0, ms))
  }

  #timeout(): AncientEchoesError {
    const limit = `${this.#timeoutMs} ms`
    if (this.mayHaveRun)
      return new AncientEchoesError('timeout', `No complete answer within ${limit}.`)
    return new AncientEchoesError('timeout', `Not sent: its ${limit} ran out first.`, {
      hint: 'No quota was used. Call again, or raise timeoutMs.',
    })
  }
}

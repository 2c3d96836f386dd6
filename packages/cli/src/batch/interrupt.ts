/** How long a request that has left may take to come back. It has used a call already. */
const GRACE_MS = 3000

const SIGNALS = ['SIGINT', 'SIGTERM'] as const

/** Turns Ctrl-C into an orderly stop: at once during a wait, and after the answer during a request. */
export class Interrupt {
  /** The user has asked to stop. */
  isRequested = false
  /** An answer is on its way. */
  isSending = false
  readonly #controller = new AbortController()

  readonly #onSignal = (): void => {
    if (this.isRequested || !this.isSending) this.#controller.abort()
    else setTimeout(() => this.#controller.abort(), GRACE_MS).unref()
    this.isRequested = true
  }

  constructor() {
    for (const name of SIGNALS) process.on(name, this.#onSignal)
  }

  get signal(): AbortSignal {
    return this.#controller.signal
  }

  release(): void {
    for (const name of SIGNALS) process.off(name, this.#onSignal)
  }
}

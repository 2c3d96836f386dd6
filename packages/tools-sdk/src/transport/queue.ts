import type { RateLimit } from './settings.ts'

/** One request's place in the queue, and then in the window. */
export interface Turn {
  /** Calls go in the order in which they were made, and a retry keeps its call's place. */
  readonly order: number
  readonly giveUpAt: number
  state: 'waiting' | 'granted' | 'sent' | 'refused'
  /** The expected wait; for a refused turn, the wait that it could not afford. */
  waitMs: number
  /** Resolves when the turn stops waiting. */
  settled?: Promise<void>
  settle?: () => void
  /** When its slot in the window is free again. */
  freeAt: number
}

/** Lets at most `calls` requests into any `perMs`. It holds a timer only while a turn waits. */
export class Queue {
  readonly #limit: RateLimit
  readonly #waiting: Turn[] = []
  readonly #window = new Set<Turn>()
  #pausedUntil = -Infinity
  #probe: { turn: Turn; until: number } | undefined
  #timer: NodeJS.Timeout | undefined

  constructor(limit: RateLimit) {
    this.#limit = limit
  }

  get isPaused(): boolean {
    return performance.now() < this.#pausedUntil
  }

  get isEmpty(): boolean {
    return this.#waiting.length === 0
  }

  join(order: number, longestWaitMs: number): Turn {
    const giveUpAt = performance.now() + longestWaitMs
    const turn: Turn = { order, giveUpAt, state: 'waiting', waitMs: 0, freeAt: 0 }
    const position = this.#waiting.findLastIndex((other) => other.order < order) + 1
    this.#waiting.splice(position, 0, turn)
    this.#advance()
    if (turn.state !== 'waiting') return turn

    turn.settled = new Promise((resolve) => (turn.settle = resolve))
    this.#review([turn], this.#waiting.lastIndexOf(turn))
    return turn
  }

  /**
   * The service counts a request when it arrives, which is after it was sent and before it is
   * answered. So the slot is held from the answer on, or from a margin after sending if that is sooner.
   */
  markSent(turn: Turn): void {
    turn.state = 'sent'
    this.#hold(turn)
  }

  /** Ends a turn. One that was never sent, or that the quota turned away, gives its slot back. */
  leave(turn: Turn, { counted }: { counted: boolean }): void {
    if (turn.state === 'waiting') this.#waiting.splice(this.#waiting.indexOf(turn), 1)
    if (turn.state !== 'sent' || !counted) this.#window.delete(turn)
    turn.freeAt = Math.min(turn.freeAt, performance.now() + this.#limit.perMs)
    if (this.#probe?.turn === turn) this.#probe = undefined
    this.#advance()
  }

  /** Holds everything back, because someone else has used the window. */
  pause(ms: number): void {
    this.#pausedUntil = Math.max(this.#pausedUntil, performance.now() + ms)
    this.#review([...this.#waiting], 0)
  }

  refuseAll(waitMs: number): void {
    for (const turn of this.#waiting.splice(0)) settle(turn, 'refused', waitMs)
    this.#advance()
  }

  #hold(turn: Turn): void {
    const { perMs } = this.#limit
    turn.freeAt = performance.now() + perMs + Math.max(perMs / 20, 100)
    this.#window.add(turn)
  }

  /** Estimates the wait of neighbouring turns, and refuses those that cannot afford it. */
  #review(turns: Turn[], firstPosition: number): void {
    const { calls, perMs } = this.#limit
    const now = performance.now()
    const held = [...this.#window].map(({ freeAt }) => freeAt)
    let position = firstPosition
    for (const turn of turns) {
      const slotFreeAt = held[(position % calls) - (calls - held.length)] ?? now
      const startsAt =
        Math.max(now, slotFreeAt, this.#pausedUntil) + Math.floor(position / calls) * perMs
      turn.waitMs = Math.ceil(startsAt - now)
      if (startsAt <= turn.giveUpAt) position++
      else settle(this.#waiting.splice(position, 1)[0]!, 'refused', turn.waitMs)
    }
    this.#advance()
  }

  #advance(): void {
    clearTimeout(this.#timer)
    const { calls, perMs } = this.#limit
    const now = performance.now()
    for (const turn of this.#window) {
      if (turn.freeAt > now) break
      this.#window.delete(turn)
    }

    for (let turn; (turn = this.#waiting[0]);) {
      const [oldest] = this.#window.size >= calls ? this.#window : []
      const opensAt = Math.max(this.#pausedUntil, oldest?.freeAt ?? now, this.#probe?.until ?? now)
      const wakeAt = Math.min(opensAt, turn.giveUpAt)
      if (wakeAt > now) {
        this.#timer = setTimeout(() => this.#advance(), Math.ceil(wakeAt - now))
        return
      }
      this.#waiting.shift()
      if (opensAt > now) {
        settle(turn, 'refused', opensAt - now)
        continue
      }
      this.#hold(turn)
      // After a pause, nobody knows how many slots are free. Going one by one, a full window
      // costs one more 429, where a burst would use up every call's retries.
      if (now < this.#pausedUntil + perMs) this.#probe = { turn, until: now + perMs / calls }
      settle(turn, 'granted', 0)
    }
  }
}

function settle(turn: Turn, state: Turn['state'], waitMs: number): void {
  turn.state = state
  turn.waitMs = waitMs
  turn.settle?.()
}

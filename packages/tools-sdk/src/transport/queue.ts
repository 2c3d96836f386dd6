import type { RateLimit } from './settings.ts'
import { Window, type Slot } from './window.ts'

/** Holds back some of the calls, while the others pass them. */
export interface Gate {
  readonly opensAt: number
  /** Lets one request through at a time. */
  readonly isNarrow: boolean
}

export interface Place {
  /** Calls go in the order in which they were made, and a retry keeps its call's place. */
  readonly order: number
  readonly giveUpAt: number
  gate: Gate | undefined
}

/** One request's place in the queue, and then its slot in the window. */
export interface Turn extends Place, Slot {
  state: 'waiting' | 'granted' | 'refused'
  /** The expected wait; for a refused turn, the wait that it could not afford. */
  waitMs: number
  /** Called when the turn stops waiting. */
  onSettled?: () => void
  /** Until when it takes up a lane, if no answer comes first. */
  inLaneUntil: number
}

/** Someone else may have used the window. Then these requests are wasted, and not all thirty. */
const LANES = 8
/** A refusal comes quickly, so a request that is out for longer was admitted. */
const LONGEST_REFUSAL_MS = 2000

/** The line before the window. It holds a timer only while a turn waits. */
export class Queue {
  readonly #window: Window
  readonly #laneMs: number
  readonly #waiting: Turn[] = []
  readonly #lanes = new Set<Turn>()
  #timer: ReturnType<typeof setTimeout> | undefined

  constructor(limit: RateLimit) {
    this.#window = new Window(limit)
    this.#laneMs = Math.min(limit.perMs / limit.calls, LONGEST_REFUSAL_MS)
  }

  join({ order, giveUpAt, gate }: Place): Turn {
    const turn: Turn = {
      order,
      giveUpAt,
      gate,
      state: 'waiting',
      waitMs: 0,
      freeAt: 0,
      inLaneUntil: 0,
    }
    const position = this.#waiting.findLastIndex((other) => other.order < order) + 1
    this.#waiting.splice(position, 0, turn)
    this.#advance()
    if (turn.state !== 'waiting') return turn

    const now = performance.now()
    const index = this.#waiting.lastIndexOf(turn)
    const startsAt = Math.max(this.#window.opensAt(now, index), gate?.opensAt ?? now)
    turn.waitMs = Math.ceil(startsAt - now)
    if (startsAt > Math.max(now, giveUpAt)) {
      this.#settle(index, 'refused', turn.waitMs)
      this.#advance()
    }
    return turn
  }

  /** Whether a granted turn may go on, now that its gate is known. */
  mayPass(turn: Turn, gate: Gate | undefined): boolean {
    turn.gate = gate
    if (!gate) return true
    const now = performance.now()
    if (gate.opensAt > now) return false
    return turn.giveUpAt <= now || !gate.isNarrow || this.#probeEndsAt(turn) <= now
  }

  markSent(turn: Turn): void {
    const now = performance.now()
    this.#window.markSent(turn, now)
    turn.inLaneUntil = now + this.#laneMs
    this.#advance()
  }

  /** Ends a turn. One that the service did not count gives its slot back. */
  leave(turn: Turn, { counted }: { counted: boolean }): void {
    if (turn.state === 'waiting') this.#waiting.splice(this.#waiting.indexOf(turn), 1)
    if (counted) this.#window.markAnswered(turn, performance.now())
    else this.#window.refund(turn)
    this.#lanes.delete(turn)
    this.#advance()
  }

  /** Settles every turn that can be settled, and sets the timer for the next. */
  #advance(): void {
    clearTimeout(this.#timer)
    if (this.#waiting.length === 0) return
    const now = performance.now()
    for (const turn of this.#lanes) if (turn.inLaneUntil <= now) this.#lanes.delete(turn)

    let wakeAt = Infinity
    for (let index = 0, turn; (turn = this.#waiting[index]);) {
      const { gate, giveUpAt } = turn
      const gateOpensAt = gate?.opensAt ?? now
      if (gateOpensAt > Math.max(now, giveUpAt)) {
        this.#settle(index, 'refused', gateOpensAt - now)
        continue
      }
      // A lane only saves requests, so no call is given up for one.
      const probeEndsAt = gate?.isNarrow ? Math.min(this.#probeEndsAt(turn), giveUpAt) : now
      if (Math.max(gateOpensAt, probeEndsAt) > now) {
        wakeAt = Math.min(wakeAt, Math.max(gateOpensAt, probeEndsAt))
        index++
        continue
      }
      const slotAt = this.#window.opensAt(now)
      const goesAt = Math.min(Math.max(slotAt, this.#laneOpensAt(now)), giveUpAt)
      if (goesAt > now) {
        wakeAt = Math.min(wakeAt, goesAt)
        break
      }
      this.#settle(index, slotAt > now ? 'refused' : 'granted', slotAt - now)
    }
    // A timer set past 2^31 ms fires at once.
    const delayMs = Math.min(Math.ceil(wakeAt - now), 2 ** 31 - 1)
    if (wakeAt < Infinity) this.#timer = setTimeout(() => this.#advance(), delayMs)
  }

  #laneOpensAt(now: number): number {
    if (this.#lanes.size < LANES) return now
    return Math.min(...[...this.#lanes].map(({ inLaneUntil }) => inLaneUntil))
  }

  /** When no other request is on its way through a turn's gate. */
  #probeEndsAt(turn: Turn): number {
    let endsAt = -Infinity
    for (const other of this.#lanes) {
      if (other !== turn && other.gate === turn.gate) endsAt = Math.max(endsAt, other.inLaneUntil)
    }
    return endsAt
  }

  #settle(index: number, state: 'granted' | 'refused', waitMs: number): void {
    const turn = this.#waiting.splice(index, 1)[0]!
    turn.state = state
    turn.waitMs = waitMs
    if (state === 'granted') {
      turn.inLaneUntil = Infinity
      this.#lanes.add(turn)
      this.#window.reserve(turn)
    }
    turn.onSettled?.()
  }
}

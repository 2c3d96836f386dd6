import type { RateLimit } from './settings.ts'

/** One request's part of the window. */
export interface Slot {
  /** Infinity until the request is sent. */
  freeAt: number
}

/** How long a request may take to arrive: longer when a connection has to be opened first. */
const MARGIN_MS = { connected: 250, unconnected: 1000 }
const KEEP_ALIVE_MS = 4000

/**
 * Lets at most `calls` requests into any `perMs`. The service counts a request when it arrives,
 * which is after it was sent and before it is answered. So a slot is held from the answer on, or
 * from a margin after sending if that is sooner.
 */
export class Window {
  readonly #limit: RateLimit
  readonly #slots = new Set<Slot>()
  #lastAnswerAt = -Infinity

  constructor(limit: RateLimit) {
    this.#limit = limit
  }

  /** When there is room for a request that has so many others before it. */
  opensAt(now: number, position = 0): number {
    const { calls, perMs } = this.#limit
    const isTight = this.#slots.size + position >= calls
    for (const slot of this.#slots) {
      if (slot.freeAt <= now) this.#slots.delete(slot)
      else if (!isTight) break
    }
    if (!isTight) return now

    const held = [...this.#slots].map(({ freeAt }) => (freeAt < Infinity ? freeAt : now + perMs))
    const freeAt = held.sort((a, b) => a - b)[(position % calls) - (calls - held.length)] ?? now
    return freeAt + Math.floor(position / calls) * perMs
  }

  reserve(slot: Slot): void {
    slot.freeAt = Infinity
    this.#slots.add(slot)
  }

  markSent(slot: Slot, now: number): void {
    const { perMs } = this.#limit
    const isConnected = now - this.#lastAnswerAt < KEEP_ALIVE_MS
    const marginMs = Math.max(perMs / 20, MARGIN_MS[isConnected ? 'connected' : 'unconnected'])
    slot.freeAt = now + marginMs + perMs
  }

  markAnswered(slot: Slot, now: number): void {
    this.#lastAnswerAt = now
    slot.freeAt = Math.min(slot.freeAt, now + this.#limit.perMs)
  }

  refund(slot: Slot): void {
    this.#slots.delete(slot)
  }
}

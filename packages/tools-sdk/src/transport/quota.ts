import { AncientEchoesError } from '../errors/error.ts'
import type { Deadline } from './deadline.ts'
import { KeyStanding, quotaExceeded } from './key-standing.ts'
import { Queue, type Turn } from './queue.ts'
import type { RateLimit, TransportSettings } from './settings.ts'

/** What the quota needs of a call. */
export interface Claim {
  deadline: Deadline
  findKey(): Promise<string>
  onWait(waitMs: number): void
}

/** Leave to send one request. */
export interface Permit {
  readonly key: string
  /** The number of its call. */
  readonly order: number
  /** Ends the request, with its failure if it had one. Says what becomes of a 429. */
  release(failure?: unknown): Verdict
}

/** The queue pauses for the call, or knows that no retry can help, or leaves it to the call. */
export type Verdict = { pauseMs: number } | 'hopeless' | undefined

export interface Quota {
  /** Waits until a request may go, or throws why it may not. A retry gives its last permit. */
  acquire(claim: Claim, last?: Permit): Promise<Permit>
}

export const createQuota = ({ rateLimit, timeoutIncludesQueue }: TransportSettings): Quota =>
  rateLimit ? new QueuedQuota(rateLimit, timeoutIncludesQueue) : UNLIMITED

const UNLIMITED: Quota = {
  acquire: async (claim, last) =>
    last ?? { key: await claim.findKey(), order: 0, release: () => undefined },
}

/** Keeps a client whose keys keep changing from growing for ever. */
const MOST_KEYS = 1000

class QueuedQuota implements Quota {
  readonly #limit: RateLimit
  readonly #isWaitTimed: boolean
  readonly #queue: Queue
  /** Only of keys that were refused at some time. */
  readonly #standings = new Map<string, KeyStanding>()
  #callsMade = 0

  constructor(limit: RateLimit, isWaitTimed: boolean) {
    this.#limit = limit
    this.#isWaitTimed = isWaitTimed
    this.#queue = new Queue(limit)
  }

  // A call learns its key only when its turn comes. If that key is paused, it gives the slot to the
  // next in line and waits again. If the key is spent or wrong it fails, so one slot drains them all.
  async acquire(claim: Claim, last?: Permit): Promise<Permit> {
    const order = last?.order ?? this.#callsMade++
    let key = last?.key
    for (;;) {
      const giveUpAt = this.#isWaitTimed
        ? performance.now() + claim.deadline.longestWaitMs
        : Infinity
      const turn = this.#queue.join({ order, giveUpAt, gate: this.#standings.get(key ?? '') })
      try {
        if (turn.state === 'waiting') {
          await this.#wait(turn, claim)
          key = undefined
        }
        if (turn.state === 'refused') throw quotaExceeded(turn.waitMs)
        key ??= await claim.findKey()
        const standing = this.#standings.get(key)
        if (this.#queue.mayPass(turn, standing)) {
          standing?.admit(order)
          return this.#permit(turn, key, standing?.revision ?? 0)
        }
      } catch (error) {
        this.#queue.leave(turn, { counted: false })
        throw error
      }
      this.#queue.leave(turn, { counted: false })
    }
  }

  #wait(turn: Turn, { deadline, onWait }: Claim): Promise<void> {
    const settled = new Promise<void>((resolve) => (turn.onSettled = resolve))
    if (turn.waitMs > 0) onWait(turn.waitMs)
    return this.#isWaitTimed ? deadline.race(settled) : deadline.raceOffTheClock(settled)
  }

  #permit(turn: Turn, key: string, revision: number): Permit {
    this.#queue.markSent(turn)
    const release = (failure?: unknown): Verdict => {
      const refusal = isRefusal(failure) ? failure : undefined
      if (failure === undefined) this.#standings.get(key)?.noteSuccess(revision)
      const verdict = refusal && this.#learn(refusal, key, revision)
      this.#queue.leave(turn, { counted: !refusal })
      return verdict
    }
    return { key, order: turn.order, release }
  }

  #learn(refusal: AncientEchoesError, key: string, revision: number): Verdict {
    const standing = this.#standings.get(key) ?? new KeyStanding(this.#limit)
    this.#standings.set(key, standing)
    if (this.#standings.size > MOST_KEYS)
      this.#standings.delete(this.#standings.keys().next().value!)

    if (refusal.status === 401) {
      standing.noteRejection(refusal, this.#callsMade)
      return 'hopeless'
    }
    const pauseMs = standing.noteTooMany(refusal, revision)
    return pauseMs === undefined ? 'hopeless' : { pauseMs }
  }
}

/** The service turned the request away at the door, so it took no slot there. */
const isRefusal = (failure: unknown): failure is AncientEchoesError =>
  failure instanceof AncientEchoesError && (failure.status === 401 || failure.status === 429)

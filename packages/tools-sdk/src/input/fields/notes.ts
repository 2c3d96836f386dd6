import type { Localized } from '@ae/contract'
import type { Finding, InputProblem } from '../../messages/problem.ts'
import type { Span } from '../values/span.ts'

/** One thing that `normalizeInput` or `birth` did. */
export interface Note {
  path: string
  /**
   * `spelling` is the same value, written properly. `word` is another word for the same thing, and
   * `default` a value from `defaults`: whoever reads the result should hear of those two.
   */
  kind: 'spelling' | 'word' | 'default'
  message: string
  /** What the caller wrote, where more than its spelling changed. */
  written?: string
  /** The caller did not give the value: it was looked up by a place's name, or read from the clock. */
  derived?: 'place' | 'clock'
  /** The place that it was looked up for. */
  place?: { name: Localized; withinDegrees: number }
  /** The time is known only to lie between these two minutes of the day, and its middle is sent. */
  span?: Span
  /** Set when the person should check the repair. `inspectInput` lists it among the warnings. */
  warning?: Localized
  /** The same warning, as data. */
  problem?: InputProblem
}

/** A note whose warning is not yet in words. */
export type Draft = Omit<Note, 'warning' | 'problem'> & { doubt?: Finding }

export const draft = (path: string, account: string, rest?: Partial<Draft>): Draft => ({
  path,
  kind: 'spelling',
  message: `${path || 'the input'}: ${account}`,
  ...rest,
})

/** The marks of a note on a value that was another word for the thing. */
export const asWord = (from: unknown): Partial<Draft> => ({ kind: 'word', written: String(from) })

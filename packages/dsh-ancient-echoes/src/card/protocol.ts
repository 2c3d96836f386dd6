// What the host half tells the card. The browser bundles this file, so it imports only types.
import type { Locale, ToolResult } from '@ae/tools-sdk'
import type { SentBirth } from '@ae/tools-sdk/agent'
import type { ProblemData } from './failure-line.ts'

/** dsh logs `meta` and never recomputes it: a change of shape needs a new number. */
export const META_VERSION = 2

export interface ReceiptFact {
  label: string
  value: string
  paths: string[]
  source?: 'default' | 'repair'
  /** What the model wrote, where more than the spelling changed. */
  written?: string
}

/** An input in the words of one language. */
export interface Receipt {
  title: string
  subject: string
  births: SentBirth[]
  facts: ReceiptFact[]
  warnings: string[]
  /** How many births, facts and warnings did not fit. */
  leftOut: number
}

/** In every language, because the UI's can change after the call. */
export type Receipts = Record<Locale, Receipt>

export interface CardMeta {
  ae: typeof META_VERSION
  receipts: Receipts
  /** If it is shortened, each cut is marked as data. */
  result: ToolResult
  isShortened: boolean
  /** Where dsh keeps the whole of a shortened result. */
  wholeAt?: string
}

/** A row that has no `meta`, as its arguments read today. */
export interface Description {
  receipts: Receipts
  /** AE's name for the tool. */
  tool?: string
  problems: ProblemData[]
}

export const CARD_CHANNEL = 'ancient-echoes-card'

export interface CardEndpoints {
  /** Says which language the page is in, and learns what our tools are called. */
  greet(page: { locale: Locale }): { toolPrefix: string }
  /** For a row that is running, failed, came from Code Mode or is old. `at` is when it was made. */
  describe(call: { name: string; args: string; at?: number }): Description | null
  /** When a call that waits for the quota will go, or null if it is not waiting. */
  waitOf(call: { callId: string }): number | null
}

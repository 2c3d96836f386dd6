// What the host half tells the card. The browser bundles this file, so it imports only types.
import type { Locale, Localized, ToolResult } from '@ae/tools-sdk'

/** dsh logs `meta` and never recomputes it: a change of shape needs a new number. */
export const META_VERSION = 1

export interface ReceiptFact {
  label: string
  value: string
  source?: 'default' | 'repair'
  /** A check refuses this value. */
  isRefused?: true
}

/** An input in the words of one language. */
export interface Receipt {
  title: string
  subject: string
  /** One line for each birth. */
  births: string[]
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
  result: ToolResult
  isShortened: boolean
}

export const CARD_CHANNEL = '/ancient-echoes-card'

export interface CardEndpoints {
  /** The title of each of our tools, by the name that dsh knows it by. */
  titles(): Record<string, Localized>
  /** For a row with no `meta`: one that is running, failed, came from Code Mode or is old. */
  describe(call: { name: string; args: string }): Receipts | null
}

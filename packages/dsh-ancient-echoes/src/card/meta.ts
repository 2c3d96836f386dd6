import type { ToolResult } from '@ae/tools-sdk'
import { shortenJson, type ToolCall } from '@ae/tools-sdk/agent'
import { META_VERSION, type CardMeta } from './protocol.ts'
import { receiptsOf } from './receipts.ts'

/** dsh logs `meta` whole, and sends it on every load of the session. More than the model reads. */
const MAX_SHOWN_BYTES = 64_000

/** A value cut by its structure to what a page can show. */
export function fitForPage<Value>(value: Value): { value: Value; isShortened: boolean } {
  const json = shortenJson(value, { maxBytes: MAX_SHOWN_BYTES })!
  return { value: JSON.parse(json), isShortened: json !== JSON.stringify(value) }
}

/** What the card is drawn from. With null, it shows the result's text. */
export function cardMeta(call: ToolCall | undefined, whole: ToolResult): CardMeta | null {
  if (!call) return null
  try {
    const { value: result, isShortened } = fitForPage(whole)
    return { ae: META_VERSION, receipts: receiptsOf(call), result, isShortened }
  } catch {
    // A throw here would fail a call that has been answered, and counted.
    return null
  }
}

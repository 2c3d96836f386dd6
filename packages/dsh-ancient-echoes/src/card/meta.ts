import type { ToolResult } from '@ae/tools-sdk'
import { shortenJson, type ToolCall, type Toolkit } from '@ae/tools-sdk/agent'
import { META_VERSION, type CardMeta } from './protocol.ts'
import { receiptsOf } from './receipts.ts'

/** dsh logs `meta` whole, and sends it on every load of the session. */
const MAX_SHOWN_BYTES = 512_000

/** What the card is drawn from. With null, it shows the result's text. */
export function cardMeta(
  kit: Toolkit,
  call: ToolCall | undefined,
  whole: ToolResult,
  wholeAt?: string,
): CardMeta | null {
  if (!call) return null
  try {
    const json = shortenJson(whole.data, { maxBytes: MAX_SHOWN_BYTES, marks: 'data' })!
    const isShortened = json !== JSON.stringify(whole.data)
    return {
      ae: META_VERSION,
      receipts: receiptsOf(kit, call),
      result: { ...whole, data: JSON.parse(json) },
      isShortened,
      ...(isShortened && wholeAt && { wholeAt }),
    }
  } catch {
    // A throw here would fail a call that has been answered, and counted.
    return null
  }
}

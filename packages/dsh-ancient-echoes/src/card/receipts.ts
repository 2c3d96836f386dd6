import { inspectInput, summarizeInput, type Locale, type Localized } from '@ae/tools-sdk'
import type { ToolCall } from '@ae/tools-sdk/agent'
import type { Receipt, ReceiptFact, Receipts } from './protocol.ts'

/** For each language. */
const MAX_RECEIPT_BYTES = 20_000
const MAX_TEXT = 1000

const LIBRARIES: Localized = { en: 'List of libraries', zh: '资料库列表' }

export const inEachLocale = <Value>(make: (locale: Locale) => Value): Record<Locale, Value> => ({
  en: make('en'),
  zh: make('zh'),
})

export const bareReceipt = (title: string, subject = ''): Receipt => ({
  title,
  subject,
  births: [],
  facts: [],
  warnings: [],
  leftOut: 0,
})

export const receiptsOf = (call: ToolCall): Receipts =>
  inEachLocale((locale) =>
    // Such a call sends none of its input.
    call.listsLibraries ? bareReceipt(LIBRARIES[locale]) : capped(receiptOf(call, locale)),
  )

function receiptOf({ tool, input, notes }: ToolCall, locale: Locale): Receipt {
  const { subject, births } = summarizeInput(tool.name, input, { locale })
  const { issues, warnings, facts } = inspectInput(tool.name, input, { locale, notes })
  const refused = new Set(issues.map(({ path }) => path))
  return {
    ...bareReceipt(tool.title[locale], clip(subject)),
    births: births.map(clip),
    warnings: warnings.map(({ message }) => clip(message)),
    // dsh fails the call over a member that is undefined.
    facts: facts.map(({ label, value, source, paths }): ReceiptFact => ({
      label: clip(label),
      value: clip(value),
      ...(source && { source }),
      ...(paths.some((path) => refused.has(path)) && { isRefused: true }),
    })),
  }
}

function clip(text: string): string {
  const characters = Array.from(text.slice(0, 2 * MAX_TEXT + 1))
  return characters.length > MAX_TEXT ? `${characters.slice(0, MAX_TEXT).join('')}…` : text
}

/** Warnings have the first claim on the room, and then births. */
function capped(receipt: Receipt): Receipt {
  let room = MAX_RECEIPT_BYTES
  let leftOut = 0
  function fitting<Item>(items: Item[]): Item[] {
    const kept = items.filter((item) => (room -= Buffer.byteLength(JSON.stringify(item)) + 1) >= 0)
    leftOut += items.length - kept.length
    return kept
  }
  const warnings = fitting(receipt.warnings)
  const births = fitting(receipt.births)
  const facts = fitting(receipt.facts)
  return { ...receipt, warnings, births, facts, leftOut }
}

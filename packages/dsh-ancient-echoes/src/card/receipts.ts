import { summarizeInput, type Fact, type Locale } from '@ae/tools-sdk'
import { sentBirths, type ToolCall, type Toolkit } from '@ae/tools-sdk/agent'
import { inEachLocale, WORDS } from '../words/index.ts'
import { wordProblem } from '../words/problems.ts'
import type { Receipt, ReceiptFact, Receipts } from './protocol.ts'

/** For each language. */
const MAX_RECEIPT_BYTES = 20_000
const MAX_TEXT = 1000

export const bareReceipt = (title: string, subject = ''): Receipt => ({
  title,
  subject,
  births: [],
  facts: [],
  warnings: [],
  leftOut: 0,
})

export const receiptsOf = (kit: Toolkit, call: ToolCall): Receipts =>
  inEachLocale((locale) =>
    // Such a call sends none of its input.
    call.listsLibraries
      ? bareReceipt(WORDS[locale].card.libraries)
      : capped(receiptOf(kit, call, locale)),
  )

function receiptOf(kit: Toolkit, call: ToolCall, locale: Locale): Receipt {
  const { tool, input } = call
  const { warnings, facts } = kit.inspect(call, locale)
  return {
    ...bareReceipt(tool.title[locale], clip(summarizeInput(tool.name, input, { locale }).subject)),
    births: sentBirths(call, locale),
    warnings: warnings.map((warning) => clip(wordProblem(warning, locale))),
    facts: facts.map(receiptFact),
  }
}

function receiptFact({ label, value, paths, source, derived, written }: Fact): ReceiptFact {
  // A value that was only spelt properly is no news, and a derived one says so itself.
  const isNews = source === 'default' || (source === 'repair' && written && !derived)
  // dsh fails the call over a member that is undefined.
  return {
    label: clip(label),
    value: clip(value),
    paths,
    ...(isNews && { source }),
    ...(written && { written: clip(written) }),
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

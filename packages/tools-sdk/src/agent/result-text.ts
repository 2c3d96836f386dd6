import { oneLine, type ToolResult } from '@ae/contract'
import { formatFacts, type Fact } from '../input/facts/fact.ts'
import { summarizeInput } from '../input/facts/summary.ts'
import { breakEveryLine } from './break-lines.ts'
import { assertResult, fitResult, headOf, textOf, wholeResult } from './format-result.ts'
import { LISTED } from './libraries.ts'
import { inspectCall, type ToolCall } from './read-call.ts'
import type { Setup } from './setup.ts'

/** Stores a text, and gives the words that tell a model where it is and how to read it. */
export type SaveWhole = (content: string) => string | Promise<string>

const NOT_SAVED =
  'note: the rest could not be saved, so it is missing. Say so, or ask for less; never guess it'

const REPEAT_IT = '. Repeat the birth to the user in your answer, so that they can check it.'
const MAX_SENT = 1500
/** Under a small cap, the warnings and the data come first. */
const SHARE_OF_CAP = 4
const LEAST_SENT = 150

/** The warnings are worked out again, so that a host need not store them with the result. */
function headFor(call: ToolCall, result: ToolResult, { places, caps }: Setup): string[] {
  const { tool, notes, listsLibraries } = call
  if (listsLibraries) return [...headOf(tool.name, result, []), `note: ${LISTED}`]
  const { warnings, facts } = inspectCall(call, places?.find)
  const hasBirth = summarizeInput(tool.name, call.input).births.length > 0
  return [...headOf(tool.name, { ...result, warnings }, notes), ...sentLine(facts, hasBirth, caps)]
}

/** A host with no card shows the person nothing but the model's answer. */
function sentLine(
  facts: Fact[],
  hasBirth: boolean,
  { maxChars, maxBytes }: Setup['caps'],
): string[] {
  const room = Math.min(MAX_SENT, Math.floor(Math.min(maxChars, maxBytes) / SHARE_OF_CAP))
  const words = oneLine(formatFacts(facts), room)
  if (!words || room < LEAST_SENT) return []
  return [`sent: ${words}${hasBirth ? REPEAT_IT : ''}`]
}

export function resultText(call: ToolCall, result: ToolResult, setup: Setup): string {
  assertResult(result)
  return textOf(headFor(call, result, setup), result.data, setup.caps)
}

/** The same, but a result that must be shortened is saved first, and the text says where. */
export async function savedResultText(
  call: ToolCall,
  result: ToolResult,
  setup: Setup,
  save: SaveWhole,
): Promise<string> {
  const { caps } = setup
  const head = headFor(call, result, setup)
  return (
    wholeResult(head, result.data, caps) ??
    fitResult([...head, await savingNote(result, save)], result.data, caps)
  )
}

async function savingNote(result: ToolResult, save: SaveWhole): Promise<string> {
  try {
    const where = await save(breakEveryLine(JSON.stringify(result)))
    return `note: the whole result, as JSON once its lines are joined, is in ${oneLine(where, 1500)}`
  } catch {
    // The call has been paid for, so a store that fails must not fail it.
    return NOT_SAVED
  }
}

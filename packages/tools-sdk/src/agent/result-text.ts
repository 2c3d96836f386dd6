import { oneLine, type ToolResult } from '@ae/contract'
import { breakEveryLine } from './break-lines.ts'
import { assertResult, fitResult, headOf, textOf, wholeResult } from './format-result.ts'
import { LISTED } from './libraries.ts'
import { inspectCall, type ToolCall } from './read-call.ts'
import type { Setup } from './setup.ts'

/** Stores a text, and gives the words that tell a model where it is and how to read it. */
export type SaveWhole = (content: string) => string | Promise<string>

const NOT_SAVED =
  'note: the rest could not be saved, so it is missing. Say so, or ask for less; never guess it'

/** The warnings are worked out again, so that a host need not store them with the result. */
function headFor(call: ToolCall, result: ToolResult): string[] {
  const { tool, notes, listsLibraries } = call
  if (listsLibraries) return [...headOf(tool.name, result, []), `note: ${LISTED}`]
  return headOf(tool.name, { ...result, warnings: inspectCall(call).warnings }, notes)
}

export function resultText(call: ToolCall, result: ToolResult, { caps }: Setup): string {
  assertResult(result)
  return textOf(headFor(call, result), result.data, caps)
}

/** The same, but a result that must be shortened is saved first, and the text says where. */
export async function savedResultText(
  call: ToolCall,
  result: ToolResult,
  { caps }: Setup,
  save: SaveWhole,
): Promise<string> {
  const head = headFor(call, result)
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

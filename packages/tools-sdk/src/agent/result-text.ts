import { oneLine, type ToolResult } from '@ae/contract'
import { breakEveryLine } from './break-lines.ts'
import { fitResult, headOf, wholeResult } from './format-result.ts'
import { LISTED } from './libraries.ts'
import type { ToolCall } from './read-call.ts'
import type { Setup } from './setup.ts'

/** Stores a text, and gives the words that tell a model where it is and how to read it. */
export type SaveWhole = (content: string) => string | Promise<string>

const NOT_SAVED =
  'note: the rest could not be saved, so it is missing. Say so, or ask for less; never guess it'

function headFor({ tool, notes, listsLibraries }: ToolCall, result: ToolResult): string[] {
  if (listsLibraries) return [...headOf(tool.name, result, []), `note: ${LISTED}`]
  return headOf(tool.name, result, notes)
}

export function resultText(call: ToolCall, result: ToolResult, { caps }: Setup): string {
  const head = headFor(call, result)
  return wholeResult(head, result.data, caps) ?? fitResult(head, result.data, caps)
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

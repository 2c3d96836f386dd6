import { oneLine, startOf, type ToolResult } from '@ae/contract'
import { findTool } from '../input/catalogue.ts'
import type { Note } from '../input/spelling/repair.ts'
import { breakLines, mostBreaksIn } from './break-lines.ts'
import { fits, largestWithin, type Caps } from './caps.ts'
import { createMeasure } from './json-size.ts'
import { shortenTo } from './shorten.ts'

export interface FormatOptions extends Caps {
  /** From `normalizeInput`. Those that only fix spelling are not shown. */
  notes?: readonly Note[]
}

const SHORTENED = 'note: shortened to fit; "…" marks what is left out'

/** A result as text for a model: a header, any warnings and notes, and last the data as valid JSON. */
export function formatResult(
  tool: string,
  result: ToolResult,
  options: FormatOptions = {},
): string {
  const head = headOf(findTool(tool)?.name ?? tool, result, options.notes ?? [])
  return wholeResult(head, result.data, options) ?? fitResult(head, result.data, options)
}

/** The lines before the data, which shortening leaves whole. */
export function headOf(tool: string, result: ToolResult, notes: readonly Note[]): string[] {
  const word = (text: string | undefined): string => oneLine(text ?? '', 200) || 'unknown'
  const { capability, version } = result.calculation
  const calculation = capability || version ? `${word(capability)}@${word(version)}` : 'none'
  return [
    `tool=${tool} api_version=${word(result.api_version)} calculation=${calculation} request_id=${word(result.request_id)}`,
    ...noteLines(notes),
  ]
}

export const noteLines = (notes: readonly Note[]): string[] =>
  notes.filter(({ kind }) => kind !== 'spelling').map(({ message }) => `note: ${message}`)

/** The text with all its data, if that fits. */
export function wholeResult(head: string[], data: unknown, caps: Caps): string | undefined {
  const limit = Math.min(caps.maxChars ?? Infinity, caps.maxBytes ?? Infinity)
  if (limit !== Infinity && createMeasure(limit)(data) >= limit) return undefined
  const text = [...head, breakLines(JSON.stringify(data) ?? 'null')].join('\n')
  return fits(text, caps) ? text : undefined
}

/** The text with as much of its data as fits. */
export function fitResult(head: string[], data: unknown, caps: Caps): string {
  const start = [...head, SHORTENED, ''].join('\n')
  return largestWithin(caps, (length) => {
    const room = length - start.length
    const json = shortenTo(data, room - mostBreaksIn(room))
    if (json !== undefined) return start + breakLines(json)
    return startOf([...head, '"… all data left out"'].join('\n'), length)
  })
}

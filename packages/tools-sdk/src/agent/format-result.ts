import { oneLine, startOf, type ToolResult } from '@ae/contract'
import type { Note } from '../input/spelling/repair.ts'
import { breakLines, mostBreaksIn } from './break-lines.ts'
import { createMeasure } from './json-size.ts'
import { shortenJson } from './shorten.ts'

export interface FormatOptions {
  /** The text is never longer than this. Default: no limit. */
  maxChars?: number
  /** From `normalizeInput`. Those that only fix spelling are not shown. */
  notes?: readonly Note[]
}

const SHORTENED = 'note: shortened to fit; "…" marks what is left out'

/** A result as text for a model: a header, any notes, and last the data as valid JSON. */
export function formatResult(
  tool: string,
  result: ToolResult,
  options: FormatOptions = {},
): string {
  const { maxChars = Infinity, notes = [] } = options
  const word = (text: string | undefined): string => oneLine(text ?? '', 200) || 'unknown'
  const { capability, version } = result.calculation
  const calculation = capability || version ? `${word(capability)}@${word(version)}` : 'none'
  const lines = [
    `tool=${tool} api_version=${word(result.api_version)} calculation=${calculation} request_id=${word(result.request_id)}`,
    ...notes.filter(({ kind }) => kind !== 'spelling').map(({ message }) => `note: ${message}`),
  ]

  if (maxChars === Infinity || createMeasure(maxChars)(result.data) < maxChars) {
    const whole = [...lines, breakLines(JSON.stringify(result.data) ?? 'null')].join('\n')
    if (whole.length <= maxChars) return whole
  }
  const head = [...lines, SHORTENED, ''].join('\n')
  const room = maxChars - head.length
  const shortened = shortenJson(result.data, room - mostBreaksIn(room))
  if (shortened !== undefined) return head + breakLines(shortened)
  return startOf([...lines, '"… all data left out"'].join('\n'), maxChars)
}

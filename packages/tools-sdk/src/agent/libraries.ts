// A model cannot call `listDatasets()`, so a search that names the library "?" lists them instead.
import { isObject, own, toHalfWidth, type JsonObject, type ToolResult } from '@ae/contract'
import type { Tool } from '../input/catalogue.ts'

export const LIBRARY_FIELD = 'dataset_key'

export const HOW_TO_LIST: string = `${LIBRARY_FIELD} "?" lists the libraries.`

export const LISTED: string = `no search was run. These are the libraries: call again with the ${LIBRARY_FIELD} of one, and ask the user if several could fit`

export const takesLibrary = (tool: Tool): boolean => !!own(tool.input.fields, LIBRARY_FIELD)

export function asksForLibraries(tool: Tool, input: JsonObject): boolean {
  const key = input[LIBRARY_FIELD]
  return takesLibrary(tool) && typeof key === 'string' && toHalfWidth(key).trim() === '?'
}

/** AE does not document the list, so all of it is the data. */
export function librariesAsResult(answer: unknown): ToolResult {
  const textAt = (name: string): string =>
    isObject(answer) && typeof answer[name] === 'string' ? answer[name] : ''
  return {
    api_version: textAt('api_version'),
    request_id: textAt('request_id'),
    calculation: {},
    data: answer,
  }
}

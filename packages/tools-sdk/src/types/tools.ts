import type { ToolTypes } from '../generated/tool-types.ts'

/** AE's name for a tool: `almanac.get_day`. */
export type ToolName = keyof ToolTypes

export type ToolInput<Name extends ToolName> = ToolTypes[Name]['input']

/** `unknown` for every tool whose response schema AE does not publish. */
export type ToolData<Name extends ToolName> = ToolTypes[Name]['data']

export interface ToolResult<Data = unknown> {
  api_version: string
  request_id: string
  /** Which calculation gave the data. Quote its version, and do not mix versions. May be empty. */
  calculation: { capability?: string; version?: string }
  data: Data
}

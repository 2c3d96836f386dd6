export { AncientEchoes } from './client.ts'
export { AncientEchoesError, type ErrorCode, type Issue } from './errors.ts'
export { findTool, toolNames, tools, type Tool } from './catalogue.ts'
export { checkInput } from './check-input.ts'
export { normalizeInput, type Normalized } from './normalize/normalize-input.ts'
export { API_VERSION } from './generated/specs.ts'

// For agent hosts
export { describeConventions } from './agent/conventions.ts'
export { defineForModel, describeTool } from './agent/describe.ts'
export { formatError } from './agent/format-error.ts'
export { formatResult, type FormatOptions } from './agent/format-result.ts'
export { KEYS_URL } from './hints.ts'
export { checkDefaults, type Defaults } from './normalize/defaults.ts'
export { DEFAULT_BASE_URL, isBaseUrl } from './settings.ts'
export { cleanKey } from './transport/api-key.ts'

export type { PortableSchema } from './agent/definition.ts'
export type {
  Check,
  ClockForm,
  Condition,
  Field,
  Limits,
  Literal,
  Rule,
  ToolSpec,
} from './contract/model.ts'
export type * from './generated/named-types.ts'
export type { Note } from './normalize/repair.ts'
export type { CallOptions, ClientEvent, ClientOptions, RateLimit } from './types/options.ts'
export type { ToolData, ToolInput, ToolName, ToolResult } from './types/tools.ts'

export { describeConventions } from './conventions.ts'
export { defineForModel, describeTool } from './describe.ts'
export { formatError } from './format-error.ts'
export { formatResult, type FormatOptions } from './format-result.ts'

// The part of the plugin that its first check loads. See schemas-on-first-use.ts.
export { default as zoneAt } from '@photostructure/tz-lookup'
export { contracts } from '../packages/tools-sdk/src/generated/contracts.ts'
export { fullSchemaOf, miniSchemaOf } from '../packages/tools-sdk/src/input/schemas.ts'

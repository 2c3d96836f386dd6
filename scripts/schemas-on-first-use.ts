// Every start of dsh imports the plugin, and most never call a tool. zod and the schemas are a third
// of the code to parse, so they are built as a file of their own, which the first check loads.
import type { Rolldown } from 'tsdown'
import { mustMatch } from './must-match.ts'

const SCHEMAS = /input[\\/]schemas\.ts$/

const STAND_IN = `
import { createRequire } from 'node:module'
const load = () => createRequire(import.meta.url)('./schemas.cjs')
export const miniSchemaOf = (name, input) => load().miniSchemaOf(name, input)
export const fullSchemaOf = (name, input) => load().fullSchemaOf(name, input)
`

export const schemasOnFirstUse: Rolldown.Plugin = {
  name: 'schemas-on-first-use',
  load: { filter: { id: SCHEMAS }, handler: () => STAND_IN },
  buildEnd: mustMatch(SCHEMAS),
}

/** The plugin's browser half reads the tools' titles and labels, and checks nothing. */
export const withoutSchemas: Rolldown.Plugin = {
  name: 'without-schemas',
  load: { filter: { id: SCHEMAS }, handler: () => 'export let miniSchemaOf, fullSchemaOf' },
  buildEnd: mustMatch(SCHEMAS),
}

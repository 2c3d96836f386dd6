// Every start of dsh imports the plugin, and most never call a tool. What only a check needs is two
// fifths of the code to parse, so it is built from first-check.ts as a file that the first check loads.
import { pathToFileURL } from 'node:url'
import type { Rolldown } from 'tsdown'
import { mustMatch } from './must-match.ts'

const SCHEMAS = /input[\\/]schemas\.ts$/
const CONTRACTS = /generated[\\/]contracts\.ts$/
const ZONE_MAP = /tz-lookup[\\/]tz\.js$/

const LOAD = `
import { createRequire } from 'node:module'
let loaded
const load = () => (loaded ??= createRequire(import.meta.url)('./schemas.cjs'))
`

async function standInFor(id: string): Promise<string> {
  if (ZONE_MAP.test(id)) return 'export default (...point) => load().zoneAt(...point)'
  if (SCHEMAS.test(id)) {
    return `export const miniSchemaOf = (name, input) => load().miniSchemaOf(name, input)
      export const fullSchemaOf = (name, input) => load().fullSchemaOf(name, input)`
  }
  const { contracts }: { contracts: object } = await import(pathToFileURL(id).href)
  const billing = Object.entries(contracts).map(([name, { billed }]) => [name, billed])
  return `export const contracts = Object.fromEntries(${JSON.stringify(billing)}.map(([name, billed]) =>
    [name, { billed: billed === true, get input() { return load().contracts[name].input } }]))`
}

export const schemasOnFirstUse: Rolldown.Plugin = {
  name: 'schemas-on-first-use',
  load: {
    filter: { id: [SCHEMAS, CONTRACTS, ZONE_MAP] },
    handler: async (id) => LOAD + (await standInFor(id)),
  },
  buildEnd: mustMatch(SCHEMAS, CONTRACTS, ZONE_MAP),
}

/** The plugin's browser half reads the tools' titles and labels, and checks nothing. */
export const withoutSchemas: Rolldown.Plugin = {
  name: 'without-schemas',
  load: { filter: { id: SCHEMAS }, handler: () => 'export let miniSchemaOf, fullSchemaOf' },
  buildEnd: mustMatch(SCHEMAS),
}

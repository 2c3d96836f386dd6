import { flatNameOf } from '@ae/contract'
import type { Journal } from '../document/journal.ts'

export const pascalCase = (text: string): string =>
  text.replace(/(?:^|[._-]+)(.?)/g, (_, letter: string) => letter.toUpperCase())

const camelCase = (text: string): string => pascalCase(text).replace(/^./, (it) => it.toLowerCase())

export interface Names {
  /** `almanac` */
  namespace: string
  /** `getDay` */
  method: string
  /** `AlmanacTools` */
  namespaceType: string
  /** `AlmanacGetDay`, which `Input` and `Data` follow */
  type: string
  /** `almanac_get_day`, for hosts that allow no dot */
  flat: string
}

export function namesOf(tool: string): Names {
  const [namespace, action] = tool.split('.') as [string, string]
  return {
    namespace: camelCase(namespace),
    method: camelCase(action),
    namespaceType: `${pascalCase(namespace)}Tools`,
    type: pascalCase(tool),
    flat: flatNameOf(tool),
  }
}

// `then` would make the client or a namespace look like a promise.
const OBJECT_MEMBERS = ['then', 'toJSON', ...Object.getOwnPropertyNames(Object.prototype)]
const CLIENT_MEMBERS = ['call', 'listDatasets', ...OBJECT_MEMBERS]
const PLUGIN_TOOLS = ['ancient_echoes_guide', 'ancient_echoes_call']
const MAX_FLAT_NAME = 64

/** Marks each tool whose names in the SDK are taken. */
export function checkNames(tools: string[], journal: Journal): void {
  const owners = new Map(PLUGIN_TOOLS.map((name) => [name, "the plugin's own tool"]))
  for (const tool of tools) {
    const { namespace, method, type, flat } = namesOf(tool)
    const fail = (problem: string): void => journal.problem(`#/paths/~1tools~1${tool}: ${problem}`)
    if (CLIENT_MEMBERS.includes(namespace)) fail(`the namespace collides with ae.${namespace}`)
    if (OBJECT_MEMBERS.includes(method)) fail(`the method collides with the built-in ${method}`)
    if (flat.length > MAX_FLAT_NAME) fail(`the name is longer than ${MAX_FLAT_NAME} characters`)
    const names = [`${namespace}.${method}`, `${type}Input`, flat]
    const taken = names.find((name) => owners.has(name))
    if (taken) fail(`${tool} collides with ${owners.get(taken)}: both become ${taken}`)
    for (const name of names) owners.set(name, tool)
  }
}

import type { Rolldown } from 'tsdown'
import { mustMatch } from './must-match.ts'

const CLIENT = /[\\/]src[\\/]client[\\/]client\.ts$/
const INPUT = /[\\/]tools-sdk[\\/]src[\\/](input|messages)[\\/]/
const ZONE_MAP = /[\\/]tz-lookup[\\/]/

type Graph = Pick<Rolldown.PluginContext, 'getModuleInfo'>

function isUsedByClient(id: string, graph: Graph): boolean {
  const importers = new Set([id])
  for (const each of importers) {
    for (const importer of graph.getModuleInfo(each)?.importers ?? []) importers.add(importer)
  }
  return [...importers].some((each) => CLIENT.test(each))
}

/**
 * One chunk for each folder of the SDK's source, and one for the part of input/ and messages/ that the
 * client uses. A user's bundler drops a chunk that nothing uses, whatever it does on import, and Node has
 * only a few files to load.
 */
export function chunkOf(id: string, graph: Graph): string | undefined {
  const path = id.replaceAll('\\', '/')
  if (path.endsWith('/tools-sdk/package.json')) return 'client'
  if (ZONE_MAP.test(id)) return 'zone-map'
  const match = /\/tools-sdk\/src\/(\w+)\/(?!index\.)|\/(contract)\/src\//.exec(path)
  const folder = match?.[1] ?? match?.[2]
  if (path.endsWith('.d.ts')) return folder && `${folder}.d`
  return INPUT.test(id) && isUsedByClient(id, graph) ? 'checks' : folder
}

/** Without one of these, the checks or the map would lose its chunk, and a user's bundle would grow. */
export const guardChunks: Rolldown.Plugin = {
  name: 'sdk-chunks',
  buildEnd: mustMatch(CLIENT, INPUT, ZONE_MAP),
}

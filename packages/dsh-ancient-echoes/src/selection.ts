import { findTool, tools, type Tool } from '@ae/tools-sdk'

export const PRESETS = ['core', 'all', 'on-demand'] as const
export type Selection = (typeof PRESETS)[number] | string[]

export const GUIDE = 'ancient_echoes_guide'
export const CALL = 'ancient_echoes_call'

export const allTools: Tool[] = Object.values(tools)

/** The tools that get a definition of their own. */
export function selectTools(selection: Selection): Tool[] {
  if (Array.isArray(selection))
    return [...new Set(selection.flatMap((name) => findTool(name) ?? []))]
  return allTools.filter((tool) => selection === 'all' || (selection === 'core' && tool.core))
}

/** Finds a tool as a person or a model names it: in either spelling, with or without the prefix. */
export function findNamed(name: unknown, prefix: string): Tool | undefined {
  if (typeof name !== 'string') return undefined
  const plain = name.trim()
  const unprefixed = plain.startsWith(prefix) ? plain.slice(prefix.length) : plain
  return findTool(unprefixed.toLowerCase()) ?? findTool(plain.toLowerCase())
}

export function unknownTool(name: unknown, prefix: string): Error {
  const problem =
    typeof name === 'string'
      ? `There is no tool ${JSON.stringify(name.slice(0, 80))}.`
      : 'Name a tool.'
  const names = allTools.map(({ flatName }) => prefix + flatName).join(', ')
  return new Error(`invalid_argument: ${problem} tool must be one of: ${names}`)
}

import { quote, type Localized } from '@ae/contract'
import { invalidArgument, type AncientEchoesError } from '../errors/error.ts'
import { findTool, tools, type Tool } from '../input/catalogue.ts'

/** A preset, or a list of tool names in either spelling. */
export type ToolSelection = 'core' | 'all' | 'on-demand' | readonly string[]

const GUIDE = 'ancient_echoes_guide'
const CALL = 'ancient_echoes_call'

const TITLES: Record<'guide' | 'call', Localized> = {
  guide: { en: 'Ancient Echoes guide', zh: 'Ancient Echoes 使用指南' },
  call: { en: 'Call an Ancient Echoes tool', zh: '调用 Ancient Echoes 工具' },
}

export const allTools: readonly Tool[] = Object.values(tools)

/** Which tools a model is given, and under which names. */
export class Roster {
  readonly guideName: string
  /** The name of the one definition that reaches every tool, where they are given on demand. */
  readonly callName: string | undefined
  /** The tools that have a definition of their own. */
  readonly defined: readonly Tool[]
  readonly usable: readonly Tool[]
  readonly #prefix: string

  constructor(selection: ToolSelection, prefix: string) {
    this.#prefix = prefix
    this.guideName = prefix + GUIDE
    this.callName = selection === 'on-demand' ? prefix + CALL : undefined
    this.defined =
      typeof selection === 'string'
        ? allTools.filter((tool) => selection === 'all' || (selection === 'core' && tool.core))
        : [...new Set(selection.flatMap((name) => findTool(name) ?? []))]
    this.usable = this.callName ? allTools : this.defined
  }

  /** The names of the definitions. */
  get names(): string[] {
    const own = this.callName ? [this.guideName, this.callName] : [this.guideName]
    return [...own, ...this.namesOf(this.defined)]
  }

  nameOf(tool: Tool): string {
    return this.#prefix + tool.flatName
  }

  namesOf(tools: readonly Tool[]): string[] {
    return tools.map((tool) => this.nameOf(tool))
  }

  titleOf(name: string): Localized | undefined {
    const named = this.find(name)
    return typeof named === 'string' ? TITLES[named] : named?.title
  }

  /** What a model means by a name: in either spelling and any case, with or without the prefix. */
  find(name: unknown): Tool | 'guide' | 'call' | undefined {
    if (typeof name !== 'string') return undefined
    const whole = name.trim().toLowerCase()
    const prefix = this.#prefix.toLowerCase()
    const bare = whole.startsWith(prefix) ? whole.slice(prefix.length) : whole
    if ([bare, whole].includes(GUIDE)) return 'guide'
    if ([bare, whole].includes(CALL)) return 'call'
    return findTool(bare) ?? findTool(whole)
  }
}

export function noSuchTool(name: unknown, choices: readonly string[]): AncientEchoesError {
  const problem = name === undefined ? 'none was named' : `there is no tool ${quote(name)}`
  const message = `${problem}; it must be one of: ${choices.join(', ')}`
  return invalidArgument('tool', [{ path: 'tool', message }])
}

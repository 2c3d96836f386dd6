import { isObject, nearest, own, quote, type Issue } from '@ae/contract'
import type { AncientEchoes } from '../client/client.ts'
import { findTool, toolNames } from '../input/catalogue.ts'
import type { Defaults } from '../input/spelling/defaults.ts'
import { PRESETS, Roster, type ToolSelection } from './roster.ts'

/** Sentences for a model to pass on, where the user must change something in your host. */
export interface HostAdvice {
  /** How the user sets the key. */
  key?: string
  /** How the user switches on a tool that `tools` leaves out. */
  enableTool?: string
  /** How the user sets a default for a field. */
  setDefault?: (field: string) => string
}

export interface ToolkitOptions {
  client: Pick<AncientEchoes, 'call' | 'listDatasets'>
  /** `core` is ten tools, and `on-demand` one definition that reaches them all. Default: `core`. */
  tools?: ToolSelection
  /** Put before every name. */
  toolPrefix?: string
  /** Values for top-level fields that a call leaves out. A mistake in them throws nothing. */
  defaults?: Defaults | null
  /** The longest text of a result. Default: 60,000. */
  maxResultChars?: number
  /** The same in UTF-8 bytes. Default: no limit. */
  maxResultBytes?: number
  /** Definitions for OpenAI's strict mode. Default: false. */
  strict?: boolean
  advice?: HostAdvice
}

const MAX_TOOL_NAME = 64

type OptionRule = [isValid: (value: unknown) => boolean, expects: string]

const isOptional = (value: unknown, type: 'string' | 'function'): boolean =>
  value === undefined || typeof value === type

const CAP: OptionRule = [
  (it) => it === Infinity || (Number.isInteger(it) && (it as number) > 0),
  'a whole number above 0',
]

const RULES: Record<keyof ToolkitOptions, OptionRule> = {
  client: [(it) => isObject(it) && typeof it.call === 'function', 'an AncientEchoes client'],
  tools: [
    (it) =>
      PRESETS.some((preset) => preset === it) ||
      (Array.isArray(it) && it.every((name) => typeof name === 'string')),
    `${PRESETS.join(', ')} or a list of tool names`,
  ],
  toolPrefix: [
    (it) => typeof it === 'string' && /^[\w-]*$/.test(it),
    'made of letters, digits, _ and -',
  ],
  defaults: [() => true, 'anything'],
  maxResultChars: CAP,
  maxResultBytes: CAP,
  strict: [(it) => typeof it === 'boolean', 'true or false'],
  advice: [
    (it) =>
      isObject(it) &&
      isOptional(it.key, 'string') &&
      isOptional(it.enableTool, 'string') &&
      isOptional(it.setDefault, 'function'),
    'an object with any of the strings key and enableTool, and the function setDefault',
  ],
}

/** Settings get logged, and a key is easily pasted into the wrong one. */
export const hideKeys = (message: string): string =>
  message.replace(/\b(sk-|lxd_)[^\s"]*/g, '[redacted]')

/** Lists what `createToolkit` would refuse among the options given, for a host's own settings. */
export function checkToolkitOptions(
  options: Partial<Record<keyof ToolkitOptions, unknown>>,
): Issue[] {
  if (!isObject(options)) return [{ path: '', message: 'give an object with a client' }]
  const malformed = Object.entries(options).flatMap(([path, value]) => formIssues(path, value))
  const issues = malformed.length > 0 ? malformed : nameIssues(options as ToolkitOptions)
  return issues.map(({ path, message }) => ({ path, message: hideKeys(message) }))
}

function formIssues(path: string, value: unknown): Issue[] {
  const rule = own(RULES, path)
  if (value === undefined || rule?.[0](value)) return []
  if (rule) return [{ path, message: `${path} is ${quote(value)}, but must be ${rule[1]}` }]
  const names = Object.keys(RULES)
  const advice = nearest(path, names) ?? names.join(', ')
  return [{ path, message: `there is no option ${quote(path)}; use ${advice}` }]
}

function nameIssues({ tools = 'core', toolPrefix = '' }: ToolkitOptions): Issue[] {
  const issues: Issue[] = []
  const unknown = typeof tools === 'string' ? [] : tools.filter((name) => !findTool(name))
  if (unknown.length > 0) {
    const message = `tools names ${unknown.map(quote).join(', ')}, but the tools are (with . or _): ${toolNames.join(', ')}`
    issues.push({ path: 'tools', message })
  }
  const room = MAX_TOOL_NAME - Math.max(...new Roster(tools, '').names.map((it) => it.length))
  if (toolPrefix.length > room) {
    const message = `toolPrefix is ${quote(toolPrefix)}, but can be at most ${room} characters: a tool name is at most ${MAX_TOOL_NAME}`
    issues.push({ path: 'toolPrefix', message })
  }
  return issues
}

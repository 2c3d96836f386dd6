import { checkDefaults, DEFAULT_BASE_URL, findTool, isBaseUrl } from '@ae/tools-sdk'
import { allTools, CALL, GUIDE, PRESETS, selectTools, type Selection } from './selection.ts'

export interface Config {
  /** The name of the credential that holds the key. */
  apiKeyRef: string
  /** A plain-text key, for debugging: `--dump-config` prints it. */
  apiKey: string
  baseUrl: string
  tools: Selection
  toolPrefix: string
  /** For the whole call, waits included. */
  timeoutMs: number
  /** The cap on what the model sees. The canonical value stays whole. */
  maxResultChars: number
  /** The user's standing values, by field name. */
  defaults: Record<string, unknown>
  validate: boolean
}

/** The part of Standard Schema that dsh uses. */
interface ConfigSchema {
  readonly '~standard': {
    readonly version: 1
    readonly vendor: string
    validate(
      given: unknown,
    ): { value: Config; issues?: undefined } | { issues: { message: string }[] }
  }
}

const DEFAULTS: Config = {
  apiKeyRef: 'ANCIENT_ECHOES_TOKEN',
  apiKey: '',
  baseUrl: DEFAULT_BASE_URL,
  tools: 'core',
  toolPrefix: '',
  timeoutMs: 45_000,
  maxResultChars: 60_000,
  defaults: {},
  validate: true,
}

const MAX_TOOL_NAME = 64

const matches =
  (pattern: RegExp) =>
  (it: unknown): boolean =>
    typeof it === 'string' && pattern.test(it)
const isMap = (it: unknown): it is object =>
  typeof it === 'object' && it !== null && !Array.isArray(it)

// A table, because building a zod schema here would slow every start of dsh.
const RULES: Record<keyof Config, [isValid: (value: unknown) => boolean, allowed: string]> = {
  apiKeyRef: [
    matches(/^(?!lxd_)[A-Za-z_]\w*$/),
    'the name of a credential, such as ANCIENT_ECHOES_TOKEN: letters, digits and _, not starting with a digit',
  ],
  apiKey: [(it) => typeof it === 'string', 'a string'],
  baseUrl: [
    isBaseUrl,
    `an http or https URL such as ${DEFAULT_BASE_URL}, with no password, query or fragment`,
  ],
  tools: [
    (it) =>
      PRESETS.some((preset) => preset === it) ||
      (Array.isArray(it) && it.every((name) => typeof name === 'string')),
    `${PRESETS.join(', ')} or a list of tool names`,
  ],
  toolPrefix: [matches(/^[\w-]*$/), 'made of letters, digits, _ and -'],
  timeoutMs: [
    (it) => typeof it === 'number' && it > 0 && it < 2 ** 31,
    'a number of milliseconds above 0 and below 2^31',
  ],
  maxResultChars: [(it) => Number.isInteger(it) && (it as number) > 0, 'a whole number above 0'],
  defaults: [isMap, 'a map from field names to values'],
  validate: [(it) => typeof it === 'boolean', 'true or false'],
}

/** A load error goes to the log, so a key in the wrong place is not repeated. */
function shown(value: unknown): string {
  const json = JSON.stringify(value)
  return /\b(sk-|lxd_)/.test(json) ? 'what looks like a key' : json
}

function problemWith([key, value]: [string, unknown]): string[] {
  if (!Object.hasOwn(RULES, key))
    return [`there is no key ${shown(key)}; the keys are ${Object.keys(RULES).join(', ')}`]
  const [isValid, allowed] = RULES[key as keyof Config]
  const mayBeSecret = key === 'apiKey' || key === 'baseUrl'
  return isValid(value)
    ? []
    : [`${key} ${mayBeSecret ? '' : `is ${shown(value)}, but `}must be ${allowed}`]
}

function problemsWithCatalogue({ tools, toolPrefix, defaults }: Config): string[] {
  const unknown = Array.isArray(tools) ? tools.filter((name) => !findTool(name)) : []
  const longest = Math.max(
    ...[GUIDE, CALL, ...selectTools(tools).map((it) => it.flatName)].map((it) => it.length),
  )
  const problems = checkDefaults(defaults).map(({ message }) => `defaults: ${message}`)
  if (unknown.length > 0) {
    const allowed = allTools.map(({ name }) => name).join(', ')
    problems.push(`tools names ${shown(unknown)}, but the tools are (with . or _): ${allowed}`)
  }
  if (toolPrefix.length + longest > MAX_TOOL_NAME) {
    problems.push(
      `toolPrefix is ${shown(toolPrefix)}, but can be at most ${MAX_TOOL_NAME - longest} characters: a tool name is at most ${MAX_TOOL_NAME}`,
    )
  }
  return problems
}

export const Config: ConfigSchema = {
  '~standard': {
    version: 1,
    vendor: 'dsh-ancient-echoes',
    validate(given) {
      if (!isMap(given ?? {})) return { issues: [{ message: 'config must be a map' }] }
      // In YAML, a key with nothing after it is null.
      const entries = Object.entries(given ?? {}).filter(
        ([, it]) => it !== null && it !== undefined,
      )
      const value: Config = { ...DEFAULTS, ...Object.fromEntries(entries) }
      const malformed = entries.flatMap(problemWith)
      const problems = malformed.length > 0 ? malformed : problemsWithCatalogue(value)
      return problems.length > 0 ? { issues: problems.map((message) => ({ message })) } : { value }
    },
  },
}

import { checkDefaults, DEFAULT_BASE_URL, findTool, isBaseUrl } from '@ae/tools-sdk'
import * as z from 'zod'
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

/** The part of Standard Schema that dsh uses. It keeps the bundled zod out of the public types. */
interface ConfigSchema {
  readonly '~standard': {
    readonly version: 1
    readonly vendor: string
    validate(value: unknown): ConfigResult | Promise<ConfigResult>
  }
}
type ConfigResult =
  { value: Config; issues?: undefined } | { issues: readonly { message: string }[] }

const MAX_TOOL_NAME = 64

const looksLikeKey = (value: unknown): boolean => /\b(sk-|lxd_)/.test(String(value))

/** A load error goes to the log, so a key in the wrong place is not repeated. */
const shown = (value: unknown): string =>
  looksLikeKey(JSON.stringify(value)) ? 'what looks like a key' : JSON.stringify(value)

const expecting = (key: keyof Config, allowed: string) => ({
  error: ({ input }: { input: unknown }) => `${key} is ${shown(input)}, but must be ${allowed}`,
})

const fields = {
  apiKeyRef: z
    .string(
      expecting(
        'apiKeyRef',
        'the name of a credential, such as ANCIENT_ECHOES_TOKEN: letters, digits and _, not starting with a digit',
      ),
    )
    .regex(/^(?!lxd_)[A-Za-z_]\w*$/)
    .default('ANCIENT_ECHOES_TOKEN'),
  apiKey: z.string('apiKey must be a string').default(''),
  baseUrl: z
    .custom<string>(
      isBaseUrl,
      `baseUrl must be an http or https URL such as ${DEFAULT_BASE_URL}, with no password, query or fragment`,
    )
    .default(DEFAULT_BASE_URL),
  tools: z
    .union(
      [z.enum(PRESETS), z.array(z.string())],
      expecting('tools', `${PRESETS.join(', ')} or a list of tool names`),
    )
    .default('core'),
  toolPrefix: z
    .string(expecting('toolPrefix', 'made of letters, digits, _ and -'))
    .regex(/^[\w-]*$/)
    .default(''),
  timeoutMs: z
    .number(expecting('timeoutMs', 'a number of milliseconds above 0 and below 2^31'))
    .positive()
    .lt(2 ** 31)
    .default(45_000),
  maxResultChars: z
    .int(expecting('maxResultChars', 'a whole number above 0'))
    .positive()
    .default(60_000),
  defaults: z
    .record(z.string(), z.unknown(), expecting('defaults', 'a map from field names to values'))
    .default({}),
  validate: z.boolean(expecting('validate', 'true or false')).default(true),
}

function problemsOf({ tools, toolPrefix, defaults }: Config): string[] {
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

/** In YAML, a key with nothing after it is null. */
const withoutNulls = (config: unknown): unknown =>
  typeof config === 'object' || config === undefined
    ? Object.fromEntries(Object.entries(config ?? {}).filter(([, value]) => value !== null))
    : config

export const Config: ConfigSchema = z.preprocess(
  withoutNulls,
  z
    .strictObject(fields, {
      error: (issue) =>
        `${issue.code === 'unrecognized_keys' ? `there is no key ${shown(issue.keys)}` : 'config must be a map'}; the keys are ${Object.keys(fields).join(', ')}`,
    })
    .superRefine((config, context) =>
      problemsOf(config).forEach((problem) => context.addIssue(problem)),
    ),
)

import { DEFAULT_BASE_URL, isBaseUrl } from '@ae/tools-sdk'
import { checkToolkitOptions, type ToolkitOptions } from '@ae/tools-sdk/agent'

export interface Config {
  /** The name of the credential that holds the key. */
  apiKeyRef: string
  /** A plain-text key, for debugging: `--dump-config` prints it. */
  apiKey: string
  baseUrl: string
  tools: 'core' | 'all' | 'on-demand' | string[]
  toolPrefix: string
  /** For the whole call, waits included. */
  timeoutMs: number
  /** The cap on what the model sees. The canonical value stays whole. */
  maxResultChars: number
  /** The same in UTF-8 bytes. Default: 49,000, or none if `maxResultChars` is above 60,000. */
  maxResultBytes?: number
  /** Values for fields that a call leaves out. A mistake here is reported, and fails no load. */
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

/** Just under dsh's own cap of 50,000, which cuts blindly: one book's text can get another's name. */
const MAX_RESULT_BYTES = 49_000

/** Whoever raised the cap in characters wants longer results than the default in bytes allows. */
const byteCapOf = ({ maxResultChars, maxResultBytes }: Config): number | undefined =>
  maxResultBytes ?? (maxResultChars > DEFAULTS.maxResultChars ? undefined : MAX_RESULT_BYTES)

/** The keys that are the toolkit's options, which it checks itself. */
export function toolkitOptionsOf(config: Config): Omit<ToolkitOptions, 'client'> {
  const { tools, toolPrefix, defaults, maxResultChars } = config
  return { tools, toolPrefix, defaults, maxResultChars, maxResultBytes: byteCapOf(config) }
}

const KEYS = [...Object.keys(DEFAULTS), 'maxResultBytes']

const isMap = (it: unknown): it is object =>
  typeof it === 'object' && it !== null && !Array.isArray(it)

// A table, because building a zod schema here would slow every start of dsh.
const RULES: Partial<Record<string, [isValid: (value: unknown) => boolean, allowed: string]>> = {
  apiKeyRef: [
    (it) => typeof it === 'string' && /^(?!lxd_)[A-Za-z_]\w*$/.test(it),
    'the name of a credential, such as ANCIENT_ECHOES_TOKEN: letters, digits and _, not starting with a digit',
  ],
  apiKey: [(it) => typeof it === 'string', 'a string'],
  baseUrl: [
    isBaseUrl,
    `an http or https URL such as ${DEFAULT_BASE_URL}, with no password, query or fragment`,
  ],
  timeoutMs: [
    (it) => typeof it === 'number' && it > 0 && it < 2 ** 31,
    'a number of milliseconds above 0 and below 2^31',
  ],
  validate: [(it) => typeof it === 'boolean', 'true or false'],
}

/** A load error goes to the log, so a key in the wrong place is not repeated. */
function shown(value: unknown): string {
  const json = JSON.stringify(value)
  return /\b(sk-|lxd_)/.test(json) ? 'what looks like a key' : json
}

function problemWith([key, value]: [string, unknown]): string[] {
  if (!KEYS.includes(key)) return [`there is no key ${shown(key)}; the keys are ${KEYS.join(', ')}`]
  const rule = RULES[key]
  if (!rule || rule[0](value)) return []
  const mayBeSecret = key === 'apiKey' || key === 'baseUrl'
  return [`${key} ${mayBeSecret ? '' : `is ${shown(value)}, but `}must be ${rule[1]}`]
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
      const config: Config = { ...DEFAULTS, ...Object.fromEntries(entries) }
      const issues = [
        ...entries.flatMap(problemWith),
        ...checkToolkitOptions(toolkitOptionsOf(config)).map(({ message }) => message),
      ].map((message) => ({ message }))
      if (issues.length > 0) return { issues }
      const maxResultBytes = byteCapOf(config)
      return { value: { ...config, ...(maxResultBytes && { maxResultBytes }) } }
    },
  },
}

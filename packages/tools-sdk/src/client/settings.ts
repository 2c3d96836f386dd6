import { isObject, nearest, own, quote, type CallOptions, type Issue } from '@ae/contract'
import manifest from '../../package.json' with { type: 'json' }
import { invalidArgument } from '../errors/error.ts'
import { fromEnvironment } from '../transport/environment.ts'
import type { Fetch } from '../transport/fetch.ts'
import type { TransportSettings } from '../transport/settings.ts'
import type { ClientOptions } from './options.ts'

export const DEFAULT_BASE_URL = 'https://www.ancientechoes.ai'

/** The client's options, checked and complete. */
type Settings = TransportSettings & { validate: boolean }

type OptionRule = [isValid: (value: unknown) => boolean, expects: string]

const isCount = (value: unknown, least: number): boolean =>
  Number.isSafeInteger(value) && (value as number) >= least
// Past 2^31 ms a timer fires at once.
const isDuration = (value: unknown): boolean =>
  typeof value === 'number' && value > 0 && value < 2 ** 31

const DURATION: OptionRule = [isDuration, 'a number of milliseconds above 0 and below 2^31']
const BOOLEAN: OptionRule = [(it) => typeof it === 'boolean', 'true or false']
const FUNCTION: OptionRule = [(it) => typeof it === 'function', 'a function']

const CLIENT_RULES: Record<keyof ClientOptions, OptionRule> = {
  apiKey: [(it) => typeof it === 'string' || typeof it === 'function', 'a string or a function'],
  baseUrl: [
    isBaseUrl,
    `an http or https URL such as ${DEFAULT_BASE_URL}, with no password, query or fragment`,
  ],
  timeoutMs: DURATION,
  timeoutIncludesQueue: BOOLEAN,
  maxRetries: [(it) => isCount(it, 0), 'a whole number, 0 or more'],
  rateLimit: [
    (it) => it === false || (isObject(it) && isCount(it.calls, 1) && isDuration(it.perMs)),
    'false, or { calls, perMs } with both above 0',
  ],
  maxResponseBytes: [(it) => isCount(it, 1), 'a whole number above 0'],
  validate: BOOLEAN,
  onEvent: FUNCTION,
  onResponse: FUNCTION,
  userAgent: [(it) => typeof it === 'string' && /^[ -~]+$/.test(it), 'one line of ASCII'],
  fetch: FUNCTION,
}

const CALL_RULES: Record<keyof CallOptions, OptionRule> = {
  signal: [(it) => it === null || it instanceof AbortSignal, 'an AbortSignal'],
  timeoutMs: DURATION,
}

/** Whether a value can be a client's `baseUrl`. */
export function isBaseUrl(value: unknown): boolean {
  if (typeof value !== 'string' || !URL.canParse(value)) return false
  const { protocol, username, password, search, hash } = new URL(value)
  return /^https?:$/.test(protocol) && username + password + search + hash === ''
}

/** No message shows a value: a key in the wrong place would be printed. */
function assertOptions(options: unknown, rules: Record<string, OptionRule>): void {
  if (!isObject(options)) {
    throw invalidArgument('options', [
      { path: '', message: `give an object with any of ${Object.keys(rules).join(', ')}` },
    ])
  }
  const issues = Object.entries(options).flatMap(([path, value]): Issue[] => {
    const rule = own(rules, path)
    if (value === undefined || rule?.[0](value)) return []
    if (rule) return [{ path, message: `${path} must be ${rule[1]}` }]
    const names = Object.keys(rules)
    return [
      {
        path,
        message: `there is no option ${quote(path)}; use ${nearest(path, names) ?? names.join(', ')}`,
      },
    ]
  })
  if (issues.length > 0) throw invalidArgument('options', issues)
}

export const assertCallOptions = (options: CallOptions): void => assertOptions(options, CALL_RULES)

function baseUrlFromEnvironment(): string | undefined {
  const url = fromEnvironment('ANCIENT_ECHOES_BASE_URL')
  const name = 'baseUrl (from ANCIENT_ECHOES_BASE_URL)'
  assertOptions({ [name]: url }, { [name]: CLIENT_RULES.baseUrl })
  return url
}

export function settingsOf(options: ClientOptions<Fetch>): Settings {
  assertOptions(options, CLIENT_RULES)
  const { origin, pathname } = new URL(
    options.baseUrl ?? baseUrlFromEnvironment() ?? DEFAULT_BASE_URL,
  )
  const prefix = pathname.replace(/\/+$/, '').replace(/\/api\/v1(\/tools)?$/, '')

  return {
    apiKey: options.apiKey,
    apiUrl: `${origin}${prefix}/api/v1`,
    timeoutMs: options.timeoutMs ?? 45_000,
    timeoutIncludesQueue: options.timeoutIncludesQueue ?? false,
    maxRetries: options.maxRetries ?? 2,
    rateLimit: options.rateLimit ?? { calls: 30, perMs: 60_000 },
    maxResponseBytes: options.maxResponseBytes ?? 16 * 2 ** 20,
    validate: options.validate ?? true,
    onEvent: options.onEvent,
    onResponse: options.onResponse,
    userAgent: [options.userAgent, `ae-tools-sdk/${manifest.version}`].filter(Boolean).join(' '),
    fetch: options.fetch,
  }
}

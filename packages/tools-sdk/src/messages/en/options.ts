import { quote } from '@ae/contract'

/** What an option takes. A wrong `secret`, `keySource` or `url` is never repeated. */
export type OptionKind =
  | 'anything'
  | 'boolean'
  | 'function'
  | 'duration'
  | 'count'
  | 'size'
  | 'cap'
  | 'url'
  | 'secret'
  | 'keySource'
  | 'variable'
  | 'header'
  | 'signal'
  | 'rateLimit'
  | 'client'
  | 'tools'
  | 'prefix'
  | 'finder'
  | 'advice'

/** Options. */
export interface OptionParams {
  /** The options are not an object. */
  options_not_an_object: { options: string[] }
  /** There is no option of that name. */
  unknown_option: { option: string; options: string[]; nearest?: string }
  /** An option's value is of the wrong kind. */
  invalid_option: { option: string; expects: OptionKind; value?: string }
}

export type OptionWords = { [Code in keyof OptionParams]: (params: OptionParams[Code]) => string }

const KINDS: Record<OptionKind, string> = {
  anything: 'anything',
  boolean: 'true or false',
  function: 'a function',
  duration: 'a number of milliseconds above 0 and below 2^31',
  count: 'a whole number, 0 or more',
  size: 'a whole number above 0',
  cap: 'a whole number above 0',
  url: 'an http or https URL such as https://www.ancientechoes.ai, with no password, query or fragment',
  secret: 'a string',
  keySource: 'a string or a function',
  variable:
    'the name of a credential, such as ANCIENT_ECHOES_TOKEN: letters, digits and _, not starting with a digit',
  header: 'one line of ASCII',
  signal: 'an AbortSignal',
  rateLimit: 'false, or { calls, perMs } with both above 0',
  client: 'an AncientEchoes client',
  tools: 'core, all, on-demand or a list of tool names',
  prefix: 'made of letters, digits, _ and -',
  finder: 'a function, or { load } with a function that loads one',
  advice: 'an object with any of the strings key and enableTool, and the function setDefault',
}

export const optionProblems: OptionWords = {
  options_not_an_object: ({ options }) => `give an object with any of ${options.join(', ')}`,
  unknown_option: ({ option, options, nearest }) =>
    `there is no option ${quote(option)}; use ${nearest ?? options.join(', ')}`,
  invalid_option: ({ option, expects, value }) =>
    `${option} ${value === undefined ? '' : `is ${value}, but `}must be ${KINDS[expects]}`,
}

import { isBlank, isObject, nearest, type Issue, type JsonObject } from '@ae/contract'
import { hideKeys, looksLikeKey } from '../errors/keys.ts'
import type { Tool } from '../input/catalogue.ts'
import { checkDefaults, takesDefault, type Defaults } from '../input/defaults.ts'
import { allTools } from './roster.ts'
import { unquote } from './unquote.ts'

interface Mistake extends Issue {
  /** The field that the default was meant to fill, where that is clear. */
  meantFor?: string
}

/** A user's `defaults`, sorted into those that work and those that do not. */
export interface UserDefaults {
  inForce: Defaults
  mistakes: Mistake[]
}

/** A name less like a field than this is only reported: refusing calls for it would be a guess. */
const CLEARLY_MISSPELT = 0.5

/** A library may well be named `sk-classics`. */
const SHORTEST_KEY = 19

const NOT_A_MAP =
  'defaults must be a map from field names to values, such as { anxing_code: "C5VUC" }, so none is used'

export function readDefaults(given: unknown): UserDefaults {
  if (isBlank(given)) return { inForce: {}, mistakes: [] }
  if (!isObject(given)) return { inForce: {}, mistakes: [{ path: '', message: NOT_A_MAP }] }

  // An unset variable, or a YAML key with nothing after it, sets no default.
  const entries = Object.entries(given)
    .map(([name, value]) => [name, unquote(value)] as const)
    .filter(([, value]) => !isBlank(value))
  const issues = entries.flatMap(([name, value]) => issuesOf(name, value))
  const inForce = Object.fromEntries(
    entries.filter(([name]) => !issues.some(({ path }) => path === name)),
  )
  return { inForce, mistakes: issues.map((issue) => mistakeOf(issue, given[issue.path])) }
}

/** Models are shown the defaults, and "dataset key" is easily taken for the account's key. */
function issuesOf(path: string, value: unknown): Issue[] {
  const isApiKey =
    typeof value === 'string' && value.length >= SHORTEST_KEY && looksLikeKey(value.trim())
  return isApiKey
    ? [{ path, message: `${path} holds what looks like an API key, which must not reach a model` }]
    : checkDefaults({ [path]: value })
}

function mistakeOf({ path, message }: Issue, value: unknown): Mistake {
  const meantFor = fieldMeantBy(path, value)
  const fix = fixFor(path, value, meantFor)
  return { path: hideKeys(path), message: hideKeys(`in defaults, ${message}. ${fix}`), meantFor }
}

const suits = (field: string, value: unknown): boolean =>
  checkDefaults({ [field]: value }).length === 0

const lacksQuotes = (field: string, value: unknown): boolean =>
  typeof value === 'number' && !suits(field, value) && suits(field, String(value))

/** A like name is not enough: `timeoutMs: 30000`, indented too far, is no default for `time`. */
function fieldMeantBy(name: string, value: unknown): string | undefined {
  const fields = allTools.flatMap((tool) => Object.keys(tool.input.fields ?? {}))
  if (fields.includes(name)) return name
  const field = nearest(name, fields, CLEARLY_MISSPELT)
  return field && (suits(field, value) || lacksQuotes(field, value)) ? field : undefined
}

function fixFor(name: string, value: unknown, meantFor: string | undefined): string {
  if (meantFor === undefined) return `Rename or remove ${name}.`
  if (meantFor !== name) return `Rename ${name} to ${meantFor}.`
  // YAML has dropped any leading zero before the number gets here.
  return lacksQuotes(name, value)
    ? `Put it in quotes, with any leading zero: ${name}: "${value}".`
    : `Correct or remove ${name}.`
}

/** The mistakes that touch one call: those meant for a field that a default would fill. */
export function mistakesMetBy(tool: Tool, input: JsonObject, { mistakes }: UserDefaults): Issue[] {
  return mistakes.flatMap(({ meantFor: path, message }) => {
    const wouldFill = path !== undefined && takesDefault(input, tool.input, path)
    return wouldFill
      ? { path, message: `${path} was left out, and its default cannot be used: ${message}` }
      : []
  })
}

import {
  isBlank,
  isObject,
  joinPath,
  own,
  parseJson,
  quote,
  toHalfWidth,
  type Field,
  type JsonObject,
  type Localized,
} from '@ae/contract'
import { termsFor } from '../almanac/everyday-words.ts'
import { sizeProblem } from '../size-limit.ts'
import { spellZone } from '../moment/zones.ts'
import { readScalar } from './scalars.ts'

/** One thing that `normalizeInput` did. */
export interface Note {
  path: string
  /**
   * `spelling` is the same value, written properly. `word` is another word for the same thing, and
   * `default` a standing value: whoever reads the result should hear of those two.
   */
  kind: 'spelling' | 'word' | 'default'
  message: string
  /** Set when the person should check the repair. `inspectInput` lists it among the warnings. */
  warning?: Localized
}

/** Gives the value in the form that the field wants, or as it was, and adds a note for each repair. */
export function repair(value: unknown, field: Field, path: string, notes: Note[]): unknown {
  const { items } = field
  const read = typeof value === 'string' ? (readString(value, field) ?? value) : value
  if (!Object.is(read, value)) notes.push(respelt(path, value, read))

  if (items && Array.isArray(read)) {
    return read.map((item, index) => repair(item, items, joinPath(path, index), notes))
  }
  return field.fields && isObject(read) ? repairObject(read, field, path, notes) : read
}

const respelt = (path: string, from: unknown, to: unknown): Note => ({
  path,
  kind: 'spelling',
  message: `${path || 'the input'}: read ${quote(from)} as ${quote(to)}`,
})

function readString(text: string, field: Field): unknown {
  if (field.type !== 'array' && field.type !== 'object') return readScalar(text, field)
  const parsed = parseJson(text)
  const fits = field.type === 'array' ? Array.isArray(parsed) : isObject(parsed)
  return fits && !sizeProblem(parsed) ? parsed : undefined
}

function repairObject(object: JsonObject, spec: Field, parent: string, notes: Note[]): JsonObject {
  const entries = Object.entries(object).flatMap(([name, value]): [string, unknown][] => {
    const field = own(spec.fields, name)
    if (!field) return [[name, value]]
    const path = joinPath(parent, name)
    // As an offset, 0800 is hours and minutes, not eight hundred.
    if (
      isChecked(spec, name, 'offset') &&
      typeof value === 'string' &&
      /^\s*[+-]?0\d{3}\s*$/.test(toHalfWidth(value))
    ) {
      return [[name, value]]
    }
    const repaired = repair(repairName(value, name, spec, path, notes), field, path, notes)
    if (field.required || !saysNothing(repaired, value, field)) return [[name, repaired]]
    if (value !== undefined)
      notes.push({ path, kind: 'spelling', message: `${path}: left out, as it was blank` })
    return []
  })
  return Object.fromEntries(entries)
}

function saysNothing(repaired: unknown, original: unknown, field: Field): boolean {
  if (repaired === null) return !field.nullable
  if (isBlank(repaired)) return !field.values?.includes(repaired as string)
  // Some models fill every field of an unused object with null.
  const given = typeof original === 'string' ? parseJson(original) : original
  const hadMembers = isObject(given) && Object.keys(given).length > 0
  return hadMembers && isObject(repaired) && Object.keys(repaired).length === 0
}

const isChecked = (
  { checks = [] }: Field,
  name: string,
  kind: 'zone' | 'offset' | 'almanac-term',
): boolean => checks.some((check) => check.kind === kind && check.field === name)

/** Zones and almanac terms are free text to the schema, and names to the checks on their object. */
function repairName(
  value: unknown,
  name: string,
  object: Field,
  path: string,
  notes: Note[],
): unknown {
  if (typeof value !== 'string') return value

  let proper: string | undefined
  if (isChecked(object, name, 'zone'))
    proper = spellZone(toHalfWidth(value).trim().replaceAll(' ', '_'))
  if (isChecked(object, name, 'almanac-term')) {
    const [term, ...others] = termsFor(value)
    if (others.length === 0) proper = term
    if (proper && proper !== value.replace(/\s/g, '')) {
      notes.push({
        path,
        kind: 'word',
        message: `${path}: used the almanac's term ${proper} for ${quote(value)}`,
      })
      return proper
    }
  }
  if (proper && proper !== value) notes.push(respelt(path, value, proper))
  return proper ?? value
}

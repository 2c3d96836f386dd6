// What one value spells in its field. The repair applies a reading, and the refusal quotes a doubt.
import {
  isBlank,
  momentsOf,
  own,
  quote,
  type Field,
  type JsonObject,
  type MomentFields,
  type MomentRole,
} from '@ae/contract'
import { termsFor } from '../read/words/activities.ts'
import type { Manner } from './notes.ts'
import { readChoice } from '../read/choices.ts'
import { readBoolean } from '../read/flags.ts'
import { readNumber } from '../read/numbers.ts'
import { otherSexWarning, readPillars } from '../read/pillars.ts'
import { isDoubt, type Doubt } from '../read/plain.ts'
import { UNIT_READERS } from '../read/units.ts'
import { READERS, type Said, type Statement } from '../spelling/roles.ts'

export interface Reading extends Manner {
  /** None if all that the text says belongs in other fields. */
  value?: unknown
  /** What it says of other fields, where the call left them blank. */
  others?: JsonObject
}

type Outcome = Reading | Doubt | undefined

/** Reads one field of an object, whose checks say what the field means. */
export function readField(object: JsonObject, name: string, spec: Field): Outcome {
  const [value, field] = [object[name], own(spec.fields, name)]
  if (!field || field.anyType || field.either || isBlank(value)) return undefined
  const [moment, role] = roleOf(name, spec) ?? []
  const text = textOf(value, field, role)
  if (text === undefined || isWellFormed(value, field)) return undefined

  if (moment && role) return readRole(text, role, moment, field, object)
  const kind = checkOn(name, spec)
  if (kind === 'almanac-term') return readAlmanacTerm(text)
  if (kind === 'pillars') return readChart(text, object, spec)
  return readValue(value, field)
}

/** Reads a value by its field's type alone, as for an item of a list. */
export function readValue(value: unknown, field: Field): Outcome {
  const text = textOf(value, field)
  if (text === undefined || isWellFormed(value, field)) return undefined
  if (field.clock) return readRole(text, 'text', {}, field, {})
  if (field.type === 'string') return field.values && readChoice(text, field.values as string[])
  if (field.type === 'array' || field.type === 'object') return undefined
  const readCount = field.unit ? UNIT_READERS[field.unit] : readNumber
  const read = field.type === 'boolean' ? readBoolean(text) : readCount(text)
  return read === undefined || isDoubt(read) ? read : { value: read }
}

/** Whether a field takes any words at all, so that few of them can be told from a value. */
export function isFreeText(name: string, spec: Field): boolean {
  const { type, values, clock } = spec.fields![name]!
  return type === 'string' && !values && !clock && !roleOf(name, spec) && !checkOn(name, spec)
}

/** A number is read as its digits where no number is wanted: 20270509 for a date, 1 for true. */
function textOf(value: unknown, field: Field, role?: MomentRole): string | undefined {
  if (typeof value === 'string') return value
  // A short year is read for the sake of its doubt.
  if (role === 'year' && typeof value === 'number' && value < 100) return String(value)
  const takesDigits = field.type === 'boolean' || field.clock || (role && field.type === 'string')
  return typeof value === 'number' && takesDigits ? String(value) : undefined
}

const isWellFormed = (value: unknown, { clock, pattern }: Field): boolean =>
  typeof value === 'string' && !!clock && !!pattern && RegExp(pattern, 'u').test(value)

function roleOf(name: string, spec: Field): [MomentFields, MomentRole] | undefined {
  const roles = Object.keys(READERS) as MomentRole[]
  for (const moment of momentsOf(spec)) {
    const role = roles.find((it) => moment[it] === name)
    if (role) return [moment, role]
  }
  const kind = checkOn(name, spec)
  return kind === 'zone' || kind === 'offset' ? [{ [kind]: name }, kind] : undefined
}

const checkOn = (name: string, { checks = [] }: Field): string | undefined =>
  checks.find((check) => 'field' in check && check.field === name)?.kind

function readRole(
  text: string,
  role: MomentRole,
  moment: MomentFields,
  field: Field,
  object: JsonObject,
): Outcome {
  const given = (other: MomentRole): unknown => {
    const value = moment[other] && object[moment[other]]
    return isBlank(value) ? undefined : value
  }
  const statement = READERS[role]!(text, { moment, form: field.clock, given })
  if (!statement || isDoubt(statement)) return statement
  const { says, ...manner }: Statement = statement
  const { [role]: value, ...rest } = says
  const others = placeOthers(rest, moment, object)
  return others.doubt ? { doubt: others.doubt } : { ...manner, value, others: others.fields }
}

/** Finds the fields for what a text says beside its own value, unless the call says otherwise. */
function placeOthers(
  says: Said,
  moment: MomentFields,
  object: JsonObject,
): { fields?: JsonObject; doubt?: string } {
  const fields: JsonObject = {}
  for (const [role, value] of Object.entries(says) as [MomentRole, unknown][]) {
    if (value === undefined) continue
    const usesAlias = role === 'zone' && moment.zoneAlias && !isBlank(object[moment.zoneAlias])
    const name = usesAlias ? moment.zoneAlias : moment[role]
    if (!name) {
      const doubt = whyNoField(role, value, moment)
      if (doubt) return { doubt }
    } else if (isBlank(object[name])) {
      fields[name] = value
    } else if (object[name] !== value) {
      const conflict = `That means ${name} ${quote(value)}, but the call gives ${quote(object[name])}`
      return { doubt: `${conflict}: correct one of the two.` }
    }
  }
  return { fields }
}

function whyNoField(role: MomentRole, value: unknown, { lunar }: MomentFields): string | undefined {
  if (role === 'sex' || (role === 'leap' && lunar)) return undefined
  if (role !== 'calendar' && role !== 'leap') return `The tool has no field for the ${role} in it.`
  if (value === (lunar ? 'lunar' : 'solar')) return undefined
  return lunar
    ? 'That is a Gregorian date, and the tool takes a lunar one.'
    : 'That is a lunar date, and the tool takes a Gregorian one: have AE convert it first.'
}

function readAlmanacTerm(text: string): Outcome {
  const [term, ...others] = termsFor(text)
  if (!term || others.length > 0) return undefined
  if (term === text.replace(/\s/g, '')) return { value: term }
  return {
    value: term,
    isWord: true,
    account: `used the almanac's term ${term} for ${quote(text)}`,
  }
}

function readChart(text: string, object: JsonObject, spec: Field): Outcome {
  const chart = readPillars(text)
  if (!chart) return undefined
  const moment = momentsOf(spec)[0] ?? {}
  const { fields, doubt } = placeOthers({ sex: chart.isMale }, moment, object)
  // Any text is valid here, so a doubt would go unheard.
  const warn = doubt ? otherSexWarning(moment.sex!) : undefined
  return { value: chart.pillars, others: fields, isWord: chart.hasLookAlike, warn }
}

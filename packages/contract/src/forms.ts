// Finding the part of the model that speaks of a value, through unions and maps.
import { isBroken, isWithin } from './conditions.ts'
import type { Field } from './model.ts'
import { isObject, own, type JsonObject } from './values.ts'

/** What an object says of a field: the listed one or, in a map, its values. */
export const memberOf = (object: Field, name: string): Field | undefined =>
  own(object.fields, name) ?? object.rest

/** A union's forms, those of unions inside it too. Any other field is its own only form. */
export const formsOf = (field: Field): Field[] => field.either?.flatMap(formsOf) ?? [field]

/** The form of a union that a value comes closest to, or the field itself if none has its type. */
export function formOf(field: Field, value: unknown): Field {
  if (!field.either) return field
  const forms = formsOf(field).filter((form) => hasTypeOf(form, value))
  const faults = forms.map((form) => countFaults(form, value))
  return forms[faults.indexOf(Math.min(...faults))] ?? field
}

export function hasTypeOf({ type }: Field, value: unknown): boolean {
  if (type === 'array') return Array.isArray(value)
  if (type === 'object') return isObject(value)
  return typeof value === (type === 'integer' ? 'number' : type)
}

/** A wrong tag, such as `kind`, says more about which form was meant than other faults do. */
const WRONG_TAG = 100

/** Roughly how far a value is from fitting, and 0 if it fits. It ranks forms, and refuses nothing. */
export function countFaults(field: Field, value: unknown): number {
  if (field.anyType || (value === null && field.nullable)) return 0
  const form = formOf(field, value)
  const { type, items, values } = form
  if (!isWithin(value, form)) return values?.length === 1 ? WRONG_TAG : 1
  if (form.either || !hasTypeOf(form, value)) return 1
  if (Array.isArray(value)) return sum(value.map((item) => countFaults(items!, item)))
  if (isObject(value)) return faultsInside(form, value)
  return type === 'integer' && !Number.isInteger(value) ? 1 : 0
}

function faultsInside(form: Field, object: JsonObject): number {
  const given = Object.entries(object).filter(([, value]) => value !== undefined)
  const wrong = given.map(([name, value]) => {
    const member = memberOf(form, name)
    return member ? countFaults(member, value) : Number(!form.open)
  })
  const missing = Object.entries(form.fields ?? {}).filter(
    ([name, { required }]) => required && object[name] === undefined,
  )
  const broken = (form.rules ?? []).filter((rule) => isBroken(rule, object))
  return sum(wrong) + missing.length + broken.length
}

const sum = (numbers: number[]): number => numbers.reduce((total, it) => total + it, 0)

/** What a field takes, without its explanations and without the fields inside it. */
export function limitsOf(field: Field): Field {
  const {
    brief: _,
    detail: __,
    label,
    fields,
    items,
    rest,
    keys,
    rules,
    checks,
    required,
    either,
    ...limits
  } = field
  // The form of a date says more than its pattern does.
  const patterns = field.clock && { pattern: undefined, notPattern: undefined }
  return { ...limits, ...patterns, ...(either && { either: either.map(limitsOf) }) }
}

import {
  isBlank,
  isObject,
  joinPath,
  own,
  parseJson,
  quote,
  type Field,
  type JsonObject,
} from '@ae/contract'
import { readStructure } from './lists.ts'
import { repairNote, type Note } from './notes.ts'
import { isFreeText, readField, readValue, type Reading } from './read-field.ts'
import { isWordForNothing } from '../read/flags.ts'
import { isDoubt } from '../read/plain.ts'
import { repairUnion } from './unions.ts'

/** Gives the value in the form that the field wants, or as it was, and adds a note for each repair. */
export function repair(value: unknown, field: Field, path: string, notes: Note[]): unknown {
  if (field.anyType) return value
  if (field.either)
    return repairUnion(value, field, notes, (form, made) => repair(value, form, path, made))

  if (isSingle(field)) {
    const reading = readValue(value, field)
    if (!reading || isDoubt(reading) || reading.value === value) return value
    notes.push(repairNote(path, value, reading.value, reading))
    return reading.value
  }

  const read = readStructure(value, field) ?? value
  if (!Object.is(read, value)) notes.push(repairNote(path, value, read))
  const { items } = field
  if (items && Array.isArray(read))
    return read.map((item, index) => repair(item, items, joinPath(path, index), notes))
  return field.type === 'object' && isObject(read) ? repairObject(read, field, path, notes) : read
}

const isSingle = ({ type, anyType, either }: Field): boolean =>
  type !== 'array' && type !== 'object' && !anyType && !either

function repairObject(given: JsonObject, spec: Field, parent: string, notes: Note[]): JsonObject {
  if (!spec.fields && !spec.rest) return given
  const object = { ...given }
  const names = Object.keys(given)
  for (const name of names) {
    const path = joinPath(parent, name)
    const field = own(spec.fields, name)
    if (!field) {
      if (spec.rest) object[name] = repair(given[name], spec.rest, path, notes)
    } else if (standsForNothing(given, name, spec, parent)) {
      leaveOut(object, name, field, path, notes)
    } else if (!isSingle(field)) {
      object[name] = repair(given[name], field, path, notes)
      if (!field.required && wasEmptied(object[name], given[name]))
        leaveOut(object, name, field, path, notes)
    }
  }

  // A text may speak of other fields, and is held against them only once they have been read.
  let waiting = names
  for (let count = Infinity; waiting.length < count;) {
    count = waiting.length
    waiting = waiting.filter((name) => {
      const reading = readField(object, name, spec)
      if (reading && !isDoubt(reading)) apply(reading, object, name, parent, notes)
      return isDoubt(reading)
    })
  }
  return object
}

function apply(
  reading: Reading,
  object: JsonObject,
  name: string,
  parent: string,
  notes: Note[],
): void {
  const [path, from] = [joinPath(parent, name), object[name]]
  const others = Object.entries(reading.others ?? {})
  if (reading.value === undefined) {
    delete object[name]
    const fields = others.map(([other, value]) => `${other} ${quote(value)}`).join(', ')
    const account = fields
      ? `read ${quote(from)} as ${fields}`
      : `left out ${quote(from)}, which other fields repeat`
    notes.push(repairNote(path, from, undefined, { ...reading, account }))
  } else if (reading.value !== from) {
    object[name] = reading.value
    notes.push(repairNote(path, from, reading.value, reading))
  }
  for (const [other, value] of others) {
    object[other] = value
    const at = joinPath(parent, other)
    const message = `${at}: took ${quote(value)} from ${quote(from)} in ${name}`
    notes.push({ path: at, kind: 'spelling', message })
  }
}

/** A blank in an optional field, or a word such as `null` in place of a value. */
function standsForNothing(object: JsonObject, name: string, spec: Field, parent: string): boolean {
  const [value, field] = [object[name], spec.fields![name]!]
  if (value === null) return !field.required && !field.nullable
  if (field.values?.includes(value as string) || (field.anyType && value !== undefined))
    return false
  if (isBlank(value)) return !field.required
  if (field.items && Array.isArray(value) && value.length === 1)
    return typeof value[0] === 'string' && isWordForNothing(value[0], true)
  if (typeof value !== 'string') return false
  const isText = isFreeText(name, spec)
  // Inside a conversation, a message may well be "None".
  if (isText && field.required && parent) return false
  return isWordForNothing(value, isText) && !readField(object, name, spec)
}

/** Some models fill every field of an unused object with null. */
function wasEmptied(repaired: unknown, original: unknown): boolean {
  const given = typeof original === 'string' ? parseJson(original) : original
  const hadMembers = isObject(given) && Object.keys(given).length > 0
  return hadMembers && isObject(repaired) && Object.keys(repaired).length === 0
}

function leaveOut(
  object: JsonObject,
  name: string,
  field: Field,
  path: string,
  notes: Note[],
): void {
  const value = object[name]
  const isWord = (typeof value === 'string' && !isBlank(value)) || Array.isArray(value)
  if (isWord && field.nullable) {
    object[name] = null
    notes.push(repairNote(path, value, null))
    return
  }
  delete object[name]
  if (value === undefined) return
  const cause = isWord ? `${quote(value)} stands for no value` : 'it was blank'
  notes.push({ path, kind: 'spelling', message: `${path}: left out, as ${cause}` })
}

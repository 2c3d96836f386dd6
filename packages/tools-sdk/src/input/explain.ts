import {
  clip,
  fieldAt,
  formatPath,
  formOf,
  isObject,
  joinPath,
  nearest,
  quote,
  valueAt,
  type Field,
  type Issue,
} from '@ae/contract'
import type * as z from 'zod'
import { readField, readValue } from './fields/read-field.ts'
import { isDoubt } from './read/plain.ts'

export const MAX_ISSUES = 50

/** Puts a zod issue in plain words, from what the contract says of the field. */
export function explain(issue: z.core.$ZodIssue, root: Field, input: unknown): Issue[] {
  const path = formatPath(issue.path)
  if (issue.code === 'custom' && issue.params?.isRule) {
    const object = formatPath(issue.path.slice(0, -issue.params.depth || undefined))
    return [{ path, message: object ? `in ${object}: ${issue.message}` : issue.message }]
  }

  const field = fieldAt(root, issue.path, input)!
  if (issue.code === 'unrecognized_keys') {
    return issue.keys.slice(0, MAX_ISSUES).map((key) => unknownField(path, key, field))
  }
  const value = valueAt(input, issue.path)
  const name = path || 'the input'
  if (value === undefined) return [{ path, message: `${name} is required: ${field.expects}` }]

  const [parent, key] = [issue.path.slice(0, -1), issue.path.at(-1)]
  const object = valueAt(input, parent)
  const reading =
    typeof key === 'string' && isObject(object)
      ? readField(object, key, formOf(fieldAt(root, parent, input)!, object))
      : readValue(value, field)
  const message = `${name} must be ${field.expects}, not ${quote(value)}`
  const hint = field.clock && typeof value === 'string' ? field.brief : undefined
  return [{ path, message: withCause(message, reading, hint) }]
}

/** A refusal, followed by the reason why its value was not read, if a reader knows one. */
export function withCause(message: string, reading: unknown, otherwise?: string): string {
  const cause = isDoubt(reading) ? reading.doubt : otherwise
  return cause ? `${message}. ${cause}` : message
}

function unknownField(parent: string, key: string, object: Field): Issue {
  const names = Object.keys(object.fields ?? {})
  const path = joinPath(parent, clip(key, 60))
  const suggestion = nearest(key, names)
  const advice = suggestion
    ? `the nearest is ${suggestion}`
    : `the fields are ${names.join(', ') || 'none'}`
  return { path, message: `there is no field ${quote(path)}; ${advice}` }
}

import {
  clip,
  fieldAt,
  formatPath,
  joinPath,
  nearest,
  quote,
  valueAt,
  type Field,
  type Issue,
} from '@ae/contract'
import type * as z from 'zod'
import { whyNotWritable } from './spelling/written.ts'

export const MAX_ISSUES = 50

/** Puts a zod issue in plain words, from what the contract says of the field. */
export function explain(issue: z.core.$ZodIssue, root: Field, input: unknown): Issue[] {
  const path = formatPath(issue.path)
  if (issue.code === 'custom' && issue.params?.isRule) {
    const object = formatPath(issue.path.slice(0, -issue.params.depth || undefined))
    return [{ path, message: object ? `in ${object}: ${issue.message}` : issue.message }]
  }

  const field = fieldAt(root, issue.path)!
  if (issue.code === 'unrecognized_keys') {
    return issue.keys.slice(0, MAX_ISSUES).map((key) => unknownField(path, key, field))
  }
  const value = valueAt(input, issue.path)
  const name = path || 'the input'
  if (value === undefined) return [{ path, message: `${name} is required: ${field.expects}` }]

  const cause =
    field.clock && typeof value === 'string' && (whyNotWritable(value, field.clock) ?? field.brief)
  const message = `${name} must be ${field.expects}, not ${quote(value)}`
  return [{ path, message: cause ? `${message}. ${cause}` : message }]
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

// What the generated schemas need beyond zod's own checks, or in plainer words than those give.
import * as z from 'zod'
import { countFaults, formOf, formsOf } from './forms.ts'
import type { Field } from './model.ts'
import { canonicalJson, isObject, type JsonObject } from './values.ts'
import { ruleSentences } from './wording/rules.ts'
import { quote } from './wording/words.ts'

type Context = z.core.$RefinementCtx

/** An issue that brings its own sentence, as a broken rule does. */
const complain = (context: Context, path: PropertyKey[], message: string): void =>
  context.addIssue({ code: 'custom', path, message, params: { isRule: true, depth: path.length } })

export const noRepeats = (): z.core.$ZodCheck<unknown[]> =>
  z.superRefine<unknown[]>((items, context) => {
    const seen = new Set<string>()
    for (const [index, item] of items.entries()) {
      const text = canonicalJson(item)
      if (seen.has(text)) {
        complain(context, [index], `${quote(item)} is given twice, and no item may repeat`)
      }
      seen.add(text)
    }
  })

export const sizeFits = (object: Field): z.core.$ZodCheck<JsonObject> =>
  z.superRefine<JsonObject>((value, context) => {
    const { minProperties: least = 0, maxProperties: most = Infinity } = object
    const { length } = Object.keys(value)
    if (length >= least && length <= most) return
    const bound = length < least ? `at least ${least}` : `at most ${most}`
    complain(context, [], `the number of fields must be ${bound}, not ${length}`)
  })

/** Holds the name of each field to `schema`, which is that of `keys`. */
export const namesFit = (keys: Field, schema: z.ZodType): z.core.$ZodCheck<JsonObject> =>
  z.superRefine<JsonObject>((object, context) => {
    for (const name of Object.keys(object)) {
      if (schema.safeParse(name).success) continue
      complain(context, [name], `each name must be ${keys.expects}, not ${quote(name)}`)
    }
  })

/** A union, with a schema for each of its forms. A refusal speaks only of the closest form. */
export const unionOf = (union: Field, schemas: z.ZodType[]): z.ZodType =>
  z.unknown().superRefine((value, context) => {
    const results = schemas.map((schema) => schema.safeParse(value))
    const fitting = results.filter(({ success }) => success).length
    if (fitting > 1 && union.exclusive) {
      complain(context, [], 'the value fits more than one form, and must fit exactly one')
    }
    if (fitting > 0) return

    const tag = isObject(value) && wrongTag(union, value)
    if (tag) return complain(context, [tag.name], tag.message)
    const closest = formOf(union, value)
    const index = union.either!.findIndex((choice) => formsOf(choice).includes(closest))
    const issues = results[index]?.error?.issues ?? [{ code: 'custom' }]
    for (const issue of issues) context.addIssue({ ...issue })

    const isAsClose = (form: Field): boolean =>
      countFaults(form, value) === countFaults(closest, value)
    if (isObject(value) && formsOf(union).filter(isAsClose).length > 1) {
      for (const sentence of ruleSentences({ ...union, rules: [] })) complain(context, [], sentence)
    }
  })

/** With a wrong `kind` no form is the closest, and the caller needs to hear of every kind. */
function wrongTag(union: Field, object: JsonObject): { name: string; message: string } | undefined {
  for (const [name, field] of Object.entries(union.fields ?? {})) {
    const value = object[name]
    if (!field.required || !field.values || countFaults(field, value) === 0) continue
    const problem =
      value === undefined
        ? `is required: ${field.expects}`
        : `must be ${field.expects}, not ${quote(value)}`
    return { name, message: `${name} ${problem}` }
  }
  return undefined
}

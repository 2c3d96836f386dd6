// What the generated schemas need beyond zod's own checks, or in plainer words than those give.
import * as z from 'zod/mini'
import { countFaults, formOf, formsOf, limitsOf } from './forms.ts'
import type { Field } from './model.ts'
import { canonicalJson, isObject, type JsonObject } from './values.ts'
import { ruleSentences } from './wording/rules.ts'
import { quote } from './wording/words.ts'

/** What the generated schemas are built with. zod and zod/mini both have these, and share their checks. */
export type Builders = Pick<
  typeof z,
  | 'array'
  | 'boolean'
  | 'int'
  | 'literal'
  | 'looseObject'
  | 'nonoptional'
  | 'nullable'
  | 'number'
  | 'optional'
  | 'pipe'
  | 'strictObject'
  | 'string'
  | 'unknown'
>

type Context = z.core.$RefinementCtx

/** The `params` of a custom zod issue: what is wrong, as data. */
export interface SchemaFault {
  code:
    | 'missing'
    | 'broken_rule'
    | 'invalid_value'
    | 'repeated_item'
    | 'field_count'
    | 'invalid_name'
    | 'unclear_form'
  params: JsonObject
  /** The other fields at fault. */
  others?: string[]
  /** How far the issue lies below the object that it is about. */
  depth: number
}

/** `message` is for whoever uses the schema by itself. */
function complain(
  context: Context,
  path: PropertyKey[],
  message: string,
  [code, params]: [SchemaFault['code'], JsonObject],
  depth = path.length,
): void {
  context.addIssue({ code: 'custom', path, message, params: { code, params, depth } })
}

export const noRepeats = (): z.core.$ZodCheck<unknown[]> =>
  z.superRefine<unknown[]>((items, context) => {
    const seen = new Set<string>()
    for (const [index, item] of items.entries()) {
      const text = canonicalJson(item)
      if (seen.has(text)) {
        complain(
          context,
          [index],
          `${quote(item)} is given twice, and no item may repeat`,
          ['repeated_item', { value: item }],
          2,
        )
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
    complain(context, [], `the number of fields must be ${bound}, not ${length}`, [
      'field_count',
      { count: length, ...(length < least ? { least } : { most }) },
    ])
  })

/** Holds the name of each field to `schema`, which is that of `keys`. */
export const namesFit = (keys: Field, schema: z.ZodMiniType): z.core.$ZodCheck<JsonObject> =>
  z.superRefine<JsonObject>((object, context) => {
    for (const name of Object.keys(object)) {
      if (schema.safeParse(name).success) continue
      complain(context, [name], `each name must be ${keys.expects}, not ${quote(name)}`, [
        'invalid_name',
        { name, expected: limitsOf(keys) },
      ])
    }
  })

/** A union, with a schema for each of its forms. A refusal speaks only of the closest form. */
export const unionOf = (union: Field, schemas: z.ZodMiniType[]): z.core.$ZodCheck<unknown> =>
  z.superRefine<unknown>((value, context) => {
    const results = schemas.map((schema) => schema.safeParse(value))
    const fitting = results.filter(({ success }) => success).length
    if (fitting > 1 && union.exclusive) {
      complain(context, [], 'the value fits more than one form, and must fit exactly one', [
        'unclear_form',
        {},
      ])
    }
    if (fitting > 0) return

    const tag = isObject(value) && wrongTag(union, value)
    if (tag) return complain(context, [tag.name], tag.message, tag.fault)
    const closest = formOf(union, value)
    const index = union.either!.findIndex((choice) => formsOf(choice).includes(closest))
    const issues = results[index]?.error?.issues ?? [{ code: 'custom' }]
    for (const issue of issues) context.addIssue({ ...issue })

    const isAsClose = (form: Field): boolean =>
      countFaults(form, value) === countFaults(closest, value)
    if (isObject(value) && formsOf(union).filter(isAsClose).length > 1) {
      for (const forms of ruleSentences({ ...union, rules: [] }))
        complain(context, [], forms, ['unclear_form', { forms }])
    }
  })

/** With a wrong `kind` no form is the closest, and the caller needs to hear of every kind. */
function wrongTag(
  union: Field,
  object: JsonObject,
): { name: string; message: string; fault: [SchemaFault['code'], JsonObject] } | undefined {
  for (const [name, field] of Object.entries(union.fields ?? {})) {
    const value = object[name]
    if (!field.required || !field.values || countFaults(field, value) === 0) continue
    const problem =
      value === undefined
        ? `is required: ${field.expects}`
        : `must be ${field.expects}, not ${quote(value)}`
    const code = value === undefined ? 'missing' : 'invalid_value'
    return {
      name,
      message: `${name} ${problem}`,
      fault: [code, { value, expected: limitsOf(field) }],
    }
  }
  return undefined
}

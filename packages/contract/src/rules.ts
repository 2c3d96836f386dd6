import * as z from 'zod/mini'
import { isObject, type JsonObject } from './values.ts'
import { WIRE_VOICE } from './wording/voice.ts'
import { fieldsIn, holds, isBroken } from './conditions.ts'
import type { Condition, Field } from './model.ts'
import { valueAt, type Path } from './paths.ts'
import type { SchemaFault } from './refinements.ts'

/** The zod check for the cross-field rules of an object. */
export function rulesOf({ rules = [] }: Field): z.core.$ZodCheck<unknown> {
  return z.superRefine<unknown>(
    (object, context) => {
      if (!isObject(object)) return
      for (const rule of rules) {
        if (!isBroken(rule, object)) continue
        const paths = culprits(rule.must, object)
        const { when, must } = rule
        // It names only the fields that are still needed.
        const lacked = paths.flat() as string[]
        const bare = { when, must: must.kind === 'given' ? { ...must, fields: lacked } : must }
        for (const path of paths) {
          const isMissing =
            must.kind !== 'value' &&
            valueAt(object, path) === undefined &&
            fieldsIn(must).every((it) => must.kind !== 'one' || !object[it])
          const others = must.kind === 'given' ? lacked : must.kind === 'each' ? [] : fieldsIn(must)
          const params: SchemaFault = {
            code: isMissing ? 'missing' : 'broken_rule',
            params: { rule: bare },
            others,
            depth: path.length,
          }
          context.addIssue({
            code: 'custom',
            path: [...path],
            message: WIRE_VOICE.rule(bare),
            params,
          })
        }
      }
    },
    // Also when a field is wrong, so that one refusal lists everything.
    { when: () => true },
  )
}

/** Where to point when a condition fails. */
function culprits(condition: Condition, object: JsonObject): Path[] {
  if (condition.kind === 'given') {
    return condition.fields.filter((field) => object[field] === undefined).map((field) => [field])
  }
  if (condition.kind === 'each') {
    return (object[condition.field] as unknown[]).flatMap((item, index) =>
      isObject(item) && !holds(condition.of, item)
        ? culprits(condition.of, item).map((path) => [condition.field, index, ...path])
        : [],
    )
  }
  return [fieldsIn(condition).slice(0, 1)]
}

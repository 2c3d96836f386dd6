import * as z from 'zod'
import { isObject, type JsonObject } from './values.ts'
import { demandOf } from './wording/rules.ts'
import { fieldsIn, holds, isBroken } from './conditions.ts'
import type { Condition, Field } from './model.ts'
import type { Path } from './paths.ts'

/** The zod check for the cross-field rules of an object. */
export function rulesOf({ rules = [] }: Field): z.core.$ZodCheck<unknown> {
  return z.superRefine<unknown>(
    (object, context) => {
      if (!isObject(object)) return
      for (const rule of rules) {
        if (!isBroken(rule, object)) continue
        const demand = demandOf(rule, (field) => object[field] === undefined)
        const message = rule.because ? `${rule.because}, so ${demand}` : demand
        for (const path of culprits(rule.must, object)) {
          // `depth` is how far the culprit lies below the object that has the rule.
          const params = { isRule: true, depth: path.length }
          context.addIssue({ code: 'custom', path: [...path], message, params })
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

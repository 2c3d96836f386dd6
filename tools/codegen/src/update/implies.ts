import type { Condition, Field, Limits, Rule } from '@ae/contract'
import { all, partsOf } from '../model/read-condition.ts'
import { isMultiple, LOWER_BOUNDS, UPPER_BOUNDS } from '../model/read-limits.ts'

/**
 * Whether every input that `object` accepts is sure to keep `rule`. It errs towards no, so a rule
 * that was rewritten beyond recognition counts as a new one.
 */
export function guarantees(object: Field, rule: Rule): boolean {
  const required = Object.keys(object.fields ?? {}).filter(
    (name) => object.fields?.[name]?.required,
  )
  const premise = all([rule.when ?? all([]), { kind: 'given', fields: required }])
  const applying = (object.rules ?? []).filter(({ when }) => !when || implies(premise, when))
  return implies(all([premise, ...applying.map(({ must }) => must)]), rule.must)
}

function implies(a: Condition, b: Condition): boolean {
  if (b.kind === 'all') return b.of.every((part) => implies(a, part))
  if (b.kind === 'given' && b.fields.length > 1) {
    return b.fields.every((field) => implies(a, { kind: 'given', fields: [field] }))
  }
  if (a.kind === 'all' && partsOf(a).some((part) => implies(part, b))) return true
  if (a.kind === 'one' && b.kind === 'one') return isCovered(a.of, b.of) && isCovered(b.of, a.of)
  if (a.kind === 'any' || a.kind === 'one') return a.of.every((choice) => implies(choice, b))

  switch (b.kind) {
    case 'any':
      return b.of.some((choice) => implies(a, choice))
    case 'given':
      if (a.kind === 'value') return !a.orAbsent && b.fields.every((field) => field === a.field)
      return a.kind === 'given' && b.fields.every((field) => a.fields.includes(field))
    case 'value':
      return (
        a.kind === 'value' && a.field === b.field && (!a.orAbsent || !!b.orAbsent) && isWithin(a, b)
      )
    case 'each':
    case 'inside':
      return a.kind === b.kind && a.field === b.field && implies(a.of, b.of)
    case 'not':
      return a.kind === 'not' && implies(b.of, a.of)
    default:
      return false
  }
}

const isCovered = (choices: Condition[], others: Condition[]): boolean =>
  choices.length === others.length &&
  choices.every((choice) =>
    others.some((other) => implies(choice, other) && implies(other, choice)),
  )

/** Whether `next` takes every value that `old` does, leaving aside what is inside the value. */
export const acceptsAllOf = (old: Field, next: Field): boolean =>
  isWithin(old, next) &&
  (!old.nullable || !!next.nullable) &&
  (['format', 'notPattern', 'uniqueItems'] as const).every(
    (key) => next[key] === undefined || next[key] === old[key],
  ) &&
  isStepOf(old, next.multipleOf) &&
  (old.minProperties ?? 0) >= (next.minProperties ?? 0) &&
  (old.maxProperties ?? Infinity) <= (next.maxProperties ?? Infinity)

function isStepOf({ type, multipleOf }: Field, step: number | undefined): boolean {
  const own = multipleOf ?? (type === 'integer' ? 1 : undefined)
  return step === undefined || (own !== undefined && isMultiple(own, step))
}

/** Whether every value within the limits `a` is within the limits `b`. */
function isWithin(a: Limits, b: Limits): boolean {
  return (
    (!b.values || !!a.values?.every((value) => b.values?.includes(value))) &&
    (b.pattern === undefined || a.pattern === b.pattern) &&
    LOWER_BOUNDS.every((bound) => reach(a, bound) >= own(b, bound)) &&
    UPPER_BOUNDS.every((bound) => reach(a, bound) <= own(b, bound))
  )
}

type Bound = (typeof LOWER_BOUNDS)[number] | (typeof UPPER_BOUNDS)[number]

const UNBOUNDED: Record<Bound, number> = {
  minimum: -Infinity,
  exclusiveMinimum: -Infinity,
  minLength: 0,
  minItems: 0,
  maximum: Infinity,
  exclusiveMaximum: Infinity,
  maxLength: Infinity,
  maxItems: Infinity,
}

const own = (limits: Limits, bound: Bound): number => limits[bound] ?? UNBOUNDED[bound]

/** A bound, as its inclusive or exclusive twin tightens it: "above 0" is also "at least 0". */
function reach(limits: Limits, bound: Bound): number {
  const nudge = (value: number, by: number): number =>
    value + by * Math.max(1, Math.abs(value)) * 1e-12
  const { minimum, maximum, exclusiveMinimum, exclusiveMaximum } = limits
  const mine = own(limits, bound)
  if (bound === 'minimum') return Math.max(mine, exclusiveMinimum ?? mine)
  if (bound === 'maximum') return Math.min(mine, exclusiveMaximum ?? mine)
  if (bound === 'exclusiveMinimum' && minimum !== undefined)
    return Math.max(mine, nudge(minimum, -1))
  if (bound === 'exclusiveMaximum' && maximum !== undefined)
    return Math.min(mine, nudge(maximum, 1))
  return mine
}

import { isObject, type JsonObject, type Literal } from './values.ts'
import type { Condition, Limits, Rule } from './model.ts'

export function holds(condition: Condition, object: JsonObject): boolean {
  switch (condition.kind) {
    case 'given':
      return condition.fields.every((field) => object[field] !== undefined)
    case 'value': {
      const value = object[condition.field]
      return value === undefined ? condition.orAbsent === true : isWithin(value, condition)
    }
    case 'each': {
      const items = object[condition.field]
      return (
        !Array.isArray(items) || items.every((item) => !isObject(item) || holds(condition.of, item))
      )
    }
    case 'inside': {
      const inner = object[condition.field]
      return !isObject(inner) || holds(condition.of, inner)
    }
    case 'all':
      return condition.of.every((part) => holds(part, object))
    case 'any':
      return condition.of.some((part) => holds(part, object))
    case 'one':
      return condition.of.filter((part) => holds(part, object)).length === 1
    case 'not':
      return !holds(condition.of, object)
  }
}

export const isBroken = ({ when, must }: Rule, object: JsonObject): boolean =>
  (!when || holds(when, object)) && !holds(must, object)

export function isWithin(value: unknown, limits: Limits): boolean {
  const isBetween = (size: number, least = -Infinity, most = Infinity): boolean =>
    size >= least && size <= most
  if (limits.values && !limits.values.includes(value as Literal)) return false
  if (Array.isArray(value)) return isBetween(value.length, limits.minItems, limits.maxItems)
  if (typeof value === 'string') {
    const matches = limits.pattern === undefined || RegExp(limits.pattern, 'u').test(value)
    return matches && isBetween([...value].length, limits.minLength, limits.maxLength)
  }
  if (typeof value !== 'number') return true
  const { minimum, maximum, exclusiveMinimum = -Infinity, exclusiveMaximum = Infinity } = limits
  return isBetween(value, minimum, maximum) && value > exclusiveMinimum && value < exclusiveMaximum
}

export function fieldsIn(condition: Condition): string[] {
  if ('field' in condition) return [condition.field]
  return condition.kind === 'given' ? condition.fields : [condition.of].flat().flatMap(fieldsIn)
}

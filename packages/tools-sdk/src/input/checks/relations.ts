import { isBlank, select } from '@ae/contract'
import { doubt, refuse } from '../../messages/problem.ts'
import type { Checker } from './checker.ts'

export const ordered: Checker<'ordered'> = (object, { start, end }) => {
  const [startValue, value] = [object[start], object[end]]
  return typeof startValue === 'number' && typeof value === 'number' && value < startValue
    ? refuse('out_of_order', end, { value, start, startValue }, start)
    : []
}

export const synonym: Checker<'synonym'> = (object, { field, of }) => {
  const [value, otherValue] = [object[field], object[of]]
  if (isBlank(value) || isBlank(otherValue) || value === otherValue) return []
  return doubt('synonyms_differ', field, { value, other: of, otherValue }, of)
}

export const distinct: Checker<'distinct'> = (object, { field }) => {
  const seen = new Set<unknown>()
  for (const [path, value] of select(object, field)) {
    if (seen.has(value)) return refuse('repeated_item', path, { value })
    if (value !== undefined) seen.add(value)
  }
  return []
}

export const oneProfile: Checker<'one-profile'> = (object, { fields }) => {
  const [first, second] = fields
    .flatMap((field) => select(object, field))
    .flatMap(([path, it]) => (it === true ? path : []))
  return first && second ? refuse('two_profiles', second, { other: first }, first) : []
}

export const needsOne: Checker<'needs-one'> = (object, { fields, unless = {} }) =>
  fields.some((field) => !isBlank(object[field]))
    ? []
    : refuse('nothing_to_search', fields[0]!, { fields, unless }, ...fields)

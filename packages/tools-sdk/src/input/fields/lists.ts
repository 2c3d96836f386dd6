import { isBlank, isObject, parseJson, type Field } from '@ae/contract'
import { sizeProblem } from '../values/size-limit.ts'

const SEPARATORS = /[\s,，、;；/]+/

/** A list or an object that came as JSON text, or a list whose one item came bare. */
export function readStructure(value: unknown, field: Field): unknown {
  const parsed = typeof value === 'string' && /^\s*[[{]/.test(value) ? parseJson(value) : value
  if (isBlank(parsed) || (parsed !== value && sizeProblem(parsed))) return undefined
  if (field.type === 'object') return isObject(parsed) ? parsed : undefined
  if (Array.isArray(parsed)) return parsed

  const { items } = field
  if (!items || isObject(parsed) !== (items.type === 'object')) return undefined
  if (typeof parsed !== 'string') return [parsed]
  // Only where an item cannot hold a separator is the text several items.
  const pieces = parsed.split(SEPARATORS).filter(Boolean)
  const isCharacters = items.maxLength === 1 && /^\p{Script=Han}+$/u.test(pieces.join(''))
  const list = isCharacters ? [...pieces.join('')] : items.type === 'string' ? [parsed] : pieces
  return sizeProblem(list) ? undefined : list
}

import { formOf, memberOf } from './forms.ts'
import { isObject, own } from './values.ts'
import type { Field } from './model.ts'

export type Path = readonly PropertyKey[]

export function joinPath(parent: string, key: PropertyKey): string {
  if (typeof key === 'number') return `${parent}[${key}]`
  return parent ? `${parent}.${String(key)}` : String(key)
}

export const formatPath = (path: Path): string => path.reduce<string>(joinPath, '')

/** Given the input too, it follows the form that each union on the way has there. */
export function fieldAt(root: Field, [key, ...further]: Path, input?: unknown): Field | undefined {
  const form = formOf(root, input)
  if (key === undefined) return isObject(input) ? form : root
  const inner = typeof key === 'number' ? form.items : memberOf(form, String(key))
  return inner && fieldAt(inner, further, valueAt(input, [key]))
}

export const valueAt = (root: unknown, path: Path): unknown =>
  path.reduce((value, key) => own(value as Record<string, unknown>, String(key)), root)

/** The values that a selector such as `lines[].position` finds, each with its path. */
export function select(value: unknown, selector: string): [string, unknown][] {
  const steps = selector.match(/\[\]|[^.[]+/g) ?? []
  return steps.reduce<[string, unknown][]>(
    (found, step) =>
      found.flatMap(([path, it]): [string, unknown][] => {
        if (step !== '[]') return isObject(it) ? [[joinPath(path, step), it[step]]] : []
        return Array.isArray(it) ? it.map((item, index) => [joinPath(path, index), item]) : []
      }),
    [['', value]],
  )
}

/** An object's fields by name, with `*` for the values of a map. */
const membersOf = ({ fields, rest }: Field): [string, Field][] =>
  Object.entries({ ...fields, ...(rest && { '*': rest }) })

/** Every named field inside an object, by selector. */
export function namedFields(object: Field, parent = ''): [string, Field][] {
  return membersOf(object).flatMap(([name, field]): [string, Field][] => {
    const path = joinPath(parent, name)
    return [[path, field], ...namedFields(field.items ?? field, field.items ? `${path}[]` : path)]
  })
}

/** Every value inside an input, by path: `partner.birth_day`, `lines[].position`, `labels.*`. */
export function fieldsByPath(field: Field, path = ''): [string, Field][] {
  const children: [string, Field][] = field.items
    ? [[`${path}[]`, field.items]]
    : membersOf(field).map(([name, it]) => [joinPath(path, name), it])
  return [[path, field], ...children.flatMap(([at, child]) => fieldsByPath(child, at))]
}

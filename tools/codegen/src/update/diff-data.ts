import { isObject } from '../document/node.ts'
import type { Change } from './diff.ts'

/** Changes to the schema of a result. A caller reads it, so here it is a lost promise that breaks. */
export function diffData(before: object | undefined, after: object | undefined): Change[] {
  if (!before) return after ? [{ bump: 'minor', text: 'the result is now typed' }] : []
  if (!after) return [{ bump: 'major', text: 'the result is no longer typed' }]
  const [old, next] = [promisesOf(before, 'data'), promisesOf(after, 'data')]
  const only = (these: string[], others: string[]): string[] =>
    these.filter((it) => !others.includes(it))
  return [
    ...only(old, next).map((it): Change => ({
      bump: 'major',
      text: `no longer so of the result: ${it}`,
    })),
    ...only(next, old).map((it): Change => ({
      bump: 'minor',
      text: `now so of the result: ${it}`,
    })),
  ]
}

/** What a schema tells the compiler, one statement at a time. */
function promisesOf(schema: unknown, path: string): string[] {
  if (!isObject(schema)) return []
  const list = (value: unknown): unknown[] => [value ?? []].flat()
  const types = [...list(schema.type), ...(schema.nullable ? ['null'] : [])].sort()
  const values = list(schema.enum ?? schema.const)
    .map((it) => JSON.stringify(it))
    .sort()
  const choices = [...list(schema.anyOf), ...list(schema.oneOf)].map((it) =>
    promisesOf(it, path).join(', '),
  )
  return [
    ...(types.length > 0 ? [`${path} is ${types.join(' or ')}`] : []),
    ...(values.length > 0 ? [`${path} is ${values.join(' or ')}`] : []),
    ...(choices.length > 0 ? [`either ${choices.sort().join('; or ')}`] : []),
    ...list(schema.required).map((name) => `${path}.${name} is always there`),
    ...list(schema.allOf).flatMap((part) => promisesOf(part, path)),
    ...promisesOf(schema.items, `${path}[]`),
    ...promisesOf(schema.additionalProperties, `${path}.*`),
    ...Object.entries(schema.properties ?? {}).flatMap(([name, it]) =>
      promisesOf(it, `${path}.${name}`),
    ),
  ]
}

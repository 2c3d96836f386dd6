import { isObject } from '@ae/contract'
import type { Change } from './change.ts'

/** One thing that a schema tells the compiler: `subject` is one of `among`. */
interface Assurance {
  subject: string
  among: string[]
}

/** Changes to the schema of a result. A caller reads it, so here it is a lost assurance that breaks. */
export function diffData(before: object | undefined, after: object | undefined): Change[] {
  if (!before) return after ? [{ bump: 'minor', text: 'the result is now typed' }] : []
  if (!after) return [{ bump: 'major', text: 'the result is no longer typed' }]
  const [old, next] = [assurancesOf(before, 'data'), assurancesOf(after, 'data')]
  const lost = notImplied(old, next).map((it): Change => ({
    bump: 'major',
    text: `no longer so of the result: ${it}`,
  }))
  const won = notImplied(next, old).map((it): Change => ({
    bump: 'minor',
    text: `now so of the result: ${it}`,
  }))
  return [...lost, ...won]
}

const inWords = ({ subject, among }: Assurance): string =>
  `${subject} is ${among.toSorted().join(' or ')}`

const notImplied = (these: Assurance[], by: Assurance[]): string[] =>
  these
    .filter(
      (it) =>
        !by.some(
          ({ subject, among }) =>
            subject === it.subject && among.every((one) => it.among.includes(one)),
        ),
    )
    .map(inWords)

const list = (value: unknown): unknown[] => [value ?? []].flat()

function assurancesOf(schema: unknown, path: string): Assurance[] {
  if (!isObject(schema)) return []
  const choices = [...list(schema.anyOf), ...list(schema.oneOf)]
  const notNull = choices.filter((it) => !isObject(it) || it.type !== 'null')
  const shapes =
    notNull.length === 1
      ? []
      : choices.map((it) => `(${assurancesOf(it, path).map(inWords).sort().join(', ')})`)

  return [
    {
      subject: path,
      among: [...list(schema.type), ...(schema.nullable ? ['null'] : [])].map(String),
    },
    { subject: path, among: list(schema.enum ?? schema.const).map((it) => JSON.stringify(it)) },
    { subject: path, among: shapes },
    ...(notNull.length === 1
      ? assurancesOf({ nullable: choices.length > 1, ...(notNull[0] as object) }, path)
      : []),
    ...list(schema.required).map((name) => ({
      subject: `${path}.${name}`,
      among: ['always there'],
    })),
    ...list(schema.allOf).flatMap((part) => assurancesOf(part, path)),
    ...list(schema.prefixItems).flatMap((item, index) => assurancesOf(item, `${path}[${index}]`)),
    ...assurancesOf(schema.items, `${path}[]`),
    ...assurancesOf(schema.additionalProperties, `${path}.*`),
    ...Object.entries(schema.properties ?? {}).flatMap(([name, it]) =>
      assurancesOf(it, `${path}.${name}`),
    ),
  ].filter(({ among }) => among.length > 0)
}

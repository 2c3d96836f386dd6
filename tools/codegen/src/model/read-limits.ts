import type { Field, Limits, Literal } from '@ae/contract'
import type { DocumentNode } from '../document/node.ts'
import type { Parts } from './parts.ts'
import { readPattern } from './pattern.ts'
import type { Kind } from './vocabulary.ts'

export const LOWER_BOUNDS = ['minimum', 'exclusiveMinimum', 'minLength', 'minItems'] as const
export const UPPER_BOUNDS = ['maximum', 'exclusiveMaximum', 'maxLength', 'maxItems'] as const

/** JSON Schema ignores a limit that is meant for another type. */
export const LIMITS_BY_KIND = {
  string: ['minLength', 'maxLength', 'pattern'],
  number: ['minimum', 'exclusiveMinimum', 'maximum', 'exclusiveMaximum'],
  array: ['minItems', 'maxItems'],
} as const

/** The limits on a value of one type, or of any: of each, the tightest among the parts. */
export function readLimits(parts: Parts, kind?: Kind): Limits {
  const byKind: Partial<Record<Kind, readonly string[]>> = LIMITS_BY_KIND
  const applies = (keyword: string): boolean => !kind || !!byKind[kind]?.includes(keyword)
  const limits: Limits = {}
  const values = readValues(parts)
  if (values) limits.values = values.filter((value) => !kind || kindOf(value) === kind)

  for (const keyword of [...LOWER_BOUNDS, ...UPPER_BOUNDS].filter(applies)) {
    const bound = readBound(parts, keyword)
    if (bound !== undefined) limits[keyword] = bound
  }
  const patterns = applies('pattern') ? parts.all('pattern').map((it) => readPattern(it)) : []
  if (patterns.length > 0) limits.pattern = allOfPatterns([...new Set(patterns)])
  return limits
}

const kindOf = (value: Literal): string => (value === null ? 'null' : typeof value)

function readValues(parts: Parts): Literal[] | undefined {
  const lists = [
    ...parts.all('const').map((it) => [it]),
    ...parts.all('enum').map((it) => it.items()),
  ]
  const [first, ...others] = lists.map((list) => list.map(readLiteral))
  return first && [...new Set(first)].filter((it) => others.every((list) => list.includes(it)))
}

function readLiteral(node: DocumentNode): Literal {
  if (typeof node.value === 'object' && node.value !== null) {
    node.fail('the generator cannot express an object or a list in "enum" or "const"')
  }
  return node.value as Literal
}

// OpenAPI 3.0 writes `minimum: 0, exclusiveMinimum: true` for 3.1's `exclusiveMinimum: 0`.
const TWINS: Record<string, string> = {
  minimum: 'exclusiveMinimum',
  maximum: 'exclusiveMaximum',
  exclusiveMinimum: 'minimum',
  exclusiveMaximum: 'maximum',
}

export function readBound({ schemas }: Parts, keyword: string): number | undefined {
  const bounds = schemas.flatMap((schema) => {
    const [own, twin] = [schema.at(keyword), schema.at(TWINS[keyword] ?? keyword)]
    if (!own.isSet || own.value === false || twin.value === true) return []
    return own.value === true ? (twin.isSet ? twin.number() : []) : own.number()
  })
  if (bounds.length === 0) return undefined
  return /min/i.test(keyword) ? Math.max(...bounds) : Math.min(...bounds)
}

export const allOfPatterns = (patterns: string[]): string =>
  patterns.length === 1 ? patterns[0]! : `^${patterns.map((it) => `(?=[^]*?(?:${it}))`).join('')}`

export const isMultiple = (value: number, step: number): boolean =>
  value >= step && Math.abs(value / step - Math.round(value / step)) < 1e-9

export function readMultiple(parts: Parts): Pick<Field, 'multipleOf'> {
  let common: number | undefined
  for (const node of parts.all('multipleOf')) {
    const step = node.number() > 0 ? node.number() : node.fail('expected a number above 0')
    const [least, most] = [Math.min(step, common ?? step), Math.max(step, common ?? step)]
    common = Array.from({ length: 1000 }, (_, index) =>
      Number(((index + 1) * most).toPrecision(15)),
    ).find((multiple) => isMultiple(multiple, least))
    if (common === undefined) node.unsupported('beside one that shares no small multiple with it')
  }
  return common === undefined ? {} : { multipleOf: common }
}

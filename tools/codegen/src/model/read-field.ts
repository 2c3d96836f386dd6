import { expectationOf, type Field, type Literal } from '@ae/contract'
import { isDeepStrictEqual } from 'node:util'
import type { DocumentNode } from '../document/node.ts'
import { clockFormOf } from './clock-form.ts'
import { NUMBER_FORMATS, STRING_FORMATS } from './formats.ts'
import { Keywords, LOWER_BOUNDS, readPattern, UPPER_BOUNDS } from './keywords.ts'
import { readRules } from './read-rules.ts'

const NUMBER_LIMITS = ['minimum', 'maximum', 'exclusiveMinimum', 'exclusiveMaximum']
const LIMITS_BY_TYPE: Record<Field['type'], string[]> = {
  string: ['minLength', 'maxLength', 'pattern'],
  number: NUMBER_LIMITS,
  integer: NUMBER_LIMITS,
  boolean: [],
  array: ['minItems', 'maxItems'],
  object: [],
}

/** Reads a JSON Schema into the model, or stops on the first keyword that has no place there. */
export function readField(schema: DocumentNode): Field {
  const keywords = new Keywords(schema)
  const wrappedInNull = unwrap(keywords)
  const limits = keywords.takeLimits()
  const { type, allowsNull } = readType(keywords, limits.values)
  const field: Field = { type, expects: '', ...limits }

  // JSON Schema ignores a limit that is meant for another type.
  for (const limit of [...LOWER_BOUNDS, ...UPPER_BOUNDS, 'pattern'] as const) {
    if (!LIMITS_BY_TYPE[type].includes(limit)) delete field[limit]
  }
  if (wrappedInNull || allowsNull) field.nullable = true
  if (field.values) field.values = field.values.filter((value) => value !== null)
  if (keywords.take('deprecated')?.value === true) field.deprecated = true
  const fallback = keywords.take('default')
  if (fallback) field.default = fallback.value
  const description = keywords.take('description')?.string()
  if (description) field.brief = description

  readFormat(keywords, field)
  if (type === 'string') readString(keywords, field)
  if (type === 'array') field.items = readField(keywords.take('items') ?? missing(schema, 'items'))
  if (type === 'object') readObject(keywords, field)
  keywords.finish(`on a field of type ${type}`)

  field.expects = expectationOf(field)
  return field
}

const missing = (schema: DocumentNode, keyword: string): never =>
  schema.at(keyword).fail(`"${keyword}" is missing, and model providers need a type on every value`)

/** Opens `allOf: [X]` and `anyOf: [X, null]`, and tells whether null was one of the choices. */
function unwrap(keywords: Keywords): boolean {
  if (keywords.peek('type') || keywords.peek('properties')) return false
  for (const keyword of ['allOf', 'anyOf', 'oneOf']) {
    const choices = keywords.peek(keyword)?.items()
    if (!choices) continue
    const isNull = (choice: DocumentNode): boolean =>
      keyword !== 'allOf' && isDeepStrictEqual(choice.value, { type: 'null' })
    const [only, ...others] = choices.filter((choice) => !isNull(choice))
    const wrapper = keywords.take(keyword)!
    if (!only || others.length > 0) wrapper.unsupported('between whole schemas')
    keywords.merge(only!)
    return unwrap(keywords) || choices.length > 1
  }
  return false
}

function readType(
  keywords: Keywords,
  values: Literal[] | undefined,
): { type: Field['type']; allowsNull: boolean } {
  const node = keywords.take('type')
  const markedNullable = keywords.take('nullable')?.value === true
  if (!node && !values) {
    keywords.finish('without a "type"')
    missing(keywords.node, 'type')
  }
  const declared: unknown[] = node ? [node.value].flat() : [...new Set(values?.map(typeOf))]
  const [type, ...others] = declared.filter((name) => name !== 'null') as Field['type'][]
  const source = node ?? keywords.node.at('enum')
  if (!type || others.length > 0 || !Object.hasOwn(LIMITS_BY_TYPE, type)) {
    return source.unsupported('unless it gives one type, or one and null')
  }
  const fits = (value: Literal): boolean =>
    value === null || typeOf(value) === type || (type === 'integer' && Number.isInteger(value))
  if (values && !(values.every(fits) && values.some((value) => value !== null))) {
    source.unsupported('with "enum" values of another type')
  }
  const typeAllowsNull = markedNullable || declared.includes('null')
  return { type, allowsNull: typeAllowsNull && (values?.includes(null) ?? true) }
}

const typeOf = (value: Literal): string => (value === null ? 'null' : typeof value)

function readFormat(keywords: Keywords, field: Field): void {
  const node = keywords.take('format')
  if (!node) return
  const format = node.string()
  const isNumber = field.type === 'number' || field.type === 'integer'
  const range = isNumber ? NUMBER_FORMATS.get(format) : undefined
  if (field.type === 'string' && STRING_FORMATS.has(format)) field.format = format
  else if (!range) node.unsupported(`as ${JSON.stringify(format)} on a field of type ${field.type}`)
  if (range?.type) field.type = range.type
  if (range?.minimum) field.minimum = Math.max(range.minimum, field.minimum ?? -Infinity)
  if (range?.maximum) field.maximum = Math.min(range.maximum, field.maximum ?? Infinity)
}

function readString(keywords: Keywords, field: Field): void {
  const not = keywords.take('not')
  if (not) {
    // A pattern ignores null, so its negation would refuse the null that the type allows.
    if (field.nullable) not.unsupported('on a nullable field')
    const negated = new Keywords(not)
    field.notPattern = readPattern(negated.take('pattern') ?? not.unsupported('without a pattern'))
    negated.finish('inside "not"')
  }
  const clock = clockFormOf(field)
  if (clock) field.clock = clock
}

function readObject(keywords: Keywords, field: Field): void {
  const fields = new Map<string, Field>()
  for (const [name, schema] of keywords.take('properties')?.entries() ?? []) {
    if (name in Object.prototype) schema.fail(`the name collides with Object.prototype.${name}`)
    fields.set(name, readField(schema))
  }
  for (const name of keywords.take('required')?.items() ?? []) {
    const required = fields.get(name.string()) ?? name.fail('"required" names an undeclared field')
    required.required = true
  }
  field.fields = Object.fromEntries(fields)

  const additional = keywords.take('additionalProperties')
  if (additional?.value !== false) {
    if (additional && additional.value !== true) {
      if (additional.entries().length > 0) additional.unsupported('as a schema')
    }
    field.open = true
  }
  const rules = readRules(keywords, field)
  if (rules.length > 0) field.rules = rules
}

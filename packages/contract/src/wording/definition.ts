import { formsOf } from '../forms.ts'
import type { Field, ToolSpec } from '../model.ts'
import { expectationOf, expectationPastType } from './fields.ts'
import { outlineOf } from './outline.ts'
import { allRuleSentences, ruleSentences } from './rules.ts'
import type { JsonObject, Literal } from '../values.ts'

/** The part of JSON Schema that every model provider takes: one type on each node, no combinators. */
export type PortableSchema = {
  type: Field['type']
  description?: string
  enum?: Literal[]
  default?: unknown
  items?: PortableSchema
  properties?: Record<string, PortableSchema>
  required?: string[]
  additionalProperties?: boolean
}

const sentences = (...parts: (string | false | undefined)[]): string =>
  parts.filter(Boolean).join(' ')

/** What a model must know before it calls: the purpose, and the rules that the schema cannot carry. */
export const descriptionOf = (spec: ToolSpec, defaults: JsonObject = {}): string =>
  sentences(
    spec.deprecated && 'Deprecated.',
    spec.billed && 'Billed per call.',
    spec.paid && 'Needs a paid plan.',
    spec.brief,
    unsaidByType(spec.input),
    ...ruleSentences(spec.input, defaults),
  )

export function portableSchemaOf({ input }: ToolSpec, defaults: JsonObject = {}): PortableSchema {
  // The input's own rules are in the tool's description, which every provider shows.
  const { description: _, ...schema } = nodeOf(input, defaults)
  return schema
}

// Gemini refuses an `enum` on anything but a string.
const hasEnum = ({ type, values }: Field): boolean => type === 'string' && values !== undefined

// Plain ranges are left to the guide and to refusals, which cost tokens only when needed.
const WORTH_SAYING = [
  'pattern',
  'format',
  'formatHint',
  'multipleOf',
  'minItems',
  'maxItems',
  'uniqueItems',
  'keys',
  'minProperties',
  'maxProperties',
] as const

function unsaidByType(field: Field): string | undefined {
  const { type, expects, either, rest } = field
  if (field.anyType) return `Takes ${expects}, not only a ${type}.`
  // The schema shows the inside of the forms of one type, and nothing of a map's values.
  if (either) {
    const forms = formsOf(field).map((it) => (it.type === type ? it.expects : outlineOf(it)))
    const words = [...new Set(forms)].join(', or ') || expects
    const isPlainObject = (it: Field): boolean =>
      it.type === 'object' && !it.nullable && !it.rest && WORTH_SAYING.every((key) => !it[key])
    return forms.length > 0 && formsOf(field).every(isPlainObject) ? undefined : `Takes ${words}.`
  }
  if (rest) {
    const words = expectationOf({ ...field, rest: { ...rest, expects: outlineOf(rest) } })
    return sentences(`Takes ${words}.`, rest.brief, ...allRuleSentences(rest))
  }
  if (field.values) return hasEnum(field) ? undefined : `Only ${expects}.`
  if (WORTH_SAYING.every((key) => field[key] === undefined)) return undefined
  return `${expectationPastType(field)}.`
}

function nodeOf(field: Field, defaults: JsonObject = {}): PortableSchema {
  const description = sentences(
    field.deprecated && 'Deprecated.',
    field.brief,
    unsaidByType(field),
    ...ruleSentences(field),
  )
  const schema: PortableSchema = { type: field.type }
  if (description) schema.description = description
  if (hasEnum(field)) schema.enum = field.values
  if (field.default !== undefined && field.default !== null) schema.default = field.default
  if (field.items) schema.items = nodeOf(field.items)
  if (!field.fields) return schema

  const fields = Object.entries(field.fields)
  const withDefault = (name: string, node: PortableSchema): PortableSchema =>
    defaults[name] === undefined ? node : { ...node, default: defaults[name] }
  schema.properties = Object.fromEntries(
    fields.map(([name, it]) => [name, withDefault(name, nodeOf(it))]),
  )
  const required = fields.filter(([name, it]) => it.required && defaults[name] === undefined)
  if (required.length > 0) schema.required = required.map(([name]) => name)
  schema.additionalProperties = field.open === true
  return schema
}

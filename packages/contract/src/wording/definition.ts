import type { Field, ToolSpec } from '../model.ts'
import { ruleSentences } from './rules.ts'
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
    ...ruleSentences(spec.input, defaults),
  )

export function portableSchemaOf({ input }: ToolSpec, defaults: JsonObject = {}): PortableSchema {
  // The input's own rules are in the tool's description, which every provider shows.
  const { description: _, ...schema } = nodeOf(input, defaults)
  return schema
}

// Gemini refuses an `enum` on anything but a string.
const hasEnum = ({ type, values }: Field): boolean => type === 'string' && values !== undefined

function unsaidByType(field: Field): string | undefined {
  if (field.values && !field.either) return hasEnum(field) ? undefined : `Only ${field.expects}.`
  // Plain ranges are left to the guide and to refusals, which cost tokens only when needed.
  const hasForm = field.pattern ?? field.format ?? field.minItems ?? field.maxItems
  if (hasForm === undefined) return undefined
  return `${field.expects.replace(/^an? (date|time)[a-z ]* as |^a list of /, '')}.`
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

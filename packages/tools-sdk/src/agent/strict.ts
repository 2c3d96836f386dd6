// OpenAI's strict mode has no optional field and no open object. Both directions are here: how a
// schema is written for it, and how what the model then writes is read back.
import {
  isBlank,
  isObject,
  joinPath,
  own,
  parseJson,
  type Field,
  type Issue,
  type Literal,
  type PortableSchema,
} from '@ae/contract'

/** One value in a definition. Only strict mode gives a second type, which is `null`. */
export type ParameterSchema = {
  type: PortableSchema['type'] | [PortableSchema['type'], 'null']
  description?: string
  enum?: Literal[]
  default?: unknown
  items?: ParameterSchema
  properties?: Record<string, ParameterSchema>
  required?: string[]
  additionalProperties?: boolean
}

const travelsAsText = ({ open, any, either }: Field): boolean => !!(open || any || either)

export function strictSchemaOf(schema: PortableSchema, field: Field): ParameterSchema {
  const { default: fallback, items, properties, ...strict }: ParameterSchema = schema
  const description = [
    schema.description,
    travelsAsText(field) && `JSON text of ${field.expects}.`,
    fallback !== undefined && `null means ${JSON.stringify(fallback)}.`,
  ]
    .filter(Boolean)
    .join(' ')
  if (travelsAsText(field)) return { type: 'string', description }
  return {
    ...strict,
    ...(description && { description }),
    ...(schema.items && { items: strictSchemaOf(schema.items, field.items!) }),
    ...(schema.type === 'object' && strictMembersOf(schema, field)),
  }
}

/** An input's own fields stay fields, even where it takes others too. */
export function strictMembersOf(
  { properties = {}, required = [] }: PortableSchema,
  { fields }: Field,
): Pick<ParameterSchema, 'properties' | 'required' | 'additionalProperties'> {
  const members = Object.entries(properties).map(([name, schema]) => {
    const field = fields![name]!
    const strict = strictSchemaOf(schema, field)
    return [name, required.includes(name) && !field.nullable ? strict : orNull(strict)]
  })
  return {
    properties: Object.fromEntries(members),
    required: Object.keys(properties),
    additionalProperties: false,
  }
}

const orNull = (schema: ParameterSchema): ParameterSchema => ({
  ...schema,
  type: [schema.type as PortableSchema['type'], 'null'],
  ...(schema.enum && { enum: [...schema.enum, null] }),
})

/** The plain input that strict arguments stand for. Text that is not JSON adds to `issues`. */
export function fromStrict(value: unknown, field: Field, path: string, issues: Issue[]): unknown {
  const { items, fields } = field
  if (typeof value === 'string' && !isBlank(value) && travelsAsText(field)) {
    const parsed = parseJson(value)
    if (parsed === undefined) issues.push(brokenJson(path))
    return parsed
  }
  if (items && Array.isArray(value))
    return value.map((item, index) => fromStrict(item, items, joinPath(path, index), issues))
  if (!isObject(value)) return value

  const members = Object.entries(value).flatMap(([name, given]): [string, unknown][] => {
    const member = own(fields, name)
    if (!member) return [[name, given]]
    if (isUnused(given, member)) return []
    return [[name, fromStrict(given, member, joinPath(path, name), issues)]]
  })
  return Object.fromEntries(members)
}

function isUnused(value: unknown, field: Field): boolean {
  if (value === null) return !(field.required && field.nullable)
  // Some models write an object that they do not use as one whose every member is null.
  const members = isObject(value) && !field.required ? Object.values(value) : []
  return members.length > 0 && members.every((it) => it === null)
}

export const brokenJson = (path: string): Issue => ({
  path,
  message: `${path || 'the text of the arguments'} is not valid JSON: it is broken or cut off. Write it again, whole`,
})

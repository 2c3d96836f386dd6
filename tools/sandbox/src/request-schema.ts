// Turns a tool's request body into plain JSON Schema 2020-12, which is all that Ajv reads.

type Json = Record<string, unknown>

const IS_NULL = { type: 'null' }
const LEFT_OUT = ['$ref', '$id', '$schema', '$anchor', '$defs', 'definitions']
const ONE_SCHEMA = ['items', 'additionalProperties', 'propertyNames', 'not', 'if', 'then', 'else']
const SCHEMA_LISTS = ['allOf', 'anyOf', 'oneOf']
const SCHEMA_MAPS = ['properties', 'patternProperties', 'dependentSchemas']

const isJson = (value: unknown): value is Json =>
  typeof value === 'object' && value !== null && !Array.isArray(value)

const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : [])

const mapValues = (record: unknown, map: (value: unknown) => unknown): Json =>
  Object.fromEntries(Object.entries(record as Json).map(([key, value]) => [key, map(value)]))

/** A value in the document, with all that encloses it, the nearest first. */
type Place = [value: unknown, ...around: unknown[]]

function follow(ref: string, around: unknown[]): Place {
  const keys = ref
    .split('/')
    .slice(1)
    .map((key) => decodeURIComponent(key).replaceAll('~1', '/').replaceAll('~0', '~'))
  // `#/$defs/…` belongs to the nearest schema that has it.
  const places = around.map((_, index) =>
    keys.reduce<Place>(
      (place, key) => [(place[0] as Json | undefined)?.[key], ...place],
      around.slice(index) as Place,
    ),
  )
  const found = places.find(([value]) => value !== undefined)
  if (!found) throw new Error(`${ref} points to nothing`)
  return found
}

/** A schema with its references written out. A request schema never contains itself. */
function inlined([schema, ...around]: Place): unknown {
  if (!isJson(schema)) return schema
  const inner = (value: unknown): unknown => inlined([value, schema, ...around])
  const result: Json = {}
  for (const [key, value] of Object.entries(schema)) {
    if ((value === null && key !== 'const') || LEFT_OUT.includes(key)) continue
    if (ONE_SCHEMA.includes(key)) result[key] = inner(value)
    else if (SCHEMA_LISTS.includes(key)) result[key] = listOf(value).map(inner)
    else result[key] = SCHEMA_MAPS.includes(key) ? mapValues(value, inner) : value
  }
  if (typeof schema.$ref === 'string') {
    result.allOf = [inlined(follow(schema.$ref, [schema, ...around])), ...listOf(result.allOf)]
  }
  return from30(result)
}

/** OpenAPI 3.0's boolean bounds, and its `nullable` where Ajv finds no `type` to add null to. */
function from30({ nullable, ...schema }: Json): Json {
  for (const end of ['Minimum', 'Maximum']) {
    const [exclusive, inclusive] = [`exclusive${end}`, end.toLowerCase()]
    if (typeof schema[exclusive] !== 'boolean') continue
    schema[exclusive] = schema[exclusive] ? schema[inclusive] : undefined
  }
  if (nullable !== true) return schema
  if (schema.type) return { ...schema, nullable }
  return schema.enum ? schema : { if: IS_NULL, else: schema }
}

const partsOf = (schema: unknown): Json[] =>
  isJson(schema)
    ? [schema, ...[...listOf(schema.allOf), schema.if === IS_NULL && schema.else].flatMap(partsOf)]
    : []

/** Takes each `readOnly` field out of `properties` and `required`, in every part of its object. */
function withoutReadOnly(schema: unknown, inherited: string[] = []): unknown {
  if (!isJson(schema)) return schema
  const names = partsOf(schema)
    .flatMap(({ properties }) => Object.entries(properties ?? {}))
    .filter(([, field]) => partsOf(field).some(({ readOnly }) => readOnly === true))
    .map(([name]) => name)
    .concat(inherited)
  const isInput = (name: unknown): boolean => !names.includes(name as string)

  const entries = Object.entries(schema).map(([key, value]) => {
    if (key === 'required') return [key, listOf(value).filter(isInput)]
    if (SCHEMA_LISTS.includes(key))
      return [key, listOf(value).map((it) => withoutReadOnly(it, names))]
    if (ONE_SCHEMA.includes(key)) return [key, withoutReadOnly(value, key === 'else' ? names : [])]
    if (!SCHEMA_MAPS.includes(key)) return [key, value]
    const members = Object.entries(value as Json).filter(([name]) => isInput(name))
    return [key, mapValues(Object.fromEntries(members), withoutReadOnly)]
  })
  return Object.fromEntries(entries)
}

/** Undefined if the body has no schema. */
export function requestSchemaOf(requestBody: unknown, document: unknown): unknown {
  let body = requestBody
  while (isJson(body) && typeof body.$ref === 'string') [body] = follow(body.$ref, [document])
  const offered = Object.entries((body as { content?: Record<string, Json> })?.content ?? {})
  const [, media] =
    offered.find(([type]) => /^application\/json\s*(;|$)/i.test(type)) ??
    offered.find(([type]) => type.includes('*')) ??
    []
  let schema = media?.schema

  // swag's wrapper: `oneOf: [{ type: object }, body]`.
  const choices = listOf((schema as Json | undefined)?.oneOf)
  const others = choices.filter((it) => JSON.stringify(it) !== '{"type":"object"}')
  if (choices.length === 2 && others.length < 2) schema = others[0] ?? choices[0]
  return withoutReadOnly(inlined([schema, document]))
}

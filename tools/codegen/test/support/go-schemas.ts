// Small request schemas of our own, each in the manner of a Go tool.
import { nextVersion, object } from './next-version.ts'
import { TEXTS } from './near-schema.ts'

const ref = (name) => ({ $ref: `#/components/schemas/${name}` })
const open = (properties, rest) => ({ type: 'object', properties, ...rest })
const list = (items, rest) => ({ type: 'array', items, ...rest })
const map = (values, rest) => ({ type: 'object', additionalProperties: values, ...rest })
const [text, integer, flag] = ['string', 'integer', 'boolean'].map((type) => ({ type }))
const tagged = (kind, fields, ...required) =>
  object({ kind: { ...text, enum: [kind] }, ...fields }, { required: ['kind', ...required] })

const COMPONENTS = {
  Name: { ...text, minLength: 1, maxLength: 6, pattern: '^[a-z]' },
  Mood: { ...text, enum: ['calm', 'wild', 'calm'], 'x-enum-varnames': ['Calm', 'Wild', 'Usual'] },
  Sleeper: open({ name: ref('Name'), age: { ...integer, minimum: 0 } }, { required: ['name'] }),
  Stored: open({ id: { ...integer, readOnly: true }, note: text }, { required: ['id'] }),
  Coins: tagged('coins', { throws: { ...integer, maximum: 6 } }, 'throws'),
  Cards: tagged('cards', { deck: text, throws: flag }),
  'api_v1.dreamRequest': open({ tags: list(text, { uniqueItems: false }), mood: ref('Mood') }),
  Anything: {},
}

// prettier-ignore
export const GO_SCHEMAS = {
  // huma
  maps: object({ labels: map(text), counts: map(list(integer)), people: map(ref('Sleeper')), extra: map({}) }),
  self_link: object({ $schema: { ...text, format: 'uri', readOnly: true, examples: ['https://example.com'] }, topic: text }, { required: ['topic'] }),
  nil_slices: object({ tags: { type: ['array', 'null'], items: text, uniqueItems: true, minItems: 1 }, rows: list(object({ a: flag, b: flag }), { uniqueItems: true }) }),
  steps: object({ minutes: { ...integer, multipleOf: 5, format: 'int64' }, share: { type: 'number', multipleOf: 0.1 }, both: { allOf: [{ ...integer, multipleOf: 2 }, { multipleOf: 3 }] } }),
  sized_map: object({ labels: map(text, { minProperties: 1, maxProperties: 2 }), photo: { ...text, contentEncoding: 'base64', contentMediaType: 'image/png' } }),
  any_value: object({ value: {}, described: { description: 'Anything' }, always: true, values: list({}), bare: { type: 'array' }, named: ref('Anything') }, { required: ['value'] }),
  formats: object(Object.fromEntries(Object.keys(TEXTS).map((format) => [format, { ...text, format }]))),
  // swag
  wrapped: { oneOf: [{ type: 'object' }, { ...ref('api_v1.dreamRequest'), summary: 'request', description: 'A dream' }] },
  ref_siblings: open({ name: { ...ref('Name'), minLength: 2, maxLength: 9, pattern: 'b$' }, mood: { ...ref('Mood'), enum: ['wild', 'sad'], default: 'wild' }, who: { ...ref('Sleeper'), required: ['age'] } }),
  wrapped_ref: open({ mood: { allOf: [ref('Mood')], example: 'calm' }, who: { type: 'object', allOf: [ref('Sleeper')] }, name: { ...text, allOf: [ref('Name')] } }),
  wrong_enum: open({ level: { ...integer, enum: ['1', '2'] }, mixed: { ...text, enum: ['a', 1] } }),
  // go-swagger and goa
  number_formats: open({ a: { ...integer, format: 'uint64' }, b: { ...integer, format: 'int32' }, c: { type: 'number', format: 'float' }, d: { ...integer, format: 'uint8', 'x-go-name': 'D' }, e: { type: 'number', format: 'int64' } }),
  stray_limits: open({ tags: list(text, { minLength: 1 }), blob: { ...text, format: 'binary' }, secret: { ...text, format: 'password', writeOnly: true, xml: { name: 's' } } }, { required: null }),
  go_patterns: open(Object.fromEntries([String.raw`^[\w-.]+$`, String.raw`^\p{Han}+$`, String.raw`^[\x{4e00}-\x{9fa5}]+$`, String.raw`\A[[:alpha:]\_]+\z`, String.raw`^(?P<user>\pL+)\@b$`, '^a]{$'].map((pattern, index) => [`p${index}`, { ...text, pattern }]))),
  caseless: open(Object.fromEntries(['(?i)^[a-z]+$', '(?i)^Ab?$', String.raw`(?i)^[^a-b\d]{1,2}$`, String.raw`(?i)\A(?P<name>[A-C.-]+|\p{Han}+)\z`].map((pattern, index) => [`p${index}`, { ...text, pattern }]))),
  // gnostic and grpc-gateway
  not_in: object({ a: { ...integer, not: { enum: [5, 0, 1] } }, b: { type: 'number', minimum: 0, maximum: 10, not: { const: 0 } }, c: { ...integer, nullable: true, maximum: 6, allOf: [{ not: { const: 2 } }, { not: { enum: [30, 5] } }] } }),
  proto: open({ state: { ...text, format: 'enum', enum: ['UNSPECIFIED', 'ASLEEP'] }, code: { ...integer, format: 'enum' }, blob: { ...text, format: 'bytes' }, size: { ...text, format: 'uint64' }, big: { ...text, format: 'int64' }, mask: { ...text, format: 'field-mask' }, detail: open({ '@type': text }, { additionalProperties: true }), made: { readOnly: true, allOf: [ref('Sleeper')] } }, { required: ['state', 'made'] }),
  // oapi-codegen and ogen
  composed: { allOf: [ref('Sleeper'), ref('Stored'), open({ age: { ...integer, maximum: 9 }, mood: ref('Mood') }, { required: ['mood', 'id'] })] },
  composed_closed: open({ who: { allOf: [object({ a: text }), open({ b: text })] } }),
  unevaluated: open({ closed: { allOf: [ref('Sleeper'), open({ a: flag })], unevaluatedProperties: false }, typed: { ...ref('Sleeper'), unevaluatedProperties: text }, inner: { allOf: [open({ a: flag }, { unevaluatedProperties: false }), open({ b: flag })] }, idle: { allOf: [map(text)], unevaluatedProperties: false } }),
  tagged_input: { oneOf: [ref('Coins'), ref('Cards')], discriminator: { propertyName: 'kind' } },
  tagged_field: object({ casts: list({ oneOf: [ref('Coins'), ref('Cards')] }), cast: { nullable: true, oneOf: [ref('Coins'), ref('Cards')] } }),
  shared_base: open({ topic: text }, { required: ['topic'], oneOf: [open({ a: text }, { required: ['a'] }), open({ b: integer }, { required: ['b'] })] }),
  overlapping: object({ n: { oneOf: [{ ...integer, maximum: 5 }, { type: 'number', minimum: 2 }] }, o: { anyOf: [open({ a: text }), open({ a: integer, b: flag })] } }),
  titled_values: object({ level: { oneOf: [{ const: 1, title: 'Low' }, { const: 2, title: 'High' }] }, name: { ...text, not: { enum: ['a', 'a-b.c'] } } }),
  // kin-openapi and swaggest, in OpenAPI 3.0
  nullable: open({ a: { ...text, nullable: true }, b: { nullable: true, allOf: [ref('Sleeper')] }, c: { ...text, nullable: true, enum: ['a'] }, d: { ...text, nullable: true, enum: ['a', null] }, e: { nullable: true }, f: { ...ref('Mood'), nullable: true } }),
  boolean_bounds: open({ a: { type: 'number', minimum: 0, exclusiveMinimum: true, maximum: 5, exclusiveMaximum: false }, b: { ...integer, maximum: 5, exclusiveMaximum: true } }),
  map_input: map({ type: 'number', format: 'double' }, { nullable: true }),
  listed_and_map: open({ id: integer }, { additionalProperties: text, required: ['id', 'undeclared'] }),
  // invopop/jsonschema and google/jsonschema-go
  own_defs: { $schema: 'https://json-schema.org/draft/2020-12/schema', $id: 'https://example.com/dream', $ref: '#/$defs/Dream', $defs: { Dream: object({ place: { $ref: '#/$defs/Place' } }), Place: object({ city: text }, { required: ['city'] }) } },
  keyed_maps: object({ any: { type: 'object', patternProperties: { '.*': integer } }, byId: { type: 'object', patternProperties: { '^[0-9]+$': text }, additionalProperties: false }, named: map(flag, { propertyNames: { maxLength: 1 } }) }),
  type_lists: open({ id: { type: ['string', 'integer'], minLength: 2, minimum: 2 }, cell: { type: ['string', 'number', 'boolean', 'null'] }, nothing: { type: 'null' }, never: false }),
  one_or_many: open({ ids: { anyOf: [list(text), list(integer)] }, tags: { oneOf: [text, list(text, { minItems: 1 })] }, label: { oneOf: [text, object({ name: text, rank: integer }, { required: ['name'] })] }, size: { anyOf: [{ ...integer, minimum: 1 }, { const: 'auto' }] } }, { additionalProperties: { not: {} } }),
  untyped: { properties: { inner: { properties: { a: text }, required: ['a'] }, short: { maxLength: 1 } } },
  nullable_rules: object({ o: { type: ['object', 'null'], properties: { a: text, b: text }, oneOf: [{ required: ['a'] }, { required: ['b'] }] }, m: map(open({ a: text, b: text }, { dependentRequired: { a: ['b'] } })) }),
}

/** Our snapshot, with each of those as a tool `go.<name>`. */
export const GO_DOCUMENT = nextVersion(({ document, add }) => {
  Object.assign(document.components.schemas, COMPONENTS)
  for (const [name, schema] of Object.entries(GO_SCHEMAS)) add(`go.${name}`, schema)
})

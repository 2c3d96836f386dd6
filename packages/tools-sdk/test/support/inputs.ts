import { readSnapshot } from '@ae/sandbox'
import fc from 'fast-check'
import { toolNames, tools } from '../../src/index.ts'

/** A tool that an update has just added has no example yet. */
export const annotated = toolNames.filter((name) => tools[name].example)

const { paths } = readSnapshot()
const schemaOf = (name) =>
  paths[`/tools/${name}`].post.requestBody.content['application/json'].schema

const CLOCKS = [
  '2027-05-09',
  '2027-5-9',
  '2027-02-30',
  '10:15',
  '24:00',
  '10:15:30',
  '2027-05-09 10:15',
  '2027-05-09T10:15',
  '2027-05-09 10:15:30',
  '2027-05-09T10:15:30Z',
  '2027-05-09T10:15+08:00',
  '1582-10-10',
  '0000-01-01',
  '2027-05-09\n',
]

/** Values at and just past each limit of a snapshot schema. It knows nothing of our model. */
function near(schema) {
  const choices = schema.enum ?? ('const' in schema ? [schema.const] : undefined)
  if (choices) return fc.constantFrom(...choices)
  const around = (...limits) =>
    limits.filter((it) => it !== undefined).flatMap((it) => [it, it - 1, it + 1])
  switch (schema.type) {
    case 'boolean':
      return fc.boolean()
    case 'integer':
    case 'number':
      return fc.constantFrom(1, 6, 1.5, 2 ** 53, ...around(schema.minimum, schema.maximum))
    case 'string': {
      if (schema.pattern) return fc.constantFrom(...CLOCKS)
      const lengths = [0, 1, 2, ...around(schema.minLength, schema.maxLength)].filter(
        (it) => it >= 0,
      )
      return fc
        .tuple(fc.constantFrom('a', '甲', '𠮷'), fc.constantFrom(...lengths))
        .map(([char, length]) => char.repeat(length))
    }
    case 'array':
      return fc.array(near(schema.items), {
        maxLength: Math.min(schema.maxItems ?? 3, 13) + 1,
        size: 'max',
      })
    default: {
      const members = Object.entries(schema.properties ?? {}).map(([name, it]) => [name, near(it)])
      return fc.record(Object.fromEntries(members), {
        requiredKeys: schema.required ?? [],
        noNullPrototype: true,
      })
    }
  }
}

/** Every place that an edit can reach, with its schema. */
function places(schema, value, path = []) {
  if (Array.isArray(value)) {
    return value.flatMap((item, index) => [
      [[...path, index], schema.items],
      ...places(schema.items, item, [...path, index]),
    ])
  }
  if (typeof value !== 'object') return []
  return [
    [[...path, 'surplus'], { type: 'boolean' }],
    ...Object.entries(schema.properties ?? {}).flatMap(([name, it]) => [
      [[...path, name], it],
      ...places(it, value[name], [...path, name]),
    ]),
  ]
}

const WRONG_TYPES = fc.constantFrom(null, '7', 'true', 7, false, [], {})

/** A tool's example after a few edits: valid, or nearly so. */
export function nearlyValid(name, oddValues = WRONG_TYPES) {
  const { example } = tools[name]
  const edits = places(schemaOf(name), example).map(([path, schema]) =>
    fc.tuple(
      fc.constant(path),
      fc.oneof(
        { arbitrary: near(schema), weight: 6 },
        { arbitrary: fc.constant(undefined), weight: 3 },
        { arbitrary: oddValues, weight: 1 },
      ),
    ),
  )
  return fc.array(fc.oneof(...edits), { maxLength: 4 }).map((list) => {
    const input = structuredClone(example)
    for (const [path, value] of list) {
      const parent = path.slice(0, -1).reduce((it, key) => it?.[key], input)
      if (typeof parent === 'object' && parent) parent[path.at(-1)] = structuredClone(value)
    }
    return JSON.parse(JSON.stringify(input))
  })
}

/** A tool's example with some fields changed. `undefined` takes one out. */
export const exampleWith = (name, changes = {}) =>
  JSON.parse(JSON.stringify({ ...tools[name].example, ...changes }))

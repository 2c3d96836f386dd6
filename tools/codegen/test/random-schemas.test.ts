import * as contract from '@ae/contract'
import { createJudge } from '@ae/sandbox'
import fc from 'fast-check'
import ts from 'typescript'
import { expect, test } from 'vitest'
import * as z from 'zod/mini'
import { emitSchemas } from '../src/emit/schemas.ts'
import { Failure } from '../src/failure.ts'
import { readModel } from '../src/model/read-model.ts'
import { diffModels } from '../src/update/diff.ts'
import { inputsNear } from './support/near-schema.ts'

const one = fc.constantFrom
/** Each member about one time in `rarity`. */
const some = (rarity, members) =>
  fc.record(
    Object.fromEntries(
      Object.entries(members).map(([key, it]) => [
        key,
        fc.oneof({ arbitrary: one(undefined), weight: rarity - 1 }, { arbitrary: it, weight: 1 }),
      ]),
    ),
  )
const merged = (...parts) => fc.tuple(...parts).map((list) => Object.assign({}, ...list))
const TYPES = ['string', 'integer', 'number', 'boolean', 'array', 'object', 'null']

function schemas(depth) {
  const limits = some(12, {
    enum: fc.subarray(['a', 'b', 1, 2, 1.5, true, null], { minLength: 1 }),
    nullable: one(true),
    minimum: one(1, 5),
    exclusiveMaximum: one(2, 10),
    multipleOf: one(2, 5, 0.5),
    maxLength: one(1, 2),
    pattern: one('^a', 'b$'),
    format: one('int32', 'date', 'uint64'),
    minItems: one(1),
    uniqueItems: one(true, false),
    maxProperties: one(1),
    required: fc.subarray(['a', 'b']),
  })
  const type = fc.oneof(
    one(undefined, ...TYPES),
    fc.subarray(TYPES, { minLength: 2, maxLength: 3 }),
  )
  if (depth === 0) return merged(fc.record({ type }), limits)
  const inner = schemas(depth - 1)
  const several = fc.array(inner, { minLength: 1, maxLength: 3 })
  return merged(
    fc.record({ type: fc.oneof(type, one('object')) }),
    limits,
    some(2, { properties: some(2, { a: inner, b: inner }), items: inner }),
    some(6, {
      additionalProperties: fc.oneof(fc.boolean(), inner),
      allOf: several,
      anyOf: several,
      oneOf: several,
    }),
    some(25, { not: inner, if: inner, then: inner, else: inner }),
  )
}

/** A tool that takes the schema, as the SDK and as Ajv see it. Undefined if the update would stop. */
function toolFor(x) {
  const schema = { type: 'object', properties: { x } }
  const post = { requestBody: { content: { 'application/json': { schema } } } }
  const document = JSON.parse(
    JSON.stringify({ info: { version: '1' }, paths: { '/tools/a.b': { post } } }),
  )
  try {
    const judge = createJudge(document)
    const inputs = inputsNear(
      JSON.parse(JSON.stringify({ ...schema, required: ['x'] })),
      document,
      60,
    )
    return { model: readModel(document), inputs, isValid: (it) => judge('a.b', it).length === 0 }
  } catch (error) {
    if (error instanceof Failure) return undefined
    throw error
  }
}

function zodOf(model) {
  const exports = {}
  const code = ts.transpile(emitSchemas(model), { module: 'commonjs', target: 'es2022' })
  Function('exports', 'require', code)(exports, (name) => (name === 'zod/mini' ? z : contract))
  return exports.schemas['a.b'](z, model.tools[0].input)
}

const [text, flag] = [{ type: 'string' }, { type: 'boolean' }]

// prettier-ignore
test.each([
  [
    '`else` holds only where `if` does not',
    { type: 'object', properties: { lunar: flag, leap: flag, zone: text }, if: { required: ['lunar'] }, then: { required: ['leap'] }, else: { required: ['zone'] } },
    [{ lunar: true, leap: false }, { zone: 'UTC' }],
    [{}, { leap: false }, { lunar: true, zone: 'UTC' }],
  ],
  [
    '`else` limits the types that `if` leaves out',
    { type: ['string', 'integer'], if: text, then: { maxLength: 1 }, else: { maximum: 5 } },
    ['a', 5],
    ['ab', 6],
  ],
  [
    'excluded numbers cut a range in the order of their size',
    { type: 'integer', not: { enum: [10, 2, -1, -20] } },
    [-21, -19, -2, 0, 1, 3, 9, 11],
    [-20, -1, 2, 10],
  ],
])('%s', (_, x, valid, invalid) => {
  const schema = zodOf(toolFor(x).model)
  expect([...valid, ...invalid].filter((it) => schema.safeParse({ x: it }).success)).toEqual(valid)
})

const SAMPLE = fc.sample(fc.noBias(schemas(2)), { seed: 15, numRuns: 300 })

test("any mix of keywords either stops the update or gets Ajv's verdicts", () => {
  const taken = SAMPLE.flatMap((x) => [toolFor(x)].filter(Boolean).map((tool) => ({ x, ...tool })))
  const disagreements = taken.flatMap(({ x, model, inputs, isValid }) => {
    const schema = zodOf(model)
    const input = inputs.find((it) => schema.safeParse(it).success !== isValid(it))
    return input ? JSON.stringify({ x, input, isValid: isValid(input) }) : []
  })
  expect(disagreements).toEqual([])
  expect(taken.length).toBeGreaterThan(SAMPLE.length * 0.7)
})

test('dropping or adding a keyword that refuses a once valid input is always breaking', () => {
  const missed = SAMPLE.slice(0, SAMPLE.length / 3).flatMap((x) => {
    const whole = toolFor(x)
    return Object.keys(x).flatMap((keyword) => {
      const part = whole && x[keyword] !== undefined && toolFor({ ...x, [keyword]: undefined })
      if (!part) return []
      return [
        [whole, part],
        [part, whole],
      ].flatMap(([before, after]) => {
        const input = before.inputs.find((it) => before.isValid(it) && !after.isValid(it))
        const changes = diffModels(before.model, after.model)
        const isTold = changes.some(
          ({ bump, text }) => bump === 'major' || text.includes('new optional field'),
        )
        return input && !isTold
          ? JSON.stringify({ x, keyword, added: before === part, input, changes })
          : []
      })
    })
  })
  expect(missed).toEqual([])
})

import { expect, test } from 'vitest'
import { readModel } from '../src/model/read-model.ts'
import { diffModels } from '../src/update/diff.ts'
import { nextVersion, object } from './support/next-version.ts'

const integer = { type: 'integer', minimum: 1, maximum: 9 }
const rule = (...required) => ({
  if: { properties: { mode: { const: 'a' } }, required: ['mode'] },
  then: { required },
})
const given = (...names) => names.map((name) => ({ required: [name] }))

const version = (fields = {}, rest = {}, operation = {}) =>
  readModel(
    nextVersion(({ add }) =>
      add(
        'dream.read',
        object(
          { mode: { type: 'string', enum: ['a', 'b'] }, x: integer, y: integer, ...fields },
          rest,
        ),
        operation,
      ),
    ),
  )
const withX = (x) => version({ x })
const withRules = (rest) => version({}, rest)
const withData = (data) => version({}, {}, { data })
const text = { type: 'string' }

// prettier-ignore
test.each([
  ['tool removed', version(), readModel(nextVersion())],
  ['field x removed', version(), withX(undefined)],
  ['x is now required', version(), withRules({ required: ['x'] })],
  ['narrowed: x takes an integer from 2 to 9 (was an integer from 1 to 9)', version(), withX({ ...integer, minimum: 2 })],
  ['narrowed: x takes an integer of at least 1 and below 9', version(), withX({ type: 'integer', minimum: 1, exclusiveMaximum: 9 })],
  ['narrowed: x takes a string of at most 5 characters', withX(text), withX({ ...text, maxLength: 5 })],
  ['narrowed: mode takes a (was a or b)', version(), version({ mode: { ...text, enum: ['a'] } })],
  ['narrowed: x takes a string (was a string, or null)', withX({ type: ['string', 'null'] }), withX(text)],
  ['narrowed: x takes a UUID', withX(text), withX({ ...text, format: 'uuid' })],
  ['narrowed: x[].z', withX({ type: 'array', items: object({ z: text }) }), withX({ type: 'array', items: object({ z: { ...text, minLength: 1 } }) })],
  ['type changed: x takes an integer', withX({ type: 'number' }), withX({ type: 'integer' })],
  ['no longer takes unlisted fields', withRules({ additionalProperties: true }), version()],
  ['rule added or tightened: If mode is a, x is required.', version(), withRules(rule('x'))],
  ['rule added or tightened: If mode is a, x and y are required.', withRules(rule('x')), withRules(rule('x', 'y'))],
  ['rule added or tightened: Give x or y.', withRules({ anyOf: given('x', 'y', 'mode') }), withRules({ anyOf: given('x', 'y') })],
  ['rule added or tightened: Give exactly one of x or y.', withRules({ anyOf: given('x', 'y') }), withRules({ oneOf: given('x', 'y') })],
  ['rule added or tightened: x and y cannot be given together.', version(), withRules({ not: { required: ['x', 'y'] } })],
  ['no longer so of the result: data.z is string', withData(object({ z: text })), withData(object({}))],
  ['no longer so of the result: data is string', withData(text), withData({ anyOf: [text, { type: 'null' }] })],
  ['no longer so of the result: data[0] is string', withData({ type: 'array', prefixItems: [text] }), withData({ type: 'array' })],
])('"%s" is breaking, and its opposite is additive', (words, before, after) => {
  expect(diffModels(before, after)).toEqual([{ bump: 'major', text: expect.stringContaining(words) }])
  expect(diffModels(after, before)).toEqual([{ bump: 'minor', text: expect.stringMatching(/^dream\.read: /) }])
})

test.each([
  ['type changed', withX(text), version()],
  ['its pattern changed', withX({ ...text, pattern: '^a' }), withX({ ...text, pattern: '^b' })],
  ['the default of x', withX({ ...integer, default: 1 }), withX({ ...integer, default: 2 })],
])('"%s" is breaking in both directions', (words, before, after) => {
  const expected = [{ bump: 'major', text: expect.stringContaining(words) }]
  expect(diffModels(before, after)).toEqual(expected)
  expect(diffModels(after, before)).toEqual(expected)
})

test('a deprecation is additive', () => {
  expect(
    diffModels(
      version(),
      version({ x: { ...integer, deprecated: true } }, {}, { deprecated: true }),
    ),
  ).toEqual([
    { bump: 'minor', text: 'dream.read: the tool is now deprecated' },
    { bump: 'minor', text: 'dream.read: x is now deprecated' },
  ])
})

test.each([
  ['a reordered enum', version(), version({ mode: { ...text, enum: ['b', 'a'] } })],
  [
    'reordered choices',
    withRules({ oneOf: given('x', 'y') }),
    withRules({ oneOf: given('y', 'x') }),
  ],
  ['a rule split in two', withRules(rule('x', 'y')), withRules({ allOf: [rule('y'), rule('x')] })],
  [
    'null written another way',
    withX({ type: ['string', 'null'] }),
    withX({ anyOf: [text, { type: 'null' }] }),
  ],
])('%s is no change', (_, before, after) => {
  expect(diffModels(before, after)).toEqual([])
})

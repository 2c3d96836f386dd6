import { isObject } from '@ae/contract'
import { createJudge } from '@ae/sandbox'
import { expect, test } from 'vitest'
import { GO_DOCUMENT, GO_SCHEMAS } from './support/go-schemas.ts'
import { inputsNear } from './support/near-schema.ts'
import { nextSdk } from './support/next-sdk.ts'

const { sdk, files, compile } = await nextSdk(GO_DOCUMENT)
const judge = createJudge(GO_DOCUMENT)
const CASES = Object.entries(GO_SCHEMAS).map(([name, schema]) => [
  `go.${name}`,
  inputsNear(schema, GO_DOCUMENT, 600).filter(isObject),
])

test.each(CASES)("the verdict on %s is Ajv's", (tool, inputs) => {
  const valid = inputs.filter((input) => judge(tool, input).length === 0)
  const { schema } = sdk.tools[tool]
  expect(inputs.filter((it) => schema.safeParse(it).success !== valid.includes(it))).toEqual([])
  expect(Math.min(valid.length, inputs.length - valid.length)).toBeGreaterThan(9)
})

test.each(CASES)('each refusal of %s is a plain sentence', (tool, inputs) => {
  const refusals = inputs
    .filter((input) => judge(tool, input).length > 0)
    .map((input) =>
      sdk
        .checkInput(tool, input)
        .map(({ message }) => message)
        .join('\n'),
    )
  expect(refusals.filter((it) => /^$|undefined|Invalid|\[object/.test(it))).toEqual([])
})

test.each(CASES)('the repair spoils no valid input of %s', (tool, inputs) => {
  // A blank field is left out on purpose.
  const valid = inputs.filter(
    (it) => judge(tool, it).length === 0 && !JSON.stringify(it).includes('""'),
  )
  const repaired = valid.map((input) => sdk.normalizeInput(tool, input).input)
  expect(repaired.filter((input) => judge(tool, input).length > 0)).toEqual([])
})

test("a model is shown one type on every value, and only dsh's keywords", () => {
  const KEYWORDS = ['type', 'description', 'enum', 'default', 'items', 'properties', 'required']
  const nodesOf = (node) => [
    node,
    ...[node.items ?? [], Object.values(node.properties ?? {})].flat().flatMap(nodesOf),
  ]
  const misfits = CASES.flatMap(([tool]) => nodesOf(sdk.tools[tool].jsonSchema)).filter(
    ({ additionalProperties = false, ...node }) =>
      !/^(string|number|integer|boolean|array|object)$/.test(node.type) ||
      typeof additionalProperties !== 'boolean' ||
      (node.type === 'array') !== 'items' in node ||
      (node.enum && node.type !== 'string') ||
      Object.keys(node).some((key) => !KEYWORDS.includes(key)),
  )
  expect(misfits).toEqual([])
})

// prettier-ignore
test.each([
  ['maps', { people: { li: { name: 'li', age: -1 } } }, 'people.li.age must be an integer of at least 0, not -1'],
  ['nil_slices', { tags: ['a', 'b', 'a'] }, 'tags[2] repeats "a": use each value once'],
  ['steps', { minutes: 7, share: 0.3 }, 'minutes must be an integer that is a multiple of 5, not 7'],
  ['sized_map', { labels: {} }, 'in labels: the number of fields must be at least 1, not 0'],
  ['any_value', {}, 'value is required: any JSON value'],
  ['type_lists', { id: true }, 'id must be a string of at least 2 characters, or an integer of at least 2, not true'],
  ['keyed_maps', { byId: { x: 'a' } }, 'in byId: each name must be a string matching ^[0-9]+$, not "x"'],
  ['tagged_input', { kind: 'dice' }, 'kind must be coins or cards, not "dice"'],
  ['tagged_input', { kind: 'cards', throws: 3 }, 'throws must be true or false, not 3'],
  ['tagged_field', { casts: [{ kind: 'coins' }] }, 'casts[0].throws is required: an integer of at most 6'],
  ['overlapping', { n: 3 }, 'in n: the value fits more than one form, and must fit exactly one'],
  ['shared_base', { topic: 'a' }, 'a is required: a string', 'Give the fields of exactly one form, where ? is optional: { topic, a } or { topic, b }.'],
].map(([tool, input, ...messages]) => [tool, input, messages]))('%s refuses %j in its own words', (tool, input, messages) => {
  expect(sdk.checkInput(`go.${tool}`, input).map(({ message }) => message)).toEqual(messages)
})

// prettier-ignore
test.each([
  ['maps', { labels: '{"a":""}', counts: { a: ['1'] } }, { labels: { a: '' }, counts: { a: [1] } }],
  ['any_value', { value: '5', always: null, values: ['true'] }, { value: '5', always: null, values: ['true'] }],
  ['type_lists', { id: '12', cell: 'true' }, { id: '12', cell: 'true' }],
  ['one_or_many', { size: '5', tags: '["a"]' }, { size: 5, tags: '["a"]' }],
  ['one_or_many', { size: 'Auto', label: { name: 'a', rank: '2' } }, { size: 'auto', label: { name: 'a', rank: 2 } }],
  ['tagged_input', { kind: 'Coins', throws: '3' }, { kind: 'coins', throws: 3 }],
  ['tagged_input', { kind: 'cards', throws: 'yes' }, { kind: 'cards', throws: true }],
])('%s repairs only the spelling of %j', (tool, loose, input) => {
  expect(sdk.normalizeInput(`go.${tool}`, loose).input).toEqual(input)
})

test('what a schema cannot show a model is said in words, there and in the reference', () => {
  const shown = (tool, name) => sdk.tools[`go.${tool}`].jsonSchema.properties[name]
  expect(shown('maps', 'people').description).toMatch(
    /each value an object { name: a string.*; age\?: an integer/,
  )
  expect(shown('one_or_many', 'size')).toEqual({
    type: 'string',
    description: 'Takes auto, or an integer of at least 1.',
  })
  expect(shown('proto', 'blob').description).toBe('a string (base64).')
  expect(shown('proto', 'made')).toBeUndefined()
  expect(sdk.tools['go.tagged_input'].description).toContain(
    '{ kind=coins, throws } or { kind=cards, deck?, throws? }',
  )
  expect(files.get('docs/tools.md')).toContain('| people.\\*.age | an integer of at least 0 |')
})

test('the types take what the check takes', () => {
  const script = `
    await ae.go.maps({ labels: { a: 'b' }, people: { li: { name: 'li' } }, extra: { a: [1] } })
    await ae.go.anyValue({ value: { a: [null] }, values: [1, 'a'] })
    await ae.go.mapInput({ a: 1.5 })
    await ae.go.listedAndMap({ id: 1, undeclared: 'a', other: 'b' })
    await ae.go.typeLists({ id: 5, cell: null })
    await ae.go.oneOrMany({ tags: ['a'], label: { name: 'a' }, size: 'auto' })
    await ae.go.oneOrMany({ ids: [1, 2], tags: 'a', label: 'a', size: 5 })
    await ae.go.taggedInput({ kind: 'cards', deck: 'a' })
    await ae.go.taggedField({ casts: [{ kind: 'coins', throws: 3 }, { kind: 'cards' }], cast: null })
    await ae.go.composed({ name: 'li', mood: 'calm' })
    await ae.go.nullableRules({ o: { a: 'a' } })
    await ae.go.proto({ state: 'ASLEEP' })
    const labels: Record<string, string> = {}
    await ae.go.maps({ labels })
    ${[
      `maps({ labels: { a: 1 } })`,
      `maps({ people: { li: { age: 1 } } })`,
      `maps({ labels: { a: ['b'] } })`,
      `anyValue({})`,
      `typeLists({ id: true })`,
      `oneOrMany({ size: 'big' })`,
      `taggedInput({ kind: 'dice' })`,
      `taggedInput({ kind: 'cards', dek: 'a' })`,
      `composed({ name: 'li' })`,
      `selfLink({ topic: 'a', $schema: 'a' })`,
    ]
      .map((call) => `// @ts-expect-error\nawait ae.go.${call}`)
      .join('\n')}`
  expect(compile(script)).toEqual([])
})

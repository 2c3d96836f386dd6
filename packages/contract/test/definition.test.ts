import { expect, test } from 'vitest'
import { expectationOf, portableSchemaOf } from '../src/index.ts'

function shown(field) {
  const x = { ...field, expects: expectationOf(field) }
  return portableSchemaOf({ brief: '', input: { type: 'object', fields: { x } } }).properties.x
}

test.each([
  ['boolean', [true], 'Only true.'],
  ['integer', [6, 7, 8], 'Only 6, 7 or 8.'],
  ['number', [0.5], 'Only 0.5.'],
])(
  'the choices of a %s are said in words, since Gemini refuses their enum',
  (type, values, words) => {
    expect(shown({ type, values })).toEqual({ type, description: words })
  },
)

test('the choices of a string stay an enum', () => {
  const values = ['solar', 'lunar']
  expect(shown({ type: 'string', values })).toEqual({ type: 'string', enum: values })
})

import { formats, type Field } from '@ae/contract'
import type { Parts } from './parts.ts'

/** What each number format adds to a field. */
const NUMBER_FORMATS = new Map<string, Partial<Field>>([
  ['int32', { type: 'integer', minimum: -(2 ** 31), maximum: 2 ** 31 - 1 }],
  ['int64', { type: 'integer' }],
  ['float', {}],
  ['double', {}],
])

/** Words for the formats of Go's tools whose own names would mislead a caller. */
const HINTS = new Map([
  ['bytes', 'base64'],
  ['field-mask', 'field names joined by commas'],
  ['enum', ''],
])

/** Enforces the formats that JSON Schema and OpenAPI define. Any other only describes the field. */
export function readFormats(parts: Parts, field: Field): void {
  const isNumber = field.type === 'number' || field.type === 'integer'
  const hints = field.type === 'string' ? parts.all('contentEncoding').map((it) => it.string()) : []

  for (const node of parts.all('format')) {
    const format = node.string()
    const range = NUMBER_FORMATS.get(format)
    if (Object.hasOwn(formats, format)) {
      if (field.type !== 'string') continue
      if ((field.format ??= format) !== format) node.unsupported(`beside "${field.format}"`)
    } else if (range && isNumber) {
      if (range.type) field.type = range.type
      if (range.minimum) field.minimum = Math.max(range.minimum, field.minimum ?? -Infinity)
      if (range.maximum) field.maximum = Math.min(range.maximum, field.maximum ?? Infinity)
    } else if (format !== '') {
      node.note(`The format "${format}" only describes, and is not checked`)
      hints.push(HINTS.get(format) ?? format)
    }
  }
  const hint = [...new Set(hints)].filter(Boolean).join(', ')
  if (hint && field.format !== 'byte') field.formatHint = hint
}

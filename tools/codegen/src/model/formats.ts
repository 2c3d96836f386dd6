import type { Field } from '@ae/contract'

/** The string formats that the SDK enforces, each with its zod schema. */
export const STRING_FORMATS = new Map([
  ['date', 'z.iso.date()'],
  ['date-time', 'z.iso.datetime({ offset: true })'],
  ['duration', 'z.iso.duration()'],
  ['email', 'z.email()'],
  ['hostname', 'z.hostname()'],
  ['ipv4', 'z.ipv4()'],
  ['ipv6', 'z.ipv6()'],
  [
    'time',
    String.raw`z.string().regex(/^([01]\d|2[0-3]):[0-5]\d:[0-5]\d(\.\d+)?(Z|[+-]([01]\d|2[0-3]):[0-5]\d)$/)`,
  ],
  ['uri', 'z.url().regex(/^[!-~]+$/)'],
  ['uuid', 'z.guid()'],
])

/** What each number format adds to a field. */
export const NUMBER_FORMATS = new Map<string, Partial<Field>>([
  ['int32', { type: 'integer', minimum: -(2 ** 31), maximum: 2 ** 31 - 1 }],
  ['int64', { type: 'integer' }],
  ['float', {}],
  ['double', {}],
])

import type { Field } from './types.ts'

/** The string formats that the SDK enforces: the zod schema for each, and its name in a sentence. */
export const STRING_FORMATS = new Map([
  ['date', { zod: 'z.iso.date()', noun: 'a date' }],
  ['date-time', { zod: 'z.iso.datetime({ offset: true })', noun: 'a date and time' }],
  ['duration', { zod: 'z.iso.duration()', noun: 'an ISO 8601 duration' }],
  ['email', { zod: 'z.email()', noun: 'an email address' }],
  ['hostname', { zod: 'z.hostname()', noun: 'a host name' }],
  ['ipv4', { zod: 'z.ipv4()', noun: 'an IPv4 address' }],
  ['ipv6', { zod: 'z.ipv6()', noun: 'an IPv6 address' }],
  [
    'time',
    {
      zod: String.raw`z.string().regex(/^([01]\d|2[0-3]):[0-5]\d:[0-5]\d(\.\d+)?(Z|[+-]([01]\d|2[0-3]):[0-5]\d)$/)`,
      noun: 'a time',
    },
  ],
  ['uri', { zod: 'z.url().regex(/^[!-~]+$/)', noun: 'a URL' }],
  ['uuid', { zod: 'z.guid()', noun: 'a UUID' }],
])

/** What each number format adds to a field. */
export const NUMBER_FORMATS = new Map<string, Partial<Field>>([
  ['int32', { type: 'integer', minimum: -(2 ** 31), maximum: 2 ** 31 - 1 }],
  ['int64', { type: 'integer' }],
  ['float', {}],
  ['double', {}],
])

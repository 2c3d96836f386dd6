// Values that meet a JSON Schema, or nearly do. It reads the document, and knows nothing of our model.
import fc from 'fast-check'

// prettier-ignore
export const TEXTS = {
  byte: ['QQ==', 'QUI=', 'QUJD', 'QQ=', 'Q===', '====', 'a-b_'],
  date: ['2027-05-09', '2028-02-29', '2027-02-29', '2027-5-9', '0000-01-01'],
  'date-time': ['2027-05-09T10:15:30Z', '2027-05-09t10:15:30.5z', '2027-05-09 10:15:30+0800', '2027-05-09T10:15:30+08', '2027-05-09T10:15Z', '2027-05-09T10:15:30', '2027-02-30T10:15:30Z', '2016-12-31T23:59:60Z', '2017-01-01T07:59:60+08:00', '2016-12-31T22:59:60Z', '2027-05-09T24:00:00Z'],
  duration: ['P1D', 'PT1H30M', 'P2W', 'P1Y2W', 'PT0.5S', 'P', 'PT', 'P1DT', '1h30m'],
  email: ['a@example.com', 'a=b/c@example.c', 'a@localhost', 'a..b@example.com', '甲@example.com'],
  hostname: ['localhost', 'a-b.example.', '-a.example', 'a_b.example', '1.2'],
  ipv4: ['10.0.0.1', '10.0.0.01', '256.0.0.1'],
  ipv6: ['::1', '::ffff:1.2.3.4', '1:2:3:4:5:6:7::', '1::2::3', 'fe80::1%eth0'],
  'json-pointer': ['/a/~0', 'a', '/~2'],
  regex: ['^a+$', '('],
  'relative-json-pointer': ['0#', '1/a', '01'],
  time: ['10:15:30Z', '10:15:30.25-03:30', '10:15:30', '23:59:60Z', '10:15:60Z'],
  uri: ['https://example.com/a?b#c', 'urn:a:b', 'http://[::1]:80/', 'http://a b', '/a', 'a:', 'http://a/%zz', 'http://a/甲'],
  'uri-reference': ['/a?b', '#c', '//example.com', 'a b', '\\a'],
  'uri-template': ['/a/{b}{?c,d*}', '/a/{b', 'a b'],
  url: ['https://example.com/a', 'example.com', 'mailto:a@example.com'],
  uuid: ['00000000-0000-0000-0000-000000000000', 'urn:uuid:ABCDEF00-0000-0000-0000-000000000000', '0'.repeat(32)],
}

const WORDS = ['', 'a', 'b', 'ab', 'AB', 'a-b.c', 'a_1', '12', '1.5s', '甲乙', '𠮷', 'a@b', 'a]{']
const NUMBERS = [0, 1, 2, 5, 6, 10, 30, -1, 0.3, 1.5, 2 ** 31, 2 ** 53]
const ODD = [null, 'a', '7', 7, 1.5, true, false, [], ['a'], {}, { z: 1 }]

/** All that applies to one value, with one branch of each choice. */
function flattened(schema, resolve, pick) {
  if (typeof schema !== 'object' || !schema) return []
  const branches = [schema.anyOf, schema.oneOf].filter(Boolean).map((list) => pick(list))
  const parts = [schema.$ref && resolve(schema.$ref), ...(schema.allOf ?? []), ...branches]
  return [schema, ...parts.flatMap((part) => flattened(part, resolve, pick))]
}

function valueNear(schemas, resolve, random) {
  const pick = (list) => list[Math.floor(random() * list.length)]
  const parts = schemas.flatMap((schema) => flattened(schema, resolve, pick))
  const all = (keyword) =>
    parts.flatMap((part) => ((part[keyword] ?? undefined) === undefined ? [] : [part[keyword]]))
  const near = (inner) => valueNear(inner, resolve, random)
  if (random() < 0.04) return pick(ODD)
  if (all('nullable').length > 0 && random() < 0.2) return null
  const choices = [...all('enum').flat(), ...all('const')]
  if (choices.length > 0) return pick(choices)

  const around = (...keywords) =>
    keywords
      .flatMap(all)
      .filter(Number.isFinite)
      .flatMap((it) => [it, it, it - 1, it + 1])
  const guess = all('properties').length > 0 ? 'object' : pick(['string', 'number', 'object'])
  switch (pick(all('type').flat()) ?? guess) {
    case 'null':
      return null
    case 'boolean':
      return random() < 0.5
    case 'string': {
      const sized = around('minLength', 'maxLength').map((it) => 'a'.repeat(Math.max(it, 0)))
      const formatted = all('format').flatMap((format) => TEXTS[format] ?? [])
      return pick(formatted.length > 0 && random() < 0.9 ? formatted : [...WORDS, ...sized])
    }
    case 'array':
      return Array.from({ length: pick([0, 1, 2, 3]) }, () => near(all('items')))
    case 'object': {
      const required = all('required').flat()
      const listed = new Set([...all('properties').flatMap(Object.keys), ...required])
      const share = pick([0.1, 0.5, 0.9])
      const given = [...listed].filter(
        (name) => random() < (required.includes(name) ? 0.95 : share),
      )
      const unlisted = ['z', '12', 'B c'].filter(() => random() < (listed.size > 0 ? 0.05 : 0.4))
      const rest = [
        ...all('additionalProperties'),
        ...all('patternProperties').flatMap(Object.values),
      ]
      return Object.fromEntries([
        ...unlisted.map((name) => [name, near(rest)]),
        ...given.map((name) => [name, near(all('properties').map((it) => it[name]))]),
      ])
    }
    default:
      return pick([
        ...NUMBERS,
        ...around('minimum', 'maximum', 'exclusiveMinimum', 'exclusiveMaximum', 'multipleOf'),
      ])
  }
}

/** Seeded inputs for a request schema whose references point into `document` or into itself. */
export function inputsNear(schema, document, count) {
  const at = (root, ref) =>
    ref
      .split('/')
      .slice(1)
      .reduce((it, key) => it?.[key], root)
  const resolve = (ref) => at(document, ref) ?? at(schema, ref)
  const dice = fc.sample(fc.infiniteStream(fc.noBias(fc.nat(2 ** 30 - 1))), {
    seed: 1994,
    numRuns: 1,
  })[0]
  const random = () => dice.next().value / 2 ** 30
  return Array.from({ length: count }, () => valueNear([schema], resolve, random))
}

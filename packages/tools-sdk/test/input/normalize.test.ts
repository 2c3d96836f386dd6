import { createJudge } from '@ae/sandbox'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { checkDefaults, checkInput, normalizeInput, tools } from '../../src/index.ts'
import { annotated, exampleWith, nearlyValid } from '../support/inputs.ts'

const BAZI = 'bazi.calculate_chart'
const FIELDS = {
  date: 'almanac.get_day',
  time: 'election.preview_jianchu',
  date_time: 'divination.preview_taiyi',
  casting_time: 'divination.preview_liuyao',
  transit_datetime: 'astrology.calculate_chart',
  activity: 'election.find_good_days',
}

function normalizeField(field, value) {
  const tool = FIELDS[field] ?? BAZI
  const { input, notes } = normalizeInput(tool, exampleWith(tool, { [field]: value }))
  return {
    value: input[field],
    notes: notes.filter(({ path }) => path === field),
    issues: checkInput(tool, input),
  }
}

test.each([
  ['year', '1994', 1994],
  ['year', ' １９９４ ', 1994],
  ['minute', '05', 5],
  ['hour', '14.0', 14],
  ['longitude', '−73.99', -73.99],
  ['is_male', 'false', false],
  ['is_male', 'TRUE', true],
  ['is_male', '否', false],
  ['longitude', null, undefined],
  ['longitude', ' ', undefined],
  ['timezone_offset_minutes', '', undefined],
  ['calendar_type', ' Solar ', 'solar'],
  ['cast_time_source', 'Current Snapshot', 'current_snapshot'],
  ['timezone_id', 'america/new york', 'America/New_York'],
  ['date', '2027/5/9', '2027-05-09'],
  ['date', '2027.05.09', '2027-05-09'],
  ['date', '2027年5月9日', '2027-05-09'],
  ['date', '２０２７－０５－０９', '2027-05-09'],
  ['date', '20270509', '2027-05-09'],
  ['date', '25/12/2027', '2027-12-25'],
  ['date', 'May 9, 2027', '2027-05-09'],
  ['date', '2027-05-09 00:00:00', '2027-05-09'],
  ['date', '2027–05–09', '2027-05-09'],
  ['time', '9:05', '09:05'],
  ['time', '傍晚6点', '18:00'],
  ['date_time', 'Jan 12, 2027 at 3:30 p.m.', '2027-01-12 15:30'],
  ['time', '下午3点半', '15:30'],
  ['time', '12:10 AM', '00:10'],
  ['date_time', '2027-01-12T10:15:00', '2027-01-12 10:15'],
  ['date_time', '2027年1月12日 10时15分', '2027-01-12 10:15'],
  ['casting_time', '2027/1/12　10：15：30', '2027-01-12 10:15:30'],
  ['transit_datetime', '2027/5/9 12:00+0800', '2027-05-09 12:00+08:00'],
])('%s: %j is read as %j', (field, loose, value) => {
  expect(normalizeField(field, loose)).toEqual({
    value,
    issues: [],
    notes: [{ path: field, kind: 'spelling', message: expect.stringContaining(field) }],
  })
})

test.each([
  ['hour', '', 'hour is required'],
  ['hour', null, 'hour is required'],
  ['hour', '14.5', 'an integer'],
  ['hour', '0x0e', 'an integer'],
  ['longitude', '121,47', 'a number'],
  ['is_male', 'maybe', 'true or false'],
  ['date', '05/09/2027', 'either way round'],
  ['date', '27-05-09', 'YYYY-MM-DD'],
  ['date', '2027-05-08T16:00:00.000Z', 'never shifted'],
  ['date', '2027-05-09T00:00:00Z', 'never shifted'],
  ['date', '2027/2/30', 'does not exist'],
  ['time', '晚上12点', 'HH:mm'],
  ['date_time', '2027-01-12', 'never assumed'],
  ['date_time', '2027-01-12 10:15:30', 'never rounded'],
  ['activity', '订婚', '订盟 or 纳采'],
  ['activity', 'buy a house', '置产'],
])('%s: %j is not guessed at', (field, loose, cause) => {
  expect(normalizeField(field, loose).issues).toMatchObject([
    { path: field, message: expect.stringContaining(cause) },
  ])
})

test.each([
  ['结婚', '嫁娶'],
  [' Wedding ', '嫁娶'],
  ['搬家', '移徙'],
  ['開業', '开市'],
  ['上樑', '上梁'],
])('the everyday word %j becomes %s, with a note', (word, value) => {
  expect(normalizeField('activity', word)).toEqual({
    value,
    issues: [],
    notes: [
      { path: 'activity', kind: 'word', written: word, message: expect.stringContaining(value) },
    ],
  })
})

test('free text is left alone', () => {
  for (const [tool, changes] of [
    ['divination.preview_liuyao', { question: ' ２０２７/5/9 结婚？ ' }],
    ['lingxi.rag_search', { query: '{"a": 1}', dataset_key: '007' }],
    ['election.preview_donggong', { activity_type: '结婚' }],
  ]) {
    const input = exampleWith(tool, changes)
    expect(normalizeInput(tool, input)).toEqual({ input, notes: [] })
  }
})

test('JSON strings and a wrapper are opened, and what is inside is repaired', () => {
  const tool = 'divination.preview_liuyao'
  const { example } = tools[tool]
  const lines = JSON.stringify(
    example.lines.map((line) => ({ ...line, value: `${line.value}`, changes: null })),
  )
  for (const loose of [
    { ...example, lines },
    { arguments: { ...example, lines } },
    JSON.stringify({ input: example }),
  ]) {
    expect(normalizeInput(tool, loose).input).toEqual(example)
  }
})

test('a real field is never taken for a wrapper', () => {
  const input = { subject: { use_profile: true } }
  expect(normalizeInput('divination.preview_heluo', input)).toEqual({ input, notes: [] })
})

describe('defaults', () => {
  const defaults = { dataset_key: 'mine', top_k: '3', anxing_code: 'C5VUC' }

  test('fill only the fields that the tool has and the call left out', () => {
    const { input, notes } = normalizeInput(
      'lingxi.rag_search',
      { query: 'q', dataset_key: 'theirs', top_k: null },
      { defaults },
    )
    expect(input).toEqual({ query: 'q', dataset_key: 'theirs', top_k: 3 })
    expect(notes.filter(({ kind }) => kind === 'default')).toMatchObject([{ path: 'top_k' }])
  })

  test.each([
    ['bazi.analyze_wealth', { record_id: 7 }, { use_profile: true }],
    ['lingxi.rag_query', { source_persona_id: 'p1' }, { dataset_key: 'mine' }],
    [
      'ziwei.calculate_chart',
      { birth_timezone: 'Europe/London' },
      { timezone_id: 'Asia/Shanghai' },
    ],
  ])('give way in %s to the alternative %j', (tool, input, defaults) => {
    expect(normalizeInput(tool, input, { defaults }).input).toEqual(input)
    expect(normalizeInput(tool, {}, { defaults }).input).toEqual(defaults)
  })

  test('are checked by name and by value', () => {
    expect(checkDefaults(defaults)).toEqual([])
    expect(
      checkDefaults({ anxing: 'x', timezone_id: 'CST', top_k: 'many' }).map(
        ({ message }) => message,
      ),
    ).toEqual([
      expect.stringContaining('the nearest is anxing_code'),
      expect.stringContaining('abbreviation'),
      expect.stringContaining('an integer'),
    ])
  })
})

describe('for any input', () => {
  const judge = createJudge()
  const typed = fc.constantFrom(
    '',
    ' ',
    '７',
    'No',
    '2027/5/9',
    '2027年5月9日 9点',
    '[]',
    '{}',
    '{"use_profile":"true"}',
    '结婚',
  )
  const loose = (tool) =>
    fc.oneof(
      nearlyValid(tool, fc.oneof(typed, fc.jsonValue({ maxDepth: 2 }))),
      nearlyValid(tool).map((input) => ({
        arguments: JSON.stringify(input, (_, it) => (typeof it === 'number' ? `${it}` : it)),
      })),
      fc.jsonValue({ maxDepth: 3 }),
    )

  test('it does not throw or change its argument, is idempotent, and what passes satisfies Ajv', () => {
    let repaired = 0
    for (const tool of annotated) {
      const property = fc.property(loose(tool), (given) => {
        const before = JSON.stringify(given)
        const { input, notes } = normalizeInput(tool, given)
        expect(JSON.stringify(given)).toBe(before)
        const again = normalizeInput(tool, input)
        expect(again.input).toEqual(input)
        expect(again.notes.filter(({ warning }) => !warning)).toEqual([])
        if (checkInput(tool, input).length > 0) return
        expect(judge(tool, input)).toEqual([])
        if (notes.length > 0) repaired++
      })
      fc.assert(property, { seed: 19941012, numRuns: 200 })
    }
    expect(repaired).toBeGreaterThan(500)
  })

  test('a __proto__ member stays an unknown field', () => {
    const { input } = normalizeInput('almanac.get_day', '{"date":"2027-05-09","__proto__":{"a":1}}')
    expect(Object.getPrototypeOf(input)).toBe(Object.prototype)
    expect(checkInput('almanac.get_day', input)).toMatchObject([{ path: '__proto__' }])
  })

  test('past the depth limit, it is left for the call to refuse', () => {
    const deep = JSON.parse(`${'['.repeat(100_000)}${']'.repeat(100_000)}`)
    const { input } = normalizeInput('lingxi.rag_query', { metadata: deep })
    expect(checkInput('lingxi.rag_query', input)[0].message).toContain('32 levels')
  })
})

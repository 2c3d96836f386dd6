import { createJudge } from '@ae/sandbox'
import { describe, expect, test } from 'vitest'
import { birth, inspectInput, tools } from '../../src/index.ts'
import { birthTools, choicesOf, DETAILS } from '../support/birth.ts'
import { ASTROLOGY, BAZI, ZIWEI } from '../support/spelling.ts'

const born = (changes, options?) => birth({ ...DETAILS, ...changes }, options)
const lunar = (lunarDate) => born({ date: undefined, lunarDate })

function issuesOf(attempt) {
  try {
    attempt()
  } catch (error) {
    if (error.name !== 'AncientEchoesError' || error.code !== 'invalid_argument') throw error
    return error.issues
  }
  return []
}

test('gives the fields that a birth determines, and no choice', () => {
  const person = born()
  expect(person.for(BAZI)).toEqual({
    input_mode: 'birth',
    cast_time_source: 'birth',
    year: 1994,
    month: 10,
    day: 12,
    hour: 14,
    minute: 5,
    calendar_type: 'solar',
    is_leap_month: false,
    timezone_id: 'Asia/Shanghai',
    is_male: false,
    city_name: '杭州',
    longitude: 120.16,
    latitude: 30.27,
  })
  expect(person.for('astrology_calculate_chart')).toEqual({
    birth_datetime: '1994-10-12 14:05',
    calendar_type: 'solar',
    timezone_id: 'Asia/Shanghai',
    birth_place: '杭州',
    birth_longitude: 120.16,
    birth_latitude: 30.27,
  })
  expect(person).toMatchObject({ notes: [], warnings: [] })
})

describe.each([
  ['a Gregorian birth', born()],
  ['a birth in a leap month', lunar({ year: 1990, month: 5, day: 10, leap: true })],
  ['a birth by its offset', born({ zone: '+08:00' })],
])('%s', (_, person) => {
  const judge = createJudge()

  test.each(birthTools)('is valid for %s', (tool) => {
    const input = { ...choicesOf(tool), ...person.for(tool) }
    expect(judge(tool, input)).toEqual([])
    expect(inspectInput(tool, input).issues).toEqual([])
    expect('timezone_id' in input).toBe(!('timezone_offset_minutes' in input))
  })

  test('is valid as a partner', () => {
    const input = { ...tools[ASTROLOGY].example, partner: person.for(ASTROLOGY) }
    expect(judge(ASTROLOGY, input)).toEqual([])
  })
})

test('reads what people write, with a note for each repair', () => {
  const person = birth({
    date: '民國83年10月12日',
    time: '下午两点零五分',
    zone: '北京时间',
    sex: '女',
    place: ' 杭州 ',
    longitude: '东经120.16度',
    latitude: '30.27N',
  })
  expect(person.for(ZIWEI)).toEqual(born().for(ZIWEI))
  expect(person.notes.map(({ path }) => path).sort()).toEqual([
    'date',
    'latitude',
    'longitude',
    'sex',
    'time',
    'zone',
  ])
})

describe('the leap flag', () => {
  test.each([
    [{ year: 1990, month: 5, day: 10, leap: true }, true],
    [{ year: 1990, month: 5, day: 10, leap: false }, false],
    [{ year: '1990', month: '闰五月', day: '初十' }, true],
    ['1990年闰五月初十', true],
    [{ year: 1990, month: 6, day: 10 }, false],
    [{ year: 1990, month: 5, day: 10 }, undefined],
    ['1990年五月初十', undefined],
  ])('of %j is %j', (lunarDate, leap) => {
    for (const tool of [ZIWEI, ASTROLOGY]) {
      expect(lunar(lunarDate).for(tool).calendar_type).toBe('lunar')
      expect(lunar(lunarDate).for(tool).is_leap_month).toBe(leap)
    }
  })

  test.each([1990, 1500])('is asked for in %i, where a tool needs it', (year) => {
    expect(issuesOf(() => lunar({ year, month: 5, day: 10 }).for(BAZI))).toMatchObject([
      { path: 'leap', message: expect.stringContaining('is_leap_month') },
    ])
  })
})

test('a two-hour period is noted, and too coarse for a Western chart', () => {
  const person = born({ time: '辰时' }, { locale: 'zh' })
  expect(person.for(BAZI)).toMatchObject({ hour: 8, minute: 0 })
  expect(person.notes).toContainEqual(
    expect.objectContaining({ path: 'time', span: { from: 420, to: 539 } }),
  )
  expect(person.warnings).toEqual([])
  expect(issuesOf(() => person.for(ASTROLOGY))).toMatchObject([
    { path: 'time', message: expect.stringMatching(/辰时.*too coarse/) },
  ])
})

test('says what a tool needs and the birth lacks', () => {
  const person = born({ sex: undefined, latitude: undefined })
  const lacked = (tool) => issuesOf(() => person.for(tool)).map(({ path }) => path)
  expect([BAZI, ZIWEI, ASTROLOGY].map(lacked)).toEqual([['sex'], ['sex'], ['latitude']])
  expect(() => person.for(BAZI)).toThrow('the birth has no sex, which the tool needs for is_male')
  expect(() => person.for('almanac.get_day')).toThrow('takes no birth')
  expect(() => person.for('bazi.chart')).toThrow('there is no tool')
})

test.each([
  [{ date: undefined }, 'date', 'required'],
  [{ time: '' }, 'time', 'never assumed'],
  [{ zone: undefined }, 'zone', 'never assumed'],
  [{ date: new Date(0) }, 'date', 'an instant'],
  [{ timezone: 'UTC' }, 'timezone', 'no part'],
  [{ date: undefined, lunarDate: { year: 1990, month: -5, day: 1 } }, 'lunarDate', 'leap month'],
  [{ date: undefined, lunarDate: { year: 1990, month: 5, day: 31 } }, 'lunarDate', '1 to 30'],
  [{ date: undefined, lunarDate: { year: 90, month: 5, day: 1 } }, 'lunarDate', 'century'],
  [{ date: undefined, lunarDate: { year: 1990, month: 5 } }, 'lunarDate', 'day is missing'],
  [{ date: undefined, lunarDate: { year: 1990, month: 5, day: 1.5 } }, 'lunarDate', 'not 1.5'],
  [
    { date: undefined, lunarDate: { year: 1990, month: 5, day: 1, isLeap: true } },
    'lunarDate',
    'isLeap',
  ],
  [
    { date: undefined, lunarDate: { year: 1990, month: 5, day: 1, leap: '?' } },
    'lunarDate',
    'not "?"',
  ],
  [
    { date: undefined, lunarDate: { year: 1990, month: '闰五', day: 1, leap: false } },
    'lunarDate',
    'differ on the leap month',
  ],
])('refuses %j at once', (changes, path, cause) => {
  expect(issuesOf(() => born(changes))).toMatchObject([
    { path, message: expect.stringContaining(cause) },
  ])
})

test('takes an offset of 0, and is not changed by what the caller does later', () => {
  const details = { ...DETAILS, zone: '+00:00' }
  const person = birth(details)
  details.date = '2000-01-01'
  person.for(BAZI).year = 2000
  expect(person.for(BAZI)).toMatchObject({ year: 1994, timezone_offset_minutes: 0 })
})

import fc from 'fast-check'
import { Solar } from 'lunar-typescript'
import { expect, test } from 'vitest'
import { birthPartsOf, inspectInput, normalizeBirth, tools } from '../../src/index.ts'
import { ASTROLOGY, BAZI, ZIWEI } from '../support/spelling.ts'

const DAY = { year: 1994, month: 10, day: 12, calendar_type: 'solar' }
const TIME = { hour: 14, minute: 5 }
const LEAP_DAY = { year: 1990, month: 5, day: 10, calendar_type: 'lunar', is_leap_month: true }

test.each([
  [{}, {}],
  [{ date: 19941012 }, DAY],
  [{ date: '1994/10/12 14:05' }, { ...DAY, ...TIME }],
  [
    { date: '1994/10/12 14:05', time: '2:05 PM' },
    { ...DAY, ...TIME },
  ],
  [
    { date: '1994/10/12 0:00', time: '14:05:30' },
    { ...DAY, ...TIME },
  ],
  [
    { date: '1994-10-12', time: '1899-12-30 14:05' },
    { ...DAY, ...TIME },
  ],
  [
    { date: '1994-10-12', time: '1994-10-12 14:05' },
    { ...DAY, ...TIME },
  ],
  [{ date: '1994-10-12', leap: '否', calendar: '阳历' }, DAY],
  [{ date: '1994-10-12', lunarDate: '1994年九月初八' }, DAY],
  [{ date: '1994-10-12', lunarDate: '九月初八' }, DAY],
  [{ date: '1990/5/10', calendar: '阴历', leap: '√' }, LEAP_DAY],
  [{ date: '1990年闰五月初十' }, LEAP_DAY],
  [{ date: '-', lunarDate: '1990-05-10', leap: true }, LEAP_DAY],
  [{ date: '1990-05-10', lunarDate: '1990-05-10', calendar: '农历', leap: 1 }, LEAP_DAY],
  [
    { date: '1990-02-30', calendar: '农历' },
    { ...LEAP_DAY, month: 2, day: 30, is_leap_month: false },
  ],
  [{ time: 1405 }, TIME],
  [
    { calendar: '农历', leap: 'N' },
    { calendar_type: 'lunar', is_leap_month: false },
  ],
  [{ sex: 'M', place: '未知', longitude: '-' }, { is_male: true }],
  [{ zone: 8 }, { timezone_offset_minutes: 480 }],
  [{ zone: -3.5 }, { timezone_offset_minutes: -210 }],
  [{ zone: 480 }, { timezone_offset_minutes: 480 }],
  [{ zone: 800 }, { timezone_offset_minutes: 480 }],
  [{ date: '1994-10-12T14:05+05:30' }, { ...DAY, ...TIME, timezone_offset_minutes: 330 }],
  [{ time: '北京时间 14:05' }, { ...TIME, timezone_id: 'Asia/Shanghai' }],
  [
    { date: '1994-10-12T14:05+08:00', zone: '北京' },
    { ...DAY, ...TIME, timezone_id: 'Asia/Shanghai' },
  ],
  [
    { date: '1994-10-12 14:05 北京时间', zone: 8 },
    { ...DAY, ...TIME, timezone_offset_minutes: 480 },
  ],
])('%j gives %j', (parts, fields) => {
  const { input, issues } = normalizeBirth(ZIWEI, parts)
  expect({ input, issues }).toEqual({ input: fields, issues: [] })
})

test.each([
  [{ date: '03/04/1990' }, 'date', 'either way round'],
  [{ date: '94/10/12' }, 'date', 'century'],
  [{ date: 941012 }, 'date', 'century'],
  [{ date: 34619 }, 'date', 'format the cell'],
  [{ date: '1994-02-30' }, 'date', 'does not exist'],
  [{ date: '1990年五月十五' }, 'date', '公历 or 农历'],
  [{ date: '#N/A' }, 'date', 'a date'],
  [{ date: '14:05' }, 'date', 'a date'],
  [{ lunarDate: '公历1994-10-12' }, 'lunarDate', 'takes a lunar one'],
  [{ lunarDate: '1994-09-09', date: '1994-10-12' }, 'lunarDate', 'another day'],
  [{ lunarDate: '1990年闰五月初十', date: '1990-06-02' }, 'lunarDate', 'another day'],
  [{ calendar: '公历', date: '1990年五月初十' }, 'calendar', 'different calendars'],
  [{ calendar: '回历', date: '1990-05-10' }, 'calendar', '公历 or 农历'],
  [{ leap: true, date: '1990-05-10' }, 'leap', 'no leap month'],
  [{ leap: '否', date: '1990年闰五月初十' }, 'leap', 'differ on the leap month'],
  [{ time: '不详', date: '1994-10-12 00:00' }, 'time', 'none is assumed'],
  [{ time: '09:00-12:00' }, 'time', 'range'],
  [{ time: '子时' }, 'time', 'both sides'],
  [{ time: '25:00' }, 'time', 'does not exist'],
  [{ time: 14 }, 'time', 'minutes are missing'],
  [{ time: 0.586805 }, 'time', 'use a colon'],
  [{ time: '14:06', date: '1994-10-12 14:05' }, 'time', 'another time'],
  [{ time: '1994-10-13 14:05', date: '1994-10-12' }, 'time', 'another day'],
  [{ time: '14:05', date: '1994-10-12T00:00:00.000Z' }, 'time', 'another time'],
  [{ zone: 'CST' }, 'zone', 'Asia/Shanghai'],
  [{ zone: 330 }, 'zone', 'may be minutes'],
  [{ zone: 'Asia/Shanghai', date: '1994-10-12T06:05Z' }, 'zone', 'never shifted'],
  [{ zone: '+09:00', date: '1994-10-12T14:05+08:00' }, 'zone', 'never shifted'],
  [{ zone: 'Asia/Tokyo', date: '1994-10-12 14:05 北京时间' }, 'zone', 'never shifted'],
  [{ sex: 1 }, 'sex', 'different ways'],
  [{ sex: true }, 'sex', 'male or female'],
  [{ latitude: 120.16 }, 'latitude', 'swapped'],
  [{ longitude: 181 }, 'longitude', '-180 to 180'],
])('%j is an issue of %s, with its value and cause', (parts, path, cause) => {
  const { issues } = normalizeBirth(ZIWEI, parts)
  expect(issues).toMatchObject([{ path, message: expect.stringContaining(cause) }])
  expect(issues[0].message).toContain(String(parts[path]))
})

test('only a date makes the call one of a birth', () => {
  expect(normalizeBirth(BAZI, { sex: '男' }).input).toEqual({ is_male: true })
})

test('a string gets a whole Gregorian moment, seconds included, or is not used', () => {
  const inputOf = (parts) => normalizeBirth(ASTROLOGY, parts).input
  expect(inputOf({ date: '1994/10/12', time: '14:05:30' }).birth_datetime).toBe(
    '1994-10-12 14:05:30',
  )
  expect(inputOf({ date: '1994/10/12' })).not.toHaveProperty('birth_datetime')
  expect(inputOf({ date: '1994/10/12', time: '辰时' })).not.toHaveProperty('birth_datetime')
})

test('a part that the tool has no field for is ignored, whatever it holds', () => {
  expect(normalizeBirth(ASTROLOGY, { sex: '?' })).toEqual({ input: {}, notes: [], issues: [] })
})

test.each([
  [{ date: '1988-07-12', time: '辰时初' }, '卯时'],
  [{ date: '1988-07-12 辰时初' }, '卯时'],
  [{ date: '1994-10-12 00:00' }, 'spreadsheet'],
])('the warning of %j names the field, and reaches inspectInput', (parts, word) => {
  const { input, notes } = normalizeBirth(ZIWEI, parts)
  const { warnings } = inspectInput(
    ZIWEI,
    { ...tools[ZIWEI].example, ...input, apply_dst: true },
    { notes },
  )
  expect(warnings).toMatchObject([
    { path: 'hour', message: expect.stringMatching(`^hour .*${word}`) },
  ])
})

test('midnight in a cell of its own, or one minute past it, is no warning', () => {
  for (const parts of [{ date: '1994-10-12', time: '00:00' }, { date: '1994-10-12 00:01' }])
    expect(normalizeBirth(ZIWEI, parts).notes).toEqual([])
})

test("the library's own words for a lunar date are read as its numbers", () => {
  const property = fc.property(fc.integer({ min: 0, max: 70_000 }), (days) => {
    const solar = Solar.fromYmd(1901, 1, 1).next(days)
    const lunar = solar.getLunar()
    const { input } = normalizeBirth(ZIWEI, { lunarDate: lunar.toString() })
    expect(input).toMatchObject({ year: lunar.getYear(), day: lunar.getDay() })
    expect(input.is_leap_month ? -input.month : input.month).toBe(lunar.getMonth())
    const both = { date: solar.toYmd(), lunarDate: lunar.toString() }
    expect(normalizeBirth(ZIWEI, both).issues).toEqual([])
  })
  fc.assert(property, { seed: 19941012, numRuns: 150 })
})

test('it answers whatever the cells hold', () => {
  const cell = fc.oneof(
    fc.anything({ withDate: true, withNullPrototype: true }),
    fc.constant('1994-10-12'),
  )
  const cells = Object.fromEntries(birthPartsOf(ZIWEI).map(({ part }) => [part, cell]))
  const property = fc.property(fc.oneof(fc.record(cells, { requiredKeys: [] }), cell), (parts) => {
    for (const { path } of normalizeBirth(ZIWEI, parts).issues) expect(cells).toHaveProperty(path)
  })
  fc.assert(property, { seed: 19941012, numRuns: 500 })
})

test('birthPartsOf says which parts a tool has, and which it needs', () => {
  const needed = (tool) =>
    birthPartsOf(tool).flatMap(({ part, required }) => (required ? part : []))
  expect(needed(BAZI)).toEqual(['date', 'time', 'zone', 'sex'])
  expect(needed('ziwei_calculate_chart')).toEqual(['date', 'time', 'zone', 'sex'])
  expect(needed(ASTROLOGY)).toEqual(['date', 'time', 'zone', 'longitude', 'latitude'])
  expect(birthPartsOf(ASTROLOGY).map(({ part }) => part)).not.toContain('sex')
  expect(birthPartsOf(BAZI)).toContainEqual({
    part: 'place',
    fields: ['city_name'],
    required: false,
  })
  expect(birthPartsOf('almanac.get_day')).toEqual([])
})

import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { birth, normalizeBirth } from '../../../src/index.ts'
import { DATES, each } from '../../support/corpus.ts'
import { ZIWEI } from '../../support/spelling.ts'

function read(...cells) {
  const { input, notes, issues } = normalizeBirth(ZIWEI, cells)
  const warnings = notes.flatMap(({ problem }) => problem?.code ?? [])
  return { input, warnings, issues: issues.map(({ code }) => code) }
}
const date = (value, heading?) => ({ part: 'date', value, heading })
const time = (value, heading?) => ({ part: 'time', value, heading })
const preset = (part, value) => ({ part, value, source: 'default' })
const remark = (value, source?) => ({ part: 'remark', value, source })
const quietly = (input) => ({ input, warnings: [], issues: [] })

describe('a heading', () => {
  test.each([
    ['农历，非阳历', 'lunar'],
    ['老历', 'lunar'],
    ['勿填农历', 'solar'],
    ['non-lunar', 'solar'],
    ['必填，如 1990-01-31', 'solar'],
    ['公历/农历', 'solar'],
    ['农历请注明', 'solar'],
  ])('that says %s makes its dates %s', (heading, calendar_type) => {
    expect(read(date('1993-4-3', heading))).toMatchObject(quietly({ calendar_type }))
  })

  test('of the time may name the calendar or the zone', () => {
    expect(read(date('1993-4-3'), time('14:05', '农历 纽约时间'))).toMatchObject(
      quietly({ calendar_type: 'lunar', timezone_id: 'America/New_York' }),
    )
  })

  test('that is not wholly understood is a warning, until a default settles it', () => {
    const cell = date('1993-4-3', '按身份证')
    expect(read(cell).warnings).toEqual(['unread_heading'])
    expect(read(cell, preset('calendar', '公历'))).toMatchObject(
      quietly({ calendar_type: 'solar' }),
    )
  })

  test('comes before a default, and is held against its cells', () => {
    expect(read(date('1993-4-3', '公历'), preset('calendar', '农历')).input.calendar_type).toBe(
      'solar',
    )
    expect(read(date('1993年四月初三', '公历')).issues).toEqual(['claims_differ'])
  })
})

test.each([
  ['79/5/20', 1990, 5, 20],
  ['101/2/29', 2012, 2, 29],
  ['0820412', 1993, 4, 12],
  ['1990/5/20', 1990, 5, 20],
])('in a column of 民國, %s is a date', (text, year, month, day) => {
  const expected = quietly({ year, month, day, calendar_type: 'solar' })
  expect(read(date(text, '民國'))).toMatchObject(expected)
  expect(read(date(text), preset('calendar', '民國'))).toMatchObject(expected)
})

describe('a remark', () => {
  const [day, early] = [date('1995.7.7'), time('2:05')]

  test.each([
    [remark('老客户，生日是農曆')],
    [remark('下午')],
    [remark('客户名单（均为农历）', 'above')],
  ])('that would change the birth is a warning: %j', (cell) => {
    expect(read(day, early, cell)).toMatchObject({
      input: { hour: 2, calendar_type: 'solar' },
      warnings: ['unused_remark'],
    })
  })

  test.each([
    [day, early, remark('下午三点来，问婚姻')],
    [day, time('凌晨2:05'), remark('下午')],
    [date('公历1995.7.7'), early, remark('过农历生日')],
    [day, early, remark('2026年客户名单', 'above')],
  ])('is none where it says nothing of the birth, or the row says which: %j %j %j', (...cells) => {
    expect(read(...cells).warnings).toEqual([])
  })
})

test('a half of the day is held against a 时辰, whatever a default says', () => {
  expect(read(time('上午'), time('酉'), preset('time', '12:00')).issues).toEqual(['no_such_hour'])
})

test('pieces in Chinese numerals need their calendar, as one text does', () => {
  const pieces = Object.entries({ year: '1980', month: '十一', day: '十六' }).map(
    ([part, value]) => ({ part, value }),
  )
  expect(read(...pieces).issues).toEqual(['may_be_lunar'])
  expect(read(...pieces, preset('calendar', '农历')).input).toMatchObject({ month: 11, day: 16 })
})

test("birth takes a form's calendar switch", () => {
  const details = { date: '1990-05-10', time: '14:05', zone: '北京时间', sex: '女' }
  expect(birth({ ...details, calendar: '农历', leap: true }).for(ZIWEI)).toMatchObject({
    calendar_type: 'lunar',
    is_leap_month: true,
    day: 10,
  })
})

test('a word that matters is honoured, refused or warned of, wherever it stands', () => {
  const WORDS = {
    农历: (input) => input.calendar_type === 'lunar',
    陰曆: (input) => input.calendar_type === 'lunar',
    闰: (input) => input.is_leap_month === true,
    下午: (input) => input.hour === 14,
    PM: (input) => input.hour === 14,
    纽约时间: (input) => input.timezone_id === 'America/New_York',
    'UTC+9': (input) => input.timezone_offset_minutes === 540,
  }
  // A date that names both calendars has said all there is to say of them.
  const dates = each(DATES)
    .map(([text]) => text)
    .filter((text) => !/[农阴]历/.test(text) || !/10.12/.test(text))
  const texts = fc.tuple(
    fc.constantFrom(...dates),
    fc.constantFrom('', '必填', '如1990-01-31'),
    fc.constantFrom('2:05', '02:05:00', '2时05分', '0205'),
    fc.constantFrom('', '24小时制', '精确到分钟'),
  )
  const word = fc.constantFrom(...Object.keys(WORDS))
  const around = fc.constantFrom(['', ''], [' ', ' '], ['(', ')'], ['，', ''], ['【', '】'])
  let honoured = 0
  const property = fc.property(
    texts,
    word,
    around,
    fc.nat(3),
    fc.nat(30),
    (given, word, [before, after], which, at) => {
      const [day, ofDay, clock, ofClock] = given.map((text, index) => {
        const cut = at % (text.length + 1)
        return index === which ? text.slice(0, cut) + before + word + after + text.slice(cut) : text
      })
      const { input, warnings, issues } = read(date(day, ofDay), time(clock, ofClock))
      if (issues.length + warnings.length > 0) return true
      honoured++
      return WORDS[word](input)
    },
  )
  fc.assert(property, { seed: 19930403, numRuns: 3000 })
  expect(honoured).toBeGreaterThan(500)
})

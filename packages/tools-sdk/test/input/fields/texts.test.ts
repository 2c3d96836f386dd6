import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { exampleWith } from '../../support/inputs.ts'
import { ASTROLOGY, rows, spell } from '../../support/spelling.ts'

const TOOLS = {
  date: 'almanac.get_day',
  birth_datetime: ASTROLOGY,
  transit_datetime: ASTROLOGY,
  casting_time: 'divination.preview_liuyao',
}

test.each(
  rows([
    [
      'date',
      '二〇二七年五月九日|民国116年5月9日|民國116/05/09|公历2027.5.9|2027年5月9曰',
      '2027-05-09',
    ],
    [
      'date',
      '2027年5月9日 星期日|2027/5/9 (周日)|Sunday, May 9, 2027|9th of May 2027',
      '2027-05-09',
    ],
    [
      'date',
      '09MAY2027|2027-May-09|9-5月-2027|="2027-05-09"|2027-05-09T00:00:00.000',
      '2027-05-09',
    ],
    ['date', '2027年五月二十三日', '2027-05-23'],
    ['date', '13/05/2027|5/13/2027|2027年五月十三号', '2027-05-13'],
    ['date', '05/05/2027', '2027-05-05'],
    [
      'birth_datetime',
      '1994年10月12日 下午两点零五分|一九九四年十月十二日下午2点5分',
      '1994-10-12 14:05',
    ],
    [
      'birth_datetime',
      '民國83年10月12日 14時05分|生于1994年10月12日周三14点05分',
      '1994-10-12 14:05',
    ],
    ['birth_datetime', '199410121405|19941012T140500|1994-10-12 14h05', '1994-10-12 14:05'],
    ['birth_datetime', '1994/10/12 下午 02:05:00|October 12th, 1994 at 2.05pm', '1994-10-12 14:05'],
    ['birth_datetime', '1994-10-12 14:05 北京时间|北京时间1994年10月12日14∶05', '1994-10-12 14:05'],
    ['birth_datetime', '1994/10/12 3:30|1994年10月12日凌晨三点半', '1994-10-12 03:30'],
    ['birth_datetime', '1994/10/12 14:05:09|1994年10月12日14时5分9秒', '1994-10-12 14:05:09'],
    [
      'transit_datetime',
      '2027-05-09T12:00:00.000+08:00|2027-05-09 12:00:00+08',
      '2027-05-09 12:00+08:00',
    ],
    [
      'transit_datetime',
      '2027-05-09 12:00 (UTC+8)|2027-05-09 12:00 北京时间',
      '2027-05-09 12:00+08:00',
    ],
    [
      'transit_datetime',
      'Sun May 09 2027 12:00:00 GMT+0800 (China Standard Time)',
      '2027-05-09 12:00+08:00',
    ],
    ['transit_datetime', '2027-05-09 12:00:00 +0800 CST', '2027-05-09 12:00+08:00'],
    ['transit_datetime', '2027-05-09T12:00+08:00[Asia/Shanghai]', '2027-05-09 12:00+08:00'],
    ['transit_datetime', '2027/5/9 12:00+0530|2027/5/9 12:00 GMT+5:30', '2027-05-09 12:00+05:30'],
    ['transit_datetime', '2027/5/9 12:00-03:30|2027/5/9 12:00 UTC-3:30', '2027-05-09 12:00-03:30'],
    ['transit_datetime', '2027-05-09 12:00 纽约时间', '2027-05-09 12:00-04:00'],
    [
      'transit_datetime',
      '2027-05-09T03:00-0800|2027-05-09 03:00:00.000-08:00',
      '2027-05-09 03:00-08:00',
    ],
    [
      'transit_datetime',
      '2027-05-09T04:00:59.999Z|Sun, 09 May 2027 04:00:59 GMT',
      '2027-05-09 04:00:59Z',
    ],
    [
      'casting_time',
      '10:15 2027/1/12|10:15 am on January 12, 2027|出生时间：2027/1/12 10:15',
      '2027-01-12 10:15',
    ],
    ['transit_datetime', '2027/5/9 14:30-04:00', '2027-05-09 14:30-04:00'],
    ['casting_time', '2027年1月12日 北京时间 上午10点一刻', '2027-01-12 10:15'],
  ]),
)('%s: %j is %j', (field, text, value) => {
  const { input, notes, issues, warnings } = spell(TOOLS[field], { [field]: text })
  expect(input).toEqual(exampleWith(TOOLS[field], { [field]: value }))
  expect({ notes, issues, warnings }).toMatchObject({
    notes: [{ path: field }],
    issues: [],
    warnings: [],
  })
})

test.each(
  rows([
    ['date', '03/04/1990|12.11.2027', 'either way round'],
    ['date', '27-05-09|116/5/9|27年5月9日|9-May-27', 'century'],
    ['date', '丁未年五月九日', 'sixty years'],
    ['date', '5月9日', 'year is missing'],
    ['date', '2027年5月', 'day is missing'],
    ['date', '2027年5月9日至10日', 'range of dates'],
    ['date', '2027年5月9日 周一', 'day of the week'],
    ['date', '农历2027年4月4日|2027年四月初四', 'takes a Gregorian one'],
    ['date', '2027年五月十五', 'add 公历 or 农历'],
    ['date', '2027-05-09 08:00', 'date alone'],
    ['birth_datetime', '1994年10月12日 3点半', 'morning or afternoon'],
    [
      'birth_datetime',
      '1994-10-12 9:00—11:00|1994-10-12 9:00-11:00|1994/10/12 09:00 - 11:00',
      'range',
    ],
    [
      'birth_datetime',
      '1994/10/12 22:00-01:00|1994/10/12 11:30-01:00|1994/10/12 14:00-5:00',
      'range',
    ],
    ['birth_datetime', '1994/10/12 08:00-12:00|1994/10/12 14:00-15:00', 'range'],
    ['birth_datetime', '1994-10-12 14:05 CST', 'abbreviation'],
    ['birth_datetime', '1994-10-12 不详', 'none is assumed'],
    ['birth_datetime', '农历1990年五月初十 14:05', 'calendar_type "lunar"'],
    ['birth_datetime', '1994-10-12 14:05 东京时间', 'timezone_id "Asia/Tokyo"'],
    ['birth_datetime', '1994-10-12 14:05+09:00 (北京时间)', 'another zone'],
    ['transit_datetime', '2027-11-07 01:30 纽约时间', 'not certain'],
    ['casting_time', '2027-01-12 10:15 纽约时间|2027-01-12 10:15 UTC+8', 'never shifted'],
  ]),
)('%s: %j is left, and the refusal says %j', (field, text, cause) => {
  const { input, issues } = spell(TOOLS[field], { [field]: text })
  expect(input[field]).toBe(text)
  expect(issues).toMatchObject([{ path: field, message: expect.stringContaining(cause) }])
  expect(issues[0].message).toContain(text)
})

test('a date that came as a number is read by its digits', () => {
  expect(spell('almanac.get_day', { date: 20270509 }).input).toEqual({ date: '2027-05-09' })
})

describe('a string', () => {
  const separate = { birth_year: 1990, birth_month: 5, birth_hour: 14, birth_minute: 5 }

  test.each([
    ['農曆1990年閏五月初十 14:05', undefined, { birth_day: 10, is_leap_month: true }],
    ['1990年五月十五 14:05', 'lunar', { birth_day: 15 }],
  ])('with the lunar date %s goes into the separate fields', (text, calendar_type, fields) => {
    const { input, issues } = spell(ASTROLOGY, { birth_datetime: text, calendar_type })
    const expected = { birth_datetime: undefined, calendar_type: 'lunar', ...separate, ...fields }
    expect({ input, issues }).toEqual({ input: exampleWith(ASTROLOGY, expected), issues: [] })
  })

  test('that names its zone fills the field for it, unless the other one has it', () => {
    const changes = { birth_datetime: '1994-10-12 14:05 北京时间', timezone_id: undefined }
    expect(spell(ASTROLOGY, changes).input).toEqual(exampleWith(ASTROLOGY))
    const { input } = spell(ASTROLOGY, { ...changes, birth_timezone: 'Asia/Shanghai' })
    expect(input).not.toHaveProperty('timezone_id')
  })

  test("in a partner is read by the partner's own fields", () => {
    const partner = {
      birth_datetime: '公历1992年3月3日 早上8点45',
      timezone_id: '芝加哥时间',
      birth_longitude: '87°45′W',
      birth_latitude: '41°45′N',
    }
    const { input, notes, issues } = spell(ASTROLOGY, { partner })
    expect(issues).toEqual([])
    expect(input.partner).toEqual({
      birth_datetime: '1992-03-03 08:45',
      calendar_type: 'solar',
      timezone_id: 'America/Chicago',
      birth_longitude: -87.75,
      birth_latitude: 41.75,
    })
    expect(notes.map(({ path }) => path)).toContain('partner.calendar_type')
  })
})

test.each([
  ['zh-CN', { dateStyle: 'full', timeStyle: 'short' }],
  ['zh-CN', { dateStyle: 'short', timeStyle: 'medium', hour12: true }],
  ['zh-TW', { dateStyle: 'long', timeStyle: 'short' }],
  ['zh-TW-u-ca-roc', { dateStyle: 'long', timeStyle: 'short' }],
  ['en-US', { dateStyle: 'full', timeStyle: 'short' }],
  ['en-GB', { dateStyle: 'medium', timeStyle: 'short' }],
])('what Intl writes in %s is read as that moment, or left', (locale, options) => {
  const format = new Intl.DateTimeFormat(locale, { ...options, timeZone: 'UTC' })
  const minutes = fc.integer({ min: Date.UTC(1930, 0) / 60_000, max: Date.UTC(2060, 0) / 60_000 })
  let read = 0
  const property = fc.property(minutes, (minute) => {
    const instant = new Date(minute * 60_000)
    const text = format.format(instant)
    const { casting_time } = spell(TOOLS.casting_time, { casting_time: text }).input
    expect([text, instant.toISOString().slice(0, 16).replace('T', ' ')]).toContain(casting_time)
    if (casting_time !== text) read++
  })
  fc.assert(property, { seed: 19941012, numRuns: 200 })
  expect(read).toBeGreaterThan(160)
})

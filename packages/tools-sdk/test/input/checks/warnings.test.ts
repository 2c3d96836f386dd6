import { describe, expect, test } from 'vitest'
import { ASTROLOGY, BAZI, spell, ZIWEI } from '../../support/spelling.ts'

const offset = (minutes) => ({ timezone_id: undefined, timezone_offset_minutes: minutes })
const point = (birth_longitude, birth_latitude) => ({ birth_longitude, birth_latitude })
const saying = (path, words) => [{ path, message: expect.stringContaining(words) }]
const QUIET = { issues: [], warnings: [] }

describe('a birth in UTC beside a local zone', () => {
  test.each([
    [{ birth_datetime: '1994-10-12T14:05:00.000Z' }],
    [{ birth_datetime: '1994-10-12T14:05+00:00' }],
    [{ birth_datetime: '1994-10-12T14:05Z', ...offset(480) }],
  ])('may be the local clock with a Z added: %j', (changes) => {
    expect(spell(ASTROLOGY, changes)).toMatchObject({
      issues: [],
      warnings: saying('birth_datetime', '1994-10-12 22:05'),
    })
  })

  test('hides no refusal', () => {
    const changes = { birth_datetime: '1994-10-12T14:05Z', birth_longitude: -121.47 }
    expect(spell(ASTROLOGY, changes).issues).toMatchObject([{ path: 'birth_longitude' }])
  })

  // prettier-ignore
  test.each([
    [ASTROLOGY, { birth_datetime: '1994-01-12T14:05Z', timezone_id: 'Europe/London', ...point(-0.12, 51.5) }],
    [ASTROLOGY, { birth_datetime: '1994-10-12T14:05Z', timezone_id: 'UTC' }],
    [ASTROLOGY, { birth_datetime: '1994-10-12T06:05Z', birth_year: 1994, birth_month: 10, birth_day: 12, birth_hour: 14, birth_minute: 5 }],
    ['qimen.calculate_chart', { chart_datetime: '2027-01-12T02:15:00.000Z' }],
  ])('is no doubt in %s with %j', (tool, changes) => {
    expect(spell(tool, changes)).toMatchObject(QUIET)
  })
})

describe('a range of hours that has the form of a time and an offset', () => {
  test.each(['07:00-09:00', '13:00-15:00'])('is named in the refusal: %s', (range) => {
    expect(spell(ASTROLOGY, { birth_datetime: `1994-10-12 ${range}` }).issues).toMatchObject(
      saying('birth_datetime', 'range of hours'),
    )
  })

  test('is a warning where no zone can tell', () => {
    expect(spell(ASTROLOGY, { transit_datetime: '2027-05-09 09:00-11:00' }).warnings).toMatchObject(
      saying('transit_datetime', 'range of hours'),
    )
  })

  test.each([
    '2027-05-09 12:00-05:00',
    '2027-05-09T04:00-05:00',
    '2027-05-09T04:00:00.000-05:00',
    '2027-05-09 03:00 纽约时间',
  ])('is not seen in %s', (transit_datetime) => {
    expect(spell(ASTROLOGY, { transit_datetime })).toMatchObject(QUIET)
  })
})

describe('a place', () => {
  test('whose mirror image lies in the zone may be right, and the zone wrong', () => {
    expect(spell(ASTROLOGY, point(-118.24, 34.05)).issues[0]?.message).toMatch(
      /probably 118\.24.*place is right.*America\/Los_Angeles/,
    )
  })

  test('may have only one coordinate filled in', () => {
    expect(spell(ASTROLOGY, point(121.47, 0)).warnings).toMatchObject(
      saying('birth_latitude', 'never filled in'),
    )
    expect(spell(ASTROLOGY, point(0, 31.23)).warnings).toMatchObject(
      saying('birth_longitude', 'never filled in'),
    )
  })

  test.each([
    { timezone_id: 'Europe/London', ...point(0, 51.48) },
    { timezone_id: 'America/Guayaquil', ...point(-78.45, 0) },
    { ...offset(420), ...point(109.33, 0) },
  ])('may lie on the meridian or the equator: %j', (changes) => {
    expect(spell(ASTROLOGY, changes)).toMatchObject(QUIET)
  })

  test.each(['杭州', '广东省汕头市', '廣州'])('named %s is in China', (city_name) => {
    expect(spell(BAZI, { city_name, ...offset(-480) }).warnings).toMatchObject(
      saying('timezone_offset_minutes', city_name),
    )
    expect(spell(BAZI, { city_name })).toMatchObject(QUIET)
  })

  test('in China kept its own mean time', () => {
    expect(spell(BAZI, { city_name: '昆明', year: 1925, ...offset(411) })).toMatchObject(QUIET)
  })
})

describe('a default', () => {
  const abroad = { timezone_id: undefined, birth_place_type: 'overseas' }
  const noPoint = point(undefined, undefined)

  test.each([
    ['timezone_offset_minutes', 480],
    ['timezone_id', 'Asia/Taipei'],
  ])('%s of %s meets a birth overseas', (field, value) => {
    expect(spell(BAZI, abroad, { [field]: value }).warnings).toMatchObject(
      saying(field, 'defaults'),
    )
    expect(spell(BAZI, { ...abroad, birth_country: '新加坡' }, { [field]: value })).toMatchObject(
      QUIET,
    )
  })

  test('zone that is overseas itself draws no warning', () => {
    expect(spell(BAZI, abroad, { timezone_id: 'America/Toronto' })).toMatchObject(QUIET)
  })

  test('point meets the zone of another place with the same clock', () => {
    const shanghai = point(121.47, 31.23)
    expect(
      spell(ASTROLOGY, { ...noPoint, timezone_id: 'Asia/Singapore' }, shanghai).warnings,
    ).toMatchObject(saying('birth_longitude', 'Asia/Singapore'))
    expect(spell(ASTROLOGY, noPoint, shanghai)).toMatchObject(QUIET)
  })

  test('point is not doubted for the country that it lies in', () => {
    const shanghai = { longitude: 121.47, latitude: 31.23 }
    expect(spell(BAZI, { birth_country: '中国' }, shanghai)).toMatchObject(QUIET)
    expect(spell(BAZI, { birth_country: '马来西亚' }, shanghai).warnings).toHaveLength(1)
  })

  test('leap flag does not settle which of two months is meant', () => {
    const lunar = { calendar_type: 'lunar', year: 2001, day: 10 }
    const defaults = { is_leap_month: false }
    expect(spell(ZIWEI, { ...lunar, month: 4 }, defaults).warnings).toMatchObject(
      saying('is_leap_month', 'twice'),
    )
    expect(spell(ZIWEI, { ...lunar, month: 5 }, defaults)).toMatchObject(QUIET)
  })
})

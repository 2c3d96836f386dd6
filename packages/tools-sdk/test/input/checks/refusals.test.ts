import { namedFields } from '@ae/contract'
import { describe, expect, test } from 'vitest'
import { checkInput, toolNames, tools } from '../../../src/index.ts'
import { exampleWith } from '../../support/inputs.ts'

const BAZI = 'bazi.calculate_chart'
const ASTROLOGY = 'astrology.calculate_chart'
const QIMEN = 'qimen.calculate_chart'
const ZIWEI = 'ziwei.calculate_chart'
const issuesOf = (tool, changes) => checkInput(tool, exampleWith(tool, changes))

const separate = (prefix, [year, month, day, hour, minute]) =>
  Object.fromEntries(
    Object.entries({ year, month, day, hour, minute }).map(([name, it]) => [prefix + name, it]),
  )
const born = (...moment) => separate('', moment)
const partner = (changes) => ({
  partner: {
    ...exampleWith('vedic.calculate_chart', {
      ayanamsa: undefined,
      house_system: undefined,
      node_type: undefined,
      dasha_year_basis: undefined,
    }),
    ...changes,
  },
})
const candidate = (changes) => ({
  electional_candidates: [
    {
      datetime: '2027-05-09 10:00',
      timezone_id: 'Asia/Shanghai',
      longitude: 121,
      latitude: 31,
      ...changes,
    },
  ],
})
const manualCast = {
  casting_mode: 'manual',
  date_time: undefined,
  month_general: '子',
  hour_branch: '午',
}

// prettier-ignore
test.each([
  [BAZI, born(1994, 2, 30, 14, 5), 'day', 'days 1 to 28'],
  [BAZI, born(1900, 2, 29, 14, 5), 'day', 'days 1 to 28'],
  [BAZI, born(1582, 10, 10, 14, 5), 'day', 'calendar reform'],
  ['bazi.calculate_luming', born(1994, 4, 31, 14, 5), 'day', 'days 1 to 30'],
  [ZIWEI, { target_month: 2, target_day: 29 }, 'target_day', '2027-02-29'],
  [ZIWEI, { calendar_type: 'lunar', target_month: 6, target_day: 31 }, 'target_day', '2027-06-31'],
  ['election.lookup_luohou_shashi', { month: 11, day: 31 }, 'day', '2027-11-31'],
  [QIMEN, { chart_datetime: undefined, ...separate('chart_', [2027, 2, 30, 1, 0]) }, 'chart_day', '2027-02-30'],
  [ASTROLOGY, partner({ birth_datetime: '1993-02-29 08:00' }), 'partner.birth_datetime', 'does not exist'],
  [ASTROLOGY, candidate({ datetime: '2027-05-09 25:00' }), 'electional_candidates[0].datetime', '23:59'],
  [ASTROLOGY, { birth_datetime: '1799-12-31 08:00' }, 'birth_datetime', '1800 to 2100'],
  [ASTROLOGY, separate('birth_', [1994, 10, 13, 14, 5]), 'birth_datetime', 'only one of the two'],

  [BAZI, { is_leap_month: true }, 'is_leap_month', 'make calendar_type lunar'],
  [ASTROLOGY, partner({ is_leap_month: true }), 'partner.is_leap_month', 'Gregorian'],
  [BAZI, { calendar_type: 'lunar', month: -5 }, 'month', 'month 5 with is_leap_month true'],
  ['almanac.convert_lunar_date', { month: -5 }, 'month', 'month 5 with is_leap_month true'],

  [BAZI, { timezone_id: 'Asia/Beijing' }, 'timezone_id', 'Asia/Shanghai'],
  [BAZI, { timezone_id: 'CST' }, 'timezone_id', 'abbreviation'],
  [BAZI, { timezone_id: 'IST' }, 'timezone_id', 'abbreviation'],
  [BAZI, { timezone_id: '+08:00' }, 'timezone_id', 'offset in minutes'],
  [BAZI, { timezone_id: 'asia/shanghai' }, 'timezone_id', 'spelled Asia/Shanghai'],
  [ZIWEI, { timezone_id: undefined, birth_timezone: 'PST' }, 'birth_timezone', 'abbreviation'],
  [ASTROLOGY, candidate({ timezone_id: 'Mars/Olympus' }), 'electional_candidates[0].timezone_id', 'no time zone'],
  [BAZI, { timezone_id: undefined, timezone_offset_minutes: -5 }, 'timezone_offset_minutes', 'give -300'],
  [BAZI, { timezone_offset_minutes: 540 }, 'timezone_offset_minutes', 'was 480'],
  [BAZI, { timezone_offset_minutes: -480 }, 'timezone_offset_minutes', 'was 480'],
  [BAZI, born(1988, 4, 17, 2, 30), 'hour', 'give timezone_offset_minutes: 480'],
  [QIMEN, { chart_datetime: '2027-03-14 02:30', timezone_id: 'America/New_York' }, 'chart_datetime', 'skipped'],
  [ZIWEI, born(1988, 7, 15, 9, 20), 'apply_dst', 'summer time'],
  [ZIWEI, born(1988, 7, 15, 0, 30), 'apply_dst', 'summer time'],
  [ZIWEI, { ...born(1988, 7, 15, 9, 20), timezone_offset_minutes: 540 }, 'apply_dst', 'summer time'],
  [ZIWEI, { ...born(1988, 6, 2, 9, 20), calendar_type: 'lunar' }, 'apply_dst', 'summer time'],
  [ZIWEI, { birth_timezone: 'America/New_York' }, 'birth_timezone', 'timezone_id is Asia/Shanghai'],
  [ASTROLOGY, { birth_datetime: '1994-10-12T14:05-05:00' }, 'birth_datetime', 'was 480'],
  [ASTROLOGY, { birth_datetime: '1994-10-12T14:05+09:00', timezone_offset_minutes: 480 }, 'timezone_offset_minutes', 'ends in +09:00'],
  [ASTROLOGY, { birth_year: 1980, birth_month: 1, birth_day: 1 }, 'birth_datetime', 'only one of the two'],
  [ASTROLOGY, { transit_datetime: '2027-05-09T12:00+14:59' }, 'transit_datetime', '+14:00'],
  [BAZI, { timezone_id: 'Asia/ChongQing' }, 'timezone_id', 'spelled Asia/Chongqing'],
  ['lingxi.rag_search', { query: ' ' }, 'query', 'finds nothing'],

  ['election.find_good_days', { activity: '结婚' }, 'activity', 'Use 嫁娶'],
  ['election.find_good_days', { activity: '订婚' }, 'activity', '订盟 or 纳采'],
  ['election.find_good_days', { activity: '诸事不宜' }, 'activity', 'Use one of: 祭祀'],
  ['election.preview_jianchu', { activity_type: '买车' }, 'activity_type', '交易 or 纳财'],

  ['lingxi.rag_query', { dataset_key: undefined }, 'dataset_key', 'or source_persona_id'],
  ['lingxi.rag_query', { dataset_key: ' ' }, 'dataset_key', 'or source_persona_id'],
  ['bazi.compare_charts', { right_record_id: undefined, right_use_profile: true }, 'right_use_profile', 'record id'],
  ['bazi.compare_group_charts', { members: [{ use_profile: true }, { record_id: 1 }, { use_profile: true }] }, 'members[2].use_profile', 'at most one'],
  ['divination.preview_daliuren', { ...manualCast, day_gan: '甲', day_zhi: '丑' }, 'day_zhi', '甲 goes with 子, 寅'],
  [BAZI, { input_mode: 'bazi', cast_time_source: 'direct_pillars', bazi: '甲戌 甲丑 辛未 乙未' }, 'bazi', '甲丑 is no pair'],
  ['divination.preview_liuyao', { lines: [1, 2, 3, 3, 5, 6].map((position) => ({ position, value: 7 })) }, 'lines[3].position', 'once'],
  ['bazi.analyze_wealth', { start_year: 2031, end_year: 2027 }, 'end_year', 'before start_year'],
])('%s refuses %j', (tool, changes, path, wayOut) => {
  expect(issuesOf(tool, changes)).toMatchObject([{ path, message: expect.stringContaining(wayOut) }])
})

// prettier-ignore
test.each([
  [BAZI, born(2000, 2, 29, 0, 0)],
  [BAZI, born(1500, 2, 29, 12, 0)],
  [BAZI, { calendar_type: 'lunar', ...born(1994, 2, 30, 14, 5) }],
  [BAZI, { calendar_type: 'lunar', ...born(1988, 4, 17, 2, 30) }],
  [BAZI, { calendar_type: 'lunar', year: 1990, month: 5, is_leap_month: true }],
  [BAZI, { timezone_id: 'UTC' }],
  [BAZI, { timezone_id: 'Asia/Kolkata' }],
  [BAZI, { timezone_id: 'America/Argentina/Buenos_Aires' }],
  [BAZI, { timezone_id: 'US/Eastern' }],
  [BAZI, { timezone_id: 'Etc/GMT-8' }],
  [BAZI, { timezone_id: undefined, timezone_offset_minutes: 0 }],
  [BAZI, { ...born(1988, 4, 17, 2, 30), timezone_offset_minutes: 480 }],
  [BAZI, born(1988, 9, 11, 1, 30)],
  [ZIWEI, born(1988, 7, 15, 10, 20)],
  [ZIWEI, { ...born(1988, 7, 15, 9, 20), timezone_offset_minutes: 480 }],
  [ZIWEI, { ...born(1988, 8, 20, 9, 20), calendar_type: 'lunar' }],
  [ZIWEI, { birth_timezone: 'PRC' }],
  [ASTROLOGY, { birth_datetime: '1994-10-12T14:05+08:00', timezone_offset_minutes: 480 }],
  [ASTROLOGY, { birth_datetime: '1994-10-12T06:05Z', ...separate('birth_', [1994, 10, 12, 14, 5]) }],
  [ZIWEI, { ...born(1988, 7, 15, 9, 20), apply_dst: false }],
  [ASTROLOGY, { ...partner(), ...candidate(), ...separate('birth_', [1994, 10, 12, 14, 5]) }],
  ['election.find_good_days', { activity: '雇庸' }],
  ['election.preview_donggong', { activity_type: '订婚' }],
  ['lingxi.rag_query', { dataset_key: undefined, scene: 'coding' }],
  ['lingxi.rag_query', { dataset_key: undefined, source_persona_id: 'p1' }],
  ['divination.preview_daliuren', { ...manualCast, day_gan: '甲', day_zhi: '子' }],
  ['bazi.analyze_wealth', { start_year: 2027, end_year: 2027 }],
])('%s accepts %j', (tool, changes) => {
  expect(issuesOf(tool, changes)).toEqual([])
})

describe('no tool misses a check', () => {
  const everyField = toolNames.flatMap((tool) =>
    namedFields(tools[tool].input).map(([selector, field]) => ({ tool, selector, field })),
  )
  const messagesFor = ({ tool, selector }, value) => {
    const input = selector
      .split('.')
      .reduceRight(
        (inner, step) =>
          step.endsWith('[]') ? { [step.slice(0, -2)]: [inner] } : { [step]: inner },
        value,
      )
    return checkInput(tool, input)
      .map(({ message }) => message)
      .join('\n')
  }

  test.each([
    [
      'a date',
      ({ field }) => field.clock?.date,
      (field) => `2027-02-30${field.clock.time ? ' 10:15' : ''}`,
      'does not exist',
    ],
    ['a zone', ({ selector }) => /timezone(_id)?$/.test(selector), () => 'CST', 'abbreviation'],
    ['an offset', ({ selector }) => selector.endsWith('offset_minutes'), () => 8, 'not hours'],
  ])('of %s', (_, isOfKind, valueFor, message) => {
    const fields = everyField.filter(isOfKind)
    expect(fields.length).toBeGreaterThan(10)
    expect(fields.filter((it) => !messagesFor(it, valueFor(it.field)).includes(message))).toEqual(
      [],
    )
  })
})

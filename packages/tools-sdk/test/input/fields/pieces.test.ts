import { describe, expect, test } from 'vitest'
import { inspectInput } from '../../../src/index.ts'
import { exampleWith } from '../../support/inputs.ts'
import { ASTROLOGY, BAZI, rows, spell, ZIWEI } from '../../support/spelling.ts'

/** Fields that another one may speak for. */
const OPEN = { calendar_type: undefined, is_leap_month: undefined, minute: undefined }
const read = (field, text) => spell(BAZI, { ...OPEN, timezone_id: undefined, [field]: text })

test.each(
  rows([
    ['year', '1994年|一九九四|一九九四年|一千九百九十四|民国83年|民國八十三年|民国八三年', 1994],
    ['year', '公元1994年|1994年(甲戌)|"1994"|\'1994|\u200e1994|壹玖玖肆', 1994],
    ['year', '二〇〇五|二零零五|二00五年|二OO五|2OO5|两千零五', 2005],
    ['year', '民国元年', 1912],
    ['year', '民國一〇一年|民国一百零一年|ROC 101', 2012],
    ['month', '10月|十月|10月份|Oct|Oct.|october', 10],
    ['month', '正月|元月|正', 1],
    ['month', '冬月|十一月', 11],
    ['month', '腊月|臘月|十二', 12],
    ['day', '初八|初八日|8号|8號|8th', 8],
    ['day', '廿三|二十三|23rd', 23],
    ['day', '卅|三十', 30],
    ['hour', '14点|14時|十四|下午两点|下午2|2pm|2 P.M.|下午14点|中午两点|14h', 14],
    ['hour', '8时|08点|早上8点|早8点|八點 am', 8],
    ['hour', '0点|零点|凌晨12点|12 am', 0],
    ['hour', '中午12点|下午12点|12pm|noon', 12],
    ['hour', '晚上11点|半夜11点|11:00 at night', 23],
    ['hour', '晚上5点|傍晚5点', 17],
    ['minute', '5分|零五分|05 min', 5],
    ['minute', '半|三十分', 30],
    ['minute', '三刻', 45],
    ['is_male', '男|男性|Male|M|乾造|先生|♂|男 (male)|是', true],
    ['is_male', '女|女士|female|F|坤|女（Female）', false],
    ['is_leap_month', '闰|閏月|是|√|1|Y', true],
    ['is_leap_month', '平月|非闰月|无|0|否', false],
    ['calendar_type', '公历|阳历|國曆|西曆|Gregorian|solar (公历)', 'solar'],
    ['calendar_type', '农历|農曆|阴历|旧历|Chinese Lunar', 'lunar'],
    ['birth_place_type', '海外|国外', 'overseas'],
    [
      'timezone_id',
      '北京时间|北京時間|中国标准时间|Beijing Time|China Standard Time',
      'Asia/Shanghai',
    ],
    ['timezone_id', 'Asia / Shanghai|北京时间 (UTC+8)|(UTC+08:00) Beijing', 'Asia/Shanghai'],
    ['timezone_id', 'UTC+8 北京时间|东八区(北京时间)|北京时间UTC+8', 'Asia/Shanghai'],
    ['timezone_id', '台灣時間|台北', 'Asia/Taipei'],
    ['timezone_id', '美东时间|纽约', 'America/New_York'],
    ['timezone_offset_minutes', '+8:00|+800|+0800|08:00|UTC+8|GMT+08:00|东八区|東8區', 480],
    ['timezone_offset_minutes', '8小时|+8h|480分钟|+480|480', 480],
    ['timezone_offset_minutes', '+5:30|+530|0530|UTC+5.5|UTC+5.30|5h30m', 330],
    ['timezone_offset_minutes', '+545|UTC+5.75|+05:45', 345],
    ['timezone_offset_minutes', '-3:30|-0330|UTC−3:30|UTC–3.5', -210],
    ['timezone_offset_minutes', '西五区|GMT-5|-300', -300],
    ['timezone_offset_minutes', '-00:30', -30],
    ['timezone_offset_minutes', '+600|+1000', 600],
    ['timezone_offset_minutes', '+14:00', 840],
    ['timezone_offset_minutes', 'Z|UTC|零时区|-00:00', 0],
    ['longitude', '120°30′E|东经120度30分|東經120.5度|E120.5|120.5° East|120e30|经度120.5', 120.5],
    ['longitude', '120°10\'30"E|120 10 30 E|120:10:30|120°10.5′|120度10分30秒', 120.175],
    ['longitude', '87°45′W|87w45|西经87.75|-87.75W|-87°45′', -87.75],
    ['longitude', '0°7′W|-0°7′', -0.116667],
    ['latitude', '30°15′N|北纬30度15分|N 30.25', 30.25],
    ['latitude', '33°45′S|南緯33.75|33.75 south', -33.75],
  ]),
)('%s: %j is %j, with a note', (field, text, value) => {
  const { input, notes } = read(field, text)
  expect(input[field]).toBe(value)
  expect(notes).toContainEqual(
    expect.objectContaining({ path: field, message: expect.stringContaining(field) }),
  )
  expect(notes.filter(({ warning }) => warning)).toEqual([])
})

test.each(
  rows([
    ['year', '94|94年|九四年|83年次', 'century'],
    ['year', '甲戌年', 'sixty years'],
    ['year', '一千九|闰1994|1994月', 'an integer'],
    ['month', '公历正月', 'both'],
    ['month', 'ma|五日', 'an integer'],
    ['day', '廿三日', '公历 or 农历'],
    ['day', '5-6|12 13|初十一|闰初五', 'an integer'],
    [
      'hour',
      "3点|三点半|12点|10点15分|3 o'clock|3时半|7-9点|两三点|9点到11点|9点-11|约8点",
      'morning or afternoon',
    ],
    ['hour', '早上6-8点|下午两三点|辰时或巳时|8:00~11:00|下午3点左右', 'range'],
    ['hour', '上午|不详|unknown', 'none is assumed'],
    ['hour', '晚上12点|半夜2点|夜里5点|24点|midnight', 'two dates'],
    ['hour', '上午12点|凌晨8点|下午辰时|早上未时|0 pm', 'no such hour'],
    ['hour', '子时|晚上子时', 'both sides of midnight'],
    ['hour', '14:05:30', 'never rounded'],
    ['hour', '上午3点pm', 'another time'],
    ['is_male', '1|2', 'different ways'],
    ['is_male', '男 (female)', 'true or false'],
    ['timezone_id', 'Asia/Beijing|美国时间|纽约标准时间', 'no time zone'],
    ['timezone_id', 'America/New_York (UTC-5)|北京时间 (UTC+9)', 'only one of the two'],
    ['timezone_id', '330', 'may be minutes'],
    ['timezone_offset_minutes', '+14:30|+5:70|UTC+5.3', 'an integer'],
    ['longitude', '30.27N|北纬30度', 'swapped'],
    ['longitude', '-120E|+87W', 'disagree'],
    ['longitude', '120,16|-87,63|120，30', 'decimals follow a point'],
    ['longitude', '1.20E+02|-8.763e+01', 'may have rounded'],
    ['longitude', '120°60′|120°10′60″', '0 to 59'],
    ['longitude', '120 16|1e2|120.5°30′|120°10.5′30″', 'a number'],
  ]),
)('%s: %j is left, and the refusal says %j', (field, text, cause) => {
  const { input, issues } = read(field, text)
  expect(input[field]).toBe(text)
  const { message } = issues.find(({ path }) => path === field)
  expect(message).toContain(JSON.stringify(text))
  expect(message).toContain(cause)
})

test('an offset that is simply a number is left for the checks to judge', () => {
  for (const text of ['800', '-500', '+8']) {
    expect(read('timezone_offset_minutes', text).input.timezone_offset_minutes).toBe(Number(text))
  }
})

describe('a text that speaks of other fields', () => {
  const CASES = [
    ['month', '闰五月', { month: 5, is_leap_month: true, calendar_type: 'lunar' }],
    ['month', '五月(闰)', { month: 5, is_leap_month: true, calendar_type: 'lunar' }],
    ['month', '润5', { month: 5, is_leap_month: true, calendar_type: 'lunar' }],
    ['month', '五月', { month: 5 }],
    ['month', '腊月', { month: 12, calendar_type: 'lunar' }],
    ['day', '初十', { day: 10, calendar_type: 'lunar' }],
    ['day', '廿三', { day: 23, calendar_type: 'lunar' }],
    ['year', '公历1990年', { year: 1990, calendar_type: 'solar' }],
    ['hour', '下午三点半', { hour: 15, minute: 30 }],
    ['hour', '晚上八点一刻', { hour: 20, minute: 15 }],
    ['hour', '15点整', { hour: 15, minute: 0 }],
    ['hour', '15点', { hour: 15 }],
    ['hour', '0805', { hour: 8, minute: 5 }],
    ['timezone_id', '东八区', { timezone_offset_minutes: 480 }],
    ['timezone_id', 8, { timezone_offset_minutes: 480 }],
    ['timezone_offset_minutes', '北京时间', { timezone_id: 'Asia/Shanghai' }],
  ]

  test.each(CASES)('%s: %j gives %j and no more', (field, text, fields) => {
    const { input, notes } = read(field, text)
    expect(input).toEqual(exampleWith(BAZI, { ...OPEN, timezone_id: undefined, ...fields }))
    expect(notes.map(({ path }) => path)).toEqual(expect.arrayContaining(Object.keys(fields)))
  })

  test.each([
    [{ month: '闰五月', calendar_type: 'lunar' }, 'month', 'is_leap_month true'],
    [{ day: '初十' }, 'day', 'calendar_type "lunar"'],
    [{ year: '农历1994年' }, 'year', 'calendar_type "lunar"'],
    [{ hour: '下午三点半' }, 'hour', 'minute 30'],
  ])('is left where the call says otherwise: %j', (changes, field, cause) => {
    const { input, issues } = spell(BAZI, changes)
    expect(input).toEqual(exampleWith(BAZI, changes))
    expect(issues).toMatchObject([{ path: field, message: expect.stringContaining(cause) }])
  })

  test('is held against them as they are once repaired, in whatever order', () => {
    const changes = { year: 1990, month: '闰五月', calendar_type: '农历', is_leap_month: '是' }
    expect(spell(BAZI, changes)).toMatchObject({ input: { month: 5 }, issues: [] })
  })

  test('keeps to the calendar of a tool that has only one', () => {
    const lunar = spell('almanac.convert_lunar_date', { month: '闰五月', is_leap_month: undefined })
    expect(lunar.input).toEqual({ year: 1990, month: 5, day: 10, is_leap_month: true })
    expect(spell('almanac.convert_lunar_date', { year: '公历1990' }).issues).toHaveLength(1)
    expect(spell('election.find_good_days', { month: '正月' }).issues).toMatchObject([
      { path: 'month', message: expect.stringContaining('takes a Gregorian one') },
    ])
    expect(spell(ZIWEI, { calendar_type: 'lunar', target_day: '初八' }).input.target_day).toBe(
      '初八',
    )
  })

  test('drops an offset that the offset field repeats', () => {
    const { input } = spell(BAZI, { timezone_id: 'UTC+8', timezone_offset_minutes: 480 })
    expect(input).toEqual(
      exampleWith(BAZI, { timezone_id: undefined, timezone_offset_minutes: 480 }),
    )
  })
})

describe('a two-hour period', () => {
  test.each([
    ['丑时', 2, 0],
    ['辰時', 8, 0],
    ['辰', 8, 0],
    ['甲辰时', 8, 0],
    ['早上辰时', 8, 0],
    ['辰时（7-9点）', 8, 0],
    ['已时', 10, 0],
    ['戍时', 20, 0],
    ['亥时', 22, 0],
    ['早子时', 0, 30],
    ['夜子时', 23, 30],
  ])('%s becomes its middle, with a note', (text, hour, minute) => {
    const { input, notes, issues, warnings } = spell(ZIWEI, { hour: text, minute: undefined })
    expect({ input, issues }).toMatchObject({ input: { hour, minute }, issues: [] })
    expect(warnings).toEqual([])
    expect(notes).toContainEqual(
      expect.objectContaining({ path: 'hour', message: expect.stringContaining('approximate') }),
    )
  })

  test('keeps a minute that was given, and shows the period in the receipt', () => {
    const { input, notes } = spell(BAZI, { hour: '辰时' })
    expect(input).toMatchObject({ hour: 8, minute: 5 })
    expect(inspectInput(BAZI, input, { notes, locale: 'zh' }).facts[1].value).toMatch(
      /辰时（07:00-08:59，按 08:05 计）/,
    )
  })

  test('is read in a string', () => {
    const { input, notes } = spell('divination.preview_liuyao', {
      casting_time: '2027/1/12 巳时',
    })
    expect(input.casting_time).toBe('2027-01-12 10:00')
    expect(notes).toMatchObject([{ path: 'casting_time', span: { from: 540, to: 659 } }])
  })

  test.each([
    [ASTROLOGY, 'birth_hour', '辰时'],
    ['vedic.calculate_chart', 'birth_datetime', '1994-10-12 辰时'],
  ])('is too coarse for %s', (tool, field, text) => {
    expect(spell(tool, { [field]: text }).issues).toMatchObject([
      { path: field, message: expect.stringContaining('too coarse') },
    ])
  })
})

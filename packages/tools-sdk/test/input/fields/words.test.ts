import { describe, expect, test } from 'vitest'
import { checkDefaults, checkInput, normalizeInput } from '../../../src/index.ts'
import { exampleWith } from '../../support/inputs.ts'
import { ASTROLOGY, BAZI, rows, spell, ZIWEI } from '../../support/spelling.ts'

const TOOLS = {
  shengxiao: 'bazi.lookup_zodiac_branch_relations',
  day_gan: 'divination.preview_daliuren',
  hour_branch: 'divination.preview_daliuren',
  locale: 'divination.preview_daliuren',
  house_system: ASTROLOGY,
  start_year: 'bazi.analyze_wealth',
  days_to_show: 'election.lookup_luohou_shashi',
  years_to_calculate: 'bazi.calculate_chuangong',
  upper_number: 'divination.preview_meihua',
  month_number: 'divination.preview_xiaoliuren',
  day_number: 'divination.preview_xiaoliuren',
  hour_number: 'divination.preview_xiaoliuren',
}

test.each(
  rows([
    ['shengxiao', '属狗|屬狗|狗年|生肖：狗|Dog|year of the dog|戌狗|戌|狗 (Dog)', '狗'],
    ['shengxiao', '龍|Dragon', '龙'],
    ['day_gan', '已|巳|己日|己土|Ji', '己'],
    ['hour_branch', '已|己|巳時|si|太乙', '巳'],
    ['locale', 'zh-CN|中文|zh_Hans', 'zh'],
    ['locale', 'zh_tw|繁體中文', 'zh-TW'],
    ['house_system', '整宫制|Whole Sign', 'whole_sign'],
    ['start_year', '2027年|二〇二七|民国116年', 2027],
    ['days_to_show', '7天|七|7 days', 7],
    ['years_to_calculate', '十年', 10],
    ['upper_number', '一百零五', 105],
    ['upper_number', '一百二十', 120],
    ['month_number', '腊月|闰十二月', 12],
    ['day_number', '廿一', 21],
    ['hour_number', '子时|子|1', 1],
    ['hour_number', '亥時', 12],
  ]),
)('%s: %j is %j', (field, text, value) => {
  const { input, notes } = spell(TOOLS[field], { [field]: text })
  expect(input[field]).toBe(value)
  expect(notes).toMatchObject([{ path: field }])
})

test.each(
  rows([
    ['shengxiao', '猫|戌猪|狗 (pig)'],
    ['house_system', 'placidus|公历'],
    ['start_year', '27年'],
    ['days_to_show', '2周'],
    ['upper_number', '一百二|三四|9007199254740993'],
    ['month_number', '公历5月'],
  ]),
)('%s: %j is left', (field, text) => {
  expect(spell(TOOLS[field], { [field]: text })).toMatchObject({
    input: { [field]: text },
    issues: [{ path: field }],
  })
})

test('another word is a note of kind word, and another spelling is not', () => {
  const kindOf = (shengxiao) => spell(TOOLS.shengxiao, { shengxiao }).notes[0].kind
  expect(['dog', '龍'].map(kindOf)).toEqual(['word', 'spelling'])
})

test('the lines of a hexagram are read by their names', () => {
  const tool = 'divination.preview_liuyao'
  const values = ['少阳', '少陰', '老阳', 'young yin', '七', '老阴']
  const lines = ['初爻', '二爻', '第3爻', '四', '五爻', '上爻'].map((position, index) => ({
    position,
    value: values[index],
  }))
  expect(spell(tool, { lines }).input).toEqual(exampleWith(tool))
})

describe('pillars', () => {
  const chart = (bazi, changes) =>
    spell(BAZI, { input_mode: 'bazi', cast_time_source: 'direct_pillars', bazi, ...changes })

  test.each([
    '甲戍 甲戌 辛末 乙未',
    '甲戊甲戌幸未乙未',
    '甲戌年 甲戌月 辛未日 乙未時',
    '年柱：甲戌，月柱：甲戌，日柱：辛未，时柱：乙未',
    '坤造：甲戌、甲戌、辛未、乙未',
  ])('%s is repaired', (text) => {
    const { input, issues, warnings } = chart(text)
    expect([input.bazi, issues, warnings]).toEqual(['甲戌 甲戌 辛未 乙未', [], []])
  })

  test('a look-alike is read by its place, and the reader hears of it', () => {
    expect(chart('已已 丙子 丙寅 戌子')).toMatchObject({
      input: { bazi: '己巳 丙子 丙寅 戊子' },
      notes: [{ kind: 'word' }],
    })
  })

  test.each([
    '甲戌甲戌辛未乙未',
    '甲戍 甲戌 辛未',
    '甲戌 甲戌 辛未 不详',
    '时柱乙未 日柱辛未 月柱甲戌 年柱甲戌',
  ])('%s is left', (text) => expect(chart(text).input.bazi).toBe(text))

  test('乾造 gives the sex, and is a warning where the call gives the other', () => {
    const text = '乾造 甲戌 甲戌 辛未 乙未'
    expect(chart(text, { is_male: undefined }).input.is_male).toBe(true)
    expect(chart(text)).toMatchObject({
      input: { is_male: false },
      warnings: [{ path: 'bazi', message: expect.stringContaining('is_male') }],
    })
  })
})

describe('a list', () => {
  const preferences = (given) =>
    spell('bazi.prepare_naming_context', { preferences: given }).input.preferences

  test.each([
    ['style_keywords', '文雅', ['文雅']],
    ['style_keywords', 'calm and clear', ['calm and clear']],
    ['style_keywords', '["文雅"', '["文雅"'],
    ['style_keywords', { a: 1 }, { a: 1 }],
    ['style_keywords', 'null', undefined],
    ['preferred_chars', '清、安', ['清', '安']],
    ['preferred_chars', '清安', ['清', '安']],
    ['preferred_chars', 'any', ['any']],
  ])('%s given as %j is %j', (field, given, list) => {
    expect(preferences({ surname: '林', [field]: given })[field]).toEqual(list)
  })

  test('of objects takes one object, and no text', () => {
    const message = { role: 'user', content: 'None' }
    expect(spell('lingxi.rag_query', { messages: message }).input.messages).toEqual([message])
    expect(spell('lingxi.rag_query', { messages: 'why?' }).input.messages).toBe('why?')
  })
})

describe('a word in place of a value', () => {
  test.each(
    rows([
      ['city_name', 'null|None|undefined|N/A'],
      ['longitude', 'NULL|NaN|无|-|未知'],
      ['birth_place_type', 'none|不详'],
      ['timezone_id', 'null|未填'],
    ]),
  )('%s: %j means that none was given', (field, word) => {
    const { input, notes } = spell(BAZI, { [field]: word })
    expect(input).not.toHaveProperty(field)
    expect(notes).toMatchObject([{ path: field, message: expect.stringContaining(word) }])
  })

  test.each(
    rows([
      ['city_name', 'Nan|无|Null Island'],
      ['longitude', '#N/A'],
    ]),
  )('%s: %j stays', (field, word) => {
    expect(spell(BAZI, { [field]: word }).input[field]).toBe(word)
  })

  test('leaves a required field to its default, or missing', () => {
    const changes = { anxing_code: 'null' }
    expect(spell(ZIWEI, changes, { anxing_code: 'ABCDE' }).input.anxing_code).toBe('ABCDE')
    expect(spell(ZIWEI, changes).issues[0].message).toContain('anxing_code is required')
  })
})

describe('defaults', () => {
  const zone = { timezone_id: 'Asia/Shanghai' }
  const point = { longitude: 120.16, latitude: 30.27 }
  const filled = (tool, changes, defaults) =>
    spell(tool, { timezone_id: undefined, ...changes }, defaults)
      .notes.filter(({ kind }) => kind === 'default')
      .map(({ path }) => path)

  test.each([
    [ASTROLOGY, {}, zone, ['timezone_id']],
    [ASTROLOGY, { birth_datetime: '1994-10-12T14:05-05:00' }, zone, []],
    [ASTROLOGY, { birth_datetime: '1994-10-12T14:05Z' }, { timezone_offset_minutes: 480 }, []],
    [ASTROLOGY, { birth_datetime: '1994-10-12T14:05Z' }, { locale: 'zh' }, ['locale']],
    [ZIWEI, { timezone_offset_minutes: 0 }, zone, []],
    [ZIWEI, { timezone_id: 'UTC-5' }, zone, []],
    [ZIWEI, {}, { timezone_offset_minutes: 480, ...zone }, ['timezone_id']],
    [BAZI, {}, point, ['longitude', 'latitude']],
    [BAZI, { latitude: 41.88 }, point, []],
    [BAZI, { longitude: -87.63 }, { latitude: 30.27 }, []],
    [BAZI, {}, { longitude: 120.16 }, []],
    [BAZI, {}, { ...point, latitude: 300 }, []],
    [BAZI, { hour: undefined, minute: undefined }, { hour: '辰时' }, []],
  ])('in %s with %j, %j fills %j', (tool, changes, defaults, paths) => {
    expect(filled(tool, changes, defaults)).toEqual(paths)
  })

  test('are read as people write them, and say that they were used', () => {
    const { notes } = spell(BAZI, { timezone_id: undefined }, { timezone_id: '北京时间' })
    expect(notes).toMatchObject([
      {
        path: 'timezone_id',
        kind: 'default',
        message: 'timezone_id: used the default "Asia/Shanghai"',
      },
    ])
  })

  test('that are wrong are named, with the cause', () => {
    const issues = checkDefaults({ timezone_id: {}, anxing_code: 12345, hour: '3点' })
    expect(issues.map(({ message }) => message)).toEqual([
      expect.stringContaining('not an object'),
      expect.stringContaining('a string'),
      expect.stringContaining('morning or afternoon'),
    ])
  })

  test.each([null, { defaults: null }, { defaults: 'zh' }])('given as %j are none', (options) => {
    const { input, notes } = normalizeInput(BAZI, exampleWith(BAZI), options)
    expect([checkInput(BAZI, input), notes]).toEqual([[], []])
    expect(checkDefaults(options?.defaults)).toEqual([])
  })
})

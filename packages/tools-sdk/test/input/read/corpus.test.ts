import { describe, expect, test } from 'vitest'
import { birth, inspectInput, normalizeBirth, normalizeInput } from '../../../src/index.ts'
import { dateFields, DATES, each, TIMES, UNREAD_DATES, UNREAD_TIMES } from '../../support/corpus.ts'
import { BAZI, ZIWEI } from '../../support/spelling.ts'

function viaBirth(date, time) {
  try {
    return { input: birth({ date, time, zone: '北京时间', sex: '女' }).for(ZIWEI), issues: [] }
  } catch ({ issues }) {
    return { issues }
  }
}

/** Qi Men takes a date and a time in one string, or in separate fields. */
function viaOneField(date, time) {
  const tool = 'qimen.calculate_chart'
  const { input } = normalizeInput(tool, { chart_datetime: `${date} ${time}` })
  const { issues } = inspectInput(tool, input)
  const written = /^(\d+)-(\d+)-(\d+) (\d+):(\d+)$/.exec(input.chart_datetime)?.slice(1)
  const numbers = ['year', 'month', 'day', 'hour', 'minute'].map((name, at) => [
    name,
    Number(written?.[at] ?? input[`chart_${name}`]),
  ])
  return {
    input: { calendar_type: 'solar', ...input, ...Object.fromEntries(numbers) },
    issues: issues.filter(({ path }) => path === 'chart_datetime'),
  }
}

const ENTRIES = {
  birth: viaBirth,
  'normalizeBirth, by parts': (date, time) => normalizeBirth(ZIWEI, { date, time }),
  'normalizeBirth, in one cell': (date, time) =>
    normalizeBirth(ZIWEI, [{ part: 'time', value: `${date} ${time}` }]),
  normalizeInput: viaOneField,
}

describe.each(Object.entries(ENTRIES))('%s', (_, read) => {
  test.each(each(DATES))('reads the date %s', (text, value) => {
    expect(read(text, '14:05')).toMatchObject({ input: dateFields(value), issues: [] })
  })

  test.each(each(TIMES))('reads the time %s', (text, [hour, minute]) => {
    expect(read('1994-10-12', text)).toMatchObject({ input: { day: 12, hour, minute }, issues: [] })
  })

  test.each(each(UNREAD_TIMES))('refuses the time %s as %s', (text, code) => {
    expect(read('1994/10/12', text).issues).toMatchObject([{ code }])
  })

  test.each(each(UNREAD_DATES))('refuses the date %s as %s', (text, code) => {
    expect(read(text, '14:05').issues).toMatchObject([{ code }])
  })
})

test.each(each(TIMES))('a field for the hour reads %s', (text, [hour]) => {
  expect(normalizeInput(BAZI, { hour: text }).input.hour).toBe(hour)
})

test('a numeral keeps its words where digits follow at once', () => {
  const { input } = normalizeBirth(ZIWEI, { date: '1968年元月廿二12时' })
  expect(input).toMatchObject({ calendar_type: 'lunar', day: 22, hour: 12 })
})

test('an unread word is quoted', () => {
  const { issues } = normalizeBirth(ZIWEI, { time: '14:05 真太阳时' })
  expect(issues).toMatchObject([{ params: { words: ['真太阳时'] } }])
})

import { expect, test } from 'vitest'
import { formatFacts, inspectInput } from '../../../src/index.ts'
import { BAZI, spell, ZIWEI } from '../../support/spelling.ts'

const LHASA = { use_true_time: true, longitude: 91.1, latitude: 29.65 }
const HANGZHOU = { use_true_time: true, longitude: 120.16, latitude: 30.27 }
const at = (hour, changes = {}) => spell(BAZI, { hour, minute: undefined, ...changes })

test.each([
  [{}],
  [HANGZHOU],
  [{ year: 1988, month: 7, apply_dst: true }],
  [{ ...LHASA, use_true_time: false }],
])('a 时辰 whose middle stays in it draws no warning: %j', (changes) => {
  expect(at('酉时', changes)).toMatchObject({ issues: [], warnings: [] })
})

test('one that is moved says by how much, and where to', () => {
  const { input, notes, warnings } = at('酉时', { ...LHASA, month: 4, day: 14 })
  expect(warnings).toMatchObject([{ path: 'hour', code: 'period_moved', params: { solar: -116 } }])
  const inChinese = inspectInput(BAZI, input, { notes, locale: 'zh' })
  expect(inChinese.warnings[0].message).toMatch(/酉时.*116 分钟.*申时/)
  expect(formatFacts(inChinese.facts)).toMatch(/酉时（17:00-18:59.*用真太阳时（估计 -116 分钟）/)
})

test('summer time can move it into the day before', () => {
  const { warnings } = at('早子时', { year: 1988, month: 7, apply_dst: true })
  expect(warnings).toMatchObject([{ code: 'period_moved', params: { summer: -60 } }])
})

test('a clock time that is moved is simply corrected', () => {
  expect(at('18:00', LHASA).warnings).toEqual([])
})

test.each([
  ['Asia/Taipei', 1940],
  ['Asia/Singapore', 1943],
  ['Asia/Hong_Kong', 1943],
])('UTC+9 in %s in %i was standard time', (timezone_id, year) => {
  const { facts, issues, warnings } = spell(ZIWEI, {
    timezone_id,
    year,
    hour: 9,
    apply_dst: undefined,
  })
  expect(formatFacts(facts)).toContain(`${timezone_id} (UTC+9)`)
  expect([...issues, ...warnings]).toEqual([])
})

import { describe, expect, test } from 'vitest'
import { birthTools, choicesOf, DETAILS } from '../support/birth.ts'
import { open } from '../support/compiler.ts'
import { ASTROLOGY, BAZI } from '../support/spelling.ts'

describe('the compiler', () => {
  const errorsIn = (code) =>
    open(`import { birth } from '@ae/tools-sdk'
      const person = birth(${JSON.stringify(DETAILS)})
      ${code}`)
      .errors()
      .map(({ text }) => text)

  test("takes a birth with the tool's choices, for every tool and as a partner", () => {
    const calls = birthTools.map(
      (tool) =>
        `ae.call('${tool}', { ...${JSON.stringify(choicesOf(tool))} as const, ...person.for('${tool}') })`,
    )
    const synastry = `ae.astrology.calculateChart({
      ...person.for('${ASTROLOGY}'), partner: person.for('astrology_calculate_chart'),
      house_system: 'equal', transit_datetime: '2027-05-09T12:00+08:00',
    })`
    expect(errorsIn([...calls, synastry].join('\n'))).toEqual([])
  })

  test.each([
    [
      `ae.bazi.calculateChart({ ...person.for('${BAZI}'), use_true_time: false, apply_dst: false })`,
      'split_zi_hour',
    ],
    [
      `ae.bazi.calculateLuming({ ...person.for('bazi.calculate_luming'), split_zi_hour: true, use_true_time: false })`,
      'apply_dst',
    ],
    [`ae.qizheng.calculateChart(person.for('qizheng.calculate_chart'))`, 'palace_system'],
    [`person.for('almanac.get_day')`, 'almanac.get_day'],
    [`person.for('${ASTROLOGY}').is_male`, 'is_male'],
    [`birth({ date: '1994-10-12', time: '14:05' })`, 'zone'],
  ])('refuses %s', (code, cause) => {
    expect(errorsIn(code)).toEqual([expect.stringContaining(cause)])
  })
})

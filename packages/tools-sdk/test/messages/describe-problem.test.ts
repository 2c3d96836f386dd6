import fc from 'fast-check'
import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { checkInput, describeProblem, inspectInput, normalizeInput } from '../../src/index.ts'
import { english } from '../../src/messages/en/index.ts'
import { optionProblems } from '../../src/messages/en/options.ts'
import { toolkit } from '../../src/messages/en/toolkit.ts'
import { annotated, exampleWith, nearlyValid } from '../support/inputs.ts'
import { ASTROLOGY, BAZI, spell } from '../support/spelling.ts'

test('names fields by their labels and choices by their words, and marks each field', () => {
  const [problem] = checkInput(BAZI, exampleWith(BAZI, { use_true_time: true }))
  expect(problem).toMatchObject({ code: 'missing', paths: ['longitude', 'latitude'] })
  expect(problem.message).toContain('use_true_time')
  expect(describeProblem(problem, 'zh')).toContain('用真太阳时需要出生地的经纬度')
  expect(describeProblem(problem, 'en')).not.toContain('use_true_time')
})

test('says whose field it is, and which default caused it', () => {
  const partner = { birth_datetime: '1993-02-29 08:00' }
  const { issues } = spell(ASTROLOGY, { partner })
  expect(
    describeProblem(
      issues.find(({ code }) => code === 'no_such_moment'),
      'zh',
    ),
  ).toMatch(/^[^a-z]+：.*1993-02-29/)
  const [missing] = spell(BAZI, { use_true_time: undefined }, { use_true_time: true }).issues
  expect(describeProblem(missing, 'zh')).toContain('默认值')
})

test('blames a default by its field, never by a word in the value', () => {
  const changes = { year: undefined, activity: 'new year party' }
  const { issues } = spell('election.find_good_days', changes, { year: 2027 })
  expect(issues).toMatchObject([
    { path: 'activity', message: expect.not.stringContaining('defaults') },
  ])
})

test('gives the message of an issue that it does not know', () => {
  for (const issue of [{}, { code: 'of_a_later_release', params: {} }, { code: 'two_dates' }])
    expect(describeProblem({ path: 'a', message: 'as it was', ...issue }, 'zh')).toBe('as it was')
})

test('every problem is plain JSON, and reads as Chinese after it was stored', () => {
  const codes = new Set()
  for (const tool of annotated) {
    for (const given of fc.sample(nearlyValid(tool), { seed: 20270509, numRuns: 60 })) {
      const { input, notes } = normalizeInput(tool, given)
      const { issues, warnings } = inspectInput(tool, input, { notes })
      for (const problem of [...issues, ...warnings]) {
        const stored = JSON.parse(JSON.stringify(problem))
        expect(stored).toEqual(problem)
        expect(problem.code).toMatch(/^[a-z]+(_[a-z]+)*$/)
        const ours = describeProblem(stored, 'zh').replace(/“[^”]*”/g, '')
        expect(ours).toMatch(/\p{Script=Han}/u)
        expect(ours).not.toMatch(/[a-z]+ [a-z]+ [a-z]+|undefined|NaN|\[object/)
        codes.add(problem.code)
      }
    }
  }
  expect(codes.size).toBeGreaterThan(12)
})

test('docs/errors.md lists every code that has a sentence, and no other', () => {
  const page = readFileSync(new URL('../../../../docs/errors.md', import.meta.url), 'utf8')
  const listed = [...page.matchAll(/^- `(\w+)`: /gm)].map(([, code]) => code)
  const worded = Object.keys({ ...english.sentences, ...optionProblems, ...toolkit })
  expect(listed.sort()).toEqual(worded.sort())
})

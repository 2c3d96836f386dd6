import { createJudge, readSnapshot } from '@ae/sandbox'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { checkInput, findTool, toolNames, tools } from '../../src/index.ts'
import { annotated, exampleWith, nearlyValid } from '../support/inputs.ts'

const judge = createJudge()

test('the catalogue holds every tool of the snapshot, under both spellings', () => {
  const inSnapshot = Object.keys(readSnapshot().paths).map((path) => path.replace('/tools/', ''))
  expect([...toolNames].sort()).toEqual(inSnapshot.sort())
  expect(findTool('almanac_get_day')).toBe(tools['almanac.get_day'])
  expect(findTool('constructor')).toBeUndefined()
})

test('the schemas agree with Ajv on valid and nearly valid inputs', () => {
  const tally = { valid: 0, invalid: 0, onlyARule: 0 }
  const disagreements = annotated.flatMap((name) =>
    fc.sample(nearlyValid(name), { seed: 20270509, numRuns: 500 }).filter((input) => {
      const { success, error } = tools[name].schema.safeParse(input)
      tally[success ? 'valid' : 'invalid']++
      if (error?.issues.every((issue) => issue.params?.params?.rule)) tally.onlyARule++
      return success !== (judge(name, input).length === 0)
    }),
  )
  expect(disagreements).toEqual([])
  expect(tally.valid).toBeGreaterThan(4000)
  expect(tally.invalid).toBeGreaterThan(4000)
  expect(tally.onlyARule).toBeGreaterThan(500)
})

test('whatever Ajv refuses gets a plain sentence', () => {
  for (const name of annotated) {
    const refused = fc
      .sample(nearlyValid(name), { seed: 7, numRuns: 100 })
      .filter((input) => judge(name, input).length > 0)
    for (const issues of refused.map((input) => checkInput(name, input))) {
      expect(issues).not.toEqual([])
      for (const { message } of issues) expect(message).not.toMatch(/undefined|union|\[object/)
    }
  }
})

test('string lengths count code points', () => {
  const withChar = (char) =>
    checkInput('bazi.prepare_naming_context', {
      use_profile: true,
      preferences: { preferred_chars: [char] },
    })
  expect(withChar('𠮷')).toEqual([])
  expect(withChar('吉吉')).toMatchObject([{ path: 'preferences.preferred_chars[0]' }])
})

describe('a refusal', () => {
  const chart = (changes) =>
    checkInput('bazi.calculate_chart', exampleWith('bazi.calculate_chart', changes))

  test('lists wrong fields and broken rules together', () => {
    const rule = 'use_true_time is true, so longitude and latitude are required'
    expect(chart({ hour: 24, is_male: undefined, use_true_time: true })).toMatchObject([
      { path: 'hour', message: 'hour must be an integer from 0 to 23, not 24' },
      { path: 'is_male', message: 'is_male is required: true or false' },
      { path: 'longitude', message: rule },
      { path: 'latitude', message: rule },
    ])
  })

  test('names only what is still missing', () => {
    expect(chart({ apply_dst: undefined })).toMatchObject([
      { path: 'apply_dst', message: 'input_mode is birth, so apply_dst is required' },
    ])
  })

  test('says where a nested rule broke', () => {
    expect(
      checkInput(
        'bazi.compare_group_charts',
        exampleWith('bazi.compare_group_charts', { members: [{ record_id: 1 }, {}] }),
      ),
    ).toMatchObject([
      {
        path: 'members[1].record_id',
        message: 'in members[1]: give exactly one of record_id or use_profile=true',
      },
    ])
    const input = exampleWith('divination.preview_liuyao')
    delete input.lines[2].value
    expect(checkInput('divination.preview_liuyao', input)).toMatchObject([
      {
        path: 'lines[2].value',
        message: expect.stringMatching(
          /^casting_mode is .*, so position and value are required in each of lines$/,
        ),
      },
    ])
  })

  test('offers the nearest field or tool', () => {
    expect(chart({ timezone: 'Asia/Shanghai' })[0].message).toContain('the nearest is timezone_id')
    expect(checkInput('almanac.getday', {})[0].message).toContain('the nearest is almanac.get_day')
  })

  test.each([null, [], 'text', 7])('of %j says that an object is wanted', (input) => {
    expect(checkInput('almanac.get_day', input)[0].message).toMatch(/^the input must be an object/)
  })
})

test('input past a limit is refused for that alone', () => {
  const cycle = {}
  cycle.self = cycle
  const problem = (input) => checkInput('lingxi.rag_query', input).map(({ message }) => message)
  expect(problem({ guidance: 'x'.repeat(1_000_001) })).toEqual([
    'the input holds more than 1000000 characters',
  ])
  expect(problem({ messages: Array(2 ** 30) })).toEqual(['the input holds more than 10000 values'])
  expect(problem(cycle)).toEqual(['the input is nested more than 32 levels deep'])
})

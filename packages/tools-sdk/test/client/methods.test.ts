import { expect, test } from 'vitest'
import { tools } from '../../src/index.ts'
import { annotated } from '../support/inputs.ts'
import { inSandbox } from '../support/servers.ts'

const camelCase = (name) => name.replace(/_(.)/g, (_, letter) => letter.toUpperCase())

test('every method takes its example to the sandbox, unchanged', async () => {
  const { ae } = await inSandbox()
  for (const name of annotated) {
    const [namespace, method] = name.split('.').map(camelCase)
    const { data } = await ae[namespace][method](tools[name].example)
    expect(data).toMatchObject({ sandbox: true, tool: name })
    expect(data.input).toEqual(tools[name].example)
  }
})

test('a method works when it is taken off its namespace', async () => {
  const { getDay } = (await inSandbox()).ae.almanac
  expect((await getDay({ date: '2027-05-09' })).data.tool).toBe('almanac.get_day')
})

test('an input that is reused after the call does not change what is sent', async () => {
  const { ae, sandbox } = await inSandbox({ rateLimit: { calls: 1, perMs: 20 } })
  const input = { year: 0 }
  await Promise.all(
    [2026, 2027].map((year) => ae.almanac.getSolarTerms(Object.assign(input, { year }))),
  )
  expect(sandbox.requests.map((it) => it.input.year)).toEqual([2026, 2027])
})

import { spawnSync } from 'node:child_process'
import { expect, onTestFinished, test } from 'vitest'
import { listen } from '../src/index.ts'

const sandbox = (...args) =>
  spawnSync(process.execPath, ['--import', 'tsx', 'src/bin.ts', ...args], {
    cwd: new URL('..', import.meta.url),
    encoding: 'utf8',
    timeout: 100_000,
  })

test.each(['--help', '-h'])('%s shows the usage, and starts nothing', (flag) => {
  expect(sandbox(flag)).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/^Usage:.*--port/),
  })
})

test.each([
  [['--prot', '1'], /^Unknown option '--prot'/],
  [['--port', 'eighty'], /^--port takes a number/],
])('%j is refused by name, with the usage', (args, complaint) => {
  const { status, stderr } = sandbox(...args)
  expect(status).toBe(1)
  expect(stderr).toMatch(complaint)
  expect(stderr).toContain('Usage:')
})

test('a port that is taken is named, with no stack trace', async () => {
  const other = await listen(() => {})
  onTestFinished(other.close)
  const { status, stderr } = sandbox('--port', new URL(other.url).port)
  expect(status).toBe(1)
  expect(stderr).toMatch(/^listen EADDRINUSE.*\n\nUsage:/)
})

import { Client } from '@modelcontextprotocol/sdk/client/index.js'
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js'
import { execFile } from 'node:child_process'
import { appendFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { describe, expect, onTestFinished, test } from 'vitest'
import { toolNames, tools } from '../src/index.ts'
import { inSandbox } from './support/servers.ts'

const cwd = fileURLToPath(new URL('../examples', import.meta.url))
const FROM_SOURCE = ['--conditions=@ae/source', '--import', 'tsx']
const envFor = (sandbox) => ({
  ...process.env,
  ANCIENT_ECHOES_BASE_URL: sandbox.url,
  ANCIENT_ECHOES_TOKEN: sandbox.key,
})

describe('chart-clients', () => {
  const CSV = readFileSync(join(cwd, 'clients.csv'), 'utf8')

  function job() {
    const folder = mkdtempSync(join(tmpdir(), 'ae-example-'))
    onTestFinished(() => rmSync(folder, { recursive: true }))
    const [csvPath, outPath] = [join(folder, 'clients.csv'), join(folder, 'charts.jsonl')]
    async function run(csv, quotas = []) {
      const { sandbox } = await inSandbox({}, { quotas })
      writeFileSync(csvPath, csv)
      const args = [...FROM_SOURCE, 'chart-clients.ts', csvPath, outPath]
      return new Promise((resolve) =>
        execFile(process.execPath, args, { cwd, env: envFor(sandbox) }, (error, stdout, stderr) =>
          resolve({
            code: error?.code ?? 0,
            stdout,
            stderr,
            years: sandbox.requests.map(({ input }) => input.year),
          }),
        ),
      )
    }
    return {
      run,
      outPath,
      charted: () =>
        readFileSync(outPath, 'utf8')
          .trim()
          .split('\n')
          .map((line) => JSON.parse(line).client),
    }
  }

  test('reports bad rows by line, and charts the others', async () => {
    const { run, charted } = job()
    const result = await run(`${CSV.replace('14,05', ',05')}\nshort,1999\n`)
    expect(result).toMatchObject({
      code: 1,
      years: [1990, 1985],
      stdout: expect.stringContaining('2/2 Client C'),
    })
    expect(result.stderr).toMatch(/^.*Line 2: .*hour is required\n.*Line 6: .*Length/)
    expect(charted()).toEqual(['客户乙', 'Client C, abroad'])
  })

  test("stops when the day's quota is gone, and a rerun does only what is left or changed", async () => {
    const { run, charted } = job()
    const first = await run(CSV, [{ calls: 1, perMs: 86_400_000 }])
    expect(first).toMatchObject({
      years: [1994, 1990],
      stderr: expect.stringMatching(/tool_quota_exceeded[^]*2 left/),
    })
    const fromExcel = `\ufeff${CSV.replaceAll('\n', '\r\n')},,,,,,,,,,,,\r\n`
    expect(await run(fromExcel)).toMatchObject({ code: 0, years: [1990, 1985] })
    expect(charted()).toHaveLength(3)
    expect((await run(CSV.replace('1985', '1986'))).years).toEqual([1986])
  })

  test('carries on after a line that was cut short', async () => {
    const { run, outPath } = job()
    appendFileSync(outPath, '{"client":"客户甲","api_')
    expect((await run(CSV)).years).toEqual([1994, 1990, 1985])
    expect((await run(CSV)).years).toEqual([])
  })

  test('reads semicolons and worded headings, and names a column that it ignores', async () => {
    const csv = CSV.replaceAll(',', ';')
      .replaceAll('\n', ';Remarks\n')
      .replace('is_male', 'Is Male')
    expect(await job().run(csv)).toMatchObject({
      code: 0,
      years: [1994, 1990, 1985],
      stderr: expect.stringContaining('"Remarks"'),
    })
  })

  test('names the cause when the file is not UTF-8', async () => {
    const result = await job().run(Buffer.from(`\ufeff${CSV}`, 'utf16le'))
    expect(result).toMatchObject({ code: 1, years: [], stderr: expect.stringContaining('UTF-8') })
  })
})

test('mcp-server serves the official client', async () => {
  const { sandbox } = await inSandbox()
  const client = new Client({ name: 'test', version: '0' })
  const args = [...FROM_SOURCE, 'mcp-server.ts']
  await client.connect(
    new StdioClientTransport({ command: process.execPath, args, cwd, env: envFor(sandbox) }),
  )
  onTestFinished(() => client.close())

  const listed = (await client.listTools()).tools
  expect(listed.map(({ name }) => name)).toEqual(toolNames.map((name) => tools[name].flatName))
  const getDay = (date) => client.callTool({ name: 'almanac_get_day', arguments: { date } })
  expect((await getDay('2027/5/9')).content[0].text).toMatch(
    /^tool=almanac\.get_day [^]*"2027-05-09"/,
  )
  expect(await getDay('2027-02-30')).toMatchObject({ isError: true })
  expect(sandbox.requests).toHaveLength(1)
})

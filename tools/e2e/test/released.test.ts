// What users wrote or stored with a release must work with every later one.
import { tools } from '@ae/tools-sdk'
import { Config } from 'dsh-ancient-echoes'
import { cpSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { parse } from 'yaml'
import { startRegistry } from '../src/registry.ts'
import { ROOT, run } from '../src/workspace.ts'
import { emptyFolder, sandboxed } from './support/fixtures.ts'
import { compile, projectWithPackedSdk } from './support/packed-sdk.ts'

const storedBy = (release) => join(import.meta.dirname, 'released', release)

const RELEASES = ['8c637ad', '5508c20']

const project = await projectWithPackedSdk(afterAll)

describe('a program that uses every export', () => {
  beforeAll(async () => {
    for (const release of RELEASES) {
      cpSync(join(storedBy(release), 'consumer.mts'), join(project, `${release}.mts`))
    }
    await compile(
      project,
      RELEASES.map((release) => `${release}.mts`),
    )
  })

  test.each(RELEASES)(
    'of the release %s compiles and runs against the packed SDK',
    async (release) => {
      const { env } = await sandboxed()
      expect(await run(project, [process.execPath, `${release}.mjs`], env)).toBe(
        'Every export works.\n',
      )
    },
  )
})

describe.each(RELEASES)('from the release %s', (release) => {
  const stored = storedBy(release)

  test('a plugin config with every key loads, and each key does its job', async () => {
    const [{ config }] = parse(readFileSync(join(stored, 'cordis.patch.yml'), 'utf8'))
    expect(Config['~standard'].validate(config).value).toMatchObject(config)

    const passage = '甲'.repeat(70_000)
    const sandbox = await sandboxed({ data: () => passage })
    const dsh = await startRegistry({ ...config, baseUrl: sandbox.url })
    expect(
      dsh
        .schemas()
        .map(({ name }) => name)
        .sort(),
    ).toEqual(['ae_almanac_get_day', 'ae_ancient_echoes_guide', 'ae_ziwei_calculate_chart'])
    const { anxing_code: _, ...birth } = tools['ziwei.calculate_chart'].example
    expect(await dsh.call('ae_ziwei_calculate_chart', birth)).toContain(passage)
    expect(sandbox.requests[0].input).toEqual({ ...birth, anxing_code: 'C5VUC' })
  })
})

describe('from the release 8c637ad', () => {
  const stored = storedBy('8c637ad')

  test('a charted client list is found done, and stays as it was', async () => {
    const { env, requests } = await sandboxed()
    const results = join(emptyFolder(), 'charted.jsonl')
    cpSync(join(stored, 'charted.jsonl'), results)
    const example = [process.execPath, '--import', 'tsx', 'examples/chart-clients.ts']
    expect(
      await run(
        join(ROOT, 'packages/tools-sdk'),
        [...example, join(stored, 'clients.csv'), results],
        env,
      ),
    ).toContain('0 to chart, 3 done before')
    expect(requests).toEqual([])
    expect(readFileSync(results)).toEqual(readFileSync(join(stored, 'charted.jsonl')))
  })
})

describe('from the release 5508c20', () => {
  const stored = storedBy('5508c20')
  // Each wrote the file that its --out names.
  const commands = readFileSync(join(stored, 'commands.txt'), 'utf8').trim().split('\n')

  test.each(commands)('%s finds every row done, and sends nothing', async (command) => {
    const { env, requests } = await sandboxed()
    const folder = emptyFolder()
    cpSync(stored, folder, { recursive: true })
    const [, ...args] = command.split(' ')
    await run(folder, [process.execPath, join(ROOT, 'packages/cli/dist/bin.js'), ...args], env)
    expect(requests).toEqual([])
    const results = args[args.indexOf('--out') + 1]
    expect(readFileSync(join(folder, results))).toEqual(readFileSync(join(stored, results)))
  })
})

import { Config } from 'dsh-ancient-echoes'
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest'
import { parse } from 'yaml'
import { startScriptedModel } from '../src/scripted-model.ts'
import { ROOT, run } from '../src/workspace.ts'
import { GET_DAY, sandboxed } from './support/fixtures.ts'
import { compile, lend, projectWithPackedSdk } from './support/packed-sdk.ts'
import { blocksIn } from './support/readme.ts'

const SCRIPT_READMES = ['README.md', 'packages/tools-sdk/README.md']
const PLUGIN_READMES = ['README.md', 'README.zh.md'].map(
  (name) => `packages/dsh-ancient-echoes/${name}`,
)
const PAGES = [
  ...SCRIPT_READMES,
  ...PLUGIN_READMES,
  'packages/cli/README.md',
  'packages/cli/README.zh.md',
  'CONTRIBUTING.md',
  'SECURITY.md',
  ...readdirSync(join(ROOT, 'docs')).map((name) => `docs/${name}`),
]

const read = (page) => readFileSync(join(ROOT, page), 'utf8')

const needsModel = (block) => block.includes("from 'openai'")

const project = await projectWithPackedSdk(afterAll)
lend(project, 'openai', 'packages/tools-sdk')
lend(project, 'undici')

describe('the code', () => {
  const WITH_CODE = [...SCRIPT_READMES, 'docs/agents.md', 'docs/spelling.md']
  const moduleOf = (page) => page.replaceAll('/', '-')
  const outputOf = (page, env) => run(project, [process.execPath, `${moduleOf(page)}.mjs`], env)

  // One program, since the compiler spends most of its time on the libraries.
  beforeAll(async () => {
    const modules = [
      ...WITH_CODE.map((page) => [page, blocksIn(page, 'ts').filter((it) => !needsModel(it))]),
      ['tool-loop', blocksIn('packages/tools-sdk/README.md', 'ts').filter(needsModel)],
    ].map(([page, blocks]) => [`${moduleOf(page)}.mts`, blocks.join('\n')])
    for (const [file, code] of modules) writeFileSync(join(project, file), code)
    await compile(
      project,
      modules.map(([file]) => file),
    )
  })

  test.each(WITH_CODE)('in %s compiles and runs', async (page) => {
    const { env, requests } = await sandboxed()
    expect(await outputOf(page, env)).toContain('Sandbox data')
    expect(new Set(requests.map(({ status }) => status))).toEqual(new Set([200]))
  })

  test("of the README's tool loop takes a model through a refusal to its answer", async () => {
    const { env, requests } = await sandboxed()
    const model = await startScriptedModel([
      { tool: 'ancient_echoes_guide', args: { tool: null } },
      { tool: 'almanac_get_day', args: { date: '2027-02-30' } },
      GET_DAY,
      { say: '宜嫁娶。' },
    ])
    onTestFinished(model.close)
    const openai = { OPENAI_BASE_URL: model.url, OPENAI_API_KEY: 'scripted' }
    expect(await outputOf('tool-loop', { ...env, ...openai })).toBe('宜嫁娶。\n')

    const answers = model.requests.at(-1).messages.filter(({ role }) => role === 'tool')
    expect(answers.map(({ content }) => content)).toEqual([
      expect.stringContaining('Now in Beijing'),
      expect.stringMatching(/^invalid_argument: /),
      expect.stringMatching(/^tool=almanac\.get_day /),
    ])
    expect(requests.map(({ input }) => input)).toEqual([{ date: '2027-05-09' }])
  })
})

test.each(PLUGIN_READMES)('the config in %s loads, and every key is explained', (page) => {
  const [{ config }] = parse(blocksIn(page, 'yaml')[0])
  const { value } = Config['~standard'].validate(config)
  expect(value).toMatchObject(config)
  expect(Object.keys(value).filter((key) => !read(page).includes(`| \`${key}\``))).toEqual([])
})

test('every link to a file leads to one', () => {
  const targets = PAGES.flatMap((page) =>
    [...read(page).matchAll(/\]\((?!https?:)([^)#]+)/g)].map((link) =>
      join(ROOT, dirname(page), link[1]),
    ),
  )
  expect(targets.length).toBeGreaterThan(20)
  expect(targets.filter((path) => !existsSync(path))).toEqual([])
})

import { Config } from 'dsh-ancient-echoes'
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { parse } from 'yaml'
import { startScriptedModel } from '../src/scripted-model.ts'
import { ROOT, run } from '../src/workspace.ts'
import { emptyFolder, GET_DAY, sandboxed } from './support/fixtures.ts'
import { lend } from './support/packed-sdk.ts'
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

/** Compiles a page's code in a project of its own, and gives what it prints. */
async function outputOf(blocks, env) {
  const project = emptyFolder()
  const sdk = join(ROOT, 'packages/tools-sdk')
  mkdirSync(join(project, 'node_modules/@ae'), { recursive: true })
  symlinkSync(sdk, join(project, 'node_modules/@ae/tools-sdk'))
  symlinkSync(join(sdk, 'node_modules/openai'), join(project, 'node_modules/openai'))
  lend(project, 'undici')
  lend(project, '@types/node', '.')
  writeFileSync(join(project, 'readme.mts'), blocks.join('\n'))

  const tsc = join(ROOT, 'node_modules/.bin/tsc')
  await run(project, [tsc, 'readme.mts', '--strict', '--module', 'nodenext'])
  return run(project, [process.execPath, 'readme.mjs'], env)
}

test.each([...SCRIPT_READMES, 'docs/agents.md', 'docs/spelling.md'])(
  'the code in %s compiles and runs',
  async (page) => {
    const { env, requests } = await sandboxed()
    const blocks = blocksIn(page, 'ts').filter((block) => !needsModel(block))
    expect(await outputOf(blocks, env)).toContain('Sandbox data')
    expect(new Set(requests.map(({ status }) => status))).toEqual(new Set([200]))
  },
)

test("the README's tool loop takes a model through a refusal to its answer", async () => {
  const { env, requests } = await sandboxed()
  const model = await startScriptedModel([
    { tool: 'ancient_echoes_guide', args: { tool: null } },
    { tool: 'almanac_get_day', args: { date: '2027-02-30' } },
    GET_DAY,
    { say: '宜嫁娶。' },
  ])
  onTestFinished(model.close)
  const loop = blocksIn('packages/tools-sdk/README.md', 'ts').filter(needsModel)
  const openai = { OPENAI_BASE_URL: model.url, OPENAI_API_KEY: 'scripted' }
  expect(await outputOf(loop, { ...env, ...openai })).toBe('宜嫁娶。\n')

  const answers = model.requests.at(-1).messages.filter(({ role }) => role === 'tool')
  expect(answers.map(({ content }) => content)).toEqual([
    expect.stringContaining('Now in Beijing'),
    expect.stringMatching(/^invalid_argument: /),
    expect.stringMatching(/^tool=almanac\.get_day /),
  ])
  expect(requests.map(({ input }) => input)).toEqual([{ date: '2027-05-09' }])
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

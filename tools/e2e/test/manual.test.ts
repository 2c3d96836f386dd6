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
import { expect, test } from 'vitest'
import { parse } from 'yaml'
import { ROOT, run } from '../src/workspace.ts'
import { emptyFolder, sandboxed } from './support/fixtures.ts'

const SCRIPT_READMES = ['README.md', 'packages/tools-sdk/README.md']
const PLUGIN_READMES = ['README.md', 'README.zh.md'].map(
  (name) => `packages/dsh-ancient-echoes/${name}`,
)
const PAGES = [
  ...SCRIPT_READMES,
  ...PLUGIN_READMES,
  ...readdirSync(join(ROOT, 'docs')).map((name) => `docs/${name}`),
]

const read = (page) => readFileSync(join(ROOT, page), 'utf8')
const blocksOf = (page, language) =>
  [...read(page).matchAll(RegExp(`^\`\`\`${language}\\n([^]*?)^\`\`\``, 'gm'))].map((it) => it[1])

test.each(SCRIPT_READMES)('the code in %s compiles and runs', async (page) => {
  const { env, requests } = await sandboxed()
  const project = emptyFolder()
  mkdirSync(join(project, 'node_modules/@ae'), { recursive: true })
  symlinkSync(join(ROOT, 'packages/tools-sdk'), join(project, 'node_modules/@ae/tools-sdk'))
  writeFileSync(join(project, 'readme.mts'), blocksOf(page, 'ts').join('\n'))

  await run(project, [
    join(ROOT, 'node_modules/.bin/tsc'),
    'readme.mts',
    '--strict',
    '--module',
    'nodenext',
  ])
  expect(await run(project, [process.execPath, 'readme.mjs'], env)).toContain('Sandbox data')
  expect(new Set(requests.map(({ status }) => status))).toEqual(new Set([200]))
})

test.each(PLUGIN_READMES)('the config in %s loads, and every key is explained', (page) => {
  const [{ config }] = parse(blocksOf(page, 'yaml')[0])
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

import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { afterAll, expect, test } from 'vitest'
import { Dsh } from '../../src/dsh.ts'
import { commitAll, copySources, pack, ROOT, run } from '../../src/workspace.ts'
import { agentTurn, emptyFolder, GET_DAY, sandboxed } from '../support/fixtures.ts'

const repository = emptyFolder(afterAll)
copySources(repository)
await commitAll(repository)
const url = `git+${pathToFileURL(repository)}`
const commit = (await run(repository, ['git', 'rev-parse', 'HEAD'])).trim()

// A warm store would hide a build that pnpm did not allow.
const fromGit = (name, folder) => [
  `${url}#${commit}&path:packages/${folder}`,
  `--allow-build=${name}@${url}#${commit}&path:packages/${folder}`,
  `--store-dir=${emptyFolder()}`,
]

const SCRIPT = `
import { AncientEchoes, type AlmanacGetDayInput } from '@ae/tools-sdk'
const ae = new AncientEchoes()
const input: AlmanacGetDayInput = { date: '2027-05-09' }
console.log(JSON.stringify((await ae.almanac.getDay(input)).data))
// @ts-expect-error
export const refused = () => ae.divination.previewHeluo({ subject: {} })
`

const COMMONJS = `
import { AncientEchoes } from '@ae/tools-sdk'
import { createToolkit } from '@ae/tools-sdk/agent'
import { createFakeService } from '@ae/tools-sdk/testing'
const client = new AncientEchoes({ apiKey: 'sk-test', fetch: createFakeService().fetch })
createToolkit({ client }).run('almanac_get_day', { date: '2027-05-09' }).then(({ text }) => console.log(text))
`

test.each([
  ['its tarball', async () => ['npm', 'install', await pack('tools-sdk', emptyFolder())]],
  ['git with npm', () => ['npm', 'install', `@ae/tools-sdk@${url}`]],
  ['git with pnpm', () => ['pnpm', 'add', ...fromGit('@ae/tools-sdk', 'tools-sdk')]],
])('the SDK installs from %s, has its types, and makes a call', async (_, command) => {
  const project = emptyFolder()
  writeFileSync(join(project, 'package.json'), '{ "type": "module" }')
  writeFileSync(join(project, 'script.ts'), SCRIPT)
  await run(project, await command(), { npm_config_audit: 'false' })

  const tsc = [join(ROOT, 'node_modules/.bin/tsc'), 'script.ts', '--strict', '--target', 'es2022']
  await run(project, [...tsc, '--module', 'esnext', '--moduleResolution', 'bundler', '--noEmit'])
  await run(project, [...tsc, '--module', 'nodenext'])
  const output = await run(project, [process.execPath, 'script.js'], (await sandboxed()).env)
  expect(JSON.parse(output)).toMatchObject({ sandbox: true, input: { date: '2027-05-09' } })

  writeFileSync(join(project, 'required.cts'), COMMONJS)
  const node10 = ['--strict', '--skipLibCheck', '--target', 'es2022', '--module', 'commonjs']
  await run(project, [tsc[0], 'required.cts', ...node10])
  expect(await run(project, [process.execPath, 'required.cjs'])).toContain('Fake data')
})

test('the plugin installs from git, and makes a call', async () => {
  const sandbox = await sandboxed()
  const dsh = new Dsh(emptyFolder(), 'headless')
  await dsh.addPlugin(...fromGit('dsh-ancient-echoes', 'dsh-ancient-echoes'))
  dsh.configure({ baseUrl: sandbox.url })
  expect((await agentTurn(dsh, [GET_DAY], sandbox.env)).results).toEqual([
    expect.stringMatching(/^tool=almanac\.get_day /),
  ])
})

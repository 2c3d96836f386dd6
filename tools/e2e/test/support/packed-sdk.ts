import { mkdirSync, readFileSync, symlinkSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { packed, ROOT, run } from '../../src/workspace.ts'
import { emptyFolder } from './fixtures.ts'

/** Lends a project one of this checkout's packages, so that no test downloads it. */
export function lend(project, name, from = 'tools/e2e') {
  const link = join(project, 'node_modules', name)
  mkdirSync(dirname(link), { recursive: true })
  symlinkSync(join(ROOT, from, 'node_modules', name), link, 'junction')
}

/** A folder outside the checkout with the SDK's tarball unpacked, and only its declared dependencies. */
export async function projectWithPackedSdk(onDone) {
  const project = emptyFolder(onDone)
  const sdk = join(project, 'node_modules/@ae/tools-sdk')
  mkdirSync(sdk, { recursive: true })
  await run(sdk, ['tar', '-xzf', packed('tools-sdk'), '--strip-components=1'])
  const { dependencies } = JSON.parse(readFileSync(join(sdk, 'package.json'), 'utf8'))
  for (const name of Object.keys(dependencies)) lend(project, name, 'packages/tools-sdk')
  lend(project, '@types/node', '.')
  return project
}

/** Runs a strict compiler in a project. An error rejects, with its file and line. */
export const tsc = (project, ...args) =>
  run(project, [
    process.execPath,
    join(ROOT, 'node_modules/typescript/bin/tsc'),
    '--strict',
    ...args,
  ])

/** Compiles a user's modules as one program. runtimes.test.ts checks the declarations themselves. */
export const compile = (project, files) =>
  tsc(project, ...files, '--module', 'nodenext', '--skipLibCheck')

import { deepStrictEqual } from 'node:assert'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { pack, PACKAGES, ROOT, run, type Package } from '../workspace.ts'

const COMMON = ['LICENSE', 'README.md', 'dist/index.d.ts', 'dist/index.js', 'package.json']
const ALLOWED: Record<Package, string[]> = {
  'tools-sdk': COMMON,
  'dsh-ancient-echoes': [
    ...COMMON,
    'README.zh.md',
    'screenshot.png',
    'cordis.patch.yml',
    'dist/bundled-licences.txt',
  ],
}

const tool = (...args: string[]): Promise<string> =>
  run(join(ROOT, 'tools/e2e'), ['pnpm', 'exec', ...args])

const folder = mkdtempSync(join(tmpdir(), 'ae-pack-'))
try {
  for (const name of PACKAGES) {
    const tarball = await pack(name, folder)
    const listing = await run(folder, ['tar', '-tzf', tarball])
    const files = listing
      .trim()
      .split(/\r?\n/)
      .map((path) => path.replace('package/', ''))
    deepStrictEqual(files.sort(), ALLOWED[name].toSorted())
    await tool('publint', 'run', tarball, '--strict')
    await tool(
      'attw',
      tarball,
      '--profile',
      'esm-only',
      '--entrypoints',
      '.',
      '--no-definitely-typed',
    )
    console.log(
      `${name}: its ${files.length} files are the allowed ones, and publint and attw pass`,
    )
  }
} finally {
  rmSync(folder, { recursive: true })
}

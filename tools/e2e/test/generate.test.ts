import { readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { commitAll, copyWorkspace, ROOT, run } from '../src/workspace.ts'
import { emptyFolder } from './support/fixtures.ts'

test('`pnpm generate` needs no build, and none of the files that it writes', async () => {
  const root = emptyFolder()
  copyWorkspace(root)
  await commitAll(root)
  for (const path of ['packages/tools-sdk/src/generated', 'docs/tools.md']) {
    rmSync(join(root, path), { recursive: true })
  }
  await run(root, ['pnpm', 'generate'])
  expect(await run(root, ['git', 'status', '--porcelain'])).toBe('')

  // The copy borrows this checkout's links, through which a built SDK could still be reached.
  for (const folder of ['tools/codegen', 'tools/sandbox', 'packages/contract']) {
    expect(readFileSync(join(ROOT, folder, 'package.json'), 'utf8')).not.toContain('@ae/tools-sdk')
  }
})

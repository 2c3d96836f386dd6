import { rmSync } from 'node:fs'
import { expect, test, vi } from 'vitest'
import { writeFiles } from '../src/workspace.ts'
import { nextVersion, scratchWorkspace } from './support/next-version.ts'

const afterWrite = vi.hoisted(() => vi.fn())
vi.mock('node:fs', async (original) => {
  const fs = await original()
  const writeFileSync = (...args) => {
    fs.writeFileSync(...args)
    afterWrite()
  }
  return { ...fs, writeFileSync }
})

test('wherever an update is killed, a rerun finishes the job', async () => {
  const { root, update, files, changesets } = scratchWorkspace()
  const document = nextVersion(({ add }) => add('dream.read'))

  // What a kill would leave on disk, at each write.
  const wrecks = []
  afterWrite.mockImplementation(() => wrecks.push(files()))
  await update(document)
  afterWrite.mockReset()
  const finished = files()
  expect(changesets()).toEqual([expect.stringContaining('dream.read: new tool')])
  expect(wrecks.length).toBeGreaterThan(8)

  for (const wreck of wrecks) {
    rmSync(root, { recursive: true })
    writeFiles(root, new Map(Object.entries(wreck)))
    expect(await update(document)).toContain('dream.read: new tool')
    expect(files()).toEqual(finished)
  }
})

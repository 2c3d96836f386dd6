import { spawnSync } from 'node:child_process'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'

export const AE = fileURLToPath(new URL('../../../packages/cli/dist/bin.js', import.meta.url))
const REPORT_PEAK = `data:text/javascript,process.on('exit', () => console.error(process.resourceUsage().maxRSS))`

/** Runs a built command as a whole process, which must print `expected`. Gives its peak memory in MB. */
export function peakOf(bin: string, args: string[], expected: string): number {
  const { stdout, stderr } = spawnSync(process.execPath, ['--import', REPORT_PEAK, bin, ...args], {
    env: { LC_ALL: 'C' },
    encoding: 'utf8',
    maxBuffer: 2 ** 26,
  })
  if (!`${stdout}${stderr}`.includes(expected)) throw new Error(`No "${expected}" in: ${stderr}`)
  return Math.round(Number(stderr.trim().split('\n').at(-1)) / 1024)
}

/** Different moments, two days and some minutes apart from 1950 on. */
export const birthAt = (index: number): Date => new Date(Date.UTC(1950, 0, 1, 0, index * 2917))

export async function inNewFolder<Result>(
  work: (folder: string) => Promise<Result>,
): Promise<Result> {
  const folder = mkdtempSync(join(tmpdir(), 'ae-bench-'))
  return work(folder).finally(() => rmSync(folder, { recursive: true }))
}

import { spawnSync } from 'node:child_process'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { race, ratio, type Figure } from './measure.ts'

const AE = fileURLToPath(new URL('../../../packages/cli/dist/bin.js', import.meta.url))
const SET = ['zone=Asia/Shanghai', 'split_zi_hour=true', 'use_true_time=false', 'apply_dst=false']
const REPORT_PEAK = `data:text/javascript,process.on('exit', () => console.error(process.resourceUsage().maxRSS))`

/** Different births, two days and some minutes apart from 1950 on. */
function listOf(rows: number): string {
  const lines = Array.from({ length: rows }, (_, index) => {
    const moment = new Date(Date.UTC(1950, 0, 1, 0, index * 2917)).toISOString()
    const cells = [`客户${index}`, '男女'[index % 2], moment.slice(0, 10), moment.slice(11, 16)]
    return [...cells, '杭州', 120.16, 30.27].join(',')
  })
  return ['姓名,性别,出生日期,出生时间,出生地,经度,纬度', ...lines].join('\n')
}

/** Whole processes of the built command, each checking a list and printing its table. */
export async function dryRun(): Promise<Figure[]> {
  const folder = mkdtempSync(join(tmpdir(), 'ae-bench-'))
  let peakKb = 0
  function runOf(rows: number): () => void {
    const list = join(folder, `${rows}.csv`)
    writeFileSync(list, listOf(rows))
    const args = ['batch', 'bazi.calculate_chart', list, '--dry-run', '--set', ...SET]
    return () => {
      const options = { env: {}, encoding: 'utf8', maxBuffer: 2 ** 26 } as const
      const { stdout, stderr } = spawnSync(
        process.execPath,
        ['--import', REPORT_PEAK, AE, ...args],
        options,
      )
      if (!stdout.includes(`${rows} calls`)) throw new Error(`The dry run failed: ${stderr}`)
      peakKb = Math.max(peakKb, Number(stderr.trim().split('\n').at(-1)))
    }
  }

  try {
    const ms = await race(3, { small: runOf(1000), large: runOf(10_000) })
    return [
      ratio('A dry run of 10,000 rows, against 1,000', [ms.large / 1000, ms.small / 1000], 's', 12),
      { name: 'Its peak memory, in MB', value: Math.round(peakKb / 1024), atMost: 300 },
    ]
  } finally {
    rmSync(folder, { recursive: true })
  }
}

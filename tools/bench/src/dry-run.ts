import { findPlace } from '@ae/tools-sdk/places'
import { execFileSync, execSync } from 'node:child_process'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { referenceCounties } from './birthplaces.ts'
import { AE, birthAt, inNewFolder, peakOf } from './command.ts'
import { race, ratio, type Figure } from './measure.ts'

const ROOT = fileURLToPath(new URL('../../..', import.meta.url))

/** The last release that knew a place only by its coordinates. */
const RELEASE = '5508c20'
const SCHOOL = ['split_zi_hour=true', 'use_true_time=true', 'apply_dst=false']

/** Builds the release's command from the repository's history, and gives its path. */
function buildRelease(folder: string): string {
  const cwd = join(folder, 'release')
  execFileSync('git', ['clone', '--quiet', '--no-checkout', ROOT, cwd])
  for (const command of [
    `git checkout --quiet ${RELEASE}`,
    'pnpm install --frozen-lockfile --prefer-offline --ignore-scripts',
    'node --import tsx scripts/build.ts cli',
  ]) {
    execSync(command, { cwd })
  }
  return join(cwd, 'packages/cli/dist/bin.js')
}

/** Different births, each in the place that `placeAt` gives as the last cells of its row. */
function listOf(rows: number, headings: string, placeAt: (index: number) => string): string {
  const lines = Array.from({ length: rows }, (_, index) => {
    const moment = birthAt(index).toISOString()
    const cells = [`客户${index}`, '男女'[index % 2], moment.slice(0, 10), moment.slice(11, 16)]
    return [...cells, placeAt(index)].join(',')
  })
  return [`姓名,性别,出生日期,出生时间,${headings}`, ...lines].join('\n')
}

/** Whole processes of the built command, each checking a list and printing its table. */
export const dryRun = (): Promise<Figure[]> =>
  inNewFolder(async (folder) => {
    const counties = referenceCounties().flatMap(({ text }) => {
      const [place, rival] = findPlace(text)
      return place && !rival ? { text, ...place } : []
    })
    const countyAt = (index: number): (typeof counties)[number] =>
      counties[index % counties.length]!
    const peaks: number[] = []

    function named(rows: number): () => void {
      const list = join(folder, `${rows}.csv`)
      writeFileSync(
        list,
        listOf(rows, '出生地', (index) => countyAt(index).text),
      )
      const args = ['batch', 'bazi.calculate_chart', list, '--dry-run', '--set', ...SCHOOL]
      return () => void peaks.push(peakOf(AE, args, `${rows} calls`))
    }

    function released(rows: number): () => void {
      const [bin, list] = [buildRelease(folder), join(folder, 'coordinates.csv')]
      const placeAt = (index: number): string =>
        `${countyAt(index).longitude},${countyAt(index).latitude}`
      writeFileSync(list, listOf(rows, '经度,纬度', placeAt))
      const set = ['--set', 'zone=Asia/Shanghai', ...SCHOOL]
      const args = ['batch', 'bazi.calculate_chart', list, '--dry-run', ...set]
      return () => void peakOf(bin, args, `${rows} calls`)
    }

    const ms = await race(3, { small: named(1000), large: named(10_000), old: released(10_000) })
    const [small, large, old] = [ms.small / 1000, ms.large / 1000, ms.old / 1000]
    return [
      ratio('A dry run of 10,000 rows, against 1,000', [large, small], 's', 12),
      ratio(`The same by place names, against ${RELEASE} by coordinates`, [large, old], 's', 1),
      { name: 'Its peak memory, in MB', value: Math.max(...peaks), atMost: 300 },
    ]
  })

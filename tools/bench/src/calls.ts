import { startSandbox } from '@ae/sandbox'
import { AncientEchoes, tools } from '@ae/tools-sdk'
import { fork } from 'node:child_process'
import { once } from 'node:events'
import { setTimeout as sleep } from 'node:timers/promises'
import OpenAI from 'openai'
import { race, ratio, repeat, type Figure } from './measure.ts'

const { example } = tools['bazi.calculate_chart']
const PATH = '/api/v1/tools/bazi.calculate_chart'
const apiKey = 'sk-bench'
// The queue stays on the path, and never makes a call wait.
const rateLimit = { calls: 1e9, perMs: 1 }

type Birth = Record<string, unknown>

/** No two are alike, so that nothing that a check has worked out serves the next call. */
function birthNumber(count: number): Birth {
  const at = new Date(Date.UTC(1950, 0, 1) + count * 3_607 * 60_000)
  return {
    ...example,
    year: at.getUTCFullYear(),
    month: at.getUTCMonth() + 1,
    day: at.getUTCDate(),
    hour: at.getUTCHours(),
    minute: at.getUTCMinutes(),
    is_male: count % 2 === 0,
  }
}

async function withCannedServer(
  measure: (baseUrl: string) => Promise<Figure[]>,
): Promise<Figure[]> {
  const server = fork(new URL('canned-server.ts', import.meta.url))
  try {
    return await measure((await once(server, 'message'))[0])
  } finally {
    server.disconnect()
  }
}

export const callCost = (): Promise<Figure[]> =>
  withCannedServer(async (baseUrl) => {
    const ae = new AncientEchoes({ apiKey, baseUrl, rateLimit })
    const openai = new OpenAI({ apiKey, baseURL: baseUrl })
    const headers = { authorization: `Bearer ${apiKey}`, 'content-type': 'application/json' }
    const raw = async (body: Birth): Promise<unknown> =>
      (await fetch(baseUrl + PATH, { method: 'POST', headers, body: JSON.stringify(body) })).json()
    const calls = 100
    const withBirths = (call: (birth: Birth) => Promise<unknown>): (() => Promise<void>) => {
      let made = 0
      return () => repeat(calls, () => call(birthNumber(made++)))
    }
    const ms = await race(201, {
      raw: withBirths(raw),
      ours: withBirths((birth) => ae.call('bazi.calculate_chart' as string, birth)),
      openai: withBirths((body) => openai.post(PATH, { body })),
    })
    return [
      ratio(
        'A validated BaZi call, against raw fetch',
        [ms.ours / calls, ms.raw / calls],
        'ms',
        1.5,
      ),
      ratio(
        "The same, against an unchecked one through openai's SDK",
        [ms.ours / calls, ms.openai / calls],
        'ms',
        1,
      ),
    ]
  })

export const heapGrowth = (): Promise<Figure[]> =>
  withCannedServer(async (baseUrl) => {
    const ae = new AncientEchoes({ apiKey, baseUrl, rateLimit })
    const { signal } = new AbortController()
    async function megabytesAfter(calls: number): Promise<number> {
      const worker = (): Promise<void> =>
        repeat(calls / 10, () => ae.bazi.calculateChart(example, { signal }))
      await Promise.all(Array.from({ length: 10 }, worker))
      // fetch frees some of its memory in finalizers, which run between collections.
      await repeat(3, () => sleep(500, gc!()))
      return process.memoryUsage().heapUsed / 1e6
    }
    const early = await megabytesAfter(10_000)
    return [
      ratio(
        'Heap after 100,000 calls, against 10,000',
        [await megabytesAfter(90_000), early],
        'MB',
        1.05,
      ),
    ]
  })

export async function burst(): Promise<Figure[]> {
  const quota = { calls: 30, perMs: 3000 }
  const sandbox = await startSandbox({ quotas: [quota] })
  const ae = new AncientEchoes({ apiKey: sandbox.key, baseUrl: sandbox.url, rateLimit: quota })
  const start = performance.now()
  await Promise.all(Array.from({ length: 150 }, () => ae.bazi.calculateChart(example)))
  const seconds = (performance.now() - start) / 1000
  await sandbox.close()
  const least = ((150 / quota.calls - 1) * quota.perMs) / 1000
  return [
    ratio('A burst of 150 under the quota, against the least possible', [seconds, least], 's', 1.1),
    { name: '429s in that burst', value: sandbox.requests.length - 150, atMost: 0 },
  ]
}

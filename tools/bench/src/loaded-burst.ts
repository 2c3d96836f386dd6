import { startSandbox } from '@ae/sandbox'
import { AncientEchoes, tools } from '@ae/tools-sdk'
import { availableParallelism } from 'node:os'
import { Worker } from 'node:worker_threads'
import { ratio, type Figure } from './measure.ts'

const CALLS = 80
const QUOTA = { calls: 10, perMs: 1000 }
const RUNS = 3
const SPINNERS_A_CORE = 2

async function runOnce(): Promise<{ seconds: number; refused: number }> {
  const sandbox = await startSandbox({ quotas: [QUOTA] })
  const ae = new AncientEchoes({ apiKey: sandbox.key, baseUrl: sandbox.url, rateLimit: QUOTA })
  const { example } = tools['almanac.get_day']
  const start = performance.now()
  await Promise.all(Array.from({ length: CALLS }, () => ae.almanac.getDay(example)))
  const seconds = (performance.now() - start) / 1000
  await sandbox.close()
  return { seconds, refused: sandbox.requests.length - CALLS }
}

/** The worst of a few bursts on a busy machine, where requests arrive late and unevenly. */
export async function loadedBurst(): Promise<Figure[]> {
  // Threads, so that none can outlive this process.
  const spinners = Array.from(
    { length: SPINNERS_A_CORE * availableParallelism() },
    () => new Worker('for (;;);', { eval: true, execArgv: [] }),
  )
  const runs = []
  try {
    while (runs.length < RUNS) runs.push(await runOnce())
  } finally {
    await Promise.all(spinners.map((spinner) => spinner.terminate()))
  }
  const slowest = Math.max(...runs.map(({ seconds }) => seconds))
  const least = ((CALLS / QUOTA.calls - 1) * QUOTA.perMs) / 1000
  return [
    ratio(
      'A burst of 80 with the CPU loaded, against the least possible',
      [slowest, least],
      's',
      1.1,
    ),
    {
      name: '429s in the loaded burst',
      value: Math.max(...runs.map(({ refused }) => refused)),
      atMost: 2,
    },
  ]
}

import { cpus } from 'node:os'
import type { Figure } from './measure.ts'

// Loaded one by one, so that the tokenizer and the generator do not pad the heap that is measured.
const BENCHMARKS: Record<string, () => Promise<Figure[]>> = {
  call: async () => (await import('./calls.ts')).callCost(),
  heap: async () => (await import('./calls.ts')).heapGrowth(),
  burst: async () => (await import('./calls.ts')).burst(),
  import: async () => (await import('./imports.ts')).coldImports(),
  render: async () => (await import('./scaling.ts')).rendering(),
  generate: async () => (await import('./scaling.ts')).generating(),
  tokens: async () => (await import('./tokens.ts')).tokens(),
}

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(BENCHMARKS)
if (!names.every((name) => Object.hasOwn(BENCHMARKS, name))) {
  console.error(`Usage: pnpm bench [${Object.keys(BENCHMARKS).join('] [')}]`)
  process.exit(1)
}

console.log(`Node ${process.version}, ${cpus().length} cores of ${cpus()[0]?.model}\n`)
console.log('| Measure | Result | At most | Readings |\n| --- | --- | --- | --- |')
for (const benchmark of names) {
  for (const { name, value, atMost, detail } of await BENCHMARKS[benchmark]!()) {
    const isMissed = atMost !== undefined && value > atMost
    const result = detail ? `${value.toFixed(2)}x` : value
    console.log(
      `| ${name} | ${result}${isMissed ? ' MISSED' : ''} | ${atMost ?? ''} | ${detail ?? ''} |`,
    )
    if (isMissed) process.exitCode = 1
  }
}

// What is generated from the project's own source. None of it imports the contract, which holds a part.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { Failure } from '../failure.ts'
import { problemCodes } from './problem-codes.ts'
import { traditionalTable } from './traditional.ts'

/** Brings those files up to date, or with `check` fails if they are not. */
export function updateFromSource(root: string, { check = false } = {}): void {
  for (const [name, text] of [traditionalTable(root), problemCodes(root)]) {
    const path = join(root, name)
    if (existsSync(path) && readFileSync(path, 'utf8') === text) continue
    if (check) throw new Failure(`Out of date; run \`pnpm generate\`:\n- ${name}`)
    mkdirSync(dirname(path), { recursive: true })
    writeFileSync(path, text)
    console.log(`Wrote ${name}`)
  }
}

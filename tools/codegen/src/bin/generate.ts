import { parseArgs } from 'node:util'
import { runCommand } from '../failure.ts'
import { regenerate } from '../regenerate.ts'
import { ROOT } from '../workspace.ts'

await runCommand(async () => {
  const { values } = parseArgs({ options: { check: { type: 'boolean' } } })
  console.log(await regenerate(ROOT, values))
})

import { fileURLToPath } from 'node:url'
import { parseArgs } from 'node:util'
import { runCommand } from '../failure.ts'
import { updateFromSource } from '../from-source/update.ts'

await runCommand(async () => {
  const { values } = parseArgs({ options: { check: { type: 'boolean' } } })
  const root = fileURLToPath(new URL('../../../..', import.meta.url))
  // The generator imports the contract, and the contract imports one of these files.
  updateFromSource(root, values)
  const { regenerate } = await import('../regenerate.ts')
  console.log(await regenerate(root, values))
})

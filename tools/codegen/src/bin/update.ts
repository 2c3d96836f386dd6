import { existsSync } from 'node:fs'
import { resolve } from 'node:path'
import { parseArgs } from 'node:util'
import { Failure, runCommand } from '../failure.ts'
import { update } from '../update/update.ts'
import { ROOT } from '../workspace.ts'

const baseUrl = process.env.ANCIENT_ECHOES_BASE_URL?.trim() || 'https://www.ancientechoes.ai'
const published = `${baseUrl.replace(/(\/api\/v1)?\/*$/, '')}/api/v1/tools/openapi.json`

await runCommand(async () => {
  const [source = published, ...extra] = parseArgs({ allowPositionals: true }).positionals
  if (extra.length > 0) throw new Failure('Usage: pnpm openapi:update [file or URL]')
  // pnpm runs scripts from the root, but a relative path is meant from where the user stands.
  const file = resolve(process.env.INIT_CWD ?? '', source)
  console.log(await update(ROOT, existsSync(file) ? file : source))
})

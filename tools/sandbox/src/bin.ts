import { parseArgs } from 'node:util'
import { startSandbox } from './sandbox.ts'

const ABOUT = 'A stand-in for Ancient Echoes. It echoes valid input and calculates nothing.'
const USAGE = `Usage: pnpm sandbox [--port <number>]

${ABOUT}
It listens on 127.0.0.1, and enforces the key, the contract and the default quota.

  --port <number>  Default: 8787. With 0, any free port
  -h, --help       Show this`

function readOptions(): { port: number; help: boolean } {
  const { port, help } = parseArgs({
    options: {
      port: { type: 'string', default: '8787' },
      help: { type: 'boolean', short: 'h', default: false },
    },
  }).values
  if (/^\d+$/.test(port) && Number(port) < 2 ** 16) return { port: Number(port), help }
  throw new Error(`--port takes a number from 0 to 65535, not ${JSON.stringify(port)}`)
}

async function serve(port: number): Promise<string> {
  const { url, key } = await startSandbox({
    port,
    onRequest: ({ status, path }) => console.log(status, path),
  })
  return `${ABOUT}

  export ANCIENT_ECHOES_BASE_URL=${url}
  export ANCIENT_ECHOES_TOKEN=${key}
`
}

try {
  const { port, help } = readOptions()
  console.log(help ? USAGE : await serve(port))
} catch (error) {
  console.error(`${(error as Error).message}\n\n${USAGE}`)
  process.exitCode = 1
}

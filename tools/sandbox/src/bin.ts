import { parseArgs } from 'node:util'
import { startSandbox } from './sandbox.ts'

const { values } = parseArgs({ options: { port: { type: 'string', default: '8787' } } })
const { url, key } = await startSandbox({
  port: Number(values.port),
  onRequest: ({ status, path }) => console.log(status, path),
})

console.log(`A stand-in for Ancient Echoes. It echoes valid input and calculates nothing.

  export ANCIENT_ECHOES_BASE_URL=${url}
  export ANCIENT_ECHOES_TOKEN=${key}
`)

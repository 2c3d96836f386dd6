import { createToolkit } from '../../src/agent/index.ts'
import { tools } from '../../src/index.ts'
import { inSandbox } from './servers.ts'

export const GUIDE = 'ancient_echoes_guide'
export const CALL = 'ancient_echoes_call'

/** A toolkit on a real socket. `sent()` is what reached the service. */
export async function startKit(options = {}, { sandbox: sandboxOptions, client } = {}) {
  const { ae, sandbox } = await inSandbox(client, sandboxOptions)
  const kit = createToolkit({ client: ae, tools: 'all', ...options })
  return { kit, sandbox, sent: () => sandbox.requests.map(({ input }) => input) }
}

export const exampleWithout = (name, ...fields) =>
  Object.fromEntries(Object.entries(tools[name].example).filter(([key]) => !fields.includes(key)))

export const dataIn = (text) =>
  JSON.parse(text.replace(/^tool=.*\n((note|warning|sent): .*\n)*/, ''))

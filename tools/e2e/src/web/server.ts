import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { createInterface } from 'node:readline'
import { DSH, type Dsh } from '../dsh.ts'

export interface WebServer {
  url: string
  stop(signal?: NodeJS.Signals): Promise<void>
}

/** Runs `dsh web` on a free port of loopback. */
export async function startWeb(dsh: Dsh, env: NodeJS.ProcessEnv): Promise<WebServer> {
  const [node, script] = DSH
  const server = spawn(node, [script, 'web', '--no-open', '--port', '0'], {
    cwd: dsh.cwd,
    env: { ...process.env, ANCIENT_ECHOES_TOKEN: undefined, ...env },
    stdio: ['ignore', 'pipe', 'inherit'],
  })
  const closed = once(server, 'close')
  async function stop(signal?: NodeJS.Signals): Promise<void> {
    server.kill(signal)
    await closed
  }

  for await (const line of createInterface(server.stdout)) {
    const url = /http:\/\/\S+/.exec(line)?.[0]
    if (!url) continue
    setImmediate(() => server.stdout.resume())
    return { url, stop }
  }
  throw new Error('dsh web ended before it printed its address.')
}

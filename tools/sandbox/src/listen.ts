import { once } from 'node:events'
import { createServer, type RequestListener } from 'node:http'
import type { AddressInfo } from 'node:net'

export interface LoopbackServer {
  url: string
  close(): Promise<void>
}

/** Serves on loopback, by default on a free port. */
export async function listen(handler: RequestListener, port = 0): Promise<LoopbackServer> {
  const server = createServer(handler).listen({ port, host: '127.0.0.1', backlog: 2048 })
  await once(server, 'listening')
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    async close() {
      server.close().closeAllConnections()
      await once(server, 'close')
    },
  }
}

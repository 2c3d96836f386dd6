// A dsh plugin that makes rc.8's `connection` behave as it does from 0.1.5 on: `rpc.handle` throws,
// and `fetch.register` serves exact paths under /api. dsh's own Node loads this file as it is.
import type { IncomingMessage, ServerResponse } from 'node:http'
import { buffer } from 'node:stream/consumers'

interface Route {
  path: string
  methods: string[]
  requestBody: string
  fetch(request: Request): Promise<Response>
}

interface Context {
  get(service: 'connection'): object
  effect(start: () => () => void): unknown
  provide(service: string, value: unknown): unknown
  webServer: { register(route: object): () => void }
}

export const inject = ['connection', 'webServer']

export function apply(ctx: Context, { offersFetch }: { offersFetch: boolean }): void {
  const { webServer } = ctx
  const service: object = Object.getPrototypeOf(ctx.get('connection'))
  const rpc = Object.getOwnPropertyDescriptor(service, 'rpc')!.get!

  function handle(): never {
    throw new Error('cannot get property "webServer" without inject')
  }
  function register(owner: Context, route: Route): void {
    if (!/^\/api(\/[\w$.-]+)+$/.test(route.path) || route.requestBody !== 'buffered')
      throw new Error(`${route.path} is no valid route.`)
    owner.effect(() =>
      webServer.register({ kind: 'exact', path: route.path, handler: bridge(route) }),
    )
  }
  Object.defineProperties(service, {
    rpc: {
      get() {
        return { ...rpc.call(this), handle }
      },
    },
    fetch: {
      // A route lasts as long as the plugin that read this member.
      get(this: { ctx: Context }) {
        return offersFetch ? { register: (route: Route) => register(this.ctx, route) } : undefined
      },
    },
  })
  ctx.provide('laterConnection', true)
}

const bridge = (route: Route) => async (incoming: IncomingMessage, outgoing: ServerResponse) => {
  const { method = '' } = incoming
  if (!route.methods.includes(method)) return void outgoing.writeHead(404).end()
  const body = new Uint8Array(await buffer(incoming))
  const response = await route.fetch(new Request(`http://127.0.0.1${route.path}`, { method, body }))
  outgoing.writeHead(response.status, Object.fromEntries(response.headers))
  outgoing.end(await response.text())
}

import type { Context } from '@deepseek-ai/cordis'

/** Who may ask on dsh 0.1.0: only a page on this machine, or any page that dsh itself trusts. */
type Authority = 'loopback' | 'trusted-host'

type Handler = (payload: unknown, signal: AbortSignal) => unknown

/** A payload comes from outside, so each handler checks its own. */
export type Handlers<Endpoints> = {
  [Name in keyof Endpoints]: Endpoints[Name] extends (payload: never) => infer Reply
    ? (payload: unknown, signal: AbortSignal) => Reply | Promise<Reply>
    : never
}

/** The part of dsh's `connection` service that is used here. */
interface Connection {
  /** Not in dsh 0.1.0. Only the signed-in owner reaches such a route. */
  fetch?: {
    register(route: {
      path: string
      methods: ['POST']
      requestBody: 'buffered'
      fetch(request: Request): Promise<Response>
    }): unknown
  }
  rpc: {
    /** Throws from dsh 0.1.5 on. */
    handle(
      channel: string,
      answer: (endpoint: string, payload: unknown, signal: AbortSignal) => Promise<object>,
      options: { authority: Authority },
    ): unknown
  }
}

/** Answers the browser half, in a profile that has one. */
export function serve(
  ctx: Context,
  channel: string,
  authority: Authority,
  handlers: Record<string, Handler>,
): void {
  const byEndpoint = new Map(Object.entries(handlers))
  async function answer(endpoint: string, payload: unknown, signal: AbortSignal): Promise<object> {
    const handle = byEndpoint.get(endpoint)
    if (!handle) throw new Error(`${channel} has no such endpoint.`)
    return { ok: true, value: await handle(payload, signal) }
  }

  ctx.inject(['connection'], (scope) => {
    const { fetch: routes, rpc } = scope.get('connection') as Connection
    if (!routes) return void rpc.handle(`/${channel}`, answer, { authority })
    for (const endpoint of byEndpoint.keys()) {
      routes.register({
        path: `/api/${channel}/${endpoint}`,
        methods: ['POST'],
        requestBody: 'buffered',
        async fetch(request) {
          const { type, rpcId, payload } = Object(await request.json().catch(() => undefined))
          if (type !== 'client-request') return new Response(null, { status: 400 })
          const result = await answer(endpoint, payload, request.signal)
          return Response.json({ type: 'server-response', rpcId, result })
        },
      })
    }
  })
}

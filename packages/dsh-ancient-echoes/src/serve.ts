import type { Context } from '@deepseek-ai/cordis'

/** Who may ask: only a page on this machine, or any page that dsh itself trusts. */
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
  rpc: {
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
    const { rpc } = scope.get('connection') as Connection
    rpc.handle(channel, answer, { authority })
  })
}

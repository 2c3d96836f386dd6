import { AncientEchoes, AncientEchoesError } from '@ae/tools-sdk'
import type { Context } from '@deepseek-ai/cordis'
import manifest from '../package.json' with { type: 'json' }
import type { Config } from './config.ts'
import { findKey, howToSetKey } from './credentials.ts'

export const VERSION: string = manifest.version

/** Runs one request on the plugin's client, until the host cancels it or unloads the plugin. */
export type Caller = <Result>(
  signal: AbortSignal,
  request: (client: AncientEchoes, signal: AbortSignal) => Promise<Result>,
) => Promise<Result>

export function createCaller(ctx: Context, config: Config): Caller {
  const client = new AncientEchoes({
    async apiKey() {
      const key = await findKey(ctx, config)
      if (key) return key.value
      throw new AncientEchoesError(
        'unauthorized',
        `No key is set, so nothing was sent. ${howToSetKey(config)}`,
      )
    },
    baseUrl: config.baseUrl,
    timeoutMs: config.timeoutMs,
    timeoutIncludesQueue: true,
    validate: config.validate,
    userAgent: `dsh-ancient-echoes/${VERSION}`,
  })

  const running = new Set<AbortController>()
  ctx.effect(() => () => {
    for (const call of running) call.abort(new Error('The Ancient Echoes plugin was unloaded.'))
  })

  return async (signal, request) => {
    const call = new AbortController()
    running.add(call)
    try {
      return await request(client, AbortSignal.any([signal, call.signal]))
    } finally {
      running.delete(call)
    }
  }
}

import { AncientEchoes, AncientEchoesError } from '@ae/tools-sdk'
import type { Context } from '@deepseek-ai/cordis'
import manifest from '../package.json' with { type: 'json' }
import { howToSetKey } from './advice.ts'
import type { Config } from './config.ts'
import { findKey } from './credentials.ts'

export const VERSION: string = manifest.version

/** Runs one request on the plugin's client, until the host cancels it or unloads the plugin. */
export type Caller = <Result>(
  signal: AbortSignal,
  request: (client: AncientEchoes, signal: AbortSignal) => Promise<Result>,
) => Promise<Result>

export function createClient(ctx: Context, config: Config): AncientEchoes {
  return new AncientEchoes({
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
}

export function createCaller(ctx: Context, client: AncientEchoes): Caller {
  const running = new Set<AbortController>()
  ctx.effect(() => () => {
    for (const call of running)
      call.abort(new Error('stopped: The Ancient Echoes plugin was unloaded.'))
  })

  return async (signal, request) => {
    const call = new AbortController()
    running.add(call)
    try {
      return await request(client, AbortSignal.any([signal, call.signal]))
    } catch (error) {
      // On Stop, dsh's reason is a plain object, which it would show as "[object Object]".
      throw signal.aborted ? new Error('stopped: The call was stopped.', { cause: error }) : error
    } finally {
      running.delete(call)
    }
  }
}

import { AncientEchoesError, API_VERSION, formatError, KEYS_URL } from '@ae/tools-sdk'
import type { Toolkit } from '@ae/tools-sdk/agent'
import type { Context } from '@deepseek-ai/cordis'
import { VERSION, type Caller } from '../caller.ts'
import { fitForPage } from '../card/meta.ts'
import type { Config } from '../config.ts'
import { findKey, removeKey, saveKey } from '../credentials.ts'
import { serve, type Handlers } from '../serve.ts'
import { SETTINGS_CHANNEL, type KeyOrigin, type SettingsEndpoints } from './protocol.ts'

/** Any other origin is dsh's store, whatever it calls it. */
const ORIGINS: Partial<Record<string, KeyOrigin>> = {
  config: 'config',
  env: 'environment',
  'user-env': 'env-file',
  'project-env': 'env-file',
}

export function serveSettings(ctx: Context, config: Config, caller: Caller, kit: Toolkit): void {
  function logFailure(error: Error): 'failed' {
    ctx.logger.warn('dsh-ancient-echoes: %s', error.message)
    return 'failed'
  }

  const handlers: Handlers<SettingsEndpoints> = {
    async status() {
      const key = await findKey(ctx, config)
      return {
        keyOrigin: key ? (ORIGINS[key.origin] ?? 'store') : null,
        keyName: config.apiKeyRef,
        keysUrl: KEYS_URL,
        defaults: Object.entries(kit.defaults).map(([field, value]) => [
          field,
          JSON.stringify(value),
        ]),
        mistakes: kit.defaultsIssues.map(({ message }) => message),
        version: VERSION,
        apiVersion: API_VERSION,
        baseUrl: config.baseUrl,
      }
    },
    saveKey: (typed) => saveKey(ctx, config, String(typed)).catch(logFailure),
    removeKey: () => removeKey(ctx, config).catch(logFailure),
    async libraries(_, signal) {
      try {
        const list = await caller(signal, (client, signal) => client.listDatasets({ signal }))
        const { value, isShortened } = fitForPage(list)
        return { list: value, isShortened }
      } catch (error) {
        if (error instanceof AncientEchoesError) return { failure: formatError(error) }
        throw error
      }
    },
  }
  serve(ctx, SETTINGS_CHANNEL, 'loopback', handlers)
}

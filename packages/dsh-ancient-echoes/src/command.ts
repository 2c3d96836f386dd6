import { AncientEchoesError, API_VERSION, cleanKey, formatError, KEYS_URL } from '@ae/tools-sdk'
import type { Context } from '@deepseek-ai/cordis'
import type { CommandDefinition } from '@deepseek-ai/dsh-commands'
import type { CredentialRef } from '@deepseek-ai/dsh-credentials'
import { VERSION, type Caller } from './caller.ts'
import type { Config } from './config.ts'
import { findKey, howToSetKey } from './credentials.ts'

// It never repeats what was typed, which may be a key.
const USAGE = 'Usage: /ancient-echoes, /ancient-echoes key <value>, or /ancient-echoes datasets'

export function createCommand(
  ctx: Context,
  config: Config,
  caller: Caller,
  registered: string[],
): CommandDefinition {
  async function run(action: string, value: string, signal: AbortSignal): Promise<string> {
    if (action === '') return status(ctx, config, registered)
    if (action === 'key' && value) return saveKey(ctx, config, value)
    if (action !== 'datasets' || value) throw new Error(USAGE)
    const datasets = await caller(signal, (client, signal) => client.listDatasets({ signal }))
    return JSON.stringify(datasets, null, 2)
  }

  return {
    name: 'ancient-echoes',
    description: 'Ancient Echoes: show the status, save the key, or list the libraries',
    input: { hint: '[key <value> | datasets]' },
    recordInput: false,
    async handler({ rawInput, signal }) {
      const [action = '', ...rest] = rawInput.trim().split(/\s+/)
      try {
        return { kind: 'success', text: await run(action.toLowerCase(), rest.join(' '), signal) }
      } catch (error) {
        return {
          kind: 'error',
          text: error instanceof AncientEchoesError ? formatError(error) : (error as Error).message,
        }
      }
    },
  }
}

async function status(ctx: Context, config: Config, registered: string[]): Promise<string> {
  const key = await findKey(ctx, config)
  // The web UI shows only the start until it is clicked.
  return [
    key
      ? `Key: set, from ${key.source}.`
      : `Key: not set. Get one at ${KEYS_URL}. ${howToSetKey(config)}`,
    `dsh-ancient-echoes ${VERSION}, for Tools API ${API_VERSION} at ${config.baseUrl}`,
    `Tools (${registered.length}): ${registered.join(', ')}`,
  ].join('\n')
}

async function saveKey(ctx: Context, config: Config, typed: string): Promise<string> {
  const { apiKeyRef } = config
  // People keep the quotes, or the brackets of the hint.
  const key = cleanKey(typed.replace(/^["'<“](.+)["'>”]$/, '$1'))
  const credentials = ctx.get('credentials')
  if (!credentials)
    throw new Error(
      `This profile has no credential service. Set ${apiKeyRef} in dsh's environment.`,
    )
  try {
    await credentials.set(apiKeyRef as CredentialRef, key)
  } catch (error) {
    // oxlint-disable-next-line preserve-caught-error -- the cause may hold the key
    throw new Error(
      `The key was not saved: ${(error as Error).message.replaceAll(key, '[redacted]')}`,
    )
  }
  const inUse = await findKey(ctx, config)
  const outcome =
    inUse?.value === key
      ? 'The next call uses it.'
      : `But ${inUse?.source} comes first: remove that.`
  return `Saved the key as ${apiKeyRef}. ${outcome}`
}

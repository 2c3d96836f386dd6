import { AncientEchoesError, API_VERSION, formatError, KEYS_URL } from '@ae/tools-sdk'
import type { Toolkit } from '@ae/tools-sdk/agent'
import type { Context } from '@deepseek-ai/cordis'
import type { CommandDefinition } from '@deepseek-ai/dsh-commands'
import { howToSetKey } from './advice.ts'
import { VERSION, type Caller } from './caller.ts'
import type { Config } from './config.ts'
import { findKey, removeKey, saveKey, type Removal, type Saving } from './credentials.ts'

// No answer repeats what was typed, which may be a key.
const USAGE =
  'Keys are best saved under Settings > Ancient Echoes. Usage: /ancient-echoes, /ancient-echoes key sk-…, /ancient-echoes key remove, or /ancient-echoes datasets'

export function createCommand(
  ctx: Context,
  config: Config,
  caller: Caller,
  kit: Toolkit,
): CommandDefinition {
  async function run(action: string, value: string, signal: AbortSignal): Promise<string> {
    if (action === '') return status(ctx, config, kit)
    if (action === 'key' && value) return changeKey(ctx, config, value)
    if (action !== 'datasets' || value) throw new Error(USAGE)
    const datasets = await caller(signal, (client, signal) => client.listDatasets({ signal }))
    return JSON.stringify(datasets, null, 2)
  }

  return {
    name: 'ancient-echoes',
    description: 'Ancient Echoes: show the status, save or remove the key, or list the libraries',
    input: { hint: '[key sk-… | key remove | datasets]' },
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

async function status(ctx: Context, config: Config, kit: Toolkit): Promise<string> {
  const key = await findKey(ctx, config)
  const defaults = Object.entries(kit.defaults).map(
    ([name, it]) => `${name}: ${JSON.stringify(it)}`,
  )
  const names = kit.definitions.map(({ name }) => name)
  // The web UI shows only the start until it is clicked.
  return [
    key
      ? `Key: set, from ${key.source}.`
      : `Key: not set. ${howToSetKey(config)} Keys come from ${KEYS_URL}`,
    ...kit.defaultsIssues.map(({ message }) => `Mistake: ${message}`),
    `Defaults: ${defaults.join(', ') || 'none'}`,
    `dsh-ancient-echoes ${VERSION}, for Tools API ${API_VERSION} at ${config.baseUrl}`,
    `Tools (${names.length}): ${names.join(', ')}`,
  ].join('\n')
}

const CARRIED_OUT: readonly (Saving | Removal)[] = ['saved', 'shadowed', 'removed', 'remains']

async function changeKey(ctx: Context, config: Config, typed: string): Promise<string> {
  const { apiKeyRef } = config
  const isRemoval = typed.toLowerCase() === 'remove'
  const outcome = await (isRemoval ? removeKey(ctx, config) : saveKey(ctx, config, typed))
  const source = (await findKey(ctx, config))?.source
  const text = {
    saved: `Saved the key as ${apiKeyRef}. The next call uses it.`,
    shadowed: `Saved the key as ${apiKeyRef}. But ${source} comes first: remove that.`,
    removed: 'Removed the saved key. No key is set now.',
    remains: `No key is saved now, but calls still use ${source}: remove that where it is set.`,
    'not-a-key': `Nothing was changed: an Ancient Echoes key starts with sk- or lxd_, and has no spaces. ${USAGE}`,
    'no-store': `Nothing was changed: this profile has no credential service. Set or remove ${apiKeyRef} in $DSH_HOME/.env, and restart dsh.`,
    'read-only': `Nothing was changed: ${apiKeyRef} is set in the environment that dsh was started from, which wins. Change it there, and restart dsh.`,
  }[outcome]
  if (CARRIED_OUT.includes(outcome)) return text
  throw new Error(text)
}

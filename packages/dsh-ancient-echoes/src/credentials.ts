import type { Context } from '@deepseek-ai/cordis'
import type { CredentialRef } from '@deepseek-ai/dsh-credentials'
import type {} from '@deepseek-ai/dsh-launch-environment'
import type { Config } from './config.ts'
import { readPastedKey } from './pasted-key.ts'

export interface FoundKey {
  value: string
  /** `config`, `env`, or dsh's name for a store: `file`, `user-env` or `project-env`. */
  origin: string
  /** The same in words. */
  source: string
}

/** Why dsh's store cannot be changed: the profile has none, or a key in the environment wins. */
type Obstacle = 'no-store' | 'read-only'
/** `shadowed`: saved, but another key comes first. */
export type Saving = 'saved' | 'shadowed' | 'not-a-key' | Obstacle
/** `remains`: the store has none now, but a key is set elsewhere. */
export type Removal = 'removed' | 'remains' | Obstacle

/** Looks the key up anew each time, so that rotating it needs no restart. */
export async function findKey(
  ctx: Context,
  { apiKey, apiKeyRef }: Config,
): Promise<FoundKey | undefined> {
  if (apiKey.trim())
    return { value: apiKey, origin: 'config', source: 'apiKey in the plugin config' }
  const stored = await ctx.get('credentials')?.resolve(apiKeyRef as CredentialRef)
  if (stored?.value.trim()) {
    const { value, source: origin } = stored
    return { value, origin, source: `${apiKeyRef} in dsh's credentials (${origin})` }
  }
  const value = ctx.get('launchEnvironment')?.get(apiKeyRef)?.value || process.env[apiKeyRef]
  if (!value?.trim()) return undefined
  return { value, origin: 'env', source: `${apiKeyRef} in the environment` }
}

export async function saveKey(ctx: Context, config: Config, pasted: string): Promise<Saving> {
  const key = readPastedKey(pasted)
  if (!key) return 'not-a-key'
  const obstacle = await changeStore(ctx, config, key)
  if (obstacle) return obstacle
  return (await findKey(ctx, config))?.value === key ? 'saved' : 'shadowed'
}

export async function removeKey(ctx: Context, config: Config): Promise<Removal> {
  const obstacle = await changeStore(ctx, config, undefined)
  return obstacle ?? ((await findKey(ctx, config)) ? 'remains' : 'removed')
}

async function changeStore(
  ctx: Context,
  { apiKeyRef }: Config,
  key: string | undefined,
): Promise<Obstacle | undefined> {
  const credentials = ctx.get('credentials')
  const ref = apiKeyRef as CredentialRef
  if (!credentials) return 'no-store'
  try {
    if (!(await credentials.describe(ref)).writable) return 'read-only'
    await (key ? credentials.set(ref, key) : credentials.unset(ref))
    return undefined
  } catch (error) {
    // A parser's error can quote the old key as well as the new.
    const reason = (error as Error).message.replace(/(sk-|lxd_)\S+/g, '[redacted]')
    // oxlint-disable-next-line preserve-caught-error -- the cause may hold the key
    throw new Error(`The key was not ${key ? 'saved' : 'removed'}: ${reason}`)
  }
}

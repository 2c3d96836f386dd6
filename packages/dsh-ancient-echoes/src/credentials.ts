import type { Context } from '@deepseek-ai/cordis'
import type { CredentialRef } from '@deepseek-ai/dsh-credentials'
import type {} from '@deepseek-ai/dsh-launch-environment'
import type { Config } from './config.ts'

export interface FoundKey {
  value: string
  source: string
}

/** Looks the key up anew each time, so that rotating it needs no restart. */
export async function findKey(
  ctx: Context,
  { apiKey, apiKeyRef }: Config,
): Promise<FoundKey | undefined> {
  if (apiKey.trim()) return { value: apiKey, source: 'apiKey in the plugin config' }
  const stored = await ctx.get('credentials')?.resolve(apiKeyRef as CredentialRef)
  if (stored?.value.trim()) {
    return { value: stored.value, source: `${apiKeyRef} in dsh's credentials (${stored.source})` }
  }
  const value = ctx.get('launchEnvironment')?.get(apiKeyRef)?.value || process.env[apiKeyRef]
  return value?.trim() ? { value, source: `${apiKeyRef} in the environment` } : undefined
}

export const howToSetKey = ({ apiKeyRef }: Config): string =>
  `Set ${apiKeyRef}: type "/ancient-echoes key <value>" in dsh, or put it in $DSH_HOME/.credentials.yaml or in dsh's environment.`

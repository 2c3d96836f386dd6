import {
  AncientEchoes,
  cleanKey,
  KEYS_URL,
  type AncientEchoesError,
  type ClientOptions,
} from '@ae/tools-sdk'
import manifest from '../package.json' with { type: 'json' }
import { Refusal } from './refusal.ts'

export const VERSION = manifest.version

/** AE's default quota. The command only estimates with it: the SDK does the pacing. */
export const QUOTA = { perMinute: 30, perDay: 200 } as const

export const createClient = (options: ClientOptions = {}): AncientEchoes =>
  new AncientEchoes({ userAgent: `ae-cli/${VERSION}`, ...options })

/** Refuses a missing or mangled key before any work begins. */
export function requireKey(): void {
  const key = process.env.ANCIENT_ECHOES_TOKEN
  if (!key?.trim()) {
    throw new Refusal({
      en: `There is no key. Get one at ${KEYS_URL} and put it in ANCIENT_ECHOES_TOKEN. --dry-run needs none.`,
      zh: `没有密钥。请到 ${KEYS_URL} 获取，并放进环境变量 ANCIENT_ECHOES_TOKEN。--dry-run 不需要密钥。`,
    })
  }
  try {
    cleanKey(key)
  } catch (error) {
    throw new Refusal((error as AncientEchoesError).message)
  }
}

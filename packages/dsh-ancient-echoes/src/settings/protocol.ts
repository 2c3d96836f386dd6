// What the host half tells the Settings page. The browser bundles this file.

export const SETTINGS_CHANNEL = '/ancient-echoes-settings'

/** `store` is where the page saves a key, and the only place that it can remove one from. */
export type KeyOrigin = 'config' | 'environment' | 'store' | 'env-file'

export interface Status {
  /** Where the key in use comes from, or null if there is none. */
  keyOrigin: KeyOrigin | null
  /** The name of its credential and of its environment variable. */
  keyName: string
  keysUrl: string
  /** Those in force, each value as JSON. */
  defaults: [field: string, value: string][]
  /** What is wrong with the others, and how to fix it. */
  mistakes: string[]
  version: string
  apiVersion: string
  baseUrl: string
}

export type KeyOutcome =
  'saved' | 'removed' | 'remains' | 'shadowed' | 'not-a-key' | 'no-store' | 'read-only' | 'failed'

export interface SettingsEndpoints {
  status(): Status
  saveKey(typed: string): KeyOutcome
  removeKey(): KeyOutcome
  /** `failure` has the form of a failed call's text. */
  libraries(): { list: unknown; isShortened: boolean } | { failure: string }
}

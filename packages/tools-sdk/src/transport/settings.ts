export type KeySource = string | (() => string | undefined | Promise<string | undefined>)

export interface RateLimit {
  calls: number
  perMs: number
}

/** `tool` is the tool's name, or `listDatasets`. No event carries the key or the arguments. */
export type ClientEvent =
  | { type: 'request'; tool: string; attempt: number }
  | { type: 'retry'; tool: string; attempt: number; code: string; waitMs: number }
  | { type: 'wait'; tool: string; waitMs: number }

/** What the transport needs of the client's options, checked and complete. */
export interface TransportSettings {
  apiKey?: KeySource
  apiUrl: string
  timeoutMs: number
  timeoutIncludesQueue: boolean
  maxRetries: number
  rateLimit: RateLimit | false
  maxResponseBytes: number
  onEvent?: (event: ClientEvent) => void
  userAgent: string
  fetch?: typeof globalThis.fetch
}

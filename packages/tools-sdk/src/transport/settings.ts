import type { Fetch } from './fetch.ts'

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

/** One answer, good or bad. It never carries the key, the input or the data. */
export interface ResponseInfo {
  /** The tool's name, or `listDatasets`. */
  tool: string
  /** 1 for a call's first request. */
  attempt: number
  status: number
  requestId: string | undefined
  /** From sending the request to the end of its answer, so without any wait in the queue. */
  ms: number
}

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
  onResponse?: (response: ResponseInfo) => void
  userAgent: string
  fetch?: Fetch
}

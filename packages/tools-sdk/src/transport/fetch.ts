// The types of Node's fetch, the DOM's and undici's reject one another over Request, Headers and
// the kinds of body. These name only what the SDK uses, so that each of them fits.

/** Any fetch: the global one, undici's, or a wrapper of either. */
export type Fetch = (url: FetchUrl, init: FetchInit) => Promise<FetchResponse>

/** Always a string. A wrapper that is written for the global fetch may test for the other two. */
type FetchUrl = string | URL | (Request & Pick<URL, keyof URL>)

interface FetchInit extends Omit<RequestInit, 'body' | 'headers' | 'dispatcher'> {
  body?: string
  /** A `Headers`. The second half only lets undici's types accept it. */
  headers?: Headers & Record<string, never>
}

interface FetchResponse {
  readonly ok: boolean
  readonly status: number
  readonly headers: Pick<Headers, 'get'>
  /** A stream of bytes. */
  readonly body: object | null
}

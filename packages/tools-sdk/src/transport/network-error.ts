import { isObject, oneLine } from '@ae/contract'
import { AncientEchoesError, type ErrorReason } from '../errors/error.ts'
import { redact } from '../errors/keys.ts'

const CAUSES: [code: RegExp, reason: ErrorReason, words: string][] = [
  [/^(ENOTFOUND|EAI_)/, 'dns', 'the DNS lookup failed'],
  [/^ECONNREFUSED/, 'connection_refused', 'the connection was refused'],
  [/CERT|TLS|SSL|SIGNATURE|^EPROTO$/, 'tls', 'the TLS handshake failed'],
  [
    /^(ECONNRESET|EPIPE|UND_ERR_SOCKET|UND_ERR_RES_CONTENT_LENGTH)/,
    'connection_reset',
    'the connection was reset',
  ],
  [/TIMEDOUT|TIMEOUT/, 'connection_timeout', 'the connection timed out'],
  [/UNREACH/, 'unreachable', 'the host is unreachable'],
]

/** fetch says only "fetch failed"; the reason lies further down. */
function rootOf(error: unknown, depth = 0): { message: string; code?: unknown } {
  // Not `instanceof Error`: under Jest, fetch's errors come from another realm.
  if (!isObject(error) || typeof error.message !== 'string') return { message: String(error) }
  const { cause, errors, code, message } = error
  const inner: unknown = cause ?? (Array.isArray(errors) ? errors[0] : undefined)
  return inner && depth < 8 && (typeof code !== 'string' || !message)
    ? rootOf(inner, depth + 1)
    : { message, code }
}

export function networkError(error: unknown, apiUrl: string, key: string): AncientEchoesError {
  const root = rootOf(error)
  const code = typeof root.code === 'string' ? redact(root.code, key) : ''
  const detail = oneLine(redact(root.message, key), 300)
  const [, reason, what = 'the request failed'] = CAUSES.find(([it]) => it.test(code)) ?? []
  // The original is not kept: a parser's error holds the raw bytes, which may echo the key.
  const cause = Object.assign(new Error(detail), code && { code })
  const quoted = detail.includes(code) ? detail : `${code}: ${detail}`
  return new AncientEchoesError(
    'network_error',
    `No answer from ${new URL(apiUrl).host}: ${what} (${quoted}).`,
    { cause, reason },
  )
}

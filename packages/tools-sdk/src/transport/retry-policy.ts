import type { AncientEchoesError } from '../errors/error.ts'

/** A 429 is the one failure after which the call is known not to have run. */
export function isRetryable({ code, status }: AncientEchoesError, billed: boolean): boolean {
  if (status === 429) return true
  if (billed || code === 'response_too_large') return false
  return code === 'network_error' || status === 502 || status === 503 || status === 504
}

/** What the server asked for, or else a doubling back-off of which the upper half is random. */
export const retryWaitMs = ({ retryAfterMs }: AncientEchoesError, attempt: number): number =>
  retryAfterMs || Math.round(Math.min(200 * 2 ** attempt, 8000) * (0.5 + Math.random() / 2))

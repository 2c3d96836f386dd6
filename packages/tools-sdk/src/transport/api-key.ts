import { AncientEchoesError } from '../errors/error.ts'
import type { KeySource } from './settings.ts'

/** Asks for the key, and refuses one that cannot go in a header without printing it. */
export async function resolveKey(source: KeySource | undefined): Promise<string> {
  let given: unknown
  try {
    given =
      typeof source === 'function' ? await source() : (source ?? process.env.ANCIENT_ECHOES_TOKEN)
  } catch (cause) {
    if (cause instanceof AncientEchoesError) throw cause
    // The failure is not kept as the cause: a parser's error can quote the key that it was reading.
    const reason = String(cause).replace(/(sk-|lxd_)[\w.-]+/g, REDACTED)
    throw new AncientEchoesError('unauthorized', `Looking up the API key failed: ${reason}`)
  }
  return cleanKey(given)
}

/** A key as it was pasted, ready for a header. Throws `unauthorized` if it cannot be one. */
export function cleanKey(given: unknown): string {
  const key = typeof given === 'string' ? given.trim().replace(/^Bearer +/i, '') : ''
  if (key === '') {
    throw new AncientEchoesError(
      'unauthorized',
      'No API key: pass apiKey, or set ANCIENT_ECHOES_TOKEN.',
    )
  }
  if (!/^[!-~]+$/.test(key)) {
    throw new AncientEchoesError(
      'unauthorized',
      'The API key holds a space, a line break or a character outside ASCII, so it was not sent. Copy it again.',
    )
  }
  return key
}

const REDACTED = '[redacted]'

/** For everything that a server or a socket says, since either may echo the key. */
export const redact = (text: string, key: string): string =>
  text.replaceAll(key, REDACTED).replaceAll(encodeURIComponent(key), REDACTED)

/** The same for parsed JSON. Writing it out again undoes any escapes that hid the key. */
export function redactJson(value: unknown, key: string): unknown {
  try {
    return JSON.parse(redact(JSON.stringify(value), JSON.stringify(key).slice(1, -1)))
  } catch {
    // Too deep to write out, or the key was part of the syntax: better lost than leaked.
    return undefined
  }
}

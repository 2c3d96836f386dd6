import { isObject } from '@ae/contract'
import { AncientEchoesError } from '../errors/error.ts'
import { fromEnvironment } from './environment.ts'
import type { KeySource } from './settings.ts'

/** Asks for the key, and refuses one that cannot go in a header without printing it. */
export async function resolveKey(source: KeySource | undefined): Promise<string> {
  let given: unknown
  try {
    given =
      typeof source === 'function'
        ? await source()
        : (source ?? fromEnvironment('ANCIENT_ECHOES_TOKEN'))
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

/** The same for parsed JSON, in which no escape hides the key. */
export function redactJson(value: unknown, key: string): unknown {
  if (typeof value === 'string') return redact(value, key)
  if (Array.isArray(value)) return value.map((item) => redactJson(item, key))
  if (!isObject(value)) return value
  return Object.fromEntries(
    Object.entries(value).map(([name, member]) => [redact(name, key), redactJson(member, key)]),
  )
}

/** Whether a result needs redacting. A stand-in key such as "test" would match ordinary words. */
export function mayEcho(json: string, key: string): boolean {
  if (key.length < 8 && !/^(sk-|lxd_)/.test(key)) return false
  return json.includes(key) || json.includes(encodeURIComponent(key)) || json.includes('\\')
}

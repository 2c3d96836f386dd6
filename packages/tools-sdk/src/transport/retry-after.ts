/** Reads Retry-After, as seconds or as an HTTP date. Undefined for anything else. */
export function retryAfterMs(headers: Headers): number | undefined {
  const value = headers.get('retry-after') ?? ''
  if (/^\d{1,9}(\.\d+)?$/.test(value)) return Math.round(Number(value) * 1000)
  const until = readDate(value)
  // Against the server's own clock, in case ours is wrong.
  const now = readDate(headers.get('date') ?? '') || Date.now()
  return until ? Math.max(0, until - now) : undefined
}

/** Date.parse alone would find a date in "-5" or in "soon 1". */
const readDate = (text: string): number =>
  /^[A-Z][a-z]+,? .+\d\d:\d\d:\d\d/.test(text) ? Date.parse(text.replace(/( GMT)?$/, ' GMT')) : NaN

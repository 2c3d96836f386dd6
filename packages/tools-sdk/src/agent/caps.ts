export interface Caps {
  /** The text is never longer than this. Default: no limit. */
  maxChars?: number
  /** Nor than this, in UTF-8 bytes. Default: no limit. */
  maxBytes?: number
}

/** No UTF-16 code unit takes more bytes than this in UTF-8. */
const MOST_BYTES_A_CHAR = 3

export const fits = (text: string, { maxChars = Infinity, maxBytes = Infinity }: Caps): boolean =>
  text.length <= maxChars &&
  (text.length * MOST_BYTES_A_CHAR <= maxBytes || new TextEncoder().encode(text).length <= maxBytes)

/**
 * The fullest text that fits both caps, from a writer that keeps to a length. Bytes per character
 * depend on what the writer keeps, so the length is found by bisection, to within a hundredth.
 */
export function largestWithin(caps: Caps, write: (length: number) => string): string {
  const { maxChars = Infinity, maxBytes = Infinity } = caps
  let tooLong = Math.min(maxChars, maxBytes)
  const longest = write(tooLong)
  if (fits(longest, caps)) return longest

  let length = Math.floor(maxBytes / MOST_BYTES_A_CHAR)
  let best = write(length)
  while (tooLong - length > Math.max(1, length / 100)) {
    const middle = Math.floor((length + tooLong) / 2)
    const text = write(middle)
    if (fits(text, caps)) [length, best] = [middle, text]
    else tooLong = middle
  }
  return best
}

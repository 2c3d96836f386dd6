/** Far past any real result, and far short of what overflows the stack of code that formats one. */
export const MAX_NESTING = 256

export function isTooDeep(value: unknown, levelsLeft: number = MAX_NESTING): boolean {
  if (typeof value !== 'object' || value === null) return false
  if (levelsLeft === 0) return true
  // Every answer is walked, so this allocates nothing for an object.
  if (Array.isArray(value)) return value.some((item) => isTooDeep(item, levelsLeft - 1))
  for (const name in value) {
    if (isTooDeep((value as Record<string, unknown>)[name], levelsLeft - 1)) return true
  }
  return false
}

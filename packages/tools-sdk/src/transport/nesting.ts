/** Far past any real result, and far short of what overflows the stack of code that formats one. */
export const MAX_NESTING = 256

export function isTooDeep(value: unknown, levelsLeft: number = MAX_NESTING): boolean {
  if (typeof value !== 'object' || value === null) return false
  if (levelsLeft === 0) return true
  const members: unknown[] = Array.isArray(value) ? value : Object.values(value)
  return members.some((member) => isTooDeep(member, levelsLeft - 1))
}

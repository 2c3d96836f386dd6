const MAX_SIZE = 1_000_000
const MAX_VALUES = 10_000
const MAX_DEPTH = 32

/** Says which limit an input is past, if any. It stops counting there, so a cycle is safe too. */
export function sizeProblem(input: unknown): string | undefined {
  let size = 0
  let values = 0

  function visit(value: unknown, depth: number): string | undefined {
    if (typeof value === 'string') size += value.length
    if (size > MAX_SIZE) return `the input holds more than ${MAX_SIZE} characters`
    if (++values > MAX_VALUES) return `the input holds more than ${MAX_VALUES} values`
    if (typeof value !== 'object' || value === null) return undefined
    if (depth === MAX_DEPTH) return `the input is nested more than ${MAX_DEPTH} levels deep`

    for (const key of Array.isArray(value) ? value.keys() : Object.keys(value)) {
      if (typeof key === 'string') size += key.length
      const problem = visit((value as Record<PropertyKey, unknown>)[key], depth + 1)
      if (problem) return problem
    }
    return undefined
  }
  return visit(input, 0)
}

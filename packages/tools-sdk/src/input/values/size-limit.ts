const MAX_SIZE = 1_000_000
const MAX_VALUES = 10_000
const MAX_DEPTH = 32

export interface Excess {
  unit: 'characters' | 'values' | 'levels'
  most: number
}

/** Says which limit an input is past, if any. It stops counting there, so a cycle is safe too. */
export function sizeProblem(input: unknown): Excess | undefined {
  let size = 0
  let values = 0

  function visit(value: unknown, depth: number): Excess | undefined {
    if (typeof value === 'string') size += value.length
    if (size > MAX_SIZE) return { unit: 'characters', most: MAX_SIZE }
    if (++values > MAX_VALUES) return { unit: 'values', most: MAX_VALUES }
    if (typeof value !== 'object' || value === null) return undefined
    if (depth === MAX_DEPTH) return { unit: 'levels', most: MAX_DEPTH }

    for (const key of Array.isArray(value) ? value.keys() : Object.keys(value)) {
      if (typeof key === 'string') size += key.length
      const problem = visit((value as Record<PropertyKey, unknown>)[key], depth + 1)
      if (problem) return problem
    }
    return undefined
  }
  return visit(input, 0)
}

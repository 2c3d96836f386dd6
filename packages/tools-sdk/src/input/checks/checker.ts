import type { Check, Issue, JsonObject } from '@ae/contract'

/**
 * Finds what is certain to fail or mislead in one object. It also sees input that breaks the
 * schema, and passes over any value of the wrong type.
 */
export type Checker<Kind extends Check['kind']> = (
  object: JsonObject,
  check: Check & { kind: Kind },
) => Issue[]

/** An issue whose sentence starts with the field's name. */
export const issueAt = (path: string, predicate: string): Issue[] => [
  { path, message: `${path} ${predicate}` },
]

import type { Check, Field, Issue, JsonObject, Localized } from '@ae/contract'

/** Something that may be right, and so is sent, with a warning. */
export interface Doubt {
  path: string
  words: Localized
}

export type Finding = Issue | Doubt

/**
 * Finds what is certainly wrong in one object, and what is doubtful. It also sees input that breaks
 * the schema, and passes over any value of the wrong type.
 */
export type Checker<Kind extends Check['kind']> = (
  object: JsonObject,
  check: Check & { kind: Kind },
  spec: Field,
) => Finding[]

/** An issue whose sentence starts with the field's name. */
export const issueAt = (path: string, predicate: string): Issue[] => [
  { path, message: `${path} ${predicate}` },
]

/** A doubt whose sentences start with the field's name. */
export const doubtAt = (path: string, { en, zh }: Localized): Doubt[] => [
  { path, words: { en: `${path} ${en}`, zh: `${path}：${zh}` } },
]

export const issueOrDoubt = (isCertain: boolean, path: string, words: Localized): Finding[] =>
  isCertain ? issueAt(path, words.en) : doubtAt(path, words)

// Every keyword that a request schema may hold, and what becomes of it.
import type { DocumentNode } from '../document/node.ts'
import { PROSE_KEYWORDS } from '../document/prose.ts'

/** The types of JSON. An integer is a number with one more limit. */
export const KINDS = ['string', 'number', 'boolean', 'array', 'object', 'null'] as const
export type Kind = (typeof KINDS)[number]

const words = (text: string): string[] => text.trim().split(/\s+/)

const READ = words(`
  $ref allOf anyOf oneOf not if then else type nullable enum const format readOnly
  minimum maximum exclusiveMinimum exclusiveMaximum multipleOf minLength maxLength pattern
  items minItems maxItems uniqueItems
  properties required additionalProperties patternProperties propertyNames
  unevaluatedProperties minProperties maxProperties dependentRequired dependentSchemas`)

const DESCRIBING = words(`
  default deprecated writeOnly contentEncoding contentMediaType contentSchema discriminator xml
  externalDocs $schema $id $anchor $dynamicAnchor $vocabulary $defs definitions`)

/** JSON Schema's keywords that the model has no place for, by the type that they limit. */
const INEXPRESSIBLE: Partial<Record<Kind | 'all', string[]>> = {
  all: words('$dynamicRef $recursiveRef'),
  array: words('prefixItems additionalItems unevaluatedItems contains minContains maxContains'),
  object: words('dependencies'),
}

const CONSTRAINING = new Set([...READ, ...Object.values(INEXPRESSIBLE).flat()])
const HARMLESS = new Set([...DESCRIBING, ...PROSE_KEYWORDS])

/** Whether a keyword limits a value. One that JSON Schema does not know does not, and gets a note. */
export function constrains(keyword: string, node: DocumentNode): boolean {
  if (CONSTRAINING.has(keyword)) return true
  if (!HARMLESS.has(keyword) && !keyword.startsWith('x-')) {
    node.note(`"${keyword}" is no keyword of JSON Schema, so it checks nothing`)
  }
  return false
}

/** Marks each keyword of a schema that limits a value of this type and would be lost. */
export function checkKeywords(schema: DocumentNode, kind: Kind): void {
  const lost = [...INEXPRESSIBLE.all!, ...(INEXPRESSIBLE[kind] ?? [])]
  for (const [keyword, node] of schema.entries()) {
    if (constrains(keyword, node) && lost.includes(keyword)) node.unsupported()
  }
}

import { wordRule, type Field } from '@ae/contract'
import type { DocumentNode } from '../document/node.ts'
import { Parts } from './parts.ts'
import { readPattern } from './pattern.ts'
import { allOfPatterns, readBound } from './read-limits.ts'
import { readUnevaluated } from './unevaluated.ts'
import { isUnlimited, worded } from './unions.ts'

/** The readers of what is inside an object, which in turn read objects. */
interface Readers {
  readField: (schemas: DocumentNode[]) => Field | undefined
  readForm: (parts: Parts, kind: 'string') => Field | undefined
}

/** Adds an object's fields, listed or not, to `form`. Undefined if a required one can hold nothing. */
export function readObject(
  parts: Parts,
  form: Field,
  { readField, readForm }: Readers,
): Field | undefined {
  const declared = parts.all('properties').flatMap((properties) => properties.entries())
  const required = parts.all('required').flatMap((list) => list.items())
  const mentions = new Map([...declared, ...required.map((it) => [it.string(), it] as const)])
  const { unlisted, keyPatterns } = readUnlisted(parts, mentions.size > 0)
  const unevaluated = readUnevaluated(parts)
  const rest = readField([
    ...unlisted.flatMap((schema) => schema ?? []),
    ...unevaluated.map(({ schema }) => schema),
  ])

  const object: Field = { ...form, fields: {}, ...(rest && { open: true }) }
  for (const [name, mention] of mentions) {
    if (name in Object.prototype) {
      mention.journal.problem(`${mention.pointer}: the name collides with Object.prototype.${name}`)
      continue
    }
    // A part that does not list a field still has its say on it, as on any unlisted one.
    const schemas = parts.schemas.flatMap((part, index) => {
      const listed = part.at('properties').at(name)
      return listed.isSet ? listed : (unlisted[index] ?? [])
    })
    for (const { schema, listed } of unevaluated) if (!listed.has(name)) schemas.push(schema)
    const listing = declared.find(([it]) => it === name)?.[1] ?? mention
    if (isReadOnly(schemas)) {
      listing.note('A readOnly field is no input, so it is left out')
      continue
    }
    const field = readField(schemas)
    const isRequired = required.some(({ value }) => value === name)
    if (field) object.fields![name] = isRequired ? { ...field, required: true } : field
    else {
      listing.note('No value can meet the schemas of a field, so it cannot be sent')
      if (isRequired) return undefined
      const leftOut = wordRule(undefined, { kind: 'not', of: { kind: 'given', fields: [name] } })
      if (rest) (object.rules ??= []).push(leftOut)
    }
  }

  if (rest && !rest.anyType) object.rest = rest
  for (const keyword of ['minProperties', 'maxProperties'] as const) {
    const bound = readBound(parts, keyword)
    if (bound !== undefined) object[keyword] = bound
  }
  const keys = readForm(Parts.of(parts.all('propertyNames')), 'string')
  if (!keys || (keys.either && keyPatterns.length > 0)) {
    parts.all('propertyNames')[0]!.unsupported('like this')
  } else if (keyPatterns.length > 0) {
    const pattern = allOfPatterns([keys.pattern ?? [], keyPatterns].flat())
    object.keys = worded({ ...keys, pattern })
  } else if (!isUnlimited(keys)) object.keys = keys
  return object
}

const isReadOnly = (schemas: DocumentNode[]): boolean =>
  schemas[0]?.journal.tryOut(() => Parts.of(schemas).isTrue('readOnly')).result === true

/** Each part's schema for the fields that it does not list, and the patterns of their names. */
function readUnlisted(
  parts: Parts,
  listsFields: boolean,
): { unlisted: (DocumentNode | undefined)[]; keyPatterns: string[] } {
  const keyPatterns: string[] = []
  const unlisted = parts.schemas.map((part) => {
    const additional = part.at('additionalProperties')
    const [only, ...others] = part.at('patternProperties').entries()
    if (!only) return additional.isSet ? additional : undefined

    // invopop/jsonschema writes a map so: any key as `.*`, and an integer key as `^[0-9]+$`.
    const [pattern, values] = only
    const takesAnyKey = pattern === '.*'
    if (others.length > 0 || listsFields || !(takesAnyKey || additional.value === false)) {
      part.at('patternProperties').unsupported('other than as the one pattern of all the keys')
    } else if (!takesAnyKey) keyPatterns.push(readPattern(part.at('patternProperties'), pattern))
    return values
  })
  return { unlisted, keyPatterns }
}

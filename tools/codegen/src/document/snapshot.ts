import { isObject, type JsonObject } from '@ae/contract'
import { DocumentNode } from './node.ts'
import { findOperations } from './operations.ts'
import { copyNode, digestOf, proseOf } from './prose.ts'

export const DIGEST_KEY = 'x-prose-digest'

/** Copies the document with a digest of its prose on each tool. */
export function withDigests(document: JsonObject): JsonObject {
  const copy = structuredClone(document)
  for (const operation of findOperations(DocumentNode.root(copy))) {
    const passages = proseOf(operation)
    // A snapshot that is imported again has a digest, and no longer the prose behind it.
    if (passages.length === 0 && operation.node.at(DIGEST_KEY).exists) continue
    Object.assign(operation.node.value as JsonObject, { [DIGEST_KEY]: digestOf(passages) })
  }
  return copy
}

/** Copies the document without the vendor's prose, except for tools that have none of ours yet. */
export function withoutProse(document: JsonObject, annotated: string[]): JsonObject {
  const root = DocumentNode.root(document)
  const kept = new Set(
    findOperations(root)
      .filter(({ name }) => !annotated.includes(name))
      .flatMap(proseOf)
      .map(({ pointer }) => pointer),
  ).add('#/info/title')
  // OpenAPI requires a description on a response, so that one is emptied.
  const isRequired = /\/(post|get|components)\/responses\/[^/]+\/description$/
  const onProse = ({ pointer, value }: DocumentNode): unknown => {
    if (kept.has(pointer)) return value
    return isRequired.test(pointer) ? '' : undefined
  }
  return copyNode(root, { onProse }) as JsonObject
}

/** Puts keys in the order that they had before, so that reordering alone changes no file. */
export function orderLike<T>(value: T, previous: unknown): T {
  if (Array.isArray(value) && Array.isArray(previous)) {
    return value.map((item, index) => orderLike(item, previous[index])) as T
  }
  if (!isObject(value) || !isObject(previous)) return value
  const keys = new Set([...Object.keys(previous), ...Object.keys(value)])
  const present = [...keys].filter((key) => Object.hasOwn(value, key))
  return Object.fromEntries(present.map((key) => [key, orderLike(value[key], previous[key])])) as T
}

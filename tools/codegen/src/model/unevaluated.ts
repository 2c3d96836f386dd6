import type { DocumentNode } from '../document/node.ts'
import { Parts } from './parts.ts'

/** With these, which fields count as listed depends on the value. */
const DEPENDING_ON_THE_VALUE = ['anyOf', 'oneOf', 'if', 'dependentSchemas', 'patternProperties']

/** `unevaluatedProperties`: like `additionalProperties`, but it sees into `$ref` and `allOf`. */
export interface Unevaluated {
  schema: DocumentNode
  listed: Set<string>
}

export function readUnevaluated({ schemas }: Parts): Unevaluated[] {
  return schemas.flatMap((holder) => {
    const schema = holder.at('unevaluatedProperties')
    if (!schema.isSet) return []
    const own = Parts.of([holder])
    const takers = [...own.all('additionalProperties'), ...own.all('unevaluatedProperties')]
    // Another keyword has taken every field, and leaves this one none.
    if (takers.length > 1) return []

    const obstacle = DEPENDING_ON_THE_VALUE.find((keyword) => own.all(keyword).length > 0)
    if (obstacle) schema.unsupported(`beside "${obstacle}"`)
    const names = own.all('properties').flatMap((it) => it.entries().map(([name]) => name))
    return obstacle ? [] : { schema, listed: new Set(names) }
  })
}

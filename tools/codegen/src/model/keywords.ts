import type { Limits } from '@ae/contract'
import { isDeepStrictEqual } from 'node:util'
import type { DocumentNode } from '../document/node.ts'
import { Parts } from './parts.ts'
import { LIMITS_BY_KIND, readLimits } from './read-limits.ts'
import { constrains } from './vocabulary.ts'

const LIMITS = ['const', 'enum', ...Object.values(LIMITS_BY_KIND).flat()]

/**
 * The keywords of one schema inside a rule. A reader takes those that it understands, and `finish`
 * marks any that is left, so that no constraint is dropped silently.
 */
export class Keywords {
  readonly #unread = new Map<string, DocumentNode>()

  /** With `only`, it holds just those keywords of the schema itself. */
  constructor(
    private readonly schema: DocumentNode,
    only?: string[],
  ) {
    if (!only) this.#merge(schema)
    else for (const keyword of only) this.#add(keyword, schema.at(keyword))
  }

  #merge(schema: DocumentNode): void {
    for (const [keyword, node] of schema.entries()) if (keyword !== '$ref') this.#add(keyword, node)
    if (schema.at('$ref').exists) this.#merge(schema.referent())
  }

  #add(keyword: string, node: DocumentNode): void {
    if (!(keyword === 'const' ? node.exists : node.isSet) || !constrains(keyword, node)) return
    const known = this.#unread.get(keyword)
    if (!known) this.#unread.set(keyword, node)
    else if (!LIMITS.includes(keyword) && !isDeepStrictEqual(known.value, node.value)) {
      known.unsupported(`beside a different one at ${node.pointer}`)
    }
  }

  peek(keyword: string): DocumentNode | undefined {
    return this.#unread.get(keyword)
  }

  take(keyword: string): DocumentNode | undefined {
    const node = this.peek(keyword)
    this.#unread.delete(keyword)
    return node
  }

  takeLimits(): Limits {
    for (const keyword of LIMITS) this.take(keyword)
    return readLimits(Parts.of([this.schema]))
  }

  finish(where: string): void {
    for (const node of this.#unread.values()) node.unsupported(where)
  }
}

import type { Limits, Literal } from '@ae/contract'
import { isDeepStrictEqual } from 'node:util'
import type { DocumentNode } from '../document/node.ts'
import { PROSE_KEYWORDS } from '../document/prose.ts'

export const LOWER_BOUNDS = ['minimum', 'exclusiveMinimum', 'minLength', 'minItems'] as const
export const UPPER_BOUNDS = ['maximum', 'exclusiveMaximum', 'maxLength', 'maxItems'] as const

const CONSTRAIN_NOTHING = [
  ...PROSE_KEYWORDS,
  'externalDocs',
  'writeOnly',
  '$schema',
  '$defs',
  'definitions',
]

/**
 * The keywords of one schema. A reader takes those that it understands, and `finish` stops on any
 * that is left, so that no constraint is dropped silently.
 */
export class Keywords {
  readonly #unread = new Map<string, DocumentNode>()

  constructor(readonly node: DocumentNode) {
    this.merge(node)
  }

  /** Adds the keywords of a schema that applies to the same value. */
  merge(schema: DocumentNode): void {
    for (const [keyword, node] of schema.entries()) {
      if (keyword === '$ref') continue
      const known = this.#unread.get(keyword)
      if (!known) this.#unread.set(keyword, node)
      else if (
        keyword !== 'default' &&
        constrains(keyword) &&
        !isDeepStrictEqual(known.value, node.value)
      ) {
        known.unsupported(`beside a different one at ${node.pointer}`)
      }
    }
    if (schema.at('$ref').exists) this.merge(schema.referent())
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
    const limits: Limits = {}
    const constant = this.take('const')
    const values = constant ? [constant] : this.take('enum')?.items()
    if (values) limits.values = values.map(readLiteral)
    if (
      constant &&
      this.peek('enum')
        ?.items()
        .some((it) => it.value === constant.value)
    ) {
      this.take('enum')
    }
    for (const bound of [...LOWER_BOUNDS, ...UPPER_BOUNDS]) {
      const node = this.take(bound)
      if (node) limits[bound] = node.number()
    }
    const pattern = this.take('pattern')
    if (pattern) limits.pattern = readPattern(pattern)
    return limits
  }

  finish(where?: string): void {
    for (const [keyword, node] of this.#unread) if (constrains(keyword)) node.unsupported(where)
  }
}

const constrains = (keyword: string): boolean =>
  !CONSTRAIN_NOTHING.includes(keyword) && !keyword.startsWith('x-')

function readLiteral(node: DocumentNode): Literal {
  if (typeof node.value === 'object' && node.value !== null) {
    node.fail('the generator cannot express an object or a list in "enum" or "const"')
  }
  return node.value as Literal
}

export function readPattern(node: DocumentNode): string {
  const pattern = node.string()
  try {
    RegExp(pattern, 'u')
  } catch {
    node.unsupported('that is no JavaScript regular expression')
  }
  return pattern
}

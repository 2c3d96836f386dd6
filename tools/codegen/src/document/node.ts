import { isObject, type JsonObject } from '@ae/contract'
import { unescape } from 'node:querystring'
import { Failure } from '../failure.ts'

const MAX_DEPTH = 64
// References can multiply: ten levels of ten would be ten billion schemas.
const MAX_REFERENCES = 100_000

interface Source {
  document: unknown
  referencesFollowed: number
}

/** A place in the OpenAPI document. It knows its JSON pointer, so every refusal can name it. */
export class DocumentNode {
  private constructor(
    readonly value: unknown,
    readonly pointer: string,
    private readonly source: Source,
    /** The pointers on the way here, across references. */
    private readonly trail: string[],
  ) {
    if (trail.length > MAX_DEPTH) this.fail(`nested more than ${MAX_DEPTH} levels deep`)
  }

  static root(document: unknown): DocumentNode {
    return new DocumentNode(document, '#', { document, referencesFollowed: 0 }, [])
  }

  get exists(): boolean {
    return this.value !== undefined
  }

  /** The child, which need not exist. */
  at(key: string): DocumentNode {
    const has = typeof this.value === 'object' && Object.hasOwn(this.value ?? {}, key)
    const pointer = `${this.pointer}/${key.replaceAll('~', '~0').replaceAll('/', '~1')}`
    const value = has ? (this.value as JsonObject)[key] : undefined
    return new DocumentNode(value, pointer, this.source, [...this.trail, this.pointer])
  }

  entries(): [string, DocumentNode][] {
    if (!this.exists) return []
    if (!isObject(this.value)) this.fail('expected an object')
    return Object.keys(this.value).map((key) => [key, this.at(key)])
  }

  items(): DocumentNode[] {
    if (!this.exists) return []
    if (!Array.isArray(this.value)) this.fail('expected a list')
    return this.value.map((_, index) => this.at(String(index)))
  }

  string(): string {
    return typeof this.value === 'string' ? this.value : this.fail('expected a string')
  }

  number(): number {
    return Number.isFinite(this.value) ? (this.value as number) : this.fail('expected a number')
  }

  /** What this node's `$ref` points to, or the node itself when it has none. */
  resolved(): DocumentNode {
    return this.at('$ref').exists ? this.referent().resolved() : this
  }

  /** Follows this node's `$ref`, one step. */
  referent(): DocumentNode {
    const ref = this.at('$ref')
    const address = ref.string()
    if (!address.startsWith('#/')) ref.fail(`"$ref" is remote (${address}); only local ones work`)
    if (++this.source.referencesFollowed > MAX_REFERENCES) {
      ref.fail(`"$ref" expands to more than ${MAX_REFERENCES} schemas`)
    }
    const { value, pointer } = address
      .split('/')
      .slice(1)
      .map((key) => unescape(key).replaceAll('~1', '/').replaceAll('~0', '~'))
      .reduce(
        (node, key) => node.at(key),
        new DocumentNode(this.source.document, '#', this.source, []),
      )
    const trail = [...this.trail, this.pointer]
    if (value === undefined) ref.fail(`"$ref" points to nothing (${address})`)
    if (trail.includes(pointer)) ref.fail(`"$ref" is circular (${address})`)
    return new DocumentNode(value, pointer, this.source, trail)
  }

  fail(problem: string): never {
    throw new Failure(`${this.pointer}: ${problem}`)
  }

  /** Stops on a keyword that the SDK would otherwise have to drop. */
  unsupported(where = 'here'): never {
    const keyword = this.pointer.slice(this.pointer.lastIndexOf('/') + 1)
    this.fail(`the generator cannot express "${keyword}" ${where}`)
  }
}

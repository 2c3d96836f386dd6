import { isObject, type JsonObject } from '@ae/contract'
import { unescape } from 'node:querystring'
import { Failure } from '../failure.ts'
import { Journal } from './journal.ts'

const MAX_DEPTH = 160
// References can multiply: ten levels of ten would be ten billion schemas.
const MAX_REFERENCES = 30_000

interface Source {
  document: unknown
  journal: Journal
  /** The place whose references are being counted, and how many were followed from it. */
  meter: { pointer: string; references: number }
}

/** A place in the OpenAPI document. It knows its JSON pointer, so every refusal can name it. */
export class DocumentNode {
  private constructor(
    readonly value: unknown,
    readonly pointer: string,
    private readonly source: Source,
    /** The node that holds this one in the document. */
    private readonly parent?: DocumentNode,
    /** The pointers on the way here, across references. */
    private readonly trail: string[] = [],
  ) {
    if (trail.length > MAX_DEPTH) this.fail(`nested more than ${MAX_DEPTH} levels deep`)
  }

  static root(document: unknown): DocumentNode {
    const source = { document, journal: new Journal(), meter: { pointer: '#', references: 0 } }
    return new DocumentNode(document, '#', source)
  }

  get journal(): Journal {
    return this.source.journal
  }

  get exists(): boolean {
    return this.value !== undefined
  }

  /** Go writes an empty list or map as null, which then says nothing. */
  get isSet(): boolean {
    return this.exists && this.value !== null
  }

  /** The same place with its own count of references, so that too many fail it and no other. */
  metered(): DocumentNode {
    const source = { ...this.source, meter: { pointer: this.pointer, references: 0 } }
    return new DocumentNode(this.value, this.pointer, source, this.parent, this.trail)
  }

  /** The child, which need not exist. */
  at(key: string): DocumentNode {
    const has = typeof this.value === 'object' && Object.hasOwn(this.value ?? {}, key)
    const pointer = `${this.pointer}/${key.replaceAll('~', '~0').replaceAll('/', '~1')}`
    const value = has ? (this.value as JsonObject)[key] : undefined
    return new DocumentNode(value, pointer, this.source, this, [...this.trail, this.pointer])
  }

  entries(): [string, DocumentNode][] {
    if (!this.isSet) return []
    if (!isObject(this.value)) this.fail('expected an object')
    return Object.keys(this.value).map((key) => [key, this.at(key)])
  }

  items(): DocumentNode[] {
    if (!this.isSet) return []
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

  /** Follows this node's `$ref` one step, and stops on a circle. */
  referent(): DocumentNode {
    const { value, pointer, parent } = this.target()
    const ref = this.at('$ref')
    if (ref.trail.includes(pointer)) ref.fail(`"$ref" is circular (${ref.string()})`)
    const { meter } = this.source
    if (++meter.references > MAX_REFERENCES) {
      throw new Failure(`${meter.pointer}: "$ref" expands to more than ${MAX_REFERENCES} schemas`)
    }
    return new DocumentNode(value, pointer, this.source, parent, ref.trail)
  }

  /** What this node's `$ref` points to, for a reader that sees to circles itself. */
  target(): DocumentNode {
    const ref = this.at('$ref')
    const address = ref.string()
    if (!/^#(\/|$)/.test(address)) ref.fail(`"$ref" is remote (${address}); only local ones work`)
    const keys = address
      .split('/')
      .slice(1)
      .map((key) => unescape(key).replaceAll('~1', '/').replaceAll('~0', '~'))

    for (const { value, pointer, parent } of this.scopes(keys[0])) {
      const scope = new DocumentNode(value, pointer, this.source, parent)
      const found = keys.reduce((node, key) => node.at(key), scope)
      if (found.exists) return found
    }
    return ref.fail(`"$ref" points to nothing (${address})`)
  }

  /** Where `#` may start. A schema that was made alone and pasted in means itself by it. */
  private scopes(firstKey: string | undefined): DocumentNode[] {
    if (!this.parent) return firstKey === undefined ? [] : [this]
    const isOwnRoot =
      typeof this.at('$id').value === 'string' || firstKey === '$defs' || firstKey === 'definitions'
    return [...(isOwnRoot ? [this] : []), ...this.parent.scopes(firstKey)]
  }

  /** Gives up on what is being read. */
  fail(problem: string): never {
    throw new Failure(`${this.pointer}: ${problem}`)
  }

  /** Marks a keyword that the SDK would have to drop. Reading goes on, and the update will stop. */
  unsupported(where = 'here'): void {
    const keyword = this.pointer.slice(this.pointer.lastIndexOf('/') + 1)
    this.journal.problem(`${this.pointer}: the generator cannot express "${keyword}" ${where}`)
  }

  /** Puts a line in the report, on something that stops nothing. */
  note(text: string): void {
    this.journal.note(text, this.pointer)
  }
}

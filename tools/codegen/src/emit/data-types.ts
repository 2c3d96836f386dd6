import { namesOf, pascalCase } from '../model/names.ts'
import type { Definition, Member, Shape, ToolModel } from '../model/types.ts'
import { literal } from './text.ts'

/**
 * The type of each typed result, and the types that they share. These are aliases, since a member of
 * openapi-typescript's `components` cannot be a union that contains itself.
 */
export function dataTypesOf(tools: ToolModel[]): string[] {
  const printer = new Printer()
  const results = tools.flatMap(({ name, data }) =>
    data
      ? `/** The data of \`${name}\`. */\nexport type ${namesOf(name).type}Data = ${printer.print(data)}`
      : [],
  )
  // Printing one can add another, which the loop then reaches too.
  for (const { name, definition } of printer.shared.values()) {
    results.push(`type ${name} = ${printer.print(definition.shape)}`)
  }
  return results
}

class Printer {
  readonly shared = new Map<string, { name: string; definition: Definition }>()
  readonly #uses = new Map<string, number>()

  print(shape: Shape): string {
    switch (shape.kind) {
      case 'literal':
        return literal(shape.value)
      case 'definition':
        return this.#nameOf(shape)
      case 'any':
        return `(${shape.of.map((it) => this.print(it)).join(' | ') || 'never'})`
      case 'all': {
        // Beside other parts, "any object" would let every misspelt field be read.
        const parts = shape.of.map((it) => (isAnyObject(it) ? 'object' : this.print(it)))
        return `(${parts.join(' & ')})`
      }
      case 'array': {
        const items = `(${this.print(shape.items)})[]`
        const leading = shape.leading.map(
          (it) => `(${this.print(it.shape)})${it.required ? '' : '?'}`,
        )
        return leading.length > 0 ? `[${leading.join(', ')}, ...${items}]` : items
      }
      case 'object': {
        const listed = `{\n${[...shape.members].map((it) => this.#member(...it)).join('\n')}}`
        const rest = `{ [name: string]: ${shape.rest ? this.print(shape.rest) : 'unknown'} }`
        if (shape.members.size === 0) return rest
        return shape.rest ? `(${listed} & ${rest})` : listed
      }
      default:
        return shape.kind
    }
  }

  #member(name: string, { shape, required, deprecated }: Member): string {
    const tag = deprecated ? '/** @deprecated */\n' : ''
    return `${tag}${literal(name)}${required ? '' : '?'}: ${this.print(shape)}`
  }

  /** The suffix keeps the vendor's names clear of ours, and of TypeScript's. */
  #nameOf(definition: Definition): string {
    const known = this.shared.get(definition.pointer)
    if (known) return known.name
    const own = definition.pointer.split('/').at(-1)!
    const stem = pascalCase(own.replace(/[^A-Za-z\d]+/g, '_')).replace(/^\d+/, '')
    const use = (this.#uses.get(stem) ?? 0) + 1
    this.#uses.set(stem, use)
    const name = `${stem}Shape${use > 1 ? use : ''}`
    this.shared.set(definition.pointer, { name, definition })
    return name
  }
}

const isAnyObject = (shape: Shape): boolean =>
  shape.kind === 'object' && shape.members.size === 0 && !shape.rest

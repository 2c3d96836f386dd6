import type { DocumentNode } from '../document/node.ts'
import type { Kind } from './vocabulary.ts'

/** All the schemas that one value must meet: some, with what they name in `$ref` and `allOf`. */
export class Parts {
  private constructor(readonly schemas: DocumentNode[]) {}

  /** For null, see `waivesNull`. */
  static of(schemas: DocumentNode[], kind?: Kind): Parts {
    const expand = (schema: DocumentNode): DocumentNode[] => {
      if (schema.value === true || (kind === 'null' && waivesNull(schema))) return []
      const referent = schema.at('$ref').exists ? [schema.referent()] : []
      return [schema, ...[...referent, ...schema.at('allOf').items()].flatMap(expand)]
    }
    return new Parts(schemas.flatMap(expand))
  }

  and(schema: DocumentNode, kind: Kind): Parts {
    return new Parts([...this.schemas, ...Parts.of([schema], kind).schemas])
  }

  /** Each use of a keyword, the outermost first. */
  all(keyword: string): DocumentNode[] {
    const isMeant = (node: DocumentNode): boolean =>
      keyword === 'const' || keyword === 'default' ? node.exists : node.isSet
    return this.schemas.map((schema) => schema.at(keyword)).filter(isMeant)
  }

  isTrue(keyword: string): boolean {
    return this.all(keyword).some(({ value }) => value === true)
  }
}

/** `nullable` with no `type` beside it is how OpenAPI 3.0 documents say "that reference, or null". */
const waivesNull = (schema: DocumentNode): boolean =>
  schema.at('nullable').value === true && !schema.at('type').isSet && !schema.at('enum').isSet

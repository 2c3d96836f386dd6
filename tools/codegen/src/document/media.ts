import type { DocumentNode } from './node.ts'

const JSON_TYPES = ['application/json', 'application/*', '*/*']

/** The schema of a request's or an answer's JSON. It does not exist if there is no content. */
export function jsonSchemaOf(body: DocumentNode): DocumentNode {
  const content = body.at('content')
  const offered = content.entries().map(([name, media]) => {
    const charset = /;\s*charset\s*=\s*"?([\w-]+)/i.exec(name)?.[1] ?? 'utf-8'
    return { type: name.split(';')[0]!.trim().toLowerCase(), charset, media }
  })
  const [json] = JSON_TYPES.flatMap((wanted) =>
    offered.filter(({ type, charset }) => type === wanted && /^utf-?8$/i.test(charset)),
  )
  if (!json && offered.length > 0) content.unsupported('without application/json in UTF-8')
  return (json?.media ?? content.at('application/json')).at('schema')
}

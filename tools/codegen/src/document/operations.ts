import type { DocumentNode } from './node.ts'

export interface Operation {
  name: string
  node: DocumentNode
  /** The schema of the request body. It does not exist for a tool with no input. */
  input: DocumentNode
  /** The schema of a successful answer's `data`. */
  data: DocumentNode
}

const TOOL_PATH = /^\/tools\/([A-Za-z][\w-]*\.[A-Za-z][\w-]*)$/
const OTHER_METHODS = ['get', 'put', 'patch', 'delete']

export const isToolPath = (path: string): boolean =>
  path.startsWith('/tools/') && path !== '/tools/openapi.json'

/** Finds the tools, sorted by name, and stops on any that the SDK's one way of calling would miss. */
export function findOperations(root: DocumentNode): Operation[] {
  assertKnownAccess(root, root)
  const operations = root
    .at('paths')
    .entries()
    .filter(([path]) => isToolPath(path))
    .map(([path, item]) => readOperation(path, item, root))
  if (operations.length === 0) root.at('paths').fail('the document has no tools')
  return operations.sort((a, b) => (a.name < b.name ? -1 : 1))
}

function readOperation(path: string, item: DocumentNode, root: DocumentNode): Operation {
  const name = TOOL_PATH.exec(path)?.[1] ?? item.fail('a tool must be named namespace.action')
  for (const key of [...OTHER_METHODS, '$ref']) {
    if (item.at(key).exists) item.at(key).unsupported('on a tool, which is always a POST')
  }
  const node = item.at('post')
  if (!node.exists) node.fail('missing')
  for (const scope of [item, node]) {
    if (scope.at('parameters').items().length > 0) scope.at('parameters').unsupported('on a tool')
    assertKnownAccess(scope, root)
  }

  const body = node.at('requestBody').resolved()
  const input = jsonSchemaOf(body)
  if (body.exists && !input.exists) body.at('content').unsupported('without application/json')
  const envelope = jsonSchemaOf(node.at('responses').at('200').resolved())
  return { name, node, input, data: findData(envelope) ?? envelope.at('properties').at('data') }
}

const jsonSchemaOf = (body: DocumentNode): DocumentNode =>
  body.at('content').at('application/json').at('schema')

/** An envelope is often `allOf: [the common part, this tool's data]`, so the last mention wins. */
function findData(schema: DocumentNode): DocumentNode | undefined {
  const own = schema.at('properties').at('data')
  if (own.exists) return own
  const parts = schema.at('$ref').exists ? [schema.referent()] : []
  return [...parts, ...schema.at('allOf').items()].map(findData).findLast(Boolean)
}

/** The transport sends a bearer key to /api/v1, and nothing else. */
function assertKnownAccess(scope: DocumentNode, root: DocumentNode): void {
  const servers = scope.at('servers').items()
  if (servers.length > 0 && !servers.some((it) => /\/api\/v1\/?$/.test(it.at('url').string()))) {
    scope.at('servers').unsupported('other than /api/v1')
  }
  const schemes = root.at('components').at('securitySchemes')
  const isBearer = ([name]: [string, unknown]): boolean =>
    String(schemes.at(name).at('scheme').value).toLowerCase() === 'bearer'
  const choices = scope.at('security').items()
  if (choices.length > 0 && !choices.some((choice) => choice.entries().every(isBearer))) {
    scope.at('security').unsupported('other than a bearer key')
  }
}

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

const isOptionalHeader = (parameter: DocumentNode): boolean =>
  parameter.at('in').value === 'header' && !parameter.at('required').value

function readOperation(path: string, item: DocumentNode, root: DocumentNode): Operation {
  const name = TOOL_PATH.exec(path)?.[1] ?? item.fail('a tool must be named namespace.action')
  for (const key of [...OTHER_METHODS, '$ref']) {
    if (item.at(key).exists) item.at(key).unsupported('on a tool, which is always a POST')
  }
  const node = item.at('post')
  if (!node.exists) node.fail('missing')
  for (const scope of [item, node]) {
    const parameters = scope.at('parameters')
    if (!parameters.items().every((it) => isOptionalHeader(it.resolved()))) {
      parameters.unsupported('on a tool, other than an optional header')
    }
    assertKnownAccess(scope, root)
  }

  const body = node.at('requestBody').resolved()
  const input = jsonSchemaOf(body)
  if (body.exists && !input.exists) body.at('content').unsupported('without application/json')
  return { name, node, input, data: dataOf(node.at('responses').at('200').resolved()) }
}

/** The transport reads JSON with the result in `data`, so any other answer stops the update. */
function dataOf(response: DocumentNode): DocumentNode {
  const envelope = jsonSchemaOf(response)
  const content = response.at('content')
  if (content.entries().length > 0 && !content.at('application/json').exists) {
    content.unsupported('without application/json')
  }
  const members = envelope.resolved().at('properties')
  const data = findData(envelope)
  if (!data && members.exists) members.unsupported('of an answer without "data"')
  return data ?? members.at('data')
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
  const isKnown = (server: DocumentNode): boolean =>
    /^(https:\/\/www\.ancientechoes\.ai)?\/api\/v1\/?$/.test(server.at('url').string())
  if (servers.length > 0 && !servers.some(isKnown)) {
    scope.at('servers').unsupported("other than /api/v1 on AE's present host")
  }
  const schemes = root.at('components').at('securitySchemes')
  const isBearer = ([name]: [string, unknown]): boolean =>
    String(schemes.at(name).at('scheme').value).toLowerCase() === 'bearer'
  const choices = scope.at('security').items()
  if (choices.length > 0 && !choices.some((choice) => choice.entries().every(isBearer))) {
    scope.at('security').unsupported('other than a bearer key')
  }
}

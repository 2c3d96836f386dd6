import { isObject } from '@ae/contract'
import { isDeepStrictEqual } from 'node:util'
import { findData } from './envelope.ts'
import { jsonSchemaOf } from './media.ts'
import type { DocumentNode } from './node.ts'
import { PROSE_KEYWORDS } from './prose.ts'

export interface Operation {
  name: string
  node: DocumentNode
  /** The schema of the request body. It does not exist for a tool with no input. */
  input: DocumentNode
  /** The schema of a successful answer's `data`, if it has one. */
  data?: DocumentNode
}

const TOOL_PATH = /^\/tools\/([A-Za-z][\w-]*\.[A-Za-z][\w-]*)$/
const OTHER_METHODS = ['get', 'put', 'patch', 'delete']

export const isToolPath = (path: string): boolean =>
  path.startsWith('/tools/') && path !== '/tools/openapi.json'

/** Finds the tools, sorted by name, and marks any that the SDK's one way of calling would miss. */
export function findOperations(root: DocumentNode): Operation[] {
  root.journal.attempt(() => checkAccess(root, root))
  const paths = root
    .at('paths')
    .entries()
    .filter(([path]) => isToolPath(path))
  if (paths.length === 0) root.at('paths').fail('the document has no tools')
  return paths
    .flatMap(([path, item]) => root.journal.attempt(() => readOperation(path, item, root)) ?? [])
    .sort((a, b) => (a.name < b.name ? -1 : 1))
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
    checkAccess(scope, root)
  }

  const input = withoutSwagWrapper(jsonSchemaOf(node.at('requestBody').resolved())).metered()
  return { name, node, input, data: findData(name, node.at('responses').metered()) }
}

/** swag writes `oneOf: [{ type: object }, body]`, which to the letter refuses every good input. */
function withoutSwagWrapper(schema: DocumentNode): DocumentNode {
  const { oneOf, ...siblings } = isObject(schema.value) ? schema.value : {}
  if (!Array.isArray(oneOf) || oneOf.length !== 2) return schema
  if (!Object.keys(siblings).every((key) => PROSE_KEYWORDS.includes(key))) return schema
  const wrapper = oneOf.findIndex((choice) => isDeepStrictEqual(choice, { type: 'object' }))
  return wrapper === -1 ? schema : schema.at('oneOf').at(String(1 - wrapper))
}

/** The transport sends a bearer key to /api/v1, and nothing else. */
function checkAccess(scope: DocumentNode, root: DocumentNode): void {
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

import { randomUUID } from 'node:crypto'
import type { IncomingMessage } from 'node:http'
import { json } from 'node:stream/consumers'
import { createJudge, readSnapshot, type OpenApiDocument } from './contract.ts'
import { listen, type LoopbackServer } from './listen.ts'
import { AE_QUOTAS, createQuota, type Window } from './quota.ts'

const SANDBOX_KEY = 'sk-sandbox'
const NOTICE = 'Sandbox data: an echo of the input. Ancient Echoes calculated nothing.'

export interface SandboxOptions {
  port?: number
  key?: string
  quotas?: Window[]
  document?: OpenApiDocument
  /** Replaces the echo, for tests that need a particular result. */
  data?: (tool: string, input: unknown) => unknown
  /** Hears of each request, with the status that it got. */
  onRequest?: (request: SeenRequest) => void
}

export interface SeenRequest {
  path: string
  headers: IncomingMessage['headers']
  input: unknown
  status: number
}

export interface Sandbox extends LoopbackServer {
  key: string
  requests: SeenRequest[]
}

interface Reply {
  status: number
  body: object
  headers?: Record<string, number>
}

/** Starts a stand-in for AE that checks the key, the quotas and the contract, and echoes the input. */
export async function startSandbox(options: SandboxOptions = {}): Promise<Sandbox> {
  const { key = SANDBOX_KEY, document = readSnapshot(), quotas = AE_QUOTAS } = options
  const { data = (tool, input) => ({ sandbox: true, notice: NOTICE, tool, input }) } = options
  const judge = createJudge(document)
  const admit = createQuota(quotas)
  const requests: SeenRequest[] = []

  function answer(request: IncomingMessage, input: unknown, requestId: string): Reply {
    const route = `${request.method} ${request.url}`
    const ids = { api_version: document.info.version, request_id: requestId }
    const failure = (status: number, code: string, message: string): Reply => ({
      status,
      body: { success: false, ...ids, code, message, docs_url: `${server.url}/developers` },
    })

    if (route === 'GET /api/v1/tools/openapi.json') return { status: 200, body: document }
    if (request.headers.authorization !== `Bearer ${key}`) {
      return failure(401, 'unauthorized', 'The sandbox does not know this key.')
    }
    if (route === 'GET /api/v1/rag/datasets') {
      const notice = 'Sandbox data. The shape of the real list is unknown.'
      return { status: 200, body: { sandbox: true, notice, datasets: [{ key: 'classics' }] } }
    }

    const tool = /^POST \/api\/v1\/tools\/([\w.-]+)$/.exec(route)?.[1] ?? ''
    const complaints = judge(tool, input)
    if (!complaints) return failure(404, 'tool_not_found', 'The sandbox has no such tool.')
    const waitMs = admit()
    if (waitMs > 0) {
      const headers = { 'retry-after': Math.ceil(waitMs / 1000) }
      return { ...failure(429, 'tool_quota_exceeded', 'The sandbox quota is used up.'), headers }
    }
    if (complaints.length > 0) return failure(400, 'invalid_argument', complaints.join('; '))

    const calculation = { capability: 'sandbox.echo', version: 'sandbox' }
    return { status: 200, body: { success: true, ...ids, calculation, data: data(tool, input) } }
  }

  const server = await listen(async (request, response) => {
    const input = await json(request).catch(() => undefined)
    const requestId = `sandbox-${randomUUID()}`
    const { status, body, headers } = answer(request, input, requestId)
    const seen = { path: request.url ?? '', headers: request.headers, input, status }
    requests.push(seen)
    options.onRequest?.(seen)
    response
      .writeHead(status, {
        'content-type': 'application/json',
        'x-request-id': requestId,
        ...headers,
      })
      .end(JSON.stringify(body))
  }, options.port)

  return { ...server, key, requests }
}

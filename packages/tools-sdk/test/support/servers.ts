import { listen, startSandbox } from '@ae/sandbox'
import { text } from 'node:stream/consumers'
import { expect, onTestFinished } from 'vitest'
import { AncientEchoes, AncientEchoesError } from '../../src/index.ts'

export const KEY = 'sk-test-0123456789abcdef'
export const DAY = { date: '2027-05-09' }

export const ENVELOPE = {
  success: true,
  api_version: '1.3.0',
  request_id: 'req-1',
  calculation: { capability: 'almanac', version: '2' },
  data: { fine: true },
}

export const send =
  (status, body, headers = {}) =>
  (response) =>
    response.writeHead(status, headers).end(typeof body === 'string' ? body : JSON.stringify(body))

export const ok = send(200, ENVELOPE)

export const refuse = (status, code, headers = {}, extra = {}) =>
  send(
    status,
    { success: false, code, message: `Told: ${code}`, request_id: 'req-2', ...extra },
    headers,
  )

export const tooMany = (retryAfter) =>
  refuse(429, 'tool_quota_exceeded', { 'retry-after': retryAfter })

export const stall = () => {}
export const reset = (response) => response.destroy()

/** A real socket that gives each reply in turn, and the last one from then on. */
export async function serve(replies, options = {}) {
  const requests = []
  const server = await listen(async (request, response) => {
    const at = performance.now()
    const body = await text(request)
    requests.push({ at, body, url: request.url, headers: request.headers, response })
    replies[Math.min(requests.length, replies.length) - 1](response, request)
  })
  onTestFinished(server.close)
  const ae = new AncientEchoes({ apiKey: KEY, baseUrl: server.url, ...options })
  return { ae, requests, url: server.url }
}

export async function inSandbox(options = {}, sandboxOptions = {}) {
  const sandbox = await startSandbox({ quotas: [], ...sandboxOptions })
  onTestFinished(sandbox.close)
  const ae = new AncientEchoes({
    apiKey: sandbox.key,
    baseUrl: sandbox.url,
    rateLimit: false,
    ...options,
  })
  return { ae, sandbox }
}

export async function failureOf(promise) {
  const error = await promise.then(
    () => undefined,
    (error) => error,
  )
  expect(error).toBeInstanceOf(AncientEchoesError)
  return error
}

import { API_VERSION } from '../generated/specs.ts'

/** Answers one request, or fails as a fetch would. */
export type Reply = (request: { input: unknown; requestId: string }) => Response | Promise<Response>

export const bare = (body: unknown, requestId: string, status = 200, headers = {}): Response =>
  Response.json(body, { status, headers: { 'x-request-id': requestId, ...headers } })

export const success = (data: unknown, requestId: string): Response =>
  bare(
    {
      success: true,
      api_version: API_VERSION,
      request_id: requestId,
      calculation: { capability: 'fake', version: 'fake' },
      data: data ?? null,
    },
    requestId,
  )

export const refusal =
  (status: number, code: string, message: string, headers = {}, data?: unknown): Reply =>
  ({ requestId }) =>
    bare({ success: false, code, message, request_id: requestId, data }, requestId, status, headers)

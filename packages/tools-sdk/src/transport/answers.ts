import { clip, isObject, oneLine, parseJson, type JsonObject, type ToolResult } from '@ae/contract'
import { AncientEchoesError, type ErrorFacts } from '../errors/error.ts'
import { redact, redactJson } from './api-key.ts'
import { isRedirect, type Answer } from './http.ts'
import { retryAfterMs } from './retry-after.ts'
import { searchNotRun } from './search-not-run.ts'

const textOf = (value: unknown): string | undefined =>
  typeof value === 'string' && value !== '' ? value : undefined

/** The JSON of a successful answer. Throws for any other. */
export function readJson(answer: Answer, key: string): unknown {
  const { status, headers, text } = answer
  if (text === undefined) {
    throw failure(answer, key, 'response_too_large', 'The answer was cut off at maxResponseBytes.')
  }
  if (isRedirect(status)) {
    const target = headers.get('location') ?? 'an unnamed address'
    throw failure(
      answer,
      key,
      'unexpected_redirect',
      `The server redirects to ${target}, which was not followed.`,
    )
  }

  const json = parseJson(text)
  const body = isObject(json) ? json : {}
  if (status < 300 && body.success !== false) {
    if (json === undefined) throw unreadable(answer, key, 'JSON')
    return json
  }
  // Gateways send a `code` too, but not with these.
  const code = body.success === false || textOf(body.request_id) ? textOf(body.code) : undefined
  const message = textOf(body.message)
  if (code) throw failure(answer, key, code, message ?? `The service answered ${code}.`, body)
  throw failure(
    answer,
    key,
    `http_${status}`,
    `HTTP ${status}: ${message ?? excerpt(text, key)}`,
    body,
  )
}

/** The canonical value of a tool's answer. */
export function readResult(tool: string, answer: Answer, key: string): ToolResult {
  const body = readJson(answer, key)
  if (!isObject(body) || body.success !== true || body.data === undefined) {
    throw unreadable(answer, key, "AE's envelope")
  }
  const notRun = searchNotRun(tool, body.data)
  if (notRun) throw failure(answer, key, 'search_not_run', notRun, body)

  const calculation = Object.entries(isObject(body.calculation) ? body.calculation : {})
  return {
    api_version: textOf(body.api_version) ?? '',
    request_id: textOf(body.request_id) ?? answer.headers.get('x-request-id') ?? '',
    calculation: Object.fromEntries(calculation.filter(([, it]) => typeof it === 'string')),
    data: body.data,
  }
}

function excerpt(text: string, key: string): string {
  const json = parseJson(text)
  const safe =
    json === undefined ? redact(text, key) : JSON.stringify(redactJson(json, key) ?? null)
  return oneLine(safe, 200) || 'an empty body'
}

const unreadable = (answer: Answer, key: string, expected: string): AncientEchoesError =>
  failure(
    answer,
    key,
    'invalid_response',
    `Expected ${expected}, but got: ${excerpt(answer.text ?? '', key)}`,
  )

/** Every error that quotes an answer is made here, where the key is taken out. */
function failure(
  answer: Answer,
  key: string,
  code: string,
  message: string,
  body: JsonObject = {},
): AncientEchoesError {
  const safe = (text: string | null | undefined): string | undefined =>
    text ? clip(redact(text, key), 2000) : undefined
  const facts: ErrorFacts = {
    status: answer.status,
    requestId: safe(textOf(body.request_id) ?? answer.headers.get('x-request-id')),
    retryAfterMs: retryAfterMs(answer.headers),
    docsUrl: safe(textOf(body.docs_url)),
    details: body.data === undefined ? undefined : redactJson(body.data, key),
  }
  return new AncientEchoesError(safe(code)!, safe(message)!, facts)
}

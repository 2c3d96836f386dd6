import { own } from '@ae/contract'

export const KEYS_URL = 'https://www.ancientechoes.ai/user/lingxi/devices'

const KEY = `The key is missing or wrong. Keys come from ${KEYS_URL}.`
const ARGUMENTS = 'With status 400, fix the arguments; this is not an outage.'

/** What a model or a programmer should do about each code: first the service's, then our own. */
export const HINTS: Readonly<Record<string, string>> = {
  unauthorized: KEY,
  tool_authentication_required: KEY,
  tool_scope_required: 'Reissue the key with the scopes tools:read and tools:invoke.',
  tool_entitlement_required:
    'The plan lacks this tool. Tell the user; do not substitute another tool.',
  tool_quota_exceeded:
    'Wait before calling again. The default quota is 30 calls a minute and 200 a day.',
  invalid_argument: ARGUMENTS,
  tool_invocation_failed: ARGUMENTS,
  rag_service_unavailable: 'Try later, and do not make up citations.',
  search_not_run: 'Nothing was searched, so this does not mean that the library lacks the passage.',
  timeout: 'The call may still have run and counted. Try later, or raise timeoutMs.',
  network_error: 'Check the connection, any proxy, and baseUrl.',
  invalid_response: 'Something other than the API answered. Check baseUrl and any proxy.',
  response_too_large: "Ask for less. A script can raise the SDK's maxResponseBytes.",
  unexpected_redirect:
    'The key goes to baseUrl alone. If you trust the target, make it the baseUrl.',
  unexpected_error: 'The fault is in the application, not in the arguments. Tell the user.',
}

/** The service also sends these when the fault is its own, so the status decides. */
export const isArgumentCode = (
  code: string,
): code is 'invalid_argument' | 'tool_invocation_failed' =>
  code === 'invalid_argument' || code === 'tool_invocation_failed'

export function hintFor(code: string, status: number | undefined): string {
  if (!isArgumentCode(code)) return own(HINTS, code) ?? hintByStatus(status)
  if (status === 400) return 'Fix the arguments; this is not an outage.'
  return status === undefined ? 'Fix the arguments.' : hintByStatus(status)
}

function hintByStatus(status: number | undefined): string {
  if (status === 401) return KEY
  if (status === 404) return 'The tool is gone or switched off, or baseUrl is wrong.'
  if (status === 429) return HINTS.tool_quota_exceeded!
  if (status !== undefined && status >= 500)
    return 'The service or a gateway is failing. Try later.'
  return 'The same call is likely to fail again. Quote the request id when you ask AE about it.'
}

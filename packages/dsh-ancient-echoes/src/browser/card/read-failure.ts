import { FAILURES, type FailureKind } from '../words/failures.ts'

export interface Failure {
  kind: FailureKind
  code?: string
  /** The message for the model, in English or in the service's own words. */
  details?: string
  /** As the SDK writes it: `40 s`, `3 h 5 min`. */
  wait?: string
  status?: number
  requestId?: string
}

/** dsh's own codes for a call that was stopped, or cut off by a restart. */
const HOST_STOPS = ['interrupted', 'ABORTED', 'ABORTED_BEFORE_DISPATCH']
/** How version 0.1.0 logged a stop. */
const OLD_STOP = '[object Object]'

/** dsh logs only the text of a failed call, so this reads back what `formatError` wrote. */
export function readFailure(logged: string, hostCode = ''): Failure {
  const text = logged.replace(/^Error: /, '')
  const [, code, rest = text] = /^([\w.-]+): (.*)$/s.exec(text) ?? []
  if (code === 'stopped' || text === OLD_STOP || HOST_STOPS.includes(hostCode)) {
    return { kind: 'stopped' }
  }

  const ids = text.match(/^(?:status|request_id)=.*$/gm)?.at(-1) ?? ''
  const status = Number(/^status=(\d+)/.exec(ids)?.[1]) || undefined
  const message = rest.split(/\n(?:Fields:|Details: |Wait \d|Hint: |\n)/)[0]!
  // With a status, the message quotes whoever answered, which may be a gateway's page.
  const quotesPage = status !== undefined && /<[!?/a-z]/i.test(message)
  return {
    kind: code ? kindOf(code, status, text) : 'ended_by_dsh',
    code,
    details: quotesPage ? undefined : message,
    wait: /^Wait (.+) before trying again\.$/m.exec(text)?.[1],
    status,
    requestId: /request_id=(.+)/.exec(ids)?.[1],
  }
}

function kindOf(code: string, status: number | undefined, text: string): FailureKind {
  if (status === undefined && code === 'unauthorized') return 'no_key'
  if (status === undefined && code === 'invalid_argument') {
    return /in defaults, |`defaults: /.test(text) ? 'needs_default' : 'refused'
  }
  if (code === 'tool_invocation_failed' && status !== undefined && status >= 500) return 'outage'
  if (Object.hasOwn(FAILURES, code)) return code as FailureKind
  if (status === 401) return 'unauthorized'
  if (status === 404) return 'not_found'
  if (status === 429) return 'tool_quota_exceeded'
  return status !== undefined && status >= 500 ? 'outage' : 'other'
}

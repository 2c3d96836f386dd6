import { clip, durationInWords, namedFields, oneLine, quote } from '@ae/contract'
import { findTool } from '../input/catalogue.ts'
import { AncientEchoesError } from '../errors/error.ts'
import { describeField } from './describe.ts'
import { withoutRepeats } from './repeats.ts'

/** Whatever was thrown, as an error with a code and a hint. */
export function asOurError(thrown: unknown): AncientEchoesError {
  if (thrown instanceof AncientEchoesError) return thrown
  const message = thrown instanceof Error ? oneLine(String(thrown.message), 500) : quote(thrown)
  return new AncientEchoesError('unexpected_error', message, { cause: thrown })
}

/**
 * An error as one text for a model, which sees no properties. With `tool`, it also explains each
 * field that a refusal names.
 */
export function formatError(error: AncientEchoesError, options: { tool?: string } = {}): string {
  const {
    code,
    message,
    hint,
    status,
    requestId,
    retryAfterMs,
    details,
    issues = [],
  } = asOurError(error)
  const input = findTool(options?.tool ?? '')?.input
  const named = new Set(issues.map(({ path }) => path.replace(/\[\d+\]/g, '[]')))
  const fields = (input ? namedFields(input) : []).filter(([path]) => named.has(path))
  const ids = [status && `status=${status}`, requestId && `request_id=${oneLine(requestId, 200)}`]

  const text = [
    `${oneLine(code, 100)}: ${message}`,
    fields.length > 0 &&
      ['Fields:', ...fields.map(([path, field]) => describeField(path, field))].join('\n'),
    details !== undefined && `Details: ${clip(JSON.stringify(details), 1000)}`,
    retryAfterMs !== undefined && `Wait ${durationInWords(retryAfterMs)} before trying again.`,
    `Hint: ${hint}`,
    ids.filter(Boolean).join(' '),
  ]
    .filter(Boolean)
    .join('\n')
  return issues.length > 0 ? withoutRepeats(text) : text
}

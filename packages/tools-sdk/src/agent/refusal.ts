import type { AncientEchoesError } from '../errors/error.ts'
import { isKeyFailure } from '../errors/kind.ts'
import { asAsked } from './as-asked.ts'
import { deadEndLines } from './dead-ends.ts'
import { pageOf } from './describe.ts'
import { formatError } from './format-error.ts'
import { noteLines, warningLines } from './format-result.ts'
import { inspectCall, type ToolCall } from './read-call.ts'
import { withoutRepeats } from './repeats.ts'
import type { Setup } from './setup.ts'

/** A model sees only text, so all that it needs for its next try goes there. */
export function failureText(
  error: AncientEchoesError,
  call: ToolCall | undefined,
  setup: Setup,
): string {
  const { roster, advice, places } = setup
  // A host that throws its own error for a missing key has said in it how to set one.
  if (isKeyFailure(error) && (error.status ?? error.reason))
    return [formatError(error), advice.key].filter(Boolean).join('\n')
  if (!call || !(error.issues || error.status === 400 || error.status === 404))
    return formatError(error)

  const { tool, notes } = call
  const faulty = new Set(error.issues?.map(({ path }) => path.replace(/\[\d+\]/g, '[]')))
  // On demand, the model may never have seen the tool's fields.
  const page = error.issues && roster.callName && pageOf(...asAsked(tool, setup))
  const lines = [
    formatError(error, page ? {} : { tool: tool.name }),
    // Better now than after the corrected call has been spent on them.
    ...warningLines(inspectCall(call, places?.find).warnings),
    ...noteLines(notes),
    ...deadEndLines(error, tool, faulty, setup),
    page && `\n${page}`,
  ]
  return withoutRepeats(lines.filter(Boolean).join('\n'))
}

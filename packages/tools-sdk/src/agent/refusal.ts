import type { AncientEchoesError } from '../errors/error.ts'
import { describeTool } from './describe.ts'
import { formatError } from './format-error.ts'
import { noteLines, warningLines } from './format-result.ts'
import { HOW_TO_LIST, LIBRARY_FIELD } from './libraries.ts'
import { inspectCall, type ToolCall } from './read-call.ts'
import { withoutRepeats } from './repeats.ts'
import type { Setup } from './setup.ts'

/** The same for every call of one user, and unknown to a model: so worth setting as a default. */
const PERSONAL_FIELDS = ['anxing_code', LIBRARY_FIELD]

/** A model sees only text, so all that it needs for its next try goes there. */
export function failureText(
  error: AncientEchoesError,
  call: ToolCall | undefined,
  { roster, defaults, advice }: Setup,
): string {
  if (error.status === 401) return [formatError(error), advice.key].filter(Boolean).join('\n')
  if (!call || !(error.issues || error.status === 400)) return formatError(error)

  const { tool, notes } = call
  const faulty = new Set(error.issues?.map(({ path }) => path))
  // On demand, the model may never have seen the tool's fields.
  const page =
    error.issues && roster.callName && describeTool(tool.name, { defaults: defaults.inForce })
  const lines = [
    formatError(error, page ? {} : { tool: tool.name }),
    // Better now than after the corrected call has been spent on them.
    ...warningLines(inspectCall(call).warnings),
    ...noteLines(notes),
    faulty.has(LIBRARY_FIELD) && HOW_TO_LIST,
    ...PERSONAL_FIELDS.filter((field) => faulty.has(field)).map((field) =>
      advice.setDefault(field),
    ),
    page && `\n${page}`,
  ]
  return withoutRepeats(lines.filter(Boolean).join('\n'))
}

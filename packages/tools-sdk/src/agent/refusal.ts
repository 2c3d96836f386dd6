import { namedFields } from '@ae/contract'
import type { AncientEchoesError } from '../errors/error.ts'
import { isKeyFailure } from '../errors/kind.ts'
import { asAsked } from './as-asked.ts'
import { deadEndLines } from './dead-ends.ts'
import { pageOf } from './describe.ts'
import { errorText, formatError } from './format-error.ts'
import { noteLines, warningLines } from './format-result.ts'
import { inspectCall, type ToolCall } from './read-call.ts'
import { selectorOf, withoutSaid } from './said.ts'
import type { Setup } from './setup.ts'
import { askForName, clockLines, namesWanted } from './shortcuts.ts'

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
  const { issues = [] } = error
  const { warnings } = inspectCall(call, places?.find)
  const names = places ? namesWanted(call, [...issues, ...warnings]) : []
  const looksUp = names.flatMap(({ gives }) => gives.map(selectorOf))
  const [spec, defaults] = asAsked(tool, setup)
  // On demand, the model may never have seen the tool's fields.
  const page =
    issues.length > 0 &&
    roster.callName &&
    pageOf({ ...spec, input: withoutSaid(spec.input, issues) }, defaults)
  const fields = page ? [] : namedFields(withoutSaid(tool.input, issues))
  return [
    errorText(
      error,
      fields.filter(([path]) => !looksUp.includes(path)),
    ),
    ...names.map(askForName),
    ...clockLines(call, issues),
    // Better now than after the corrected call has been spent on them.
    ...warningLines(warnings),
    ...noteLines(notes),
    ...deadEndLines(error, tool, new Set(issues.map(({ path }) => selectorOf(path))), setup),
    page && `\n${page}`,
  ]
    .filter(Boolean)
    .join('\n')
}

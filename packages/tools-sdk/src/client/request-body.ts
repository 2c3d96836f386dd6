import type { Issue } from '@ae/contract'
import { problemOf } from '../messages/for-model.ts'
import { refuse, type Finding } from '../messages/problem.ts'
import { examine } from '../input/check-input.ts'
import { sizeProblem } from '../input/values/size-limit.ts'
import { invalidArgument } from '../errors/error.ts'

/** The JSON to send, and its warnings. It is fixed now, so that a caller may reuse the object while the call is queued. */
export function requestBody(
  tool: string,
  input: unknown,
  validate: boolean,
): { body: string; warnings: Issue[] } {
  const refusal = (findings: Finding[]): Error =>
    invalidArgument(`input for ${tool}`, findings.map(problemOf))
  const excess = validate && sizeProblem(input)
  if (excess) throw refusal(refuse('too_large', '', excess))

  let body: string | undefined
  try {
    body = JSON.stringify(input)
  } catch (error) {
    throw refusal(refuse('not_json', '', { reason: (error as Error).message }))
  }
  if (body === undefined) throw refusal(refuse('not_json', '', {}))

  if (!validate) return { body, warnings: [] }

  // What is checked is what is sent: JSON drops inherited fields, and turns NaN into null.
  const { issues, doubts } = examine(tool, JSON.parse(body))
  if (issues.length > 0) throw refusal(issues)
  return { body, warnings: doubts.map(problemOf) }
}

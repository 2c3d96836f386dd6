import type { Issue } from '@ae/contract'
import { examine } from '../input/check-input.ts'
import { sizeProblem } from '../input/values/size-limit.ts'
import { invalidArgument } from '../errors/error.ts'

/** The JSON to send, and its warnings. It is fixed now, so that a caller may reuse the object while the call is queued. */
export function requestBody(
  tool: string,
  input: unknown,
  validate: boolean,
): { body: string; warnings: Issue[] } {
  const refusal = (issues: Issue[]): Error => invalidArgument(`input for ${tool}`, issues)
  const oversize = validate && sizeProblem(input)
  if (oversize) throw refusal([{ path: '', message: oversize }])

  let body: string | undefined
  try {
    body = JSON.stringify(input)
  } catch (error) {
    throw refusal([
      { path: '', message: `the input cannot be written as JSON: ${(error as Error).message}` },
    ])
  }
  if (body === undefined) throw refusal([{ path: '', message: 'the input must be an object' }])

  if (!validate) return { body, warnings: [] }

  // What is checked is what is sent: JSON drops inherited fields, and turns NaN into null.
  const { issues, doubts } = examine(tool, JSON.parse(body))
  if (issues.length > 0) throw refusal(issues)
  return { body, warnings: doubts.map(({ path, words }) => ({ path, message: words.en })) }
}

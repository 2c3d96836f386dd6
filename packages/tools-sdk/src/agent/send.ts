import type { ToolResult } from '@ae/contract'
import { AncientEchoesError, invalidArgument } from '../errors/error.ts'
import type { Problem } from '../messages/describe-problem.ts'
import { librariesAsResult } from './libraries.ts'
import { inspectCall, type ToolCall } from './read-call.ts'
import type { Setup } from './setup.ts'
import { mistakesMetBy } from './user-defaults.ts'

/**
 * Makes a call that has been read. The client decides what is refused, but only the notes tell
 * what came from a default or a repair, so issues and warnings are worded again with them.
 */
export async function send(
  call: ToolCall,
  signal: AbortSignal | undefined,
  { client, defaults, places }: Setup,
): Promise<ToolResult> {
  const { tool, input, listsLibraries } = call
  if (listsLibraries) return librariesAsResult(await client.listDatasets({ signal }))

  const { issues, warnings } = inspectCall(call, places?.find)
  const refusal = (all: Problem[]): Error => invalidArgument(`input for ${tool.name}`, all)
  const mistakes = mistakesMetBy(tool, input, defaults)
  if (mistakes.length > 0) {
    const others = issues.filter(({ path }) => !mistakes.some((it) => it.path === path))
    throw refusal([...mistakes, ...others])
  }
  try {
    const result = await client.call(tool.name, input, { signal })
    return warnings.length > 0 ? { ...result, warnings } : result
  } catch (error) {
    const wasRefused = error instanceof AncientEchoesError && error.issues && issues.length > 0
    throw wasRefused ? refusal(issues) : error
  }
}

import { formatFacts } from '@ae/tools-sdk'
import { createClient, requireKey } from '../client.ts'
import { EXIT, Refusal, type ExitCode } from '../refusal.ts'
import { readAssignments } from '../request/given.ts'
import { buildRequest, withWarnings } from '../request/request.ts'
import { noSettings } from '../request/settings.ts'
import type { Terminal } from '../terminal.ts'
import { waiting, warningLine } from '../wording.ts'
import { toolNamed } from './find-tool.ts'

export interface CallOptions {
  dryRun?: boolean
  json?: boolean
}

export async function call(
  name: string,
  assignments: string[],
  { dryRun = false, json = false }: CallOptions,
  terminal: Terminal,
): Promise<ExitCode> {
  const tool = toolNamed(name)
  const given = readAssignments(tool, assignments)
  const { input, problems, warnings, facts } = buildRequest(
    tool,
    given,
    noSettings(),
    terminal.locale,
  )
  if (problems.length > 0) {
    throw new Refusal(...new Set(problems.map(({ message }) => terminal.word(message))), {
      en: `Nothing was sent. \`ae tools ${tool.name}\` explains the fields.`,
      zh: `未发送。用 \`ae tools ${tool.name}\` 查看各字段的说明。`,
    })
  }

  if (!json) terminal.tell(`${terminal.word(tool.title)}: ${formatFacts(facts)}`)
  // A result holds its warnings, but an input has no place for them.
  if (!json || dryRun) for (const { message } of warnings) terminal.complain(warningLine(message))

  const print = (value: unknown): void =>
    terminal.result(JSON.stringify(value, undefined, json ? undefined : 2))
  if (dryRun) {
    print(input)
    return EXIT.done
  }
  requireKey()
  const client = createClient({
    onEvent: (event) => event.type === 'wait' && terminal.tell(waiting(event.waitMs)),
  })
  print(withWarnings(await client.call(tool.name as string, input), warnings))
  return EXIT.done
}

import type { Context } from '@deepseek-ai/cordis'
import type { SaveTextSpill, SpillRef } from '@deepseek-ai/dsh-spill'
import type { ToolExecution } from '@deepseek-ai/dsh-tools'

/** Has dsh keep a result that is too long to show. */
export async function spill(ctx: Context, exec: ToolExecution, content: string): Promise<SpillRef> {
  const store = ctx.get('spillStore')
  const sessionId = exec.agent?.session.header.id
  if (!store || !sessionId)
    throw new Error('There is no spill store, or no session to own the file.')

  // Only dsh 0.2 knows `kind`.
  const source: SaveTextSpill['source'] & { kind: 'tool' } = {
    kind: 'tool',
    toolName: exec.name,
    callId: exec.callId,
    label: 'result',
  }
  const suggestedName = `${exec.name}.txt`
  return store.saveText({ owner: { sessionId }, source, suggestedName, content })
}

/** For a model: where it is, and how to read it. */
export const whereIs = ({ locator, retrievalHint }: SpillRef): string =>
  `${locator} (${retrievalHint})`

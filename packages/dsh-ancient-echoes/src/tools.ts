import type { ToolResult } from '@ae/tools-sdk'
import type { RunOptions, RunOutcome, Toolkit } from '@ae/tools-sdk/agent'
import type { Context } from '@deepseek-ai/cordis'
import type { ToolDefinition, ToolExecution, ToolOutputDefinition } from '@deepseek-ai/dsh-tools'
import type { Caller } from './caller.ts'
import { cardMeta } from './card/meta.ts'
import { spill } from './spill.ts'

const RESULT_SCHEMA: ToolOutputDefinition['schema'] = {
  type: 'object',
  properties: {
    api_version: { type: 'string' },
    request_id: { type: 'string' },
    calculation: {
      type: 'object',
      properties: { capability: { type: 'string' }, version: { type: 'string' } },
      additionalProperties: true,
    },
    data: {},
  },
  required: ['api_version', 'request_id', 'calculation', 'data'],
  additionalProperties: false,
}

type Behaviour = Pick<ToolDefinition, 'execute' | 'output' | 'finalizeContent'>
type Run = (args: unknown, options: RunOptions & { signal: AbortSignal }) => Promise<RunOutcome>

/** The toolkit's definitions as dsh registers them. */
export function dshTools(ctx: Context, kit: Toolkit, caller: Caller): ToolDefinition[] {
  return kit.definitions.map((definition) => {
    const { name } = definition
    const run: Run = async (args, { signal, saveWhole }) => {
      const outcome = await caller(signal, (_, signal) =>
        kit.run(name, args, { signal, saveWhole }),
      )
      // dsh knows a failure by a throw, and shows the model only its message.
      if (outcome.isError) throw new Error(outcome.text, { cause: outcome.error })
      return outcome
    }
    const behaviour = name === kit.guideName ? guide(run) : call(ctx, kit, name, run)
    return { ...definition, ...behaviour, isConcurrencySafe: () => true }
  })
}

const guide = (run: Run): Behaviour => ({
  execute: async (args, { signal }) => (await run(args, { signal })).text,
  output: {
    schema: { type: 'string' },
    render: (_, text) => [{ type: 'text', text: String(text) }],
  },
})

function call(ctx: Context, kit: Toolkit, name: string, run: Run): Behaviour {
  const render = (args: unknown, value: unknown): string =>
    kit.render(name, args, value as ToolResult)
  // `render` must be pure, so it cannot name a file. These do, and replace its text at the end.
  const spilled = new WeakMap<ToolExecution, { text: string; where?: string }>()

  return {
    async execute(args, exec) {
      let saving: Promise<string> | undefined
      // A program in Code Mode gets the whole value, and needs no file.
      const saveWhole = exec.parent
        ? undefined
        : (content: string) => (saving = spill(ctx, exec, content))
      const { text, result } = await run(args, { signal: exec.signal, saveWhole })
      if (saving) spilled.set(exec, { text, where: await saving.catch(() => undefined) })

      const { api_version, request_id, calculation, data } = result!
      // dsh refuses -0, which an angle can be. Written as JSON, it is 0.
      return JSON.parse(JSON.stringify({ api_version, request_id, calculation, data }))
    },

    output: {
      schema: RESULT_SCHEMA,
      render: (args, value) => [{ type: 'text', text: render(args, value) }],
      presentationMeta: (args, value) =>
        cardMeta(kit.read(name, args), value as unknown as ToolResult) as typeof value,
    },

    finalizeContent(exec, result) {
      const { text, where } = spilled.get(exec) ?? {}
      if (!text || result.isError) return undefined
      const [block, ...others] = result.content
      const isOurs =
        others.length === 0 &&
        block?.type === 'text' &&
        block.text === render(exec.arguments, result.value)
      if (isOurs) return [{ type: 'text', text }]
      // dsh's own cut, or another plugin, has changed the text. That stands.
      return where
        ? [...result.content, { type: 'text', text: `\nnote: the whole result is in ${where}` }]
        : undefined
    },
  }
}

import type { ToolResult } from '@ae/tools-sdk'
import type { RunOutcome, SaveWhole, Toolkit } from '@ae/tools-sdk/agent'
import type { Context } from '@deepseek-ai/cordis'
import type { SpillRef } from '@deepseek-ai/dsh-spill'
import type { ToolDefinition, ToolExecution, ToolOutputDefinition } from '@deepseek-ai/dsh-tools'
import { cardMeta } from './card/meta.ts'
import type { Parts } from './parts.ts'
import { spill, whereIs } from './spill.ts'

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

/** Registers the toolkit's definitions, and follows the Settings page's changes to them. */
export function addTools(ctx: Context, parts: Parts): void {
  const { settings } = parts
  // By their JSON. dsh 0.2 fails a call whose tool was registered anew, so an unchanged one stays.
  const registered = new Map<string, () => void>()

  settings.onChange = () => {
    const { definitions, guideName } = settings.kit
    const wanted = new Map(definitions.map((it) => [JSON.stringify(it), it]))
    for (const [json, unregister] of registered) {
      if (wanted.delete(json)) continue
      unregister()
      registered.delete(json)
    }
    for (const [json, definition] of wanted) {
      const { name } = definition
      const behaviour = name === guideName ? guide(parts, name) : call(ctx, parts, name)
      const tool = { ...definition, ...behaviour, isConcurrencySafe: () => true }
      registered.set(json, ctx.tools.register(tool))
    }
  }
  settings.onChange()
}

function run(
  { service, settings }: Parts,
  name: string,
  exec: ToolExecution,
  saveWhole?: SaveWhole,
): Promise<RunOutcome & { kit: Toolkit }> {
  return service.fly(exec, async ({ signal }) => {
    await settings.store.opened()
    const { kit } = settings
    const outcome = await kit.run(name, exec.arguments, { signal, saveWhole })
    // dsh knows a failure by a throw.
    if (outcome.isError) throw outcome
    return { ...outcome, kit }
  })
}

const guide = (parts: Parts, name: string): Behaviour => ({
  execute: async (_, exec) => (await run(parts, name, exec)).text,
  output: {
    schema: { type: 'string' },
    render: (_, text) => [{ type: 'text', text: String(text) }],
  },
})

/** What `execute` knows, and dsh's later steps are not given. */
interface Run extends RunOutcome {
  /** The settings may change while a call is out. */
  kit: Toolkit
  /** Set if the text was shortened: the whole, or null if that could not be kept. */
  spilled?: SpillRef | null
}

function call(ctx: Context, parts: Parts, name: string): Behaviour {
  // By the arguments, which dsh hands to every step of one call. `finalizeContent` is the last.
  const runs = new Map<unknown, Run>()
  const kitFor = (args: unknown): Toolkit => runs.get(args)?.kit ?? parts.settings.kit
  const render = (args: unknown, value: unknown): string =>
    kitFor(args).render(name, args, value as ToolResult)

  return {
    async execute(_, exec) {
      let saving: Promise<SpillRef> | undefined
      // A program in Code Mode gets the whole value, and needs no file.
      const saveWhole = exec.parent
        ? undefined
        : (content: string) => (saving = spill(ctx, exec, content)).then(whereIs)
      const outcome = await run(parts, name, exec, saveWhole)
      runs.set(exec.arguments, { ...outcome, spilled: await saving?.catch(() => null) })

      const { api_version, request_id, calculation, data } = outcome.result!
      // dsh refuses -0, which an angle can be. Written as JSON, it is 0.
      return JSON.parse(JSON.stringify({ api_version, request_id, calculation, data }))
    },

    output: {
      schema: RESULT_SCHEMA,
      render: (args, value) => [{ type: 'text', text: render(args, value) }],
      presentationMeta(args, value) {
        const result = value as unknown as ToolResult
        const kit = kitFor(args)
        const { call = kit.read(name, args, result), spilled } = runs.get(args) ?? {}
        return cardMeta(kit, call, result, spilled?.locator) as typeof value
      },
    },

    // `render` must be pure, so it cannot name a file. The run's own text does.
    finalizeContent({ arguments: args }, result) {
      const { text = '', spilled } = runs.get(args) ?? {}
      const rendered = spilled !== undefined && !result.isError && render(args, result.value)
      runs.delete(args)
      if (!rendered) return undefined
      const [block, ...others] = result.content
      const isOurs = others.length === 0 && block?.type === 'text' && block.text === rendered
      if (isOurs) return [{ type: 'text', text }]
      // dsh's own cut, or another plugin, has changed the text. That stands.
      const note = spilled && `\nnote: the whole result is in ${whereIs(spilled)}`
      return note ? [...result.content, { type: 'text', text: note }] : undefined
    },
  }
}

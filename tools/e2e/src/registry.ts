import { Context } from '@deepseek-ai/cordis'
import SystemPrompt from '@deepseek-ai/dsh-system-prompt'
import Tools from '@deepseek-ai/dsh-tools'
import * as built from 'dsh-ancient-echoes'

export interface Registry {
  /** The definitions, as a model gets them. */
  schemas(): unknown[]
  /** Calls a tool as a model would, and gives the text that the model would read. */
  call(name: string, args: unknown): Promise<string>
}

/** dsh's real tool registry in this process, with the built plugin loaded. */
export async function startRegistry(
  config: Partial<built.Config>,
  plugin = built,
): Promise<Registry> {
  const ctx = new Context()
  await ctx.plugin(SystemPrompt)
  await ctx.plugin(Tools)
  await ctx.plugin(plugin, config as built.Config)
  return {
    schemas: () => ctx.tools.schemas(),
    async call(name, args) {
      const { signal } = new AbortController()
      const { content } = await ctx.tools.execute({
        callId: 'call' as never,
        name,
        arguments: args,
        signal,
      })
      return content.map((block) => (block.type === 'text' ? block.text : '')).join('')
    },
  }
}

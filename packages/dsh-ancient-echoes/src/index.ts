import type { Context } from '@deepseek-ai/cordis'
import { createCaller } from './caller.ts'
import { createCommand } from './command.ts'
import type { Config } from './config.ts'
import { guideTool } from './guide.ts'
import { selectTools } from './selection.ts'
import { directTool, onDemandTool } from './tools.ts'

export { Config } from './config.ts'

export const name = 'dsh-ancient-echoes'

// Not `credentials` or `commands`: a profile without them would fail to boot.
export const inject: string[] = ['tools']

export function apply(ctx: Context, config: Config): void {
  const caller = createCaller(ctx, config)
  const definitions = [
    guideTool(config),
    ...(config.tools === 'on-demand' ? [onDemandTool(caller, config)] : []),
    ...selectTools(config.tools).map((tool) => directTool(tool, caller, config)),
  ]
  for (const definition of definitions) ctx.tools.register(definition)

  ctx.inject(['commands'], ({ commands }) => {
    commands.register(
      createCommand(
        ctx,
        config,
        caller,
        definitions.map((it) => it.name),
      ),
    )
  })
}

import { createToolkit } from '@ae/tools-sdk/agent'
import type { Context } from '@deepseek-ai/cordis'
import { adviceFor } from './advice.ts'
import { createCaller, createClient } from './caller.ts'
import { serveCards } from './card/serve-cards.ts'
import { createCommand } from './command.ts'
import { toolkitOptionsOf, type Config } from './config.ts'
import { serveSettings } from './settings/serve-settings.ts'
import { dshTools } from './tools.ts'

export { Config } from './config.ts'

export const name = 'dsh-ancient-echoes'

// Not `credentials` or `commands`: a profile without them would fail to boot.
export const inject: string[] = ['tools']

export function apply(ctx: Context, config: Config): void {
  const client = createClient(ctx, config)
  const caller = createCaller(ctx, client)
  const kit = createToolkit({ client, ...toolkitOptionsOf(config), advice: adviceFor(config) })

  for (const { message } of kit.defaultsIssues) ctx.logger.warn('%s: %s', name, message)
  for (const definition of dshTools(ctx, kit, caller)) ctx.tools.register(definition)

  ctx.inject(['commands'], ({ commands }) => {
    commands.register(createCommand(ctx, config, caller, kit))
  })
  serveCards(ctx, config, kit)
  serveSettings(ctx, config, caller, kit)
}

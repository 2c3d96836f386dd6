import { tools } from '@ae/tools-sdk'
import type { Toolkit } from '@ae/tools-sdk/agent'
import type { Context } from '@deepseek-ai/cordis'
import type { Config } from '../config.ts'
import { serve, type Handlers } from '../serve.ts'
import { CARD_CHANNEL, type CardEndpoints, type Receipts } from './protocol.ts'
import { bareReceipt, inEachLocale, receiptsOf } from './receipts.ts'

const OWN_TOOLS = ['ancient_echoes_guide', 'ancient_echoes_call']

export function serveCards(ctx: Context, { toolPrefix }: Config, kit: Toolkit): void {
  // All of them, since a session may hold calls from before `tools` was changed.
  const names = [...Object.values(tools).map((it) => it.flatName), ...OWN_TOOLS].map(
    (name) => toolPrefix + name,
  )
  const handlers: Handlers<CardEndpoints> = {
    titles: () =>
      Object.fromEntries(names.map((name) => [name, inEachLocale((it) => kit.titleOf(name, it)!)])),
    describe(payload) {
      const { name, args } = Object(payload)
      return describe(kit, String(name), String(args))
    },
  }
  // Neither reads a key nor reaches AE, so cards may work wherever dsh's UI does.
  serve(ctx, CARD_CHANNEL, 'trusted-host', handlers)
}

function describe(kit: Toolkit, name: string, args: string): Receipts | null {
  if (name === kit.guideName) {
    const page = /"tool"\s*:\s*"([^"]*)"/.exec(args)?.[1] ?? ''
    return inEachLocale((it) => bareReceipt(kit.titleOf(name, it)!, kit.titleOf(page, it)))
  }
  const call = kit.read(name, args)
  return call ? receiptsOf(call) : null
}

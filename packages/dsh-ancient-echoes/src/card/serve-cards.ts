import type { Toolkit } from '@ae/tools-sdk/agent'
import type { Context } from '@deepseek-ai/cordis'
import { briefly } from '../failure.ts'
import type { Parts } from '../parts.ts'
import { serve, type Handlers } from '../serve.ts'
import { inEachLocale } from '../words/index.ts'
import { CARD_CHANNEL, type CardEndpoints, type Description } from './protocol.ts'
import { bareReceipt, receiptsOf } from './receipts.ts'

const MOST_PROBLEMS = 50

export function serveCards(ctx: Context, { config, settings, service, activity }: Parts): void {
  const handlers: Handlers<CardEndpoints> = {
    async greet(payload) {
      await activity.set('locale', Object(payload).locale === 'zh' ? 'zh' : 'en')
      return { toolPrefix: config.toolPrefix }
    },
    describe(payload) {
      const { name, args, at } = Object(payload)
      const moment = Number.isFinite(at) ? new Date(at) : undefined
      return describe(settings.kit, String(name), String(args), moment)
    },
    waitOf: (payload) => service.waitOf(String(Object(payload).callId)),
  }
  // None reads a key or reaches AE, so cards may work wherever dsh's UI does.
  serve(ctx, CARD_CHANNEL, 'trusted-host', handlers)
}

async function describe(
  kit: Toolkit,
  name: string,
  args: string,
  at?: Date,
): Promise<Description | null> {
  if (name === kit.guideName) {
    const page = /"tool"\s*:\s*"([^"]*)"/.exec(args)?.[1] ?? ''
    const receipts = inEachLocale((it) =>
      bareReceipt(kit.titleOf(name, it)!, kit.titleOf(page, it)),
    )
    return { receipts, problems: [] }
  }
  await kit.prepare(name, args)
  const call = kit.read(name, args, at)
  if (!call) return null
  const problems = kit.inspect(call).issues.slice(0, MOST_PROBLEMS).map(briefly)
  return { receipts: receiptsOf(kit, call), tool: call.tool.name, problems }
}

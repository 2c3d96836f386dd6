import { startSandbox } from '@ae/sandbox'
import { Context } from '@deepseek-ai/cordis'
import Commands from '@deepseek-ai/dsh-commands'
import Credentials from '@deepseek-ai/dsh-credentials-local'
import SystemPrompt from '@deepseek-ai/dsh-system-prompt'
import Tools from '@deepseek-ai/dsh-tools'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { onTestFinished } from 'vitest'
import * as plugin from '../../src/index.ts'

export const DAY = { date: '2027-05-09' }

/** dsh's real services with the plugin loaded, and a sandbox for it to call. */
export async function startHost(config = {}, { services = false, sandbox: options = {} } = {}) {
  const sandbox = await startSandbox({ quotas: [], ...options })
  const dshHome = mkdtempSync(join(tmpdir(), 'ae-dsh-home-'))
  const ctx = new Context()
  onTestFinished(async () => {
    await ctx.fiber.dispose()
    await sandbox.close()
    rmSync(dshHome, { recursive: true })
  })
  await ctx.plugin(SystemPrompt)
  await ctx.plugin(Tools)
  if (services) {
    await ctx.plugin(Credentials, { dshHome, watch: false })
    await ctx.plugin(Commands)
  }
  const fiber = await ctx.plugin(
    plugin,
    config && { baseUrl: sandbox.url, apiKey: sandbox.key, ...config },
  )
  const log = []
  const agent = { session: { header: { id: 'session-1' }, append: (...event) => log.push(event) } }
  const never = new AbortController().signal

  return {
    ctx,
    fiber,
    sandbox,
    dshHome,
    log,
    names: () => ctx.tools.schemas().map(({ name }) => name),
    definition: (name) => ctx.tools.schemas().find((it) => it.name === name),
    async call(name, args, signal = never) {
      const result = await ctx.tools.execute({
        callId: 'call-1',
        name,
        arguments: args,
        signal,
        agent,
      })
      return { ...result, text: result.content.map(({ text }) => text).join('') }
    },
    command: async (line) => (await ctx.commands.execute(agent, line, [], never))?.result,
  }
}

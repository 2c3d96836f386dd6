import { startSandbox } from '@ae/sandbox'
import { mkdtempSync, realpathSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { onTestFinished } from 'vitest'
import { startScriptedModel } from '../../src/scripted-model.ts'

/** An empty folder outside the checkout. */
export function emptyFolder(onDone = onTestFinished) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'ae-e2e-')))
  onDone(() => rmSync(folder, { recursive: true, force: true }))
  return folder
}

/** A sandbox, and the environment that points a script at it. */
export async function sandboxed(options) {
  const sandbox = await startSandbox({ quotas: [], ...options })
  onTestFinished(sandbox.close)
  return {
    ...sandbox,
    env: { ANCIENT_ECHOES_BASE_URL: sandbox.url, ANCIENT_ECHOES_TOKEN: sandbox.key },
  }
}

/** One headless turn, in which the model makes these moves. */
export async function agentTurn(dsh, moves, env) {
  const model = await startScriptedModel(moves)
  onTestFinished(model.close)
  const output = await dsh.run('go', { ...dsh.environment(model.url), ...env })
  const { messages, tools } = model.requests.at(-1)
  return {
    output,
    prompt: messages[0].content,
    tools: tools.map((tool) => tool.function.name),
    results: messages.filter(({ role }) => role === 'tool').map(({ content }) => content),
  }
}

export const GET_DAY = { tool: 'almanac_get_day', args: { date: '2027年5月9日' } }

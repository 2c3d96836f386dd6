// Walks through the real dsh web UI as a new user would, and saves the README's screenshot.
// It needs Chromium on PATH, or its path in $CHROMIUM.
import { startSandbox } from '@ae/sandbox'
import { tools } from '@ae/tools-sdk'
import { deepStrictEqual } from 'node:assert'
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { chromium } from 'playwright-core'
import { Dsh } from '../dsh.ts'
import { startScriptedModel } from '../scripted-model.ts'
import { pack, ROOT, run } from '../workspace.ts'

const QUESTION = '2027年5月哪天适合结婚？ And chart a woman born 1994-02-30 at 14:05 in Shanghai.'
const MOVES = [
  { tool: 'election_find_good_days', args: { year: 2027, month: 5, activity: '结婚' } },
  {
    tool: 'bazi_calculate_chart',
    args: { ...tools['bazi.calculate_chart'].example, month: 2, day: 30 },
  },
  { say: 'February 1994 had 28 days. Is that birth date lunar? (Scripted model, sandbox data.)' },
]

const folder = mkdtempSync(join(tmpdir(), 'ae-web-'))
const executablePath = process.env.CHROMIUM ?? (await run(folder, ['which', 'chromium'])).trim()
const sandbox = await startSandbox()
const model = await startScriptedModel(MOVES, 'Wedding days, and a chart')
const dsh = new Dsh(folder, 'web')
await dsh.addPlugin(await pack('dsh-ancient-echoes', folder))
dsh.configure({ baseUrl: sandbox.url })

const browser = await chromium.launch({ executablePath })
const server = spawn('dsh', ['web', '--no-open', '--port', '0'], {
  cwd: dsh.cwd,
  env: { ...process.env, ANCIENT_ECHOES_TOKEN: undefined, ...dsh.environment(model.url) },
  stdio: ['ignore', 'pipe', 'inherit'],
  // Its launcher passes no signal on, so the whole group is stopped.
  detached: true,
})
try {
  const [banner] = await once(server.stdout, 'data')
  const page = await browser.newPage({ locale: 'en-US', viewport: { width: 1000, height: 920 } })
  const click = (name: string | RegExp): Promise<void> =>
    page.getByRole('button', { name }).first().click()
  async function enter(text: string): Promise<void> {
    await page.keyboard.type(text, { delay: 15 })
    await page.keyboard.press('Enter')
  }
  async function say(text: string): Promise<void> {
    // dsh redraws its input box after each step, which would swallow the first letters.
    await page.waitForTimeout(3000)
    await page.locator('textarea').click()
    await enter(text)
  }

  await page.goto(/http\S+/.exec(String(banner))![0])
  await click('Continue')
  await click('Choose workspace')
  await click('Edit path')
  await page.keyboard.press('ControlOrMeta+A')
  await enter(dsh.cwd)
  await click(/^Open$/)
  await say(`/ancient-echoes key ${sandbox.key}`)
  await say(QUESTION)
  await say('/ancient-echoes ')
  // In a new session, dsh shows a command's answer only after the first message.
  for (const answer of ['Saved the key', 'February 1994', 'Tools API'])
    await page.getByText(answer).first().waitFor()
  await page.getByRole('button', { name: /Tool call.*election/ }).click()
  deepStrictEqual(
    sandbox.requests.map(({ status }) => status),
    [200],
  )
  await page.screenshot({ path: join(ROOT, 'packages/dsh-ancient-echoes/screenshot.png') })
} finally {
  process.kill(-server.pid!)
  await Promise.all([once(server, 'exit'), browser.close(), sandbox.close(), model.close()])
  rmSync(folder, { recursive: true })
}

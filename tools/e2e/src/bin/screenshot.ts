// Saves the pictures in the plugin's READMEs, from the real dsh web UI.
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { launchChromium } from '../web/browser.ts'
import { ANSWER, QUESTION, storyIn, TWO_CHARTS } from '../web/story.ts'
import { Visit } from '../web/visit.ts'
import { packed, ROOT } from '../workspace.ts'

const PICTURES = [
  ['en', 'screenshot.png'],
  ['zh', 'screenshot.zh.png'],
] as const

const folder = mkdtempSync(join(tmpdir(), 'ae-web-'))
const plugin = packed('dsh-ancient-echoes')
const browser = await launchChromium()
try {
  for (const [locale, name] of PICTURES) {
    const visit = new Visit({ browser, plugin, folder: join(folder, locale), ...storyIn(locale) })
    try {
      await visit.start()
      await visit.saveKey(visit.sandbox.key)
      await visit.page.keyboard.press('Escape')
      await visit.ask(QUESTION[locale], TWO_CHARTS, ANSWER[locale])
      await visit.page.setViewportSize({ width: 1280, height: 1500 })
      await visit.page.locator('.ae-head').last().click()
      await photograph(visit, join(ROOT, 'packages/dsh-ancient-echoes', name))
    } finally {
      await visit.end()
    }
  }
} finally {
  await browser.close()
  rmSync(folder, { recursive: true })
}

/** From the first card to the receipts under the answer. */
async function photograph({ page }: Visit, path: string): Promise<void> {
  await page.mouse.move(0, 0)
  const top = (await page.locator('.ae-card').first().boundingBox())!
  const bottom = (await page.locator('.ae-tail').boundingBox())!
  const margin = 14
  const clip = {
    x: top.x - margin,
    y: top.y - margin,
    width: top.width + 2 * margin,
    height: bottom.y + bottom.height - top.y + 2 * margin,
  }
  await page.screenshot({ path, clip })
}

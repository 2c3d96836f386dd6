import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { beforeAll, expect, onTestFinished } from 'vitest'
import { launchChromium } from '../../src/web/browser.ts'
import { DESKTOP, PHONE, Visit } from '../../src/web/visit.ts'
import { packed } from '../../src/workspace.ts'
import { emptyFolder } from './fixtures.ts'

const SCREENSHOTS = join(import.meta.dirname, '../../screenshots')

/** Each language, and each way to the host half. AE_WEB=every tries all four pairs. */
export const SETUPS = [
  { locale: 'zh', connection: 'later' },
  { locale: 'en', connection: 'rc.8' },
  { locale: 'zh', connection: 'rc.8' },
  { locale: 'en', connection: 'later' },
].slice(0, process.env.AE_WEB === 'every' ? 4 : 2)

/** Gives a function that starts a visit to dsh, with the packed plugin installed, for one test. */
export function useVisits() {
  const plugin = packed('dsh-ancient-echoes')
  let browser
  beforeAll(async () => {
    browser = await launchChromium()
    return () => browser.close()
  })
  return async (options) => {
    const visit = new Visit({ browser, plugin, folder: emptyFolder(), ...options })
    onTestFinished(async ({ task }) => {
      if (task.result.state === 'fail') await shoot(visit, `failed-${task.id}`).catch(() => {})
      await visit.end()
    })
    await visit.start()
    return visit
  }
}

const shoot = ({ page, options }, name) =>
  page.screenshot({ path: join(SCREENSHOTS, `${name}-${options.locale}.png`) })

/** Checks that our parts fit and can be read at each size and in each theme, and saves pictures. */
export async function lookAt(visit, name, part) {
  const { page } = visit
  for (const [device, size] of Object.entries({ phone: PHONE, desktop: DESKTOP })) {
    for (const colorScheme of ['dark', 'light']) {
      await page.setViewportSize(size)
      await page.emulateMedia({ colorScheme })
      await expect.poll(() => part.evaluate(isLightText)).toBe(colorScheme === 'dark')
      await expect.poll(() => page.evaluate(overflowing)).toEqual([])
      await part.scrollIntoViewIfNeeded()
      await shoot(visit, `${name}-${device}-${colorScheme}`)
    }
  }
}

const isLightText = (element) => Number(/\d+/.exec(getComputedStyle(element).color)[0]) > 128

const overflowing = () =>
  [...document.querySelectorAll('.ae')]
    .filter(
      (it) => it.scrollWidth > it.clientWidth || it.getBoundingClientRect().right > innerWidth,
    )
    .map((it) => it.textContent)

/** Waits for an element to show each of these. */
export async function expectText(locator, ...parts) {
  for (const part of parts) await expect.poll(() => locator.innerText()).toMatch(part)
}

/** In Chinese, names may be in Latin letters, but no run of words that makes a phrase. */
export async function expectLanguage({ options }, locator) {
  let text = await locator.innerText()
  // Those are the service's own words.
  for (const quoted of await locator.locator('p.ae-details').allInnerTexts())
    text = text.replace(quoted, '')
  const phrases = text.match(/\b[a-z]+ [a-z]+ [a-z]+\b/gi) ?? []
  expect(phrases).toEqual(
    options.locale === 'zh' ? [] : expect.arrayContaining([expect.any(String)]),
  )
}

/** Opens a card by its place on the page; -1 is the last. */
export async function openCard({ page }, index) {
  const card = page.locator('.ae-card').nth(index)
  await card.locator('.ae-head').click()
  return card
}

/** The file of the visit's one session. */
export const logFileOf = ({ logs }) =>
  join(
    logs,
    readdirSync(logs, { recursive: true }).find((it) => it.endsWith('.jsonl')),
  )

export const logOf = (visit) => readFileSync(logFileOf(visit), 'utf8')

/** After a restart the page is at another port, where it remembers no session. */
export async function reopenSession({ page }) {
  await page
    .getByRole('treeitem')
    .filter({ hasText: /A title|Two charts|两人的八字|Chart her/ })
    .last()
    .click()
}

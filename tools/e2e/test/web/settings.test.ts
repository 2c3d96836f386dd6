import { describe, expect, test } from 'vitest'
import { GET_DAY } from '../support/fixtures.ts'
import { expectText, logOf, lookAt, openCard, useVisits } from '../support/web.ts'

const startVisit = useVisits()

const WORDS = {
  en: {
    noKey: /No usable key is set[^]*Settings › Ancient Echoes/,
    notSet: 'Not set',
    notAKey: 'a key starts with sk- or lxd_',
    saved: /Saved in dsh’s credentials[^]*The next call uses it/,
    list: 'List the libraries',
    wrongKey: 'The key was not accepted',
    remove: 'Remove',
    environment: /ANCIENT_ECHOES_TOKEN in the environment.*wins/,
    unchanged: 'Nothing changed',
  },
  zh: {
    noKey: /还没有可用的密钥[^]*设置 › Ancient Echoes/,
    notSet: '未设置',
    notAKey: '密钥以 sk- 或 lxd_ 开头',
    saved: /保存在 dsh 的凭据中[^]*下一次调用即生效/,
    list: '列出资料库',
    wrongKey: '密钥无效',
    remove: '移除',
    environment: /环境变量 ANCIENT_ECHOES_TOKEN，它优先/,
    unchanged: '未作改动',
  },
}

describe.each(['zh', 'en'])('in %s', (locale) => {
  const words = WORDS[locale]

  test('the Settings page saves, tests and removes a key, and never gets it back', async () => {
    const defaults = { dataset_key: 'classics', anxing_cod: 'C5VUC' }
    const visit = await startVisit({ locale, config: { defaults } })
    const { page, sandbox } = visit
    const received = []
    page.on('response', (it) => received.push(it.text().catch(() => '')))
    const enter = async (text) => {
      await page.locator('.ae-settings input[type=password]').fill(text)
      await page.keyboard.press('Enter')
    }
    const press = (name) => page.getByRole('button', { name, exact: true }).click()

    await visit.ask('Go.', [GET_DAY], 'There is no key.')
    await expectText(await openCard(visit, 0), words.noKey)

    const settings = await visit.settings()
    await expectText(
      settings,
      words.notSet,
      /dataset_key\s+"classics"/,
      /anxing_cod to anxing_code/,
    )
    await enter('<value>')
    await expectText(settings, words.notAKey, words.notSet)
    await enter('sk-revoked')
    await expectText(settings, words.saved)
    expect(sandbox.requests).toEqual([])
    await press(words.list)
    await expectText(settings, words.wrongKey)

    await enter(` \`ANCIENT_ECHOES_TOKEN=${sandbox.key}\` `)
    await settings.locator('.ae-failure').waitFor({ state: 'detached' })
    await press(words.list)
    await expectText(settings.locator('.ae-data'), 'classics')
    await lookAt(visit, 'settings', settings)

    await page.keyboard.press('Escape')
    await visit.ask('Again.', [GET_DAY], 'It worked.')
    expect(sandbox.requests.map(({ status }) => status)).toEqual([401, 200, 200])

    await visit.settings()
    await press(words.remove)
    await expectText(settings, words.notSet)

    const answers = (await Promise.all(received)).join('\n')
    expect(answers).toContain('"keyOrigin":"store"')
    const elsewhere = [await page.content(), logOf(visit), JSON.stringify(visit.model.requests)]
    expect([answers, ...elsewhere].filter((it) => it.includes(sandbox.key))).toEqual([])

    // The page follows a corrected config, with no restart.
    visit.configure({ defaults: { anxing_code: 'C5VUC' } })
    const reopened = async () => {
      await page.keyboard.press('Escape')
      await visit.press('settings')
      await press('Ancient Echoes')
      await settings.locator('section, .ae-problem').first().waitFor()
      return settings.innerText()
    }
    await expect.poll(reopened).toMatch(/anxing_code\s+"C5VUC"/)

    await visit.restart({ env: { ANCIENT_ECHOES_TOKEN: sandbox.key } })
    await expectText(await visit.settings(), words.environment)
    await enter('sk-another')
    await expectText(settings, words.unchanged)
  })
})

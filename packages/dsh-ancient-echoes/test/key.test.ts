import { createLaunchEnvironmentSnapshot } from '@deepseek-ai/dsh-launch-environment'
import { mkdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test, vi } from 'vitest'
import manifest from '../package.json' with { type: 'json' }
import { expectChinese } from './support/draw.ts'
import { DAY, startHost } from './support/host.ts'

const keySentBy = async ({ call, sandbox }) => {
  await call('almanac_get_day', DAY)
  return sandbox.requests.at(-1).headers.authorization.replace('Bearer ', '')
}

describe('the key', () => {
  test('when missing, is asked for by name before any request', async () => {
    vi.stubEnv('ANCIENT_ECHOES_TOKEN', 'sk-not-the-configured-name')
    const { call, sandbox } = await startHost({ apiKey: '', apiKeyRef: 'MY_AE_KEY' })
    expect((await call('almanac_get_day', DAY)).text).toMatch(
      /unauthorized: [^]*Settings > Ancient Echoes.*MY_AE_KEY=<key> in \$DSH_HOME\/\.env/,
    )
    expect(sandbox.requests).toEqual([])
  })

  test('is looked up on every call: the credentials, the launch environment, the process', async () => {
    const host = await startHost({ apiKey: '' }, { services: true })
    for (const key of ['sk-stored', 'sk-rotated']) {
      await host.ctx.credentials.set('ANCIENT_ECHOES_TOKEN', key)
      expect(await keySentBy(host)).toBe(key)
    }

    const bare = await startHost({ apiKey: '' })
    vi.stubEnv('ANCIENT_ECHOES_TOKEN', 'sk-process')
    expect(await keySentBy(bare)).toBe('sk-process')
    const layer = { source: 'user-env', values: { ANCIENT_ECHOES_TOKEN: 'sk-launch' } }
    bare.ctx.provide('launchEnvironment', createLaunchEnvironmentSnapshot([layer]))
    expect(await keySentBy(bare)).toBe('sk-launch')
  })

  test('in the config comes first', async () => {
    const host = await startHost({ apiKey: 'sk-config' }, { services: true })
    expect((await host.command('/ancient-echoes key sk-stored')).text).toContain(
      'another key comes first. The key in use is apiKey',
    )
    expect(await keySentBy(host)).toBe('sk-config')
  })
})

describe('/ancient-echoes', () => {
  test('shows the version, the tools and where the key is from', async () => {
    const { command } = await startHost({ apiKey: '' }, { services: true })
    const { text } = await command('/ancient-echoes')
    expect(text).toContain(`dsh-ancient-echoes ${manifest.version}`)
    expect(text).toMatch(/key: Not set[^]*almanac_get_day/)
    await command('/ancient-echoes key sk-saved')
    expect((await command('/ancient-echoes')).text).toContain('saved in dsh’s credentials')
  })

  test.each([
    'sk-secret',
    '"sk-secret"',
    '<sk-secret>',
    ' Bearer sk-secret ',
    '`sk-secret`',
    '```sk-secret```',
    '“sk-secret”\u200b',
    'ANCIENT_ECHOES_TOKEN=sk-secret',
    '`export MY_KEY="sk-secret"`',
    'ANCIENT_ECHOES_TOKEN: sk-secret',
  ])('key %s saves it, unlogged', async (typed) => {
    const host = await startHost({ apiKey: '' }, { services: true })
    expect((await host.command(`/ancient-echoes key ${typed}`)).kind).toBe('success')
    await host.command('/ancient-echoes')
    expect(readFileSync(join(host.dshHome, '.credentials.yaml'), 'utf8')).toBe(
      'ANCIENT_ECHOES_TOKEN: sk-secret\n',
    )
    expect(host.log).toHaveLength(4)
    expect(JSON.stringify(host.log)).not.toContain('secret')
  })

  test.each(['sk-secret', 'key', 'key sk-secret 密'])(
    '%s is an error that repeats nothing',
    async (typed) => {
      const { command, log } = await startHost({}, { services: true })
      expect((await command(`/ancient-echoes ${typed}`)).kind).toBe('error')
      expect(JSON.stringify(log)).not.toContain('secret')
    },
  )

  test.each(['<value>', 'delete', 'remove it', 'NAME=', 'xsk-1', 'sk-a sk-b'])(
    'key %s leaves a working key alone, and points to the Settings page',
    async (typed) => {
      const host = await startHost({ apiKey: '' }, { services: true })
      await host.command('/ancient-echoes key lxd_working=')
      expect(await host.command(`/ancient-echoes key ${typed}`)).toMatchObject({
        kind: 'error',
        text: expect.stringMatching(/starts with sk- or lxd_.*Settings › Ancient Echoes/),
      })
      expect(await keySentBy(host)).toBe('lxd_working=')
    },
  )

  test.each([
    ['', /No key is set now/],
    ['sk-config', /another is set.*apiKey in the plugin’s config/],
  ])('key remove removes it, and with apiKey %j says what is left', async (apiKey, left) => {
    const { command, ctx } = await startHost({ apiKey }, { services: true })
    await command('/ancient-echoes key sk-saved')
    expect(await command('/ancient-echoes key Remove')).toMatchObject({
      kind: 'success',
      text: expect.stringMatching(left),
    })
    expect(await ctx.credentials.resolve('ANCIENT_ECHOES_TOKEN')).toBeUndefined()
  })

  test.each(['sk-new', 'remove'])("key %s says why the environment's key stays", async (typed) => {
    vi.stubEnv('ANCIENT_ECHOES_TOKEN', 'sk-process')
    const host = await startHost({ apiKey: '' }, { services: true })
    expect(await host.command(`/ancient-echoes key ${typed}`)).toMatchObject({
      kind: 'error',
      text: expect.stringContaining('ANCIENT_ECHOES_TOKEN in the environment'),
    })
    expect(await keySentBy(host)).toBe('sk-process')
  })

  test.each(['sk-GO****abcd', 'sk-…', 'sk-GO...abcd', 'sk-GO••••abcd'])(
    'the masked key %s leaves a working one alone',
    async (typed) => {
      const host = await startHost({ apiKey: '' }, { services: true })
      await host.settings('saveKey', 'sk-working')
      expect(await host.settings('saveKey', typed)).toBe('masked')
      expect(await keySentBy(host)).toBe('sk-working')
    },
  )

  test.each(['en', 'zh'])('names, in %s, the file that dsh could not write', async (locale) => {
    const host = await startHost({ apiKey: '' }, { services: true, locale })
    mkdirSync(join(host.dshHome, '.credentials.yaml'))
    const { kind, text } = await host.command('/ancient-echoes key sk-secret')
    expect([kind, text]).toEqual(['error', expect.stringContaining('.credentials.yaml')])
    expect(text).not.toMatch(/secret|\blog\b|日志/)
  })

  test('speaks the language of the page, in its description too', async () => {
    const config = { apiKey: '', defaults: { anxing_cod: 'C5VUC' } }
    const host = await startHost(config, { services: true, locale: 'zh' })
    const lines = ['', 'datasets', 'help', 'key 1', 'key sk-wrong', 'datasets', '', 'key remove']
    for (const line of lines) expectChinese((await host.command(`/ancient-echoes ${line}`)).text)
    const description = () => host.ctx.commands.list({})[0].description
    expectChinese(description())
    await host.card('greet', { locale: 'en' })
    expect(description()).toContain('show the status')
  })

  test('lists the defaults in force, and the mistakes with their fixes', async () => {
    const defaults = { dataset_key: 'mine', anxing_code: 12345, apiKey: 'sk-secret' }
    const { text } = await (
      await startHost({ defaults }, { services: true })
    ).command('/ancient-echoes')
    expect(text).toMatch(/^Defaults: dataset_key: "mine"$/m)
    expect(text).toMatch(/^Mistake: .*anxing_code: "12345"/m)
    expect(text).not.toContain('secret')
  })

  test('datasets lists the libraries, and the command goes when the plugin does', async () => {
    const { command, fiber } = await startHost({}, { services: true })
    expect((await command('/ancient-echoes datasets')).text).toBe('classics')
    await fiber.dispose()
    expect(await command('/ancient-echoes')).toBeUndefined()
  })
})

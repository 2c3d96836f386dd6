import { tools } from '@ae/tools-sdk'
import SpillStore from '@deepseek-ai/dsh-spill-local'
import * as spillPolicy from '@deepseek-ai/dsh-spill-policy'
import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { startHost } from './support/host.ts'

const books = (length) =>
  Array.from({ length: 20 }, (_, at) => ({
    source: `book ${at}`,
    text: String.fromCodePoint(0x4e00 + at).repeat(length),
  }))

/** A search in dsh with its own cap of 50,000 bytes, and a store that works, fails or is absent. */
async function search(data, config = {}, store = 'working') {
  const host = await startHost(config, { sandbox: { data: () => data } })
  const root = join(host.dshHome, 'spill')
  if (store === 'failing') writeFileSync(root, 'a file where the folder should be')
  if (store !== 'absent') await host.ctx.plugin(SpillStore, { root })
  await host.ctx.plugin(spillPolicy, { maxInlineBytes: 50_000 })
  const result = await host.call('lingxi_rag_search', tools['lingxi.rag_search'].example)
  return { ...result, root, file: / is in (\S+\.txt) /.exec(result.text)?.[1] }
}

const dataIn = (text) => JSON.parse(text.slice(text.indexOf('\n[')))
const savedIn = (file) => JSON.parse(readFileSync(file, 'utf8').replaceAll('\n', ''))

test.each([1000, 5000])(
  'twenty passages of %i characters keep their own sources, and are saved whole',
  async (length) => {
    const { text, value, file } = await search(books(length))
    expect(Buffer.byteLength(text)).toBeLessThanOrEqual(49_000)
    expect(dataIn(text).map(({ source, text }) => [source, text[0]])).toEqual(
      books(1).map(Object.values),
    )
    expect(value.data).toEqual(books(length))
    expect(savedIn(file)).toEqual(value)
    expect(readFileSync(file, 'utf8')).not.toMatch(/^.{2001}/m)
  },
)

test('past what a card holds, it names the file with the rest', async () => {
  const { meta, value } = await search(books(20_000))
  expect(meta.isShortened).toBe(true)
  expect(savedIn(meta.wholeAt)).toEqual(value)
})

test('a result that fits is stored nowhere', async () => {
  const { text, root } = await search(books(500))
  expect(dataIn(text)).toEqual(books(500))
  expect(existsSync(root)).toBe(false)
})

test('a program in Code Mode gets the whole value, so nothing is stored for it', async () => {
  const host = await startHost({}, { sandbox: { data: () => books(5000) } })
  const root = join(host.dshHome, 'spill')
  await host.ctx.plugin(SpillStore, { root })
  const { value } = await host.ctx.tools.execute({
    callId: 'call-1',
    name: 'lingxi_rag_search',
    arguments: tools['lingxi.rag_search'].example,
    signal: new AbortController().signal,
    agent: { session: { header: { id: 'session-1' } } },
    parent: Symbol('run_code'),
  })
  expect([value.data, existsSync(root)]).toEqual([books(5000), false])
})

test.each(['absent', 'failing'])(
  'with the store %s, the call says what is missing',
  async (store) => {
    const { isError, text, value } = await search(books(5000), {}, store)
    expect([isError, value.data]).toEqual([false, books(5000)])
    expect(text).toMatch(/could not be saved[^]*more characters left out/)
    expect(Buffer.byteLength(text)).toBeLessThanOrEqual(49_000)
  },
)

test.each([
  [{ maxResultChars: 60_001 }, true],
  [{ maxResultChars: 60_000 }, false],
  [{ maxResultChars: 80_000, maxResultBytes: 49_000 }, false],
  [{ maxResultBytes: 70_000 }, true],
])('with %j, 60,000 bytes pass our caps: %s', async (config, isWhole) => {
  const { text } = await search(books(1000), config, 'absent')
  expect(text.includes('left out')).toBe(!isWhole)
})

test("past a raised cap, dsh's own cut stands, and the whole result is still named", async () => {
  const { text, file } = await search(books(5000), { maxResultChars: 80_000 })
  expect(text).toContain('Full formatted result stored at')
  expect(savedIn(file).data).toEqual(books(5000))
})

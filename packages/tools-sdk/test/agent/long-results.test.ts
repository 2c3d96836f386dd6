import fc from 'fast-check'
import { expect, test, vi } from 'vitest'
import { formatResult, shortenJson } from '../../src/agent/index.ts'
import { tools } from '../../src/index.ts'
import { dataIn, startKit } from '../support/toolkit.ts'

const SEARCH = ['lingxi_rag_search', tools['lingxi.rag_search'].example]
const bytesOf = (text) => Buffer.byteLength(text)

/** Each book repeats a character of its own, so text under another's name would show. */
const books = (length) =>
  Array.from({ length: 20 }, (_, at) => ({
    text: String.fromCodePoint(0x4e00 + at).repeat(length),
    source: `book ${at}`,
  }))

const kitGiving = async (data, options) =>
  (await startKit(options, { sandbox: { data: () => data } })).kit

test('there is a cap in characters by default, and none in bytes', async () => {
  expect(dataIn((await (await kitGiving(books(2500))).run(...SEARCH)).text)).toEqual(books(2500))
  expect((await (await kitGiving(books(5000))).run(...SEARCH)).text.length).toBeLessThanOrEqual(
    60_000,
  )
})

test('under a cap in bytes, the room is used and every passage keeps its own source', async () => {
  const kit = await kitGiving(books(1000), { maxResultBytes: 49_000 })
  const { text, result } = await kit.run(...SEARCH)
  expect(bytesOf(text)).toBeLessThanOrEqual(49_000)
  expect(bytesOf(text)).toBeGreaterThan(47_000)
  expect(dataIn(text)).toEqual(
    books(1).map(({ text, source }) => ({
      text: expect.stringMatching(RegExp(`^${text}{700,}(… \\d+ more characters left out)?$`)),
      source,
    })),
  )
  expect(result.data).toEqual(books(1000))
})

test('any data keeps to both caps, as valid JSON, and is whole if it fits', () => {
  const data = fc
    .tuple(
      fc.jsonValue({ stringUnit: 'binary' }),
      fc.nat(60),
      fc.constantFrom('a', '命', '𠮷'),
      fc.nat(2000),
    )
    .map(([value, copies, char, length]) => [Array(copies).fill(value), char.repeat(length)])
  const cap = fc.integer({ min: 100, max: 9000 })
  const property = fc.property(data, cap, cap, (data, maxChars, maxBytes) => {
    const result = { api_version: '1', request_id: 'r', calculation: {}, data }
    const [whole, text] = [{}, { maxChars, maxBytes }].map((caps) =>
      formatResult('t', result, caps),
    )
    expect(text.length).toBeLessThanOrEqual(maxChars)
    expect(bytesOf(text)).toBeLessThanOrEqual(maxBytes)
    expect(text === whole).toBe(whole.length <= maxChars && bytesOf(whole) <= maxBytes)
    expect(() => dataIn(text)).not.toThrow()
    expect(bytesOf(shortenJson(data, { maxBytes }))).toBeLessThanOrEqual(maxBytes)
  })
  fc.assert(property, { seed: 49, numRuns: 400 })
})

test('a shortened result is saved whole, in short lines, and the text says where', async () => {
  const data = [...books(5000), { text: '𠮷"\na'.repeat(3000) }]
  const saveWhole = vi.fn(async () => '/results/1.txt')
  const kit = await kitGiving(data, { maxResultBytes: 49_000 })
  const { text, result } = await kit.run(...SEARCH, { saveWhole })
  expect(text).toMatch(/^note: the whole result.* \/results\/1\.txt$/m)
  expect(bytesOf(text)).toBeLessThanOrEqual(49_000)

  const lines = saveWhole.mock.calls[0][0].split('\n')
  expect(lines.filter((line) => line.length > 2000 || !line.isWellFormed())).toEqual([])
  expect(JSON.parse(lines.join(''))).toEqual(result)
})

test('a result that fits is not saved, and a store that fails costs no call', async () => {
  const saveWhole = vi.fn(() => Promise.reject(new Error('disk full')))
  await (await kitGiving(books(10))).run(...SEARCH, { saveWhole })
  expect(saveWhole).not.toHaveBeenCalled()

  const { isError, text } = await (await kitGiving(books(5000))).run(...SEARCH, { saveWhole })
  expect(isError).toBe(false)
  expect(text).toMatch(/^note: the rest could not be saved[^]*more characters left out/m)
})

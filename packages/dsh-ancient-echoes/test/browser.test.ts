// What needs no browser. tools/e2e/test/web drives the real one.
import { AncientEchoesError, formatError } from '@ae/tools-sdk'
import { createElement } from 'react'
import { renderToStaticMarkup } from 'react-dom/server'
import { describe, expect, test } from 'vitest'
import { HINTS } from '../../tools-sdk/src/errors/hints.ts'
import { FailureNotice } from '../src/browser/card/failure.tsx'
import { readFailure } from '../src/browser/card/read-failure.ts'
import { Data } from '../src/browser/data/data.tsx'
import * as browserHalf from '../src/browser/index.ts'
import { birthsByTurn, TurnReceipts } from '../src/browser/turn-receipts.tsx'
import { LocaleContext } from '../src/browser/words/locale.ts'
import { fitForPage } from '../src/card/meta.ts'
import { startHost } from './support/host.ts'

const draw = (component, props, locale = 'en') =>
  renderToStaticMarkup(
    createElement(LocaleContext.Provider, { value: locale }, createElement(component, props)),
  )
const logged = (...args) => `Error: ${formatError(new AncientEchoesError(...args))}`

describe('a failure', () => {
  test.each(Object.keys(HINTS))('%s has words of its own in Chinese', (code) => {
    const failure = readFailure(logged(code, 'No.', { status: 400 }))
    expect(failure.kind).toBe(code)
    expect(draw(FailureNotice, { failure }, 'zh')).toMatch(
      /<strong>\p{sc=Han}[^<]*<\/strong><p>\p{sc=Han}/u,
    )
  })

  test.each([
    ['http_401', 401, 'unauthorized'],
    ['http_404', 404, 'not_found'],
    ['tool_not_found', 404, 'not_found'],
    ['http_429', 429, 'tool_quota_exceeded'],
    ['http_503', 503, 'outage'],
    ['tool_invocation_failed', 500, 'outage'],
    ['constructor', 418, 'other'],
    ['unauthorized', undefined, 'no_key'],
    ['invalid_argument', undefined, 'refused'],
  ])('%s with the status %s is read as %s', (code, status, kind) => {
    expect(readFailure(logged(code, 'No.', { status })).kind).toBe(kind)
  })

  test('is read back from its text', () => {
    const facts = { status: 429, requestId: 'req 1', retryAfterMs: 40_000, details: { a: 1 } }
    expect(readFailure(logged('tool_quota_exceeded', 'One.\nTwo.', facts))).toEqual({
      kind: 'tool_quota_exceeded',
      code: 'tool_quota_exceeded',
      details: 'One.\nTwo.',
      wait: '40 s',
      status: 429,
      requestId: 'req 1',
    })
  })

  test.each([
    ['http_502', 'HTTP 502: <!DOCTYPE html><title>Bad gateway</title>', 502],
    ['invalid_response', 'Expected JSON, but got: <HTML>Sign in', 200],
  ])("%s does not show a gateway's page", (code, message, status) => {
    expect(readFailure(logged(code, message, { status })).details).toBeUndefined()
  })

  test.each([{}, { anxing_cod: 'C5VUC' }])(
    'points to defaults when they are %j',
    async (defaults) => {
      const host = await startHost({ defaults })
      const { text } = await host.call('ziwei_calculate_chart', {})
      expect(readFailure(text).kind).toBe('needs_default')
    },
  )

  test("that dsh itself ended is a stop, and any other of dsh's keeps its text", () => {
    expect(readFailure('Error: tool call aborted', 'ABORTED').kind).toBe('stopped')
    expect(readFailure('Error: the user said no')).toMatchObject({
      kind: 'ended_by_dsh',
      details: 'the user said no',
    })
  })
})

describe('a result', () => {
  const layoutOf = (value, isShortened = false, locale = 'en') =>
    draw(Data, { value, isShortened }, locale)

  test.each([
    ['like objects', [{ a: 1, b: 2 }, { a: 3 }], /<table>.*>a<.*>b<.*>1<.*>2<.*>3</],
    ['named like objects', { x: { a: 1 }, y: { a: 2 } }, /scope="row">x<.*scope="row">y</],
    ['unlike objects', [{ a: 1 }, { b: 2 }], /ae-items.*<dt>a<.*<dt>b</],
    ['words', ['甲', 0, false, null], /ae-chips.*甲.*>0<.*no.*—/],
    ['paragraphs', 'One.\r\n\r\nTwo.', /<p>One\.<\/p><p>Two\.<\/p>/],
    ['nothing', { list: [], map: {}, text: '' }, /(>empty<.*){3}/],
    ['a bare number', 0, />0</],
    [
      'inherited names',
      JSON.parse('[{"__proto__":1,"constructor":2},{"__proto__":3}]'),
      />3<\/td><td[^>]*><\/td>/,
    ],
  ])('lays out %s', (_, value, layout) => {
    expect(layoutOf(value)).toMatch(layout)
  })

  test("translates each of the shortener's marks, and takes no other text for one", () => {
    const mark = fitForPage(Array(50_000).fill({ id: 0 })).value.at(-1)
    const text = fitForPage('甲'.repeat(50_000)).value.slice(-60)
    const members = Object.entries(fitForPage({ ...Array(50_000).fill(0) }).value).slice(-3)
    const cuts = [[{ id: 1 }, { id: 2 }, mark], text, Object.fromEntries(members)]
    for (const cut of cuts) {
      expect(layoutOf(cut, true, 'zh')).toMatch(/另有 \d+ [项字]已省略/)
      expect(layoutOf(cut, false, 'zh')).toContain('left out')
    }
    expect(layoutOf(cuts[0], true)).toContain('<table>')
  })
})

describe('under the answer', () => {
  test('a birth that several calls sent is shown once, with all its warnings', () => {
    const call = (births, warnings) => ({ en: { births, warnings } })
    const calls = [call(['Her'], ['One']), call(['Her'], ['One', 'Two']), call(['Her', 'Him'], [])]
    const html = draw(TurnReceipts, { turn: { data: new Map([['ancient-echoes', calls]]) } })
    expect(html.match(/Her|Him|One|Two/g)).toEqual(['Her', 'One', 'Two', 'Him'])
  })

  test.each([undefined, null, 7, { ae: 1 }, { ae: 1, receipts: { en: null } }, { ae: 2 }])(
    'the meta %j is passed over without a throw',
    (meta) => {
      const event = { type: 'tool/result', surfaceOp: 'append', data: { turn: 1, meta } }
      expect(birthsByTurn.match(event)).toBeNull()
    },
  )
})

test("nothing runs outside ctx.inject, where a fault would take down dsh's UI", () => {
  const features = []
  browserHalf.apply({ inject: (services) => features.push(services) })
  expect(Object.keys(browserHalf)).toEqual(['apply'])
  expect(features).toContainEqual(['slots', 'locale', 'connection'])
})

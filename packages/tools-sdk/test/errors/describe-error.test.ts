import { expect, test, vi, onTestFinished } from 'vitest'
import { HINTS } from '../../src/errors/hints.ts'
import { AncientEchoes, AncientEchoesError, describeError, tools } from '../../src/index.ts'
import { DAY, failureOf, KEY, ok, refuse, send, serve, stall, tooMany } from '../support/servers.ts'

const inChinese = (error, host?) => Object.values(describeError(error, 'zh', host)).join('|')
const failureWith = async (reply, options = {}) =>
  failureOf((await serve([reply], { maxRetries: 0, ...options })).ae.almanac.getDay(DAY))

test.each([...Object.keys(HINTS), 'http_502', 'http_404', 'new_code'])(
  '%s has a cause and a next step in each language, and none of its English message',
  (code) => {
    const status = Number(code.slice(5)) || 400
    const error = new AncientEchoesError(code, 'Some English words', { status })
    for (const part of Object.values(describeError(error, 'zh'))) {
      expect(part).toMatch(/\p{sc=Han}/u)
      expect(part).not.toMatch(/[a-z]+ [a-z]+ [a-z]+/)
    }
    for (const part of Object.values(describeError(error, 'en'))) expect(part).toMatch(/^[ -~]+$/)
    expect(describeError(JSON.parse(JSON.stringify(error)), 'zh')).toEqual(
      describeError(error, 'zh'),
    )
  },
)

test('only a call that went out may have counted', async () => {
  const late = await failureWith(stall, { timeoutMs: 50 })
  expect(late.sent).toBeUndefined()
  expect(inChinese(late)).toContain('可能已计入')

  const slowKey = (ms) => () => new Promise((resolve) => setTimeout(resolve, ms, KEY))
  const { ae, requests } = await serve([ok], { apiKey: slowKey(330), timeoutMs: 600 })
  const billed = await failureOf(ae.call('lingxi.rag_query', tools['lingxi.rag_query'].example))
  const keyless = await failureWith(ok, { apiKey: slowKey(100), timeoutMs: 20 })
  expect(requests).toHaveLength(0)
  for (const error of [billed, keyless]) {
    expect(error).toMatchObject({ code: 'timeout', sent: false })
    expect(inChinese(error)).toContain('没有发出')
    expect(inChinese(error) + error.hint).not.toMatch(/可能|may/)
  }
})

test('a spent quota ends at a clock time, whenever that is read', async () => {
  vi.useFakeTimers({ toFake: ['Date'], now: new Date(2027, 4, 8, 20, 54, 30) })
  onTestFinished(() => void vi.useRealTimers())
  const logged = JSON.stringify(await failureWith(tooMany('11100')))
  vi.setSystemTime(new Date(2027, 5, 1))
  expect(inChinese(JSON.parse(logged))).toContain('2027年5月9日 00:00')
  expect(inChinese({ code: 'tool_quota_exceeded', retryAfterMs: 11_100_000 })).toContain(
    '3 小时 5 分钟',
  )
})

test.each([
  [{ data: { reason: '安星码无效' } }, '安星码无效'],
  [{ data: '安星码无效' }, '安星码无效'],
  [{ data: { errors: [{ hour: '过大' }] } }, 'hour: 过大'],
  [{ message: 'hour 必须 <24 或 <empty>' }, 'hour 必须 <24 或 <empty>'],
])("the service's own reason in %j is shown", async (extra, reason) => {
  const error = await failureWith(refuse(400, 'tool_invocation_failed', {}, extra))
  expect(describeError(error, 'zh').cause).toContain(reason)
})

test("a gateway's page is not", async () => {
  expect(inChinese(await failureWith(send(418, '<html>Teapot</html>')))).not.toContain('Teapot')
})

test('a fault of the service is not put down to the input', async () => {
  expect(inChinese(await failureWith(refuse(500, 'tool_invocation_failed')))).toContain(
    '与你的输入无关',
  )
})

test('a wrong key is mended where it came from', async () => {
  const host = { setKey: '请在设置中保存。' }
  expect(inChinese(await failureWith(refuse(401, 'unauthorized')), host)).toContain(host.setKey)

  vi.stubEnv('ANCIENT_ECHOES_TOKEN', KEY)
  onTestFinished(() => void vi.unstubAllEnvs())
  const advice = inChinese(
    await failureWith(refuse(401, 'unauthorized'), { apiKey: undefined }),
    host,
  )
  expect(advice).toMatch(/密钥无效.*环境变量 ANCIENT_ECHOES_TOKEN/)
  expect(advice).not.toContain('保存')
})

test('a failed connection says how it failed', async () => {
  const cause = Object.assign(new Error('no such host'), { code: 'ENOTFOUND' })
  const fetch = () => Promise.reject(new TypeError('fetch failed', { cause }))
  const ae = new AncientEchoes({ apiKey: KEY, fetch, maxRetries: 0 })
  expect(inChinese(await failureOf(ae.almanac.getDay(DAY)))).toContain('域名解析失败')
})

test("anything else that was thrown is the program's fault", () => {
  const thrown = Object.assign(new Error('No file'), { code: 'ENOENT' })
  expect(describeError(thrown, 'zh').cause).toBe('程序自身出错')
})

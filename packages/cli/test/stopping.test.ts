import { listen } from '@ae/sandbox'
import { existsSync } from 'node:fs'
import { json } from 'node:stream/consumers'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { BAZI, desk, IN_CHINA, pointAt, service, startAe } from './support/ae.ts'

describe('stopping', () => {
  /** A service that answers each call as told. */
  async function scripted(reply) {
    let calls = 0
    const server = await listen((_, response) => {
      const answer = (status = 200, body = {}) =>
        response.writeHead(status).end(
          JSON.stringify({
            success: status === 200,
            api_version: '1.3.0',
            request_id: 'r',
            data: {},
            ...body,
          }),
        )
      reply(++calls, answer)
    })
    onTestFinished(server.close)
    pointAt(server.url, 'sk-test')
  }

  test("at the end of the day's quota says how many remain, and when to come back", async () => {
    await service({ quotas: [{ calls: 1, perMs: 86_400_000 }] })
    const { run, results } = desk()
    const { code, stderr } = await run(BAZI, ...IN_CHINA)
    expect(stderr).toMatch(/2 left: run this again in 2[34] h \d+ min, from .*\d\d:\d\d/)
    expect([code, results().length]).toEqual([1, 1])
  })

  test('is not caused by one row that the service turns down', async () => {
    await scripted((call, answer) =>
      call === 2 ? answer(400, { code: 'invalid_argument', message: 'No\u009b2J' }) : answer(),
    )
    const { run, results } = desk()
    const { code, stderr } = await run(BAZI, ...IN_CHINA)
    expect(stderr).toMatch(/Line 3: .*No[^]*1 left/)
    expect(stderr).not.toContain('\u009b')
    expect([code, results().map(({ client }) => client)]).toEqual([1, ['王芳', '陈静']])
  })

  const TEN = `date\n${Array.from({ length: 10 }, (_, at) => `2027-05-1${at}`).join('\n')}`

  /** Fails the rows of these days, and gives the days of each run's calls. */
  async function failing(days) {
    let calls = []
    const server = await listen(async (request, response) => {
      const day = (await json(request)).date.at(-1)
      calls.push(day)
      const body = { success: true, api_version: '1.3.0', request_id: 'r', data: {} }
      response.writeHead(days.has(day) ? 500 : 200).end(days.has(day) ? '' : JSON.stringify(body))
    })
    onTestFinished(server.close)
    pointAt(server.url, 'sk-test')
    return () => calls.splice(0).join('')
  }

  test('is not caused by rows that always fail, which are named', async () => {
    const called = await failing(new Set('1245'))
    const { code, stderr } = await desk(TEN).run('almanac.get_day')
    expect([code, called()]).toEqual([1, '0123456789'])
    expect(stderr).toMatch(/^4 left.*Lines 3, 4, 6, 7/m)
  })

  test('comes after three failures in a row, which the next runs try last, in turn', async () => {
    const broken = new Set('1234')
    const called = await failing(broken)
    const { run, out, results } = desk(TEN)
    const runs = []
    for (const mended of ['', '', '3', '124']) {
      for (const day of mended) broken.delete(day)
      await run('almanac.get_day')
      runs.push(called())
    }
    expect(runs).toEqual(['0123', '456789123', '412', '3412'])
    expect([results().length, existsSync(`${out}.failed`)]).toEqual([10, false])
  })

  test('is asked of a second run on the same results, which sends nothing', async () => {
    let [calls, second] = [0]
    await scripted(async (call, answer) => {
      calls = call
      if (call === 1) second = await startAe(['batch', BAZI, list, '--out', out, ...IN_CHINA]).ended
      answer()
    })
    const { run, list, out } = desk()
    expect([(await run(BAZI, ...IN_CHINA)).code, calls]).toEqual([0, 3])
    expect(second).toMatchObject({ code: 2, stderr: expect.stringContaining('Another run') })
  })

  test('of two runs that start together, neither sends what the other did', async () => {
    const { sent } = await service()
    const { list, out } = desk()
    await Promise.all(
      [0, 1].map(() => startAe(['batch', BAZI, list, '--out', out, ...IN_CHINA]).ended),
    )
    expect(sent()).toHaveLength(3)
  })

  test.each([
    ['SIGINT', 1, /2 left/],
    ['SIGKILL', null, /1\/3/],
  ])('by %s loses no finished result', async (signal, exitCode, said) => {
    await scripted((call, answer) => (call === 2 ? child.kill(signal) : answer()))
    const { list, out, run, results } = desk()
    const { child, ended } = startAe(['batch', BAZI, list, '--out', out, ...IN_CHINA])
    expect(await ended).toMatchObject({ code: exitCode, stderr: expect.stringMatching(said) })

    const { sent } = await service()
    await run(BAZI, ...IN_CHINA)
    expect([sent().length, results().length]).toEqual([2, 3])
  })

  test.each([[['SIGINT']], [['SIGHUP', 'SIGHUP']]])(
    'by %j keeps the answer that was on its way',
    async (signals) => {
      await scripted((_, answer) => {
        vi.useFakeTimers({ toFake: ['setTimeout'] })
        for (const name of signals) process.emit(name, name)
        vi.useRealTimers()
        answer()
      })
      const { run, results } = desk()
      expect([(await run(BAZI, ...IN_CHINA)).code, results().length]).toEqual([1, 1])
    },
  )
})

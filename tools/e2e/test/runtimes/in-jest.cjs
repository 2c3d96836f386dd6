const { AncientEchoes, AncientEchoesError } = require('@ae/tools-sdk')
const { createToolkit } = require('@ae/tools-sdk/agent')
const { createFakeService } = require('@ae/tools-sdk/testing')

const DAY = { date: '2027-05-09' }

test('a call goes over a socket', async () => {
  expect((await new AncientEchoes().almanac.getDay(DAY)).data.input).toEqual(DAY)
})

test('the fake answers the toolkit, and its records compare strictly', async () => {
  const service = createFakeService()
  const kit = createToolkit({ client: new AncientEchoes({ fetch: service.fetch }) })
  expect((await kit.run('almanac_get_day', DAY)).text).toContain('Fake data')
  expect(service.requests).toStrictEqual([{ tool: 'almanac.get_day', input: DAY }])
})

test('a network error keeps its cause', async () => {
  const ae = new AncientEchoes({ baseUrl: process.env.CLOSED_URL, maxRetries: 0 })
  const error = await ae.almanac.getDay(DAY).catch((it) => it)
  expect(error).toBeInstanceOf(AncientEchoesError)
  expect(error.message).toContain('the connection was refused')
  expect(error.cause.code).toBe('ECONNREFUSED')
})

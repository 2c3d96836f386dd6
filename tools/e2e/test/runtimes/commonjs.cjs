const { equal, ok } = require('node:assert/strict')
const { AncientEchoes, AncientEchoesError } = require('@ae/tools-sdk')
const { createToolkit } = require('@ae/tools-sdk/agent')
const { createFakeService } = require('@ae/tools-sdk/testing')

async function main() {
  const day = { date: '2027-05-09' }
  const { text } = await createToolkit({ client: new AncientEchoes() }).run('almanac_get_day', day)
  console.log(text)

  const esm = await import('@ae/tools-sdk')
  ok(esm.AncientEchoesError !== AncientEchoesError)
  const service = createFakeService()
  service.fail('almanac.get_day', 'tool_scope_required')
  const clients = [AncientEchoes, esm.AncientEchoes].map((It) => new It({ fetch: service.fetch }))
  for (const client of clients) {
    const error = await client.almanac.getDay(day).catch((it) => it)
    ok(error instanceof AncientEchoesError && error instanceof esm.AncientEchoesError)
    const refusal = await createToolkit({ client }).run('almanac_get_day', day)
    equal(refusal.text.split(':')[0], 'tool_scope_required')
  }
}
main()

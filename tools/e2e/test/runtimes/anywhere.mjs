// Uses every entry, and nothing of Node's.
import { AncientEchoes, tools } from '@ae/tools-sdk'
import { createToolkit } from '@ae/tools-sdk/agent'
import { createFakeService } from '@ae/tools-sdk/testing'

export async function exercise(options) {
  const client = new AncientEchoes(options)
  const { data } = await client.bazi.calculateChart(tools['bazi.calculate_chart'].example)
  const kit = createToolkit({ client, maxResultBytes: 10_000 })
  const { text } = await kit.run('election_find_good_days', {
    year: 2027,
    month: 5,
    activity: '结婚',
  })
  const faked = new AncientEchoes({ ...options, fetch: createFakeService().fetch })
  const keyless = new AncientEchoes({ baseUrl: options.baseUrl })
  return JSON.stringify([
    data.sandbox,
    text.includes('"activity":"嫁娶"'),
    (await faked.almanac.getDay({ date: '2027-05-09' })).data.fake,
    await keyless.listDatasets().catch(({ code }) => code),
  ])
}

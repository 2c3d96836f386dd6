// A program that uses every export of this release. Never change it to make a test pass.
import {
  AncientEchoes,
  AncientEchoesError,
  API_VERSION,
  checkDefaults,
  checkInput,
  cleanKey,
  DEFAULT_BASE_URL,
  defineForModel,
  describeConventions,
  describeTool,
  findTool,
  formatError,
  formatResult,
  isBaseUrl,
  KEYS_URL,
  normalizeInput,
  toolNames,
  tools,
} from '@ae/tools-sdk'
import type * as Sdk from '@ae/tools-sdk'
import { deepStrictEqual as same, match, ok } from 'node:assert'

function nameOf(event: Sdk.ClientEvent): string {
  switch (event.type) {
    case 'request':
      return `${event.tool} ${event.attempt}`
    case 'retry':
      return `${event.tool} ${event.attempt} ${event.code} ${event.waitMs}`
    case 'wait':
      return `${event.tool} ${event.waitMs}`
  }
}

const events: string[] = []
const rateLimit: Sdk.RateLimit = { calls: 100, perMs: 1000 }
const options: Required<Pick<Sdk.ClientOptions, 'fetch' | 'onEvent'>> & Sdk.ClientOptions = {
  apiKey: async () => process.env.ANCIENT_ECHOES_TOKEN,
  baseUrl: process.env.ANCIENT_ECHOES_BASE_URL,
  timeoutMs: 60_000,
  timeoutIncludesQueue: false,
  maxRetries: 1,
  rateLimit,
  maxResponseBytes: 1_000_000,
  validate: true,
  onEvent: (event) => events.push(nameOf(event)),
  userAgent: 'consumer/1.0',
  fetch: (url, init) => fetch(url, init),
}
const ownFetch: typeof fetch = options.fetch
same(typeof ownFetch, 'function')
const ae = new AncientEchoes(options)

await ae.almanac.convertLunarDate(
  tools['almanac.convert_lunar_date'].example satisfies Sdk.AlmanacConvertLunarDateInput,
)
await ae.almanac.getDay(tools['almanac.get_day'].example satisfies Sdk.AlmanacGetDayInput)
await ae.almanac.getSolarTerms(
  tools['almanac.get_solar_terms'].example satisfies Sdk.AlmanacGetSolarTermsInput,
)
await ae.astrology.calculateChart(
  tools['astrology.calculate_chart'].example satisfies Sdk.AstrologyCalculateChartInput,
)
await ae.bazi.analyzeEntrepreneurship(
  tools['bazi.analyze_entrepreneurship'].example satisfies Sdk.BaziAnalyzeEntrepreneurshipInput,
)
await ae.bazi.analyzeWealth(
  tools['bazi.analyze_wealth'].example satisfies Sdk.BaziAnalyzeWealthInput,
)
await ae.bazi.calculateChart(
  tools['bazi.calculate_chart'].example satisfies Sdk.BaziCalculateChartInput,
)
await ae.bazi.calculateChuangong(
  tools['bazi.calculate_chuangong'].example satisfies Sdk.BaziCalculateChuangongInput,
)
await ae.bazi.calculateLuming(
  tools['bazi.calculate_luming'].example satisfies Sdk.BaziCalculateLumingInput,
)
await ae.bazi.compareCharts(
  tools['bazi.compare_charts'].example satisfies Sdk.BaziCompareChartsInput,
)
await ae.bazi.compareGroupCharts(
  tools['bazi.compare_group_charts'].example satisfies Sdk.BaziCompareGroupChartsInput,
)
await ae.bazi.lookupZodiacBranchRelations(
  tools['bazi.lookup_zodiac_branch_relations']
    .example satisfies Sdk.BaziLookupZodiacBranchRelationsInput,
)
await ae.bazi.prepareFamilyRelationsContext(
  tools['bazi.prepare_family_relations_context']
    .example satisfies Sdk.BaziPrepareFamilyRelationsContextInput,
)
await ae.bazi.prepareNamingContext(
  tools['bazi.prepare_naming_context'].example satisfies Sdk.BaziPrepareNamingContextInput,
)
await ae.divination.previewChenggu(
  tools['divination.preview_chenggu'].example satisfies Sdk.DivinationPreviewChengguInput,
)
await ae.divination.previewDaliuren(
  tools['divination.preview_daliuren'].example satisfies Sdk.DivinationPreviewDaliurenInput,
)
await ae.divination.previewHeluo(
  tools['divination.preview_heluo'].example satisfies Sdk.DivinationPreviewHeluoInput,
)
await ae.divination.previewLiuyao(
  tools['divination.preview_liuyao'].example satisfies Sdk.DivinationPreviewLiuyaoInput,
)
await ae.divination.previewMeihua(
  tools['divination.preview_meihua'].example satisfies Sdk.DivinationPreviewMeihuaInput,
)
await ae.divination.previewSanshishu(
  tools['divination.preview_sanshishu'].example satisfies Sdk.DivinationPreviewSanshishuInput,
)
await ae.divination.previewShaozi(
  tools['divination.preview_shaozi'].example satisfies Sdk.DivinationPreviewShaoziInput,
)
await ae.divination.previewTaiyi(
  tools['divination.preview_taiyi'].example satisfies Sdk.DivinationPreviewTaiyiInput,
)
await ae.divination.previewTarot(
  tools['divination.preview_tarot'].example satisfies Sdk.DivinationPreviewTarotInput,
)
await ae.divination.previewTieban(
  tools['divination.preview_tieban'].example satisfies Sdk.DivinationPreviewTiebanInput,
)
await ae.divination.previewXiaoliuren(
  tools['divination.preview_xiaoliuren'].example satisfies Sdk.DivinationPreviewXiaoliurenInput,
)
await ae.election.findGoodDays(
  tools['election.find_good_days'].example satisfies Sdk.ElectionFindGoodDaysInput,
)
await ae.election.lookupLuohouShashi(
  tools['election.lookup_luohou_shashi'].example satisfies Sdk.ElectionLookupLuohouShashiInput,
)
await ae.election.previewDonggong(
  tools['election.preview_donggong'].example satisfies Sdk.ElectionPreviewDonggongInput,
)
await ae.election.previewJianchu(
  tools['election.preview_jianchu'].example satisfies Sdk.ElectionPreviewJianchuInput,
)
await ae.election.previewTaisui(
  tools['election.preview_taisui'].example satisfies Sdk.ElectionPreviewTaisuiInput,
)
await ae.election.previewWutu(
  tools['election.preview_wutu'].example satisfies Sdk.ElectionPreviewWutuInput,
)
await ae.election.previewXiu(
  tools['election.preview_xiu'].example satisfies Sdk.ElectionPreviewXiuInput,
)
await ae.lingxi.ragQuery(tools['lingxi.rag_query'].example satisfies Sdk.LingxiRagQueryInput)
await ae.lingxi.ragSearch(tools['lingxi.rag_search'].example satisfies Sdk.LingxiRagSearchInput)
await ae.qimen.calculateChart(
  tools['qimen.calculate_chart'].example satisfies Sdk.QimenCalculateChartInput,
)
await ae.qizheng.calculateChart(
  tools['qizheng.calculate_chart'].example satisfies Sdk.QizhengCalculateChartInput,
)
await ae.vedic.calculateChart(
  tools['vedic.calculate_chart'].example satisfies Sdk.VedicCalculateChartInput,
)
await ae.ziwei.calculateChart(
  tools['ziwei.calculate_chart'].example satisfies Sdk.ZiweiCalculateChartInput,
)
same(events.length, 38)

const name: Sdk.ToolName = 'almanac.get_day'
const day: Sdk.ToolInput<'almanac.get_day'> = { date: '2027-05-09' }
const callOptions: Sdk.CallOptions = { signal: new AbortController().signal, timeoutMs: 60_000 }
const result: Sdk.ToolResult<Sdk.ToolData<'almanac.get_day'>> = await ae.call(
  name,
  day,
  callOptions,
)
same(Object.keys(result), ['api_version', 'request_id', 'calculation', 'data'])
same((await ae.almanac.getDay<{ input: unknown }>(day)).data.input, day)
same((await ae.call<{ input: unknown }>('almanac_get_day' as string, day)).data.input, day)
ok((await ae.listDatasets<{ datasets: unknown[] }>(callOptions)).datasets.length > 0)
// @ts-expect-error A broken rule does not compile.
export const wrong = () => ae.divination.previewHeluo({ subject: {} })

const error: unknown = await ae.almanac.getDay({ date: '2027-02-30' }).catch((it: unknown) => it)
ok(error instanceof AncientEchoesError && error instanceof Error)
const code: Sdk.ErrorCode = error.code
const issues: Sdk.Issue[] = checkInput(name, { date: '2027-02-30' })
same(
  [code, error.name, error.status, error.issues],
  ['invalid_argument', 'AncientEchoesError', undefined, issues],
)
same(
  issues.map(({ path }) => path),
  ['date'],
)
match(formatError(error, { tool: name }), /^invalid_argument: [^]*Hint: /)

const facts = {
  hint: 'Wait',
  status: 429,
  requestId: 'r',
  retryAfterMs: 1,
  docsUrl: 'u',
  details: {},
}
const made = new AncientEchoesError('tool_quota_exceeded', 'Spent', facts)
const { hint, status, requestId, retryAfterMs, docsUrl, details } = made
same({ hint, status, requestId, retryAfterMs, docsUrl, details }, facts)

const defaults: Sdk.Defaults = { year: 2027 }
const normalized: Sdk.Normalized<Sdk.ElectionFindGoodDaysInput> = normalizeInput(
  'election.find_good_days',
  { month: '５', activity: '结婚' },
  { defaults },
)
const kinds: Record<Sdk.Note['kind'], number> = { spelling: 0, word: 0, default: 0 }
for (const { kind } of normalized.notes) kinds[kind]++
same(normalized.input, { year: 2027, month: 5, activity: '嫁娶' })
same(kinds, { spelling: 1, word: 1, default: 1 })
same(checkDefaults(defaults), [])
same(
  checkDefaults({ yaer: 2027 }).map(({ path }) => path),
  ['yaer'],
)

const own: Sdk.ToolResult<number> = { api_version: '1', request_id: 'r', calculation: {}, data: 7 }
const format: Sdk.FormatOptions = {
  maxChars: 500,
  notes: [{ path: 'a', kind: 'word', message: 'a: b' }],
}
same(
  formatResult(name, own, format),
  'tool=almanac.get_day api_version=1 calculation=none request_id=r\nnote: a: b\n7',
)

const tool: Sdk.Tool = findTool('almanac_get_day')!
const schema: Sdk.PortableSchema = defineForModel(name, { defaults }).jsonSchema
same(
  [tool, tool.name, tool.flatName, tool.jsonSchema],
  [tools[name], name, 'almanac_get_day', schema],
)
same(
  [tool.billed, tool.core, tool.needsRecord, tool.deprecated, tool.rules],
  [false, true, false, false, []],
)
ok(tool.description.includes(tool.summary) && tool.schema.safeParse(tool.example).success)
ok(toolNames.includes(name))
match(describeTool(name, { defaults }), /- date: /)
match(describeConventions(new Date('2027-05-08T16:30Z')), /2027-05-09 00:30/)

const values: Sdk.Literal[] = ['a', 1, true, null]
const limits: Sdk.Limits = { values, minimum: 1, maxLength: 2, pattern: '.' }
const must: Sdk.Condition = { kind: 'not', of: { kind: 'value', field: 'a', ...limits } }
const rule: Sdk.Rule = { when: { kind: 'given', fields: ['b'] }, must, because: 'b', demand: 'a' }
const checks: Sdk.Check[] = [
  { kind: 'moment', text: 'a', year: 'a', zone: 'a', zoneAlias: 'a', offset: 'a', applyDst: 'a' },
  { kind: 'written-moment', field: 'a', unless: { b: 'c' } },
  ...(['zone', 'almanac-term', 'pillars', 'distinct', 'offset'] as const).map((kind) => ({
    kind,
    field: 'a',
  })),
  { kind: 'leap-month', month: 'a', leap: 'b' },
  { kind: 'year-range', field: 'a', from: 1, to: 2 },
  { kind: 'sexagenary', stem: 'a', branch: 'b' },
  { kind: 'ordered', start: 'a', end: 'b' },
  { kind: 'needs-one', fields: ['a'] },
  { kind: 'one-profile', fields: ['a'] },
]
const input: Sdk.Field = { type: 'object', expects: 'an object', fields: {}, rules: [rule], checks }
export const spec: Sdk.ToolSpec = { brief: 'Mine', input }
const clock: Sdk.ClockForm | undefined = tool.input.fields?.date?.clock
const type: 'string' | 'number' | 'integer' | 'boolean' | 'array' | 'object' = tool.input.type
same([clock?.date, clock?.time, type, schema.type], [true, false, 'object', 'object'])

same(
  [cleanKey(' Bearer sk-a '), isBaseUrl(DEFAULT_BASE_URL), isBaseUrl('localhost')],
  ['sk-a', true, false],
)
match(API_VERSION, /^\d+\./)
match(KEYS_URL, /^https:/)
console.log('Every export works.')

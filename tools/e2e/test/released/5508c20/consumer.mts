// A program that uses every export of this release. Never change it to make a test pass.
import {
  AncientEchoes, AncientEchoesError, API_VERSION, birth, birthPartsOf, checkDefaults, checkInput,
  cleanKey, DEFAULT_BASE_URL, defineForModel, describeConventions, describeTool, findTool,
  formatError, formatFacts, formatResult, inspectInput, isBaseUrl, KEYS_URL, normalizeBirth,
  normalizeInput, readBoolean, summarizeInput, toolNames, tools,
} from '@ae/tools-sdk'
import type * as Sdk from '@ae/tools-sdk'
import * as agent from '@ae/tools-sdk/agent'
import { createFakeService } from '@ae/tools-sdk/testing'
import type * as Testing from '@ae/tools-sdk/testing'
import { deepStrictEqual as same, match, ok, throws } from 'node:assert'

const pathsOf = (issues: readonly Sdk.Issue[]): string[] => issues.map(({ path }) => path)

// A Record over a union stops compiling when the union gains a member.
const events: Record<Sdk.ClientEvent['type'], number> = { request: 0, retry: 0, wait: 0 }
const responses: Sdk.ResponseInfo[] = []
const rateLimit: Sdk.RateLimit = { calls: 100, perMs: 1000 }
const ownFetch: Sdk.Fetch = (url, init) => fetch(url, init)
const options: Sdk.ClientOptions<Sdk.Fetch> = {
  apiKey: async () => process.env.ANCIENT_ECHOES_TOKEN,
  baseUrl: process.env.ANCIENT_ECHOES_BASE_URL,
  timeoutMs: 60_000, timeoutIncludesQueue: false, maxRetries: 1, rateLimit,
  maxResponseBytes: 1_000_000, validate: true, userAgent: 'consumer/1.0', fetch: ownFetch,
  onEvent: ({ type }) => events[type]++,
  onResponse: (response) => responses.push(response),
}
const ae = new AncientEchoes(options)

await ae.almanac.convertLunarDate(tools['almanac.convert_lunar_date'].example satisfies Sdk.AlmanacConvertLunarDateInput)
await ae.almanac.getDay(tools['almanac.get_day'].example satisfies Sdk.AlmanacGetDayInput)
await ae.almanac.getSolarTerms(tools['almanac.get_solar_terms'].example satisfies Sdk.AlmanacGetSolarTermsInput)
await ae.astrology.calculateChart(tools['astrology.calculate_chart'].example satisfies Sdk.AstrologyCalculateChartInput)
await ae.bazi.analyzeEntrepreneurship(tools['bazi.analyze_entrepreneurship'].example satisfies Sdk.BaziAnalyzeEntrepreneurshipInput)
await ae.bazi.analyzeWealth(tools['bazi.analyze_wealth'].example satisfies Sdk.BaziAnalyzeWealthInput)
await ae.bazi.calculateChart(tools['bazi.calculate_chart'].example satisfies Sdk.BaziCalculateChartInput)
await ae.bazi.calculateChuangong(tools['bazi.calculate_chuangong'].example satisfies Sdk.BaziCalculateChuangongInput)
await ae.bazi.calculateLuming(tools['bazi.calculate_luming'].example satisfies Sdk.BaziCalculateLumingInput)
await ae.bazi.compareCharts(tools['bazi.compare_charts'].example satisfies Sdk.BaziCompareChartsInput)
await ae.bazi.compareGroupCharts(tools['bazi.compare_group_charts'].example satisfies Sdk.BaziCompareGroupChartsInput)
await ae.bazi.lookupZodiacBranchRelations(tools['bazi.lookup_zodiac_branch_relations'].example satisfies Sdk.BaziLookupZodiacBranchRelationsInput)
await ae.bazi.prepareFamilyRelationsContext(tools['bazi.prepare_family_relations_context'].example satisfies Sdk.BaziPrepareFamilyRelationsContextInput)
await ae.bazi.prepareNamingContext(tools['bazi.prepare_naming_context'].example satisfies Sdk.BaziPrepareNamingContextInput)
await ae.divination.previewChenggu(tools['divination.preview_chenggu'].example satisfies Sdk.DivinationPreviewChengguInput)
await ae.divination.previewDaliuren(tools['divination.preview_daliuren'].example satisfies Sdk.DivinationPreviewDaliurenInput)
await ae.divination.previewHeluo(tools['divination.preview_heluo'].example satisfies Sdk.DivinationPreviewHeluoInput)
await ae.divination.previewLiuyao(tools['divination.preview_liuyao'].example satisfies Sdk.DivinationPreviewLiuyaoInput)
await ae.divination.previewMeihua(tools['divination.preview_meihua'].example satisfies Sdk.DivinationPreviewMeihuaInput)
await ae.divination.previewSanshishu(tools['divination.preview_sanshishu'].example satisfies Sdk.DivinationPreviewSanshishuInput)
await ae.divination.previewShaozi(tools['divination.preview_shaozi'].example satisfies Sdk.DivinationPreviewShaoziInput)
await ae.divination.previewTaiyi(tools['divination.preview_taiyi'].example satisfies Sdk.DivinationPreviewTaiyiInput)
await ae.divination.previewTarot(tools['divination.preview_tarot'].example satisfies Sdk.DivinationPreviewTarotInput)
await ae.divination.previewTieban(tools['divination.preview_tieban'].example satisfies Sdk.DivinationPreviewTiebanInput)
await ae.divination.previewXiaoliuren(tools['divination.preview_xiaoliuren'].example satisfies Sdk.DivinationPreviewXiaoliurenInput)
await ae.election.findGoodDays(tools['election.find_good_days'].example satisfies Sdk.ElectionFindGoodDaysInput)
await ae.election.lookupLuohouShashi(tools['election.lookup_luohou_shashi'].example satisfies Sdk.ElectionLookupLuohouShashiInput)
await ae.election.previewDonggong(tools['election.preview_donggong'].example satisfies Sdk.ElectionPreviewDonggongInput)
await ae.election.previewJianchu(tools['election.preview_jianchu'].example satisfies Sdk.ElectionPreviewJianchuInput)
await ae.election.previewTaisui(tools['election.preview_taisui'].example satisfies Sdk.ElectionPreviewTaisuiInput)
await ae.election.previewWutu(tools['election.preview_wutu'].example satisfies Sdk.ElectionPreviewWutuInput)
await ae.election.previewXiu(tools['election.preview_xiu'].example satisfies Sdk.ElectionPreviewXiuInput)
await ae.lingxi.ragQuery(tools['lingxi.rag_query'].example satisfies Sdk.LingxiRagQueryInput)
await ae.lingxi.ragSearch(tools['lingxi.rag_search'].example satisfies Sdk.LingxiRagSearchInput)
await ae.qimen.calculateChart(tools['qimen.calculate_chart'].example satisfies Sdk.QimenCalculateChartInput)
await ae.qizheng.calculateChart(tools['qizheng.calculate_chart'].example satisfies Sdk.QizhengCalculateChartInput)
await ae.vedic.calculateChart(tools['vedic.calculate_chart'].example satisfies Sdk.VedicCalculateChartInput)
await ae.ziwei.calculateChart(tools['ziwei.calculate_chart'].example satisfies Sdk.ZiweiCalculateChartInput)
same([events.request, responses.length], [38, 38])
const { tool: answered, attempt, status, requestId, ms } = responses[0]
same([answered, attempt, status, typeof requestId, typeof ms], ['almanac.convert_lunar_date', 1, 200, 'string', 'number'])

const name: Sdk.ToolName = 'almanac.get_day'
const day: Sdk.ToolInput<'almanac.get_day'> = { date: '2027-05-09' }
const callOptions: Sdk.CallOptions = { signal: new AbortController().signal, timeoutMs: 60_000 }
const result: Sdk.ToolResult<Sdk.ToolData<'almanac.get_day'>> = await ae.call(name, day, callOptions)
same([result.api_version, result.calculation], ['1.3.0', { capability: 'sandbox.echo', version: 'sandbox' }])
ok((await ae.listDatasets<{ datasets: unknown[] }>(callOptions)).datasets.length > 0)

// Errors
const error: unknown = await ae.almanac.getDay({ date: '2027-02-30' }).catch((it: unknown) => it)
ok(error instanceof AncientEchoesError)
const code: Sdk.ErrorCode = error.code
same([code, pathsOf(error.issues!), error.issues], ['invalid_argument', ['date'], checkInput(name, { date: '2027-02-30' })])
match(error.issues![0].message, /does not exist/)
const ownIssue: Sdk.Issue = { path: 'date', message: 'date is a holiday' }
const made = new AncientEchoesError('invalid_argument', 'Mine', { issues: [ownIssue], hint: 'Ask', cause: error })
same([made.issues, made.hint, made.cause], [[ownIssue], 'Ask', error])
for (const format of [formatError, agent.formatError]) match(format(made, { tool: name }), /^invalid_argument: Mine[^]*Hint: Ask/)

// A birth
const lunarDate: Sdk.LunarDate = { year: 1990, month: 5, day: 10, leap: true }
const details: Sdk.BirthDetails = { lunarDate, time: '下午三点半', zone: '北京时间', sex: '男', place: '成都', longitude: '104°04′E', latitude: 30.57 }
const his: Sdk.Birth = birth(details, { locale: 'zh' })
const chart = 'bazi.calculate_chart' satisfies Sdk.BirthTool
const fields: Sdk.BirthFields<typeof chart> = his.for(chart)
same(
  [fields.calendar_type, fields.is_leap_month, fields.year, fields.month, fields.day, fields.hour, fields.minute, fields.is_male, fields.timezone_id],
  ['lunar', true, 1990, 5, 10, 15, 30, true, 'Asia/Shanghai'],
)
same(his.for('bazi_calculate_chart'), fields)
await ae.bazi.calculateChart({ ...fields, split_zi_hour: true, use_true_time: false, apply_dst: true })
const hers = birth({ date: '1994年10月12日', time: '14:05', zone: 'Asia/Shanghai', sex: 'female', place: '杭州' })
same([hers.warnings, Array.isArray(hers.notes), hers.for('ziwei.calculate_chart').day], [[], true, 12])
// With no way to look a place up, a name gives no coordinates.
throws(() => hers.for('astrology.calculate_chart'), { code: 'invalid_argument' })
throws(() => birth({ date: '1994-02-30', time: '14:05', zone: 'Asia/Shanghai' }), { code: 'invalid_argument' })

const headings: Record<Sdk.BirthPart, string> = {
  date: '', lunarDate: '', calendar: '', leap: '', time: '', zone: '', sex: '', place: '', longitude: '', latitude: '',
}
const uses: Sdk.BirthPartUse[] = birthPartsOf(chart)
ok(uses.every(({ part }) => part in headings))
same(uses.find(({ part }) => part === 'sex'), { part: 'sex', fields: ['is_male'], required: true })
const parts: Sdk.BirthParts = { date: '1992/5/10', calendar: '农历', leap: '否', time: '6:45', zone: 'Asia/Shanghai', sex: '女' }
const read: Sdk.NormalizedBirth = normalizeBirth(chart, parts)
same([read.input.calendar_type, read.input.day, read.input.hour, read.input.is_male, read.issues], ['lunar', 10, 6, false, []])
ok(Array.isArray(read.notes) && normalizeBirth(chart, { ...parts, time: '25:00' }).issues.length > 0)
same(['是', 'no', 'perhaps'].map(readBoolean), [true, false, undefined])

// Repairs and receipts
const defaults: Sdk.Defaults = { year: 2027 }
const normalized: Sdk.Normalized<Sdk.ElectionFindGoodDaysInput> = normalizeInput('election.find_good_days', { month: '５', activity: '结婚' }, { defaults })
const kinds: Record<Sdk.Note['kind'], number> = { spelling: 0, word: 0, default: 0 }
for (const { kind } of normalized.notes) kinds[kind]++
same([normalized.input, kinds], [{ year: 2027, month: 5, activity: '嫁娶' }, { spelling: 1, word: 1, default: 1 }])
same([checkDefaults(defaults), pathsOf(checkDefaults({ yaer: 2027 }))], [[], ['yaer']])

const languages: Record<Sdk.Locale, RegExp> = { en: /Xinjiang/, zh: /新疆/ }
const inXinjiang = { ...tools[chart].example, timezone_id: 'Asia/Urumqi' }
for (const locale of ['en', 'zh'] as const) {
  const { issues, warnings }: Sdk.Inspection = inspectInput(chart, inXinjiang, { locale })
  same([issues, pathsOf(warnings)], [[], ['timezone_id']])
  match(warnings[0].message, languages[locale])
}
const doubt: Sdk.Localized = { en: 'date: read from a scan', zh: 'date：来自扫描件' }
const ownNote: Sdk.Note = { path: 'date', kind: 'word', message: 'date: scanned', warning: doubt }
const inspect: Sdk.InspectOptions = { locale: 'zh', notes: [ownNote] }
const { facts, warnings } = inspectInput(name, day, inspect)
same(pathsOf(warnings), ['date'])
match(warnings[0].message, /来自扫描件/)
const marks: Record<NonNullable<Sdk.Fact['source']>, string> = { default: 'D', repair: 'R' }
same([facts[0].label, facts[0].value, facts[0].paths, marks[facts[0].source!]], ['日期', '2027年5月9日', ['date'], 'R'])
const ownFact: Sdk.Fact = { label: '客户', value: '甲', paths: [], phrase: '客户甲' }
match(formatFacts([ownFact, ...facts]), /^客户甲.*2027年5月9日/)
const summary: Sdk.Summary = summarizeInput(chart, tools[chart].example, { locale: 'zh' })
match(`${summary.subject}\n${summary.births[0]}`, /1994年10月12日.*\n.*1994年10月12日/)

// The catalogue
const tool: Sdk.Tool = findTool('almanac_get_day')!
same([tool, tool.flatName, tool.title.zh, tool.rules], [tools[name], 'almanac_get_day', '黄历', []])
same([tool.billed, tool.paid, tool.takesBirth, tool.core, tool.needsRecord, tool.deprecated], [false, false, false, true, false, false])
ok(toolNames.includes(name) && tool.description.includes(tool.summary) && tool.schema.safeParse(tool.example).success)
const values: Sdk.Literal[] = ['a', 1, true, null]
const limits: Sdk.Limits = { values, minimum: 1, maxLength: 2, pattern: '.' }
const must: Sdk.Condition = { kind: 'not', of: { kind: 'value', field: 'a', ...limits } }
const rule: Sdk.Rule = { when: { kind: 'given', fields: ['b'] }, must, because: 'b', demand: 'a' }
const checks: Sdk.Check[] = [
  { kind: 'moment', text: 'a', place: 'b', birth: {}, periods: true, label: doubt },
  { kind: 'synonym', field: 'a', of: 'b' },
]
const input: Sdk.Field = { type: 'object', expects: 'an object', label: doubt, unit: 'year', fields: {}, rules: [rule], checks }
export const spec: Sdk.ToolSpec = { title: doubt, brief: 'Mine', paid: true, input }
const date: Sdk.Field = tool.input.fields!.date
const clock: Sdk.ClockForm | undefined = date.clock
same([clock?.date, clock?.time, date.label?.zh, date.expects], [true, false, '日期', 'a date as YYYY-MM-DD'])
match(tools[chart].input.rules!.map(({ demand }) => demand).join(), /longitude/)
same([cleanKey(' Bearer sk-a '), isBaseUrl(DEFAULT_BASE_URL), isBaseUrl('localhost')], ['sk-a', true, false])
match(`${API_VERSION} ${KEYS_URL}`, /^\d+\.\S+ https:/)

// What a model reads
const own: Sdk.ToolResult<number> = { api_version: '1', request_id: 'r', calculation: {}, data: 7 }
const caps: agent.Caps = { maxChars: 500, maxBytes: 1000 }
const format: Sdk.FormatOptions & agent.FormatOptions = { ...caps, notes: [{ path: 'a', kind: 'word', message: 'a: b' }] }
for (const entry of [{ defineForModel, describeConventions, describeTool, formatResult }, agent]) {
  const schema: Sdk.PortableSchema = entry.defineForModel(name, { defaults }).jsonSchema
  same([schema.required, tool.jsonSchema.required], [['date'], ['date']])
  match(entry.describeTool(name, { defaults }), /- date: /)
  match(entry.describeConventions(new Date('2027-05-08T16:30Z')), /2027-05-09 00:30/)
  same(entry.formatResult(name, own, format), 'tool=almanac.get_day api_version=1 calculation=none request_id=r\nnote: a: b\n7')
}
const shortened = agent.shortenJson(Array(1000).fill('甲子'), caps)!
ok(shortened.length <= 500 && JSON.parse(shortened)[0] === '甲子')

// The fake service
const fake: Testing.FakeService = createFakeService()
const client = new AncientEchoes({ apiKey: 'sk-test', fetch: fake.fetch, maxRetries: 0, rateLimit: false })
fake.answer(name, ({ date }) => ({ date, text: '宜'.repeat(5000) }))
const failure: Testing.FailureOptions = { status: 403, times: 1, message: 'No plan', details: { plan: 'free' }, retryAfterMs: 1000 }
fake.fail(name, 'tool_entitlement_required', failure)

// The toolkit
const selection: agent.ToolSelection = [name, 'election_find_good_days']
const advice: agent.HostAdvice = { key: 'Set MY_KEY.', enableTool: 'Ask me.', setDefault: (field) => `Save ${field}.` }
const kitOptions: agent.ToolkitOptions = {
  client: { call: client.call.bind(client), listDatasets: client.listDatasets.bind(client) },
  tools: selection, toolPrefix: 'ae_', defaults, maxResultChars: 1000, maxResultBytes: 3000, strict: false, advice,
}
same([agent.checkToolkitOptions(kitOptions), pathsOf(agent.checkToolkitOptions({ tools: 'al' }))], [[], ['tools']])
const kit: agent.Toolkit = agent.createToolkit(kitOptions)
const definitions: agent.ToolDefinition[] = kit.definitions
same(definitions.map((it) => it.name).sort(), ['ae_almanac_get_day', kit.guideName, 'ae_election_find_good_days'])
const parameter: agent.ParameterSchema = definitions.find((it) => it.name === 'ae_almanac_get_day')!.parameters.properties!.date
const types: string[] = typeof parameter.type === 'string' ? [parameter.type] : parameter.type
same([types, kit.defaults, kit.defaultsIssues, kit.titleOf('ae_almanac_get_day', 'zh')], [['string'], defaults, [], '黄历'])
const call: agent.ToolCall = kit.read('ae_almanac_get_day', { date: '2027年5月9日' })!
same([call.tool.name, call.input, call.notes.length, call.listsLibraries], [name, day, 1, false])

const failed: agent.RunOutcome = await kit.run('ae_almanac_get_day', day)
same([failed.isError, failed.error?.code, failed.error?.status], [true, 'tool_entitlement_required', 403])
match(failed.text, /^tool_entitlement_required: .*No plan/)
const saveWhole: agent.SaveWhole = (content) => `file-of-${content.length > 5000}`
const runOptions: agent.RunOptions = { signal: callOptions.signal, saveWhole }
const done = await kit.run('ae_almanac_get_day', day, runOptions)
match(done.text, /^tool=almanac\.get_day [^]*file-of-true/)
match(kit.render('ae_almanac_get_day', day, done.result!), /^tool=almanac\.get_day [^]*宜/)
const requests: Testing.FakeRequest[] = fake.requests
same([done.isError, requests], [false, [{ tool: name, input: day }, { tool: name, input: day }]])
for (const preset of ['core', 'all', 'on-demand'] as const) ok(agent.createToolkit({ client, tools: preset, strict: true }).definitions.length > 1)

console.log('Every export works.')

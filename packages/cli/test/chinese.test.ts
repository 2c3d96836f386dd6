import { toolNames, tools } from '@ae/tools-sdk'
import { expect, test, vi } from 'vitest'
import { ae, charted, desk, LIST, pointAt, service, startAe } from './support/ae.ts'

const zh = (...args) => ae('--locale', 'zh', ...args)

/** Two English words in a row, outside the commands to copy and the service's name. */
const englishIn = (text) =>
  text
    .replace(/\bae [\w -]+|^ {2}ae .*|Ancient Echoes/gm, '')
    .match(/(?<![\w-])[A-Za-z]{2,} [a-z]{2,}\b|\b(Usage|options?|default|choices|error)\b/g)

test.each(['', 'tools', 'call', 'batch', 'mcp'])(
  '`ae %s --help` has no English',
  async (command) => {
    const { stdout } = await zh(...[command, '--help'].filter(Boolean))
    expect([stdout.slice(0, 3), englishIn(stdout)]).toEqual(['用法：', null])
  },
)

test.each([
  ['bach', /没有“bach”这个命令\n.*batch/],
  ['batch 黄历', /缺少参数“文件”/],
  ['batch 黄历 a.csv --reprot b', /没有“--reprot”这个选项\n.*--report/],
  ['batch 黄历 a.csv --out', /“--out”后面缺少值/],
  ['tools 黄历 六爻', /多了参数：六爻/],
  ['batch bazi a.csv', /最接近的是“八字排盘”/],
  ['call 八字', /最接近的是“八字排盘”/],
  ['call 紫薇斗数', /最接近的是“紫微斗数”/],
])('`ae %s` is refused in Chinese', async (line, cause) => {
  const { code, stderr } = await zh(...line.split(' '))
  expect([code, stderr, englishIn(stderr)]).toEqual([2, expect.stringMatching(cause), null])
})

test.each(toolNames)('%s is named by its titles, and explained by its labels', async (name) => {
  const { title, input } = tools[name]
  const { stdout } = await zh('tools', title.zh)
  expect([stdout.split(' ')[0], englishIn(stdout)]).toEqual([name, null])
  for (const { label, values } of Object.values(input.fields)) {
    const choices = (values ?? Object.keys(label?.values ?? {})).map((it) => label?.values?.[it])
    for (const words of [label, ...choices].filter(Boolean)) expect(stdout).toContain(words.zh)
  }
  expect((await ae('tools', title.en.toUpperCase())).stdout.split(' ')[0]).toBe(name)
})

test.each([
  ['sk-wrong', /密钥无效.*ANCIENT_ECHOES_TOKEN/],
  ['sk-a\nb', /换行.*ANCIENT_ECHOES_TOKEN/],
])('a failure with the key %j is told in Chinese', async (key, cause) => {
  await service()
  vi.stubEnv('ANCIENT_ECHOES_TOKEN', key)
  const { stderr } = await zh('call', '黄历', '日期=2027年5月9日')
  expect([stderr, englishIn(stderr)]).toEqual([expect.stringMatching(cause), null])
})

test('a wrong address is told in Chinese', async () => {
  pointAt('ftp://127.0.0.1', 'sk-test')
  const { code, stderr } = await zh('call', '黄历', '日期=2027年5月9日')
  expect([code, stderr, englishIn(stderr)]).toEqual([
    2,
    expect.stringContaining('ANCIENT_ECHOES_BASE_URL'),
    null,
  ])
})

test.each(toolNames)(
  'what is wrong with a call or a list for %s is told in Chinese',
  async (name) => {
    const wrong = Object.keys(tools[name].input.fields).map((field) => `${field}=？`)
    const told = [
      await zh('call', name, '--dry-run'),
      await zh('call', name, '--dry-run', ...wrong),
      await zh('batch', name, desk().list, '--dry-run'),
    ]
    expect(told.map(({ stderr }) => englishIn(stderr))).toEqual([null, null, null])
  },
)

test('a choice is taken by the label that is printed', async () => {
  const set = [
    '时区=北京时间',
    '晚子时=晚子时算次日',
    'use_true_time=不用真太阳时',
    '夏令时=回拨夏令时',
  ]
  const { sent } = await charted(LIST, ['--set', ...set], '八字排盘')
  expect(sent[0]).toMatchObject({ split_zi_hour: false, use_true_time: false, apply_dst: true })
})

test('an old Node is named before anything else runs', async () => {
  const older = `data:text/javascript,Object.defineProperty(process.versions,'node',{value:'18.20.8'})`
  const { code, stderr } = await startAe(['--locale', 'zh', 'mcp'], {
    NODE_OPTIONS: `--import=${older}`,
  }).ended
  expect([code, stderr]).toEqual([2, expect.stringMatching(/^ae 需要 Node 20.*18\.20\.8/)])
})

test('a tool that needs saved charts says so first, and names the one that takes a birth', async () => {
  const outcomes = [
    await zh('batch', '八字财运', desk().list, '--dry-run'),
    await zh('call', '称骨', '出生日期=1994-10-12'),
  ]
  for (const { stderr } of outcomes) expect(stderr).toMatch(/^.*账号里的命盘.*“八字排盘”/)
})

import iconv from 'iconv-lite'
import { describe, expect, test } from 'vitest'
import { LIMITS, MAX_BYTES } from '../src/sheet/sheet.ts'
import { ae, BAZI, charted, desk, IN_CHINA, LIST, service, startAe } from './support/ae.ts'
import { clock, errorCell, formatted, serial, xlsx } from './support/xlsx.ts'

const BIRTHS = [
  { year: 1994, month: 10, day: 12, hour: 14, minute: 5, is_male: false },
  { year: 1985, month: 3, day: 2, hour: 6, minute: 45, is_male: true },
  { year: 2001, month: 7, day: 30, hour: 21, minute: 10, is_male: false },
]
const TRADITIONAL = LIST.replace('性别', '性別').replace('时间', '時間').replace('陈静', '陳靜')
const HEADINGS = ['姓名', '性别', '出生日期', '出生时间']

describe('a text file', () => {
  test.each([
    ['UTF-8', LIST],
    ['UTF-8 with a mark and CRLF', `\ufeff${LIST.replaceAll('\n', '\r\n')}`],
    ['GBK', iconv.encode(LIST, 'gbk')],
    ['UTF-16 with tabs', iconv.encode(LIST.replaceAll(',', '\t'), 'utf16le', { addBOM: true })],
    ['big-endian UTF-16', iconv.encode(LIST, 'utf16be', { addBOM: true })],
    [
      'semicolons below a title with commas',
      `客户, 2027, 春, 甲, 乙\n${LIST.replaceAll(',', ';')}`,
    ],
    ['a sep= line', `sep=^\r\n${LIST.replaceAll(',', '^')}`],
    [
      'titles and blank rows',
      `客户名单,,,\n日期,2027/5/9,,\n,,,\n${LIST.replaceAll('\n', '\n\n,,,\n')}`,
    ],
    ['quotes and spaces', LIST.replace(/[^,\n]+/g, ' "$&" ')],
    ['its headings repeated', LIST.replace('李明', `${HEADINGS}\n李明`)],
    ['serial numbers with no client yet', `${LIST.replace(/^(?=.)/gm, 'x,')}4,,,,\n`],
  ])('is read in %s', async (_, content) => {
    expect(await charted(content)).toMatchObject({
      code: 0,
      sent: BIRTHS,
      clients: ['王芳', '李明', '陈静'],
    })
  })

  test.each([[[]], [['--encoding', 'big5']]])('is read in Big5, given %j', async (flags) => {
    const outcome = await charted(iconv.encode(TRADITIONAL, 'big5'), [...flags, ...IN_CHINA])
    expect(outcome).toMatchObject({ code: 0, sent: BIRTHS, clients: ['王芳', '李明', '陳靜'] })
  })

  test.each(['utf16le', 'utf16be'])('of one client is read in %s', async (encoding) => {
    const list = '姓名\t性别\t出生日期\t出生时间\r\n王芳\t女\t1994/10/12\t14:05\r\n'
    const { sent } = await charted(iconv.encode(list, encoding, { addBOM: true }))
    expect(sent).toMatchObject([BIRTHS[0]])
  })

  test.each([
    [',', '"', '"'],
    ['\t', ' " ', '"'],
    [',', '"', '"a, b"'],
    [',', '"', ''],
    [',', '"\nnote"', '"a\n"'],
  ])('with %j loses no row between the notes %j and %j', async (mark, first, last) => {
    const notes = ['备注', first, '', last]
    const rows = LIST.trim()
      .split('\n')
      .map((row, at) => [...row.split(','), notes[at]].join(mark))
    expect(await charted(rows.join('\n'))).toMatchObject({ code: 0, sent: BIRTHS })
  })

  test('refuses a ditto mark in a column that is read, and only its row', async () => {
    const { stderr, clients } = await charted(`${LIST.replace('男', '"')}赵强,",1990-01-01,"`)
    expect(stderr).toMatch(/李明, 赵强 · Lines 3, 5: 性别 holds the ditto mark/)
    expect(clients).toEqual(['王芳', '陈静'])
  })

  test('warns of rows that a stray quote has drawn into a note', async () => {
    const list = LIST.replace('时间', '时间,备注')
      .replace('14:05', '14:05,"老客户')
      .replace('06:45', '06:45,高 6"')
    expect((await charted(list)).stderr).toMatch(/王芳 · Line 3: warning: 备注 holds lines/)
  })

  test('names the line of a row whose cells have shifted', async () => {
    const { code, stderr, clients } = await charted(`名单\n\n${LIST.replace('李明', 'Li, Ming')}`)
    expect(stderr).toMatch(/Line 5: Length is 5,.*quotes/)
    expect([code, clients]).toEqual([1, ['王芳', '陈静']])
  })
})

describe('a workbook', () => {
  const withBirth = (date, time, options?) =>
    xlsx({ 客户: [['客户名单'], [], HEADINGS, ['王芳', '女', date, time]] }, options)
  const day = serial('1994-10-12T00:00')

  test.each([
    ['built-in formats', formatted(day, 14), formatted(clock(14, 5), 20)],
    ['Chinese built-in formats', formatted(day, 31), formatted(clock(14, 5), 32)],
    [
      'patterns',
      formatted(day, 'yyyy"年"m"月"d"日";@'),
      formatted(0.5868055, '[$-F400]h:mm AM/PM'),
    ],
    ['a pattern with no separators', formatted(day, 'yyyymmdd'), '14:05'],
    ['one cell for both', formatted(day + clock(14, 5), 22), ''],
    ['parts that the format hides', formatted(day + 0.9, 14), formatted(45_000 + clock(14, 5), 20)],
    ['seconds that must not round up', formatted(day, 14), formatted(clock(14, 5, 45), 20)],
    ['ISO cells', { value: '1994-10-12T00:00:00', type: 'd', format: 14 }, '14:05'],
    ['an ISO date alone', { value: '1994-10-12', type: 'd' }, '14:05'],
    ...[
      '14:04:59.99999999999680',
      '1899-12-30T14:04:59.9999',
      '1899-12-31T14:05:00Z',
      'PT14H5M',
    ].map((value) => [value, formatted(day, 14), { value, type: 'd', format: 20 }]),
    ["Taiwan's formats, where the value shows it", formatted(day, 57), formatted(clock(14, 5), 52)],
    ["others of Taiwan's", formatted(day, 58), formatted(clock(14, 5), 53)],
    ['a word in the format', formatted(day, 14), formatted(clock(2, 5), '"下午"h:mm')],
    [
      'a format that picks the word',
      formatted(day, 14),
      formatted(clock(14, 5), '上午/下午h"时"mm"分"'),
    ],
    ['a lunar format', formatted(day, '[$-130000]yyyy-m-d'), '14:05'],
    ['plain numbers and text', 19941012, '下午2:05'],
  ])('means what it shows, with %s', async (_, date, time) => {
    expect(await charted(withBirth(date, time))).toMatchObject({ code: 0, sent: [BIRTHS[0]] })
  })

  test.each([
    [formatted(day, '"农历"yyyy"年"m"月"d"日"'), '14:05', { day: 12, calendar_type: 'lunar' }],
    [formatted(day, 14), formatted(5, '00":"00'), { hour: 0, minute: 5 }],
    [formatted(41, 14), '14:05', { year: 1900, month: 2, day: 10 }],
  ])('reads %j and %j as they are shown', async (date, time, birth) => {
    expect((await charted(withBirth(date, time))).sent).toMatchObject([birth])
  })

  test('does not take the number behind a lunar format for a lunar date', async () => {
    const row = ['女', formatted(day, '[$-130000]yyyy-m-d'), '14:05']
    const { sent, stderr } = await charted(xlsx({ 客户: [['性别', '农历生日', '时间'], row] }))
    expect([sent, stderr]).toEqual([[], expect.stringMatching(/Row 2: .*different calendars/)])
  })

  test.each([27, 28, 29, 36, 50, 51, 54, 57, 58])(
    'reads format %i as its edition shows it',
    async (id) => {
      const savedBy = (normal) =>
        withBirth(formatted(serial('2004-10-01T00:00'), id), '14:05', {
          styles: `<cellStyles><cellStyle name="${normal}" builtinId="0"/></cellStyles>`,
        })
      expect((await charted(savedBy('一般'))).sent).toMatchObject([
        { year: 2004, month: 10, day: 1 },
      ])
      expect((await charted(savedBy('常规'))).sent).toEqual([])
    },
  )

  const text = (it) => `<c t="inlineStr"><is><t>${it}</t></is></c>`
  /** With no addresses, and with this XML for the zone. */
  function withZone(cell, options) {
    const rows = [
      [...HEADINGS, '时区'].map(text),
      [...['王芳', '女', '1994-10-12', '14:05'].map(text), cell],
    ]
    const sheet = `<worksheet><sheetData>${rows.map((row) => `<row>${row.join('')}</row>`).join('')}</sheetData></worksheet>`
    const strings =
      '<sst><si><r><t>Asia/</t></r><r><t>Tokyo</t></r><rPh><t>とうきょう</t></rPh></si></sst>'
    return xlsx(
      { a: [] },
      { ...options, parts: { 'xl/worksheets/sheet0.xml': sheet, 'xl/sharedStrings.xml': strings } },
    )
  }

  test.each([
    [text('<![CDATA[Asia/Tokyo]]>'), 'Asia/Tokyo'],
    ['<c t="s"><v>0</v></c>', 'Asia/Tokyo'],
    ['<c t="str"><f>Z1</f><v>Asia/Tokyo</v></c>', 'Asia/Tokyo'],
    ['<c t="str"><f>IF(Z1,Z1,"")</f><v></v></c>', 'Asia/Shanghai'],
  ])('with no addresses reads %s', async (cell, timezone_id) => {
    expect((await charted(withZone(cell))).sent).toMatchObject([{ ...BIRTHS[0], timezone_id }])
  })

  test.each([
    ['<c><f>Z1</f></c>', false],
    ['<c><f t="shared" si="0"/><v/></c>', false],
    ['<c><f>Z1</f><v>0</v></c>', true],
    ['<c t="str"><f>Z1</f><v></v></c>', true],
  ])('refuses %s, which was never calculated', async (cell, awaitsCalculation) => {
    const { sent, stderr } = await charted(withZone(cell, { awaitsCalculation }))
    expect([sent, stderr]).toEqual([[], expect.stringMatching(/Row 2: 时区 .*never calculated/)])
  })

  test('takes a calculated 0 for midnight', async () => {
    const file = withBirth(formatted(day, 14), { value: 0, formula: 'Z1', format: 20 })
    expect((await charted(file)).sent).toMatchObject([{ hour: 0, minute: 0 }])
  })

  test('counts from 1904 where it says so', async () => {
    const file = withBirth(formatted(day - 1462, 14), formatted(clock(14, 5), 20), {
      date1904: true,
    })
    expect((await charted(file)).sent).toMatchObject([BIRTHS[0]])
  })

  test('tells a birth at midnight from a date with no time', async () => {
    expect((await charted(withBirth(formatted(day, 22), ''))).sent).toMatchObject([
      { day: 12, hour: 0, minute: 0 },
    ])
    expect(await charted(withBirth(formatted(day, 14), ''))).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('Row 4: the birth has no time'),
    })
  })

  test.each([
    ['"1994年10月"', formatted(serial('1994-10-01T00:00'), 57), '14:05'],
    ['"10月12日"', formatted(serial('2027-10-12T00:00'), 58), '14:05'],
    ['"14.05"', formatted(day, 14), formatted(14.05, 20)],
    ['"14分05秒"', formatted(day, 14), formatted(clock(0, 14, 5), 45)],
    ['"05分00秒"', formatted(day, 14), formatted(clock(14, 5), 'mm:ss')],
    ['"=B9"', formatted(day, 14), { value: '', formula: 'B9' }],
    ['"#REF!"', formatted(day, 14), errorCell('#REF!')],
  ])('refuses a cell that holds %s, whatever --set gives', async (shown, date, time) => {
    const { code, stderr } = await charted(withBirth(date, time), [...IN_CHINA, 'time=12:00'])
    expect([code, stderr]).toEqual([2, expect.stringMatching(RegExp(`Row 4: .*${shown}`))])
  })

  test('gives a merged cell to each of its rows', async () => {
    const rows = LIST.trim()
      .split('\n')
      .map((row, at) => [...row.split(','), ['历法', '农历'][at] ?? ''])
    const { sent } = await charted(xlsx({ 客户: rows }, { merges: ['E2:E3'] }))
    expect(sent.map(({ calendar_type }) => calendar_type)).toEqual(['lunar', 'lunar', 'solar'])
  })

  test("is read alike whatever the machine's zone", async () => {
    const { sent } = await service()
    for (const TZ of ['America/Los_Angeles', 'Asia/Shanghai']) {
      const { list, out } = desk(withBirth(formatted(day, 14), formatted(clock(14, 5), 20)))
      await startAe(['batch', BAZI, list, '--out', out, ...IN_CHINA], { TZ }).ended
    }
    expect(sent()).toMatchObject([BIRTHS[0], BIRTHS[0]])
  })

  test('needs --sheet only when several sheets are filled', async () => {
    const [one, two] = LIST.split('\n')
      .slice(1, 3)
      .map((row) => [HEADINGS, row.split(',')])
    expect((await charted(xlsx({ Sheet1: [], 春: one }))).clients).toEqual(['王芳'])

    const both = xlsx({ 春: one, 秋: two })
    const refused = { code: 2, stderr: expect.stringContaining('"春", "秋"') }
    expect(await charted(both)).toMatchObject(refused)
    expect(await charted(both, ['--sheet', '冬', ...IN_CHINA])).toMatchObject(refused)
    expect((await charted(both, ['--sheet', '秋', ...IN_CHINA])).clients).toEqual(['李明'])
  })

  test('passes over a hidden sheet, unless --sheet names it', async () => {
    const [one, two] = LIST.split('\n')
      .slice(1, 3)
      .map((row) => [HEADINGS, row.split(',')])
    const file = xlsx({ 旧: one, 新: two }, { hidden: ['旧'] })
    expect((await charted(file)).clients).toEqual(['李明'])
    expect((await charted(file, ['--sheet', '旧', ...IN_CHINA])).clients).toEqual(['王芳'])
  })
})

describe('a file is refused, with its cause,', () => {
  const stray =
    '<worksheet><sheetData><row r="9000"><c r="XFD9000"><v>1</v></c></row></sheetData></worksheet>'
  test.each([
    ['empty', () => '', /is empty/],
    ['headings alone', () => `${HEADINGS}\n`, /no rows below/],
    ['no headings', () => LIST.replace(/.*\n/, ''), /no row of headings.*王芳/],
    ['an open quote', () => LIST.replace('李明', '"李明'), /a quote .* on line 3 is not closed/],
    ['old .xls', () => Buffer.from('d0cf11e0a1b11ae1', 'hex'), /Save it as \.xlsx/],
    [
      'a workbook cut short',
      () => xlsx({ a: [HEADINGS] }).subarray(0, 200),
      /as an \.xlsx workbook/,
    ],
    ['too many rows', () => LIST + 'a,女,x,y\n'.repeat(LIMITS.rows), /limit is 20,000 rows/],
    ['a row of commas', () => LIST + ','.repeat(30_000_000), /limit is 5,000,000 cells/],
    ['too many columns', () => `${LIST}${','.repeat(LIMITS.columns)}a`, /16,000 columns/],
    ['too many bytes', () => Buffer.alloc(MAX_BYTES + 1, 'a'), /limit is 32 MB/],
    ['too large unzipped', () => xlsx({}, { parts: { 'a.xml': ' '.repeat(MAX_BYTES) } }), /32 MB/],
    [
      'a cell far away',
      () => xlsx({ a: [] }, { parts: { 'xl/worksheets/sheet0.xml': stray } }),
      /cells/,
    ],
  ])('for %s', async (_, content, cause) => {
    const { code, sent, stderr, stdout } = await charted(content())
    expect({ code, sent, stdout }).toEqual({ code: 2, sent: [], stdout: '' })
    expect(stderr).toMatch(cause)
  })

  test.each([
    ['utf-8', /as UTF-8 text.*--encoding/],
    ['chinese-ish', /no encoding CHINESE-ISH/],
  ])('for --encoding %s', async (encoding, cause) => {
    const { code, stderr } = await charted(iconv.encode(LIST, 'gbk'), ['--encoding', encoding])
    expect([code, stderr]).toEqual([2, expect.stringMatching(cause)])
  })

  test('when it does not exist', async () => {
    expect(await ae('batch', BAZI, 'nowhere.csv', '--dry-run')).toMatchObject({
      code: 2,
      stderr: 'Cannot read nowhere.csv: there is no such file or folder.\n',
    })
  })
})

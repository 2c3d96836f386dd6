// What people call the columns of a client list. Words are in simplified Chinese or lower-case
// English, with no spaces or punctuation: `plain` brings a heading to that form.

/** Whose row it is, a part of a birth, or a piece of its date or time. */
export type Topic = keyof typeof WORDS | 'lunarDate' | 'lunarYear' | 'lunarMonth' | 'lunarDay'

/** For each topic, the words that can mean nothing else, then those that may. */
const WORDS = {
  client: [
    'client clientname customer customername 姓名 客户姓名 客人姓名 顾客姓名 命主姓名 客户名 客户名称',
    'name fullname person 客户 客人 顾客 命主 缘主 名字 名称 称呼 昵称',
  ],
  sex: ['sex gender 性别 男女 乾坤', ''],
  date: [
    'birthdate dateofbirth dob birthday birthdatetime birthdateandtime dateandtimeofbirth 出生日期 生日 出生年月日 出生年月日时 出生年月日时分 出生日期时间 出生日期和时间 出生日期及时间 born birth 出生 生辰 公历',
    'date datetime 日期 日期时间 年月日 出生年月',
  ],
  time: ['birthtime timeofbirth tob 出生时间 出生时刻 出生钟点 出生时分', 'time 时间 时刻 钟点'],
  doubleHour: ['出生时辰', '时辰 生时'],
  halfDay: ['ampm 上午下午 上下午', ''],
  year: ['birthyear yearofbirth 出生年 出生年份 生年', 'year 年 年份'],
  month: ['birthmonth monthofbirth 出生月 出生月份 生月', 'month 月 月份'],
  day: ['dayofbirth 出生日', 'day 日'],
  hour: ['birthhour hourofbirth 出生时 出生小时', 'hour 时 小时 点'],
  minute: ['birthminute minuteofbirth 出生分 出生分钟', 'minute min 分 分钟'],
  calendar: [
    'calendar calendartype 历法 历法类型 历别 历制 日历 日历类型 日期类型 生日类型 公农历 阴阳历 公历农历 农历公历 是否农历 是否公历 islunar',
    '',
  ],
  leap: ['leap leapmonth isleap isleapmonth 闰月 是否闰月', '闰'],
  zone: [
    'timezone birthtimezone tz utcoffset 时区 出生时区 出生地时区 所在时区',
    'zone offset 时差',
  ],
  place: [
    'birthplace placeofbirth birthcity cityofbirth birthlocation 出生地 出生地点 出生城市 出生地址 出生地区',
    'place city location 地点 城市',
  ],
  longitude: ['longitude birthlongitude 经度 出生经度 出生地经度 东经', 'lon lng long'],
  latitude: ['latitude birthlatitude 纬度 出生纬度 出生地纬度 北纬', 'lat'],
} as const

const TRADITIONAL = '別時曆歷閏區經緯農陽陰戶稱點鐘間類顧緣暱東國舊號問題項動盤碼請註標備認'
const SIMPLIFIED = '别时历历闰区经纬农阳阴户称点钟间类顾缘昵东国旧号问题项动盘码请注标备认'

export const plain = (heading: string): string =>
  heading
    // No heading is longer, and a cell may be a whole essay.
    .slice(0, 200)
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '')
    .replace(/./g, (char) => SIMPLIFIED[TRADITIONAL.indexOf(char)] ?? char)
    .replace(/[阳西新国]历/g, '公历')
    .replace(/[阴旧]历/g, '农历')

export interface Match {
  topic: Topic
  /** Of two columns on one topic, the lower rank is read: 出生日期 rather than 日期. */
  rank: number
}

/** The rank from which a heading may be about something else than the birth. */
export const VAGUE = 1

const MATCHES = new Map(
  Object.entries(WORDS).flatMap(([topic, ranks]) =>
    ranks.flatMap((words, rank) =>
      (words.match(/\S+/g) ?? []).map((word) => [word, { topic, rank } as Match] as const),
    ),
  ),
)

const LUNAR_TOPICS: Partial<Record<Topic, Topic>> = {
  date: 'lunarDate',
  year: 'lunarYear',
  month: 'lunarMonth',
  day: 'lunarDay',
}

const REMARK = /[(（[【].*$/s
const CALENDAR = /[农公]历|lunar|solar|gregorian/g
const LUNAR = /农历|lunar/
const GREGORIAN = /公历|solar|gregorian/

export type Calendar = '公历' | '农历'

/** Words that name a calendar, but not as that of every cell: 公/农历, 农历请注明, 默认公历. */
const ASIDE =
  /[公阳阴农][公农]历|农历(者|的|生日)?请?(注明|标注|标明|备注)|(非|不要?填|若是?|如[是为]|if|not)(农历|lunar)|默认公历/g

/** The calendar that a heading names, unless it names both. */
export function calendarIn(heading: string): Calendar | undefined {
  const words = plain(heading).replace(ASIDE, '')
  if (LUNAR.test(words) === GREGORIAN.test(words)) return undefined
  return LUNAR.test(words) ? '农历' : '公历'
}

/** What a heading has in brackets. */
export const remarkIn = (heading: string): string =>
  (REMARK.exec(heading)?.[0] ?? '').replace(/[()（）[\]【】]/g, '').trim()

/** The topic of a heading such as 出生日期, 農曆生日, "Time (24 h)" or "性别 Sex". */
export function topicOf(heading: string): Match | undefined {
  const whole = plain(heading)
  const exact = MATCHES.get(whole)
  if (exact) return exact

  const bare = plain(heading.replace(REMARK, '')).replace(CALENDAR, '')
  const [chinese, english] = [bare.replace(/[a-z]/g, ''), bare.replace(/[^a-z]/g, '')]
  const isBilingual = MATCHES.get(chinese)?.topic === MATCHES.get(english)?.topic
  const match = MATCHES.get(
    /^(农历|lunar)$/.test(whole) ? '生日' : isBilingual && chinese ? chinese : bare,
  )
  if (!match) return undefined

  // 公历日期 is as sure as 出生日期.
  const rank = LUNAR.test(whole) || GREGORIAN.test(whole) ? 0 : match.rank
  // A remark can be passed over, unless it says that the column is lunar.
  const isLunar = calendarIn(heading) === '农历'
  return { topic: (isLunar && LUNAR_TOPICS[match.topic]) || match.topic, rank: rank + 0.5 }
}

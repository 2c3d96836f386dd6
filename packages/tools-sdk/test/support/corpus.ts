// A value, and under it each way to write it. Model-written.

const ways = (text) => text.split('|')

/** `[calendar, year, month, day]`, where the calendar may be `leap`. */
// prettier-ignore
export const DATES = [
  [['solar', 1994, 10, 12], ways('1994-10-12|1994/10/12|1994.10.12|19941012|1994年10月12日|1994年10月12号|１９９４－１０－１２|1994 10 12|一九九四年十月十二日')],
  [['solar', 1994, 10, 12], ways('公历1994.10.12|國曆1994/10/12|1994-10-12（阳历）|1994-10-12(非农历)|西元1994年10月12日|生于1994年10月12日|1994年10月12日 星期三|Oct 12, 1994|12 October 1994')],
  [['solar', 1994, 10, 12], ways('民國83年10月12日|民国83/10/12|民國831012|公历1994.10.12 农历九月初八|1994年10月12日（农历九月初八）|1994.10.12(公历) 1994.9.8(农历)')],
  [['solar', 2012, 2, 29], ways('民國101/2/29|民国一〇一年二月二十九日|29/2/2012')],
  [['lunar', 1993, 8, 23], ways('农历1993-8-23|1993.8.23 农历|1993-8-23(阴)|老历1993年8月23日|1993年八月廿三|農曆1993年八月廿三日|阴历 1993癸酉年八月二十三|lunar 1993/8/23')],
  [['lunar', 1968, 1, 22], ways('1968年正月廿二|1968年元月廿二|1968年正月22')],
  [['lunar', 1958, 12, 8], ways('1958年腊月初八|1958年臘月初8|1958年12月初八')],
  [['leap', 1990, 5, 10], ways('1990年闰五月初十|農曆1990年閏5月10日|1990年润五月初十|农历1990-5-10(闰)')],
]

/** `[hour, minute]`. A span stands for its middle. */
// prettier-ignore
export const TIMES = [
  [[14, 5], ways('14:05|14：05|14点05分|14時5分|下午2:05|下午两点零五分|2:05 PM|2:05（下午）|下晝2點05分|14:05未时|未时 14:05|2点05分 未时')],
  [[16, 20], ways('16:20申时|16:20（申時）|下午4点20分 申时|16:20 未时')],
  [[15, 0], ways('下晝3點|晏晝3點|下午三点整|15时|3pm')],
  [[7, 30], ways('朝早7點半|早上七点半|07:30|7:30 am')],
  [[0, 30], ways('凌晨12点半|00:30|早子时|12:30 am')],
  [[23, 30], ways('晚上11点半|晚子时|夜子時|23:30子时')],
  [[6, 0], ways('卯时|卯時（5-7点）|早上5-7点|5:00~7:00|早上五点到七点|早上6点左右|清晨卯时')],
  [[10, 30], ways('上午10点多|上午十点多钟|巳时正')],
  [[4, 30], ways('寅时末|凌晨4点多')],
]

/** A code, and the times that are refused with it. */
// prettier-ignore
export const UNREAD_TIMES = [
  ['time_range', ways('22:00-01:00|上午9点左右|早上6-8点|辰时或巳时|辰时左右')],
  ['ambiguous_half_of_day', ways('3点半|5-7点|10点多')],
  ['ambiguous_zi_hour', ways('子时|23:00-01:00')],
  ['ambiguous_midnight', ways('晚上12点|夜里1点')],
  ['claims_differ', ways('16:20辰时|2:05 未时|上午3点pm')],
  ['time_unknown', ways('不详|傍晚|记不清')],
  ['unread_words', ways('14:05 真太阳时|14:05 夏令时|14:05 剖腹产')],
]

// prettier-ignore
export const UNREAD_DATES = [
  ['short_year', ways('79/5/20|0820412|85年3月8日')],
  ['may_be_lunar', ways('1993年八月廿三日|1962年六月十九')],
  ['claims_differ', ways('公历1994.10.12 农历九月初九|公历1993年八月初三')],
  ['unread_words', ways('1994-10-12 身份证|1994-10-12 回历')],
]

export const each = (table) => table.flatMap(([value, texts]) => texts.map((text) => [text, value]))

export const dateFields = ([calendar, year, month, day]) => ({
  calendar_type: calendar === 'solar' ? 'solar' : 'lunar',
  year,
  month,
  day,
  ...(calendar === 'leap' && { is_leap_month: true }),
})

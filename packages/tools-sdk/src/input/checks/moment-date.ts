import { asUtc, DAY, formatDate, whyNoSuchDate, type CivilDate } from '../values/calendar.ts'
import { leapMonthOf, lunarMonth, lunarMonthName } from '../values/lunar.ts'
import { fieldFor, type Moment } from '../values/moment.ts'
import { formatWritten } from '../values/written.ts'
import { doubtAt, issueAt, type Finding } from './checker.ts'

/** The date must exist, and its two spellings must agree. */
export function dateFindings(moment: Moment): Finding[] {
  const { separate, fields } = moment
  if (moment.isLunar) return separate.date ? lunarFindings(moment, separate.date) : []
  const reason = separate.date && whyNoSuchDate(separate.date)
  if (!reason) return contradictions(moment)
  const mayBeLunar =
    fields.calendar && lunarMonth(separate.date!, false)?.days === separate.date!.day
  return issueAt(
    fields.day!,
    `makes the Gregorian date ${formatDate(separate.date!)}, which does not exist: ${reason}${mayBeLunar ? `. If the date is lunar, make ${fields.calendar} lunar` : ''}`,
  )
}

function contradictions({ written, separate, fields, given }: Moment): Finding[] {
  // A time in UTC may be the same instant as a local one.
  const isInstant = /^(Z|.00:00)$/.test(written.offset ?? '')
  if (!written.date) return []
  if (separate.date) {
    const gap =
      asUtc(written.date, separate.time && written.time) - asUtc(separate.date, separate.time)
    if (Math.abs(gap) > (isInstant ? DAY : 0)) {
      return issueAt(
        fields.text!,
        `says ${formatWritten(written)}, but the separate fields say ${formatWritten(separate)}: give only one of the two`,
      )
    }
  }
  if (isInstant) return []
  const parts = { ...written.date, ...written.time }
  return (['year', 'month', 'day', 'hour', 'minute'] as const).flatMap((role) => {
    const value = given(role)
    return typeof value === 'number' && value !== (parts[role] ?? value)
      ? issueAt(
          fields[role]!,
          `is ${value}, but ${fields.text} says ${formatWritten(written)}: give only the one that is right`,
        )
      : []
  })
}

function lunarFindings(moment: Moment, date: CivilDate): Finding[] {
  const { fields, given } = moment
  const { year, month, day } = date
  const [isLeap, leapMonth] = [given('leap') === true, leapMonthOf(year)]
  const orGregorian = fields.calendar
    ? `, or make ${fields.calendar} solar if the date is Gregorian`
    : ''
  if (day > 30)
    return issueAt(
      fields.day!,
      `is ${day}, but no lunar month has more than 30 days. Check the day${orGregorian}`,
    )
  if (leapMonth === undefined) return []

  const leapOfYear = leapMonth
    ? `the leap month of ${year} is month ${leapMonth} (${lunarMonthName(leapMonth, true)})`
    : `the lunar year ${year} has no leap month`
  const days = lunarMonth(date, isLeap)?.days
  if (!days)
    return issueAt(
      fields.leap!,
      `is true for month ${month}, but ${leapOfYear}. Make it false, or check the year and the month`,
    )
  if (day > days) {
    const twinHasIt = month === leapMonth && lunarMonth(date, !isLeap)!.days >= day
    const advice = twinHasIt
      ? `With ${fields.leap} ${!isLeap} the month has a day 30`
      : `Check the day${orGregorian}`
    return issueAt(
      fields.day!,
      `is ${day}, but ${isLeap ? 'leap' : 'lunar'} month ${month} of ${year} has ${days} days (${leapOfYear}). ${advice}`,
    )
  }
  return [...twinDoubts(moment, date, leapMonth), ...textDoubts(moment, date)]
}

function twinDoubts(
  { fields, given }: Moment,
  { year, month }: CivilDate,
  leapMonth: number,
): Finding[] {
  if (month !== leapMonth || !fields.leap || given('leap') !== undefined) return []
  const [first, second] = [lunarMonthName(month), lunarMonthName(month, true)]
  return doubtAt(fields.leap, {
    en: `is not given, but the lunar year ${year} has month ${month} twice. Give false for the first (${first}), or true for the leap month (${second})`,
    zh: `未填写，但农历 ${year} 年有两个${first}。前一个填 false，${second}填 true`,
  })
}

/** Beside a lunar date, the string is its Gregorian twin or a repeat of its numbers. */
function textDoubts({ written, reading, fields }: Moment, date: CivilDate): Finding[] {
  if (!written.date || reading === undefined) return []
  const day = asUtc(written.date)
  if (day === asUtc(date) || day === Math.floor(reading / DAY) * DAY) return []
  return doubtAt(fields.text!, {
    en: `says ${formatWritten(written)}, which is another day than the lunar date in the separate fields. Give only the one that is right`,
    zh: `写的是 ${formatWritten(written)}，与分开填写的农历日期不是同一天。请只保留正确的一个`,
  })
}

/** A birth may be planned for next year, and the chart of someone long dead is no mistake either. */
export function birthYearDoubts(moment: Moment): Finding[] {
  const year = moment.isBirth ? moment.date?.year : undefined
  const thisYear = new Date().getUTCFullYear()
  if (year === undefined || (year >= 1900 && year <= thisYear + 1)) return []

  const guesses = [
    year < 100 && {
      en: 'the last digits of',
      zh: '省略了前两位的',
      year: year + (year + 2000 > thisYear ? 1900 : 2000),
    },
    { en: 'the 民国 year for', zh: '民国纪年的', year: year + 1911 },
    { en: 'the Buddhist year for', zh: '佛历纪年的', year: year - 543 },
    { en: 'a slip for', zh: '误写的', year: year - 100 },
  ]
    .filter((it) => it !== false)
    .filter((it) => it.year >= 1900 && it.year <= thisYear)
  const [en, zh] = [
    guesses.map((it) => `${it.en} ${it.year}`).join(', or '),
    guesses.map((it) => `${it.zh} ${it.year} 年`).join('，或'),
  ]
  return doubtAt(fieldFor(moment, 'year'), {
    en: `puts the birth in the year ${year}, in which no living person was born. ${en ? `It may be ${en}` : 'Check the year'}`,
    zh: `出生年是 ${year} 年，在世的人不会生于这一年。${zh ? `可能是${zh}` : '请核对年份'}`,
  })
}

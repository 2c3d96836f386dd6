// A date, a time or both in one text, with whatever else people write beside them.
import { asUtc, type CivilDate } from '../../values/calendar.ts'
import { readCalendarMarks, type Calendar } from './calendars.ts'
import { readDate } from './dates.ts'
import { isDoubt, plain, type Doubt } from '../../read/plain.ts'
import { readTime, type TimeReading } from './times.ts'
import { hasOffset, readZoneName } from '../../read/zones.ts'

export interface MomentReading extends Partial<TimeReading> {
  date?: CivilDate
  /** The calendar that its words name or imply. */
  calendar?: Calendar
  leap?: true
  /** Written like 五月十五 or 1994甲戌年, as lunar dates are, but with no word that says so. */
  mayBeLunar?: boolean
  zone?: string
}

export const MAY_BE_LUNAR: Doubt = {
  doubt: 'Lunar dates are written so, and nothing says which calendar it is in: add 公历 or 农历.',
}

const WEEKDAY =
  /\(?(?:(?:星期|周|礼拜)([日天一二三四五六])|\b(sun|mon|tue|wed|thu|fri|sat)(?:s|r|rs|(?:s|nes|rs|ur)?day)?\b\.?)\)?,?/
const WEEKDAYS = ['日天sun', '一mon', '二tue', '三wed', '四thu', '五fri', '六sat']

/** 五月十五, where a Gregorian date would be 五月十五日. */
const DAY_WITH_NO_UNIT = /月[二三]?十(?![一二三四五六七八九]?[日号])/

/** Where a zone's name may stand: in brackets, at the end, or anywhere if it ends in 时间. */
const ZONES = [
  /[([]([^()[\]]+)[)\]]/,
  /(?<= )([a-z]+\/[a-z_/-]+|[a-z][a-z ]+ time)$/,
  /((?:(?![年月日号点时分秒半整])\p{Script=Han}|日(?=本))+时间)[:,]?/u,
]

/** 2:05 pm on October 12, 1994 */
const TIME_FIRST = /^(\d\d?:[\d:]+(?: ?[ap]m)?),? (?:on )?(?=.*\d{4})([a-z\d].*)$/

export function readMomentText(raw: string): MomentReading | Doubt | undefined {
  const { text: zoneless, zone } = takeZone(plain(raw))
  const weekday = WEEKDAY.exec(zoneless)
  const words = zoneless
    .replace(WEEKDAY, ' ')
    .replace(/^(?:出?生于|出生(?:时间|日期):?)|出?生$/, '')
  const marks = readCalendarMarks(words)
  if (isDoubt(marks)) return marks

  const reading = readDateAndTime(marks.text.replace(TIME_FIRST, '$2 $1'))
  if (!reading || isDoubt(reading)) return reading
  const { calendar, leap } = marks
  if (weekday && reading.date && calendar !== 'lunar') {
    const day = WEEKDAYS[new Date(asUtc(reading.date)).getUTCDay()]!
    if (!day.includes(weekday[1] ?? weekday[2]!))
      return { doubt: 'That date falls on another day of the week: correct one of the two.' }
  }
  const mayBeLunar = !calendar && (marks.hasYearName || DAY_WITH_NO_UNIT.test(words))
  const { date, time, offset } = reading
  if (!zone || offset === undefined) return { ...reading, calendar, leap, mayBeLunar, zone }
  // JavaScript prints a zone's name after the offset, which says all that is needed.
  return date && !hasOffset(zone, offset, date, time)
    ? { doubt: `${zone} did not have that offset then: give only one of the two.` }
    : { ...reading, calendar, leap, mayBeLunar }
}

function takeZone(text: string): { text: string; zone?: string } {
  for (const pattern of ZONES) {
    const name = pattern.exec(text)?.[1]
    const zone = name && readZoneName(name)?.zone
    if (zone) return { text: text.replace(pattern, ' '), zone }
  }
  return { text }
}

function readDateAndTime(text: string): MomentReading | Doubt | undefined {
  const day = readDate(text)
  if (!day || isDoubt(day)) return day ?? readTime(text)
  const { date, rest } = day
  if (rest === '') return { date }
  if (/^ ?[-–—~至到或] ?\d+([日号]|[-/.年月]|$)/.test(rest))
    return { doubt: 'That is a range of dates, and none of them is picked for you: give one.' }
  const time = readTime(rest.replace(/^ ?[,_的]? ?(?:t(?=\d)|at )?/, ''), /^t\d/.test(rest))
  return time && !isDoubt(time) ? { date, ...time } : time
}

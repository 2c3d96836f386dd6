import { isBlank, isObject, quote } from '@ae/contract'
import { asUtc, DAY, formatDate, whyNoSuchDate, type CivilDate } from '../values/calendar.ts'
import { leapMonthOf, lunarMonth } from '../values/lunar.ts'
import { SHORT_YEAR, type Calendar } from '../spelling/read/calendars.ts'
import { readChoice } from '../read/choices.ts'
import { readDatePart } from '../spelling/read/date-parts.ts'
import { readLeap } from '../read/flags.ts'
import { MAY_BE_LUNAR, readMomentText, type MomentReading } from '../spelling/read/moments.ts'
import { isDoubt, plain, type Doubt } from '../read/plain.ts'
import { Cells } from './cells.ts'

/** A day of birth, with the time and the zone if its text held them. */
export interface BirthDay extends Omit<MomentReading, 'leap'> {
  part: 'date' | 'lunarDate'
  date: CivilDate
  calendar: Calendar
  /** Undefined only where the month has a leap twin, and nothing says which is meant. */
  leap?: boolean
}

type DayReading = Omit<BirthDay, 'part' | 'calendar'> & { calendar?: Calendar }

/** What the parts `calendar` and `leap` say, beside the date's own words. */
export interface StatedCalendar {
  calendar?: Calendar
  leap?: boolean
}

export function readStatedCalendar(cells: Cells): StatedCalendar {
  const choice = cells.read('calendar', (text) => readChoice(text, ['solar', 'lunar']))
  const leap = cells.read('leap', readLeap)
  if (choice) cells.note('calendar', choice.value, choice)
  if (leap !== undefined) cells.note('leap', leap)
  return { calendar: choice?.value as Calendar | undefined, leap }
}

export function readBirthDay(
  cells: Cells,
  { calendar: stated, leap: flag }: StatedCalendar,
): BirthDay | undefined {
  const part = cells.has('date') || !cells.has('lunarDate') ? 'date' : 'lunarDate'
  const day = part === 'date' ? cells.read(part, readDay) : readLunarDay(cells)
  if (!day || cells.issues.some(({ path }) => path === 'calendar')) return undefined

  const calendar = day.calendar ?? stated ?? 'solar'
  if (day.mayBeLunar && !day.calendar && !stated) return cells.refuse(part, MAY_BE_LUNAR)
  if (stated && stated !== calendar) {
    const kind = calendar === 'lunar' ? 'a lunar' : 'a Gregorian'
    return cells.conflict(
      'calendar',
      `${quote(cells.parts[part])} is ${kind} date: correct one of the two`,
    )
  }
  if (flag && calendar === 'solar')
    return cells.conflict('leap', 'a Gregorian date has no leap month: say so if the date is lunar')
  if (flag !== undefined && day.leap !== undefined && flag !== day.leap)
    return cells.conflict('leap', `${part} says otherwise: correct one of the two`)

  const reason = calendar === 'lunar' ? whyNoLunarDate(day.date) : whyNoSuchDate(day.date)
  if (reason) return cells.conflict(part, `that does not exist: ${reason}`)

  const leap = day.leap ?? flag ?? (calendar === 'lunar' && mayBeLeap(day.date) ? undefined : false)
  const birthDay: BirthDay = { ...day, part, calendar, leap }
  return part === 'date' && contradictsLunarDate(birthDay, cells) ? undefined : birthDay
}

function readDay(text: string): DayReading | Doubt | undefined {
  if (/^\d{5}(\.\d+)?$/.test(plain(text)))
    return { doubt: "That may be a spreadsheet's count of days: format the cell as a date." }
  if (/^\d{6}$/.test(plain(text))) return SHORT_YEAR
  const reading = readMomentText(text)
  if (!reading || isDoubt(reading)) return reading
  return reading.date && { ...reading, date: reading.date }
}

function readLunarDay(cells: Cells): DayReading | undefined {
  const given = cells.parts.lunarDate
  const isFields = isObject(given) && !(given instanceof Date)
  const day = isFields ? readLunarFields(given, cells) : cells.read('lunarDate', readDay)
  if (day?.calendar === 'solar') return cells.conflict('lunarDate', 'that is a Gregorian date')
  return day && { ...day, calendar: 'lunar' }
}

function readLunarFields(given: Record<string, unknown>, cells: Cells): DayReading | undefined {
  const textOf = (value: unknown): string => (typeof value === 'object' ? '' : String(value))
  const refuse = (name: string, cause: unknown): undefined =>
    cells.refuse('lunarDate', {
      doubt: `Its ${name} is ${quote(given[name])}.${isDoubt(cause) ? ` ${cause.doubt}` : ''}`,
    })

  const stranger = Object.keys(given).find((key) => !/^(year|month|day|leap)$/.test(key))
  if (stranger !== undefined)
    return cells.refuse('lunarDate', {
      doubt: `It has year, month, day and leap, not ${quote(stranger)}.`,
    })
  let leap = isBlank(given.leap) ? undefined : readLeap(textOf(given.leap))
  if (leap === undefined && !isBlank(given.leap)) return refuse('leap', undefined)

  const date: CivilDate = { year: 0, month: 0, day: 0 }
  for (const name of ['year', 'month', 'day'] as const) {
    const reading = readDatePart(textOf(given[name]), name)
    if (!reading || isDoubt(reading) || !Number.isInteger(reading.number))
      return refuse(name, reading)
    if (reading.calendar === 'solar') return refuse(name, { doubt: 'That is Gregorian.' })
    if (reading.leap && leap === false)
      return refuse('leap', { doubt: 'Its month is a leap month.' })
    date[name] = reading.number
    leap ??= reading.leap
  }
  return { date, leap }
}

/** Whether the year has that leap month, or that thirtieth day, is checked with the call. */
function whyNoLunarDate({ year, month, day }: CivilDate): string | undefined {
  if (year < 1) return 'years start at 1'
  if (month < 1 || month > 12) return 'months run from 1 to 12, and a leap month is marked by leap'
  return day < 1 || day > 30 ? 'a lunar month has days 1 to 30' : undefined
}

const mayBeLeap = ({ year, month }: CivilDate): boolean => (leapMonthOf(year) ?? month) === month

/** A list may have a column for each calendar. The two must then be one day. */
function contradictsLunarDate({ date, calendar }: BirthDay, cells: Cells): boolean {
  const other = cells.has('lunarDate') && readLunarDay(new Cells(cells.parts))
  if (!other || leapMonthOf(other.date.year) === undefined) return false
  const isSameDay = (isLeap: boolean): boolean =>
    (lunarMonth(other.date, isLeap)?.start ?? NaN) + (other.date.day - 1) * DAY === asUtc(date)
  const agrees =
    calendar === 'lunar'
      ? formatDate(date) === formatDate(other.date)
      : (other.leap === undefined ? [false, true] : [other.leap]).some(isSameDay)
  if (!agrees) cells.conflict('lunarDate', 'date is another day: give only the one that is right')
  return !agrees
}

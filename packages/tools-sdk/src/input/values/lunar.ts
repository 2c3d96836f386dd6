// For checking only: AE does the converting.
import { FIRST_LUNAR_YEAR, LUNAR_YEARS } from '../../generated/lunar-years.ts'
import { asUtc, DAY, type CivilDate } from './calendar.ts'

const packed = (year: number): number | undefined => LUNAR_YEARS[year - FIRST_LUNAR_YEAR]

/** The month that a year repeats, or 0. Undefined for a year outside the table. */
export function leapMonthOf(year: number): number | undefined {
  const bits = packed(year)
  return bits === undefined ? undefined : (bits >> 13) & 15
}

/** A month's length, and the start of its first day. Undefined if the table has no such month. */
export function lunarMonth(
  { year, month }: CivilDate,
  isLeap: boolean,
): { days: number; start: number } | undefined {
  const [bits, leap = 0] = [packed(year), leapMonthOf(year)]
  if (bits === undefined || (isLeap && month !== leap)) return undefined
  const place = isLeap || (leap > 0 && month > leap) ? month : month - 1
  const lengthAt = (index: number): number => 29 + ((bits >> index) & 1)
  let start = asUtc({ year, month: 1, day: 1 }) + (bits >> 17) * DAY
  for (let index = 0; index < place; index++) start += lengthAt(index) * DAY
  return { days: lengthAt(place), start }
}

/** The start of a lunar day, as if in UTC. Undefined if the table has no such day. */
export function startOfLunarDay(date: CivilDate, isLeap: boolean): number | undefined {
  const month = lunarMonth(date, isLeap)
  return month && date.day <= month.days ? month.start + (date.day - 1) * DAY : undefined
}

/** The lunar date of a Gregorian one. Undefined outside the table. */
export function lunarDateOf(date: CivilDate): (CivilDate & { leap: boolean }) | undefined {
  for (const year of [date.year, date.year - 1]) {
    for (let index = 0; index < 24; index++) {
      const [month, leap] = [(index >> 1) + 1, index % 2 === 1]
      const { start = NaN, days = 0 } = lunarMonth({ year, month, day: 1 }, leap) ?? {}
      const day = (asUtc(date) - start) / DAY + 1
      if (day >= 1 && day <= days) return { year, month, day, leap }
    }
  }
  return undefined
}

const NUMERALS = '一二三四五六七八九十'

/** 正月, 闰五月, 十二月 */
export function lunarMonthName(month: number, isLeap = false): string {
  const number = month > 10 ? `十${NUMERALS[month - 11]}` : NUMERALS[month - 1]
  return `${isLeap ? '闰' : ''}${month === 1 ? '正' : number}月`
}

/** 初八, 十五, 廿三, 三十 */
export function lunarDayName(day: number): string {
  if (day === 20 || day === 30) return `${NUMERALS[day / 10 - 1]}十`
  return `${'初十廿卅'[Math.floor((day - 1) / 10)]}${NUMERALS[(day - 1) % 10]}`
}

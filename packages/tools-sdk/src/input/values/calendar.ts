export const MINUTE = 60_000
export const HOUR = 3_600_000
export const DAY = 86_400_000

export interface CivilDate {
  year: number
  month: number
  day: number
}

export interface ClockTime {
  hour: number
  minute: number
  second?: number
}

export const pad = (value: number, digits = 2): string => String(value).padStart(digits, '0')

export const formatDate = ({ year, month, day }: CivilDate): string =>
  `${pad(year, 4)}-${pad(month)}-${pad(day)}`

export const formatTime = ({ hour, minute }: ClockTime): string => `${pad(hour)}:${pad(minute)}`

/** Why a date does not exist, if it does not. */
export function whyNoSuchDate({ year, month, day }: CivilDate): string | undefined {
  if (year < 1) return 'years start at 1'
  if (month < 1 || month > 12) return 'months run from 1 to 12'
  if (year === 1582 && month === 10 && day >= 5 && day <= 14) {
    return 'the calendar reform skipped 5 to 14 October 1582'
  }
  // Before the reform every fourth year may be a leap year; the service decides.
  const isLeap = year % 4 === 0 && (year < 1582 || year % 100 !== 0 || year % 400 === 0)
  const days = [31, isLeap ? 29 : 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31][month - 1]!
  return day < 1 || day > days ? `that month has days 1 to ${days}` : undefined
}

export const whyNoSuchTime = ({ hour, minute, second = 0 }: ClockTime): string | undefined =>
  hour > 23 || minute > 59 || second > 59 ? 'a clock runs from 00:00:00 to 23:59:59' : undefined

/** A clock reading as if it were UTC. Unlike Date.UTC, it leaves the years before 100 alone. */
export const asUtc = ({ year, month, day }: CivilDate, time?: ClockTime): number =>
  new Date(0).setUTCFullYear(year, month - 1, day) +
  ((time?.hour ?? 0) * 60 + (time?.minute ?? 0)) * MINUTE

// prettier-ignore
export const MONTH_NAMES: readonly string[] = [
  'January', 'February', 'March', 'April', 'May', 'June',
  'July', 'August', 'September', 'October', 'November', 'December',
]

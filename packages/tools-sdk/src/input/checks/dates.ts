import { quote, select } from '@ae/contract'
import { whyNoSuchDate, whyNoSuchTime } from '../values/calendar.ts'
import { readIfText } from '../values/moment.ts'
import { issueAt, type Checker } from './checker.ts'

export const writtenMoment: Checker<'written-moment'> = (object, { field }) =>
  select(object, field).flatMap(([path, value]) => {
    const { date, time, offset = 'Z' } = readIfText(value)
    const isRealOffset = /^(Z|[+-]((0\d|1[0-3]):[0-5]\d|14:00))$/.test(offset)
    const reason =
      (date && whyNoSuchDate(date)) ??
      (time && whyNoSuchTime(time)) ??
      (isRealOffset ? undefined : 'offsets run from -14:00 to +14:00')
    return reason ? issueAt(path, `is ${quote(value)}, which does not exist: ${reason}`) : []
  })

export const yearRange: Checker<'year-range'> = (object, { field, from, to }) =>
  select(object, field).flatMap(([path, value]) => {
    const year = readIfText(value).date?.year ?? from
    return year < from || year > to
      ? issueAt(path, `is in ${year}; this tool covers ${from} to ${to}`)
      : []
  })

export const leapMonth: Checker<'leap-month'> = (object, { month, leap, calendar }) => {
  const number = object[month]
  if (typeof number === 'number' && number <= -1 && number >= -12) {
    return issueAt(
      month,
      `is ${number}, but must be positive: give a lunar leap month as ${month} ${-number} with ${leap} true`,
    )
  }
  if (object[leap] === true && calendar && object[calendar] === 'solar') {
    return issueAt(
      leap,
      `is true, but a Gregorian date has no leap month: make it false, or make ${calendar} lunar if the date is lunar`,
    )
  }
  return []
}

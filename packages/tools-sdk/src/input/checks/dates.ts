import { select } from '@ae/contract'
import { refuse } from '../../messages/problem.ts'
import { whyNoSuchDate, whyNoSuchTime } from '../values/calendar.ts'
import { readWritten } from '../values/written.ts'
import type { Checker } from './checker.ts'

export const writtenMoment: Checker<'written-moment'> = (object, { field }) =>
  select(object, field).flatMap(([path, value]) => {
    const { date, time, offset = 'Z' } = readWritten(value)
    const isRealOffset = /^(Z|[+-]((0\d|1[0-3]):[0-5]\d|14:00))$/.test(offset)
    const why =
      (date && whyNoSuchDate(date)) ??
      (time && whyNoSuchTime(time)) ??
      (isRealOffset ? undefined : { kind: 'offset' })
    return why ? refuse('no_such_moment', path, { value, why }) : []
  })

export const yearRange: Checker<'year-range'> = (object, { field, from, to }) =>
  select(object, field).flatMap(([path, value]) => {
    const year = readWritten(value).date?.year ?? from
    return year < from || year > to ? refuse('year_out_of_range', path, { year, from, to }) : []
  })

export const leapMonth: Checker<'leap-month'> = (object, { month, leap, calendar }) => {
  const value = object[month]
  if (typeof value === 'number' && value <= -1 && value >= -12)
    return refuse('negative_month', month, { value, leap })
  return object[leap] === true && calendar && object[calendar] === 'solar'
    ? refuse('leap_in_gregorian', leap, { calendar }, calendar)
    : []
}

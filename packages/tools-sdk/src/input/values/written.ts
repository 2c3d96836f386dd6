// A date or a time in the form that AE's string fields have.
import { formatDate, formatTime, pad, type CivilDate, type ClockTime } from './calendar.ts'

export interface Written {
  date?: CivilDate
  time?: ClockTime
  /** `Z` or `+08:00` */
  offset?: string
}

const WELL_FORMED =
  /^(?:(\d{4})-(\d\d)-(\d\d))?(?:(?:^|[ T])(\d\d):(\d\d)(?::(\d\d)(?:\.\d+)?)?(Z|[+-]\d\d:\d\d)?)?$/

/** Empty for anything that is not in that form. */
export function readWritten(text: unknown): Written {
  const [, year, month, day, hour, minute, second = 0, offset] =
    (typeof text === 'string' && WELL_FORMED.exec(text)) || []
  return {
    date: year ? { year: +year, month: Number(month), day: Number(day) } : undefined,
    time: hour ? { hour: +hour, minute: Number(minute), second: +second } : undefined,
    offset,
  }
}

export const formatWritten = ({ date, time }: Written): string =>
  [date && formatDate(date), time && formatTime(time)].filter(Boolean).join(' ')

/** `+08:00` */
export const writeOffset = (minutes: number): string =>
  `${minutes < 0 ? '-' : '+'}${pad(Math.trunc(Math.abs(minutes) / 60))}:${pad(Math.abs(minutes) % 60)}`

export function minutesOf(offset = ''): number {
  const [, sign, hours = 0, minutes = 0] = /^([+-])(\d\d):(\d\d)$/.exec(offset) ?? []
  return (sign === '-' ? -1 : 1) * (+hours * 60 + +minutes)
}

/** Whether a well-formed time and offset are also a few hours from one time to another: 09:00-11:00. */
export function mayBeRange(text: unknown): boolean {
  const [, from, to] = (typeof text === 'string' && / (\d\d):\d\d-(\d\d):\d\d$/.exec(text)) || []
  const hours = (Number(to) - Number(from) + 24) % 24
  return hours > 0 && hours <= 3
}

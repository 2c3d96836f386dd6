// Between a date or time as it is written and the form that a field wants.
import type { ClockForm } from '@ae/contract'
import { formatDate, formatTime, pad, type CivilDate, type ClockTime } from './calendar.ts'
import { EITHER_WAY } from '../spelling/read/dates.ts'
import { readMomentText, type MomentReading } from '../spelling/read/moments.ts'
import { formatOffset } from '../read/offsets.ts'
import { isDoubt, type Doubt } from '../read/plain.ts'

export interface Written {
  date?: CivilDate
  time?: ClockTime
  /** `Z` or `+08:00` */
  offset?: string
  /** The day and the month could be either way round. */
  isAmbiguous?: boolean
}

const WELL_FORMED = /^(\d{4})-(\d\d)-(\d\d)(?:[ T](\d\d):(\d\d)(?::(\d\d))?(Z|[+-]\d\d:\d\d)?)?$/

export const formatWritten = ({ date, time }: Written): string =>
  [date && formatDate(date), time && formatTime(time)].filter(Boolean).join(' ')

/** The Gregorian date and the clock time in a text. The checks read every call with it. */
export function readWritten(text: string): Written | undefined {
  const match = WELL_FORMED.exec(text)
  if (match) {
    const [, year, month, day, hour, minute, second = 0, offset] = match
    const date = { year: Number(year), month: Number(month), day: Number(day) }
    if (!hour) return { date }
    return { date, time: { hour: +hour, minute: Number(minute), second: +second }, offset }
  }
  const reading = readMomentText(text)
  if (reading === EITHER_WAY) return { isAmbiguous: true }
  if (!reading || isDoubt(reading) || reading.calendar === 'lunar' || reading.period)
    return undefined
  return { date: reading.date, time: reading.time, offset: offsetOf(reading) }
}

function offsetOf({ offset, isUtc }: MomentReading): string | undefined {
  if (offset === undefined) return undefined
  return isUtc ? 'Z' : formatOffset(offset)
}

/** The same date and time in a field's form, if that loses and invents nothing. */
export function writeAs(reading: MomentReading, form: ClockForm): string | Doubt {
  const doubt = obstacle(reading, form)
  if (doubt) return { doubt }
  const { date, time } = reading
  const seconds = time?.second || form.seconds === 'always' ? `:${pad(time?.second ?? 0)}` : ''
  const clock = form.time && time ? formatTime(time) + seconds + (offsetOf(reading) ?? '') : ''
  const text = [date && formatDate(date), clock].filter(Boolean).join(form.separator)
  return mayBeRange(text) ? text.replace(' ', 'T') : text
}

/** Whether a well-formed time and offset are also a few hours from one time to another: 09:00-11:00. */
export function mayBeRange(text: unknown): boolean {
  const [, from, to] = (typeof text === 'string' && / (\d\d):\d\d-(\d\d):\d\d$/.exec(text)) || []
  const hours = Number(to) - Number(from)
  return hours > 0 && hours <= 3
}

function obstacle({ date, time, offset }: MomentReading, form: ClockForm): string | undefined {
  if (offset !== undefined && form.offset === 'never') {
    return 'That is an instant, whose date and time depend on the zone, and it is never shifted. Give the local reading (in Beijing, where the field says so), with no Z or offset.'
  }
  if (offset === undefined && form.offset === 'always') return 'The UTC offset is missing.'
  if (form.date && !date) return 'The date is missing.'
  if (!form.date && date) return 'Give the time alone.'
  if (form.time && !time) return 'The time of day is missing, and is never assumed.'
  const second = time?.second ?? 0
  // A spreadsheet writes a plain date as its midnight.
  if (!form.time && time && time.hour + time.minute + second > 0) return 'Give the date alone.'
  if (second > 0 && form.seconds === 'never')
    return 'It is more precise than the field, and is never rounded.'
  return undefined
}

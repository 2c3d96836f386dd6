// Dates and times as people write them. What could be read in two ways is not read at all.
import { toHalfWidth, type ClockForm } from '@ae/contract'
import { formatDate, formatTime, pad, type CivilDate, type ClockTime } from '../moment/calendar.ts'

export interface Written {
  date?: CivilDate
  time?: ClockTime
  /** `Z` or `+08:00` */
  offset?: string
  /** The day and the month could be either way round. */
  isAmbiguous?: boolean
}

const MAX_LENGTH = 80
const MONTHS =
  'january february march april may june july august september october november december'.split(' ')

const DATES = [
  /^(?<year>\d{4}) ?[-/.年 ] ?(?<month>\d\d?) ?[-/.月 ] ?(?<day>\d\d?)(?!\d)(?: ?[日号號])?/,
  /^(?<year>\d{4})(?<month>\d\d)(?<day>\d\d)(?!\d)/,
  /^(?<first>\d\d?)[-/.](?<second>\d\d?)[-/.](?<year>\d{4})(?!\d)/,
  /^(?<name>[a-z]{3,9})\.? (?<day>\d\d?)(?:st|nd|rd|th)?,? (?<year>\d{4})(?!\d)/,
  /^(?<day>\d\d?)(?:st|nd|rd|th)?[ -](?<name>[a-z]{3,9})[.,]?[ -](?<year>\d{4})(?!\d)/,
]

const timePattern = (clock: RegExp): RegExp =>
  RegExp(
    `^(?<before>凌晨|早上|早晨|上午|中午|下午|傍晚|晚上)? ?(?<hour>\\d\\d?)${clock.source}` +
      String.raw` ?(?<after>[ap]m)? ?(?<offset>z|utc|[+-]\d\d:?\d\d)?$`,
  )
const TIMES = [
  /:(?<minute>\d\d?)(?::(?<second>\d\d?(?:\.\d+)?))?/,
  / ?[点點时時] ?(?:(?<minute>\d\d?)(?: ?分(?: ?(?<second>\d\d?) ?秒)?)?|(?<half>半)|整)?/,
  /(?= ?[ap]m)/,
].map(timePattern)

export const formatWritten = ({ date, time }: Written): string =>
  [date && formatDate(date), time && formatTime(time)].filter(Boolean).join(' ')

export function readWritten(raw: string): Written | undefined {
  if (raw.length > MAX_LENGTH) return undefined
  const text = toHalfWidth(raw)
    .toLowerCase()
    .replace(/\s+/g, ' ')
    .replace(/[‐-—]/g, '-')
    .replace(/([ap])\.m\.?/, '$1m')
    .trim()
  const match = DATES.map((pattern) => pattern.exec(text)).find(Boolean)
  if (!match) return readTime(text)

  const day = readDate(match.groups!)
  const rest = text.slice(match[0].length)
  if (!day || rest === '') return day
  const time = readTime(rest.replace(/^,? ?(t|at)? ?/, ''))
  return time && { ...day, ...time }
}

type Groups = Partial<Record<string, string>>

function readDate({ year, month, day, first, second, name }: Groups): Written | undefined {
  if (first && second) {
    const [smaller, larger] = [Math.min(+first, +second), Math.max(+first, +second)]
    if (larger <= 12 && smaller !== larger) return { isAmbiguous: true }
    return { date: { year: Number(year), month: smaller, day: larger } }
  }
  const number = name ? MONTHS.findIndex((it) => it.startsWith(name)) + 1 : Number(month)
  return name && !number
    ? undefined
    : { date: { year: Number(year), month: number, day: Number(day) } }
}

function readTime(text: string): Written | undefined {
  const groups: Groups | undefined = TIMES.map((it) => it.exec(text)?.groups).find(Boolean)
  if (!groups || (groups.before && groups.after)) return undefined
  const hour = on24HourClock(Number(groups.hour), groups.before ?? groups.after)
  if (hour === undefined) return undefined
  const minute = groups.half ? 30 : Number(groups.minute ?? 0)
  const offset = groups.offset?.replace(/^(z|utc)$/, 'Z').replace(/(\d\d)(\d\d)/, '$1:$2')
  return { time: { hour, minute, second: Number(groups.second ?? 0) }, offset }
}

/** The hours that a part of the day covers. 晚上12点 is left out: it may be on either date. */
const PARTS_OF_DAY: Record<string, [number, number]> = {
  凌晨: [0, 6],
  早上: [3, 11],
  早晨: [3, 11],
  上午: [0, 11],
  中午: [11, 13],
  下午: [12, 23],
  傍晚: [16, 20],
  晚上: [17, 23],
  pm: [12, 23],
}

function on24HourClock(hour: number, part: string | undefined): number | undefined {
  if (!part) return hour
  if (part === 'am') return hour <= 12 ? hour % 12 : undefined
  const [from, to] = PARTS_OF_DAY[part]!
  return [hour, ...(hour > 0 ? [hour + 12] : [])].find((it) => it >= from && it <= to)
}

/** Why a reading cannot be put in a field's form without losing or inventing something. */
function obstacle(
  { date, time, offset, isAmbiguous }: Written,
  form: ClockForm,
): string | undefined {
  if (isAmbiguous) return 'The day and the month could be either way round: put the year first.'
  if (offset && form.offset === 'never') {
    return 'That is an instant, whose date and time depend on the zone, and it is never shifted. Give the local reading (in Beijing, where the field says so), with no Z or offset.'
  }
  if (!offset && form.offset === 'always') return 'The UTC offset is missing.'
  if (form.date && !date) return 'The date is missing.'
  if (!form.date && date) return 'Give the time alone.'
  if (form.time && !time) return 'The time of day is missing, and is never assumed.'
  const second = time?.second ?? 0
  // A spreadsheet writes a plain date as its midnight.
  if (!form.time && time && time.hour + time.minute + second > 0) return 'Give the date alone.'
  if (!Number.isInteger(second) || (second > 0 && form.seconds === 'never')) {
    return 'It is more precise than the field, and is never rounded.'
  }
  return undefined
}

export function whyNotWritable(text: string, form: ClockForm): string | undefined {
  const written = readWritten(text)
  return written && obstacle(written, form)
}

/** The same date and time in the field's form, if they fit it exactly. */
export function rewrite(text: string, form: ClockForm): string | undefined {
  const written = readWritten(text)
  if (!written || obstacle(written, form)) return undefined
  const { date, time, offset = '' } = written
  const seconds = time?.second || form.seconds === 'always' ? `:${pad(time?.second ?? 0)}` : ''
  const clock = form.time && time ? formatTime(time) + seconds + offset : ''
  return [date && formatDate(date), clock].filter(Boolean).join(form.separator)
}

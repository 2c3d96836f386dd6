import type { JsonObject, MomentFields, MomentRole } from '@ae/contract'
import { readWritten, type Written } from './written.ts'
import {
  asUtc,
  DAY,
  whyNoSuchDate,
  whyNoSuchTime,
  type CivilDate,
  type ClockTime,
} from './calendar.ts'
import { lunarMonth } from './lunar.ts'
import { isZone } from './zones.ts'

export interface Point {
  longitude: number
  latitude: number
}

/** When and where something happened, however a tool spells it. What is missing or invalid is left out. */
export interface Moment {
  /** The field behind each part. */
  fields: MomentFields
  /** The value in a part's field, as it was given. */
  given(role: MomentRole): unknown
  isBirth: boolean
  isLunar: boolean
  /** Which of its two spellings the date and the time come from. */
  spelling: 'text' | 'separate'
  written: Written
  separate: Written
  date?: CivilDate
  time?: ClockTime
  /** The local clock on the Gregorian calendar, as if it were UTC. Only a date that exists has one. */
  reading?: number
  /** The reading is the local clock's to the minute, and not a date alone or an instant in UTC. */
  isOnTheClock: boolean
  zone?: string
  zoneField?: string
  /** Minutes east of UTC, from their own field or from the end of the text. */
  offset?: number
  offsetField?: string
  point?: Point
}

export const readIfText = (value: unknown): Written =>
  (typeof value === 'string' && readWritten(value)) || {}

export function readMoment(object: JsonObject, fields: MomentFields): Moment {
  const given = (role: MomentRole): unknown => fields[role] && object[fields[role]]
  const isLunar = fields.lunar === true || given('calendar') === 'lunar'
  const [written, separate] = [readIfText(given('text')), readSeparate(given)]
  const spelling = isLunar || !written.date ? 'separate' : 'text'
  const { date, time, offset: suffix } = spelling === 'text' ? written : separate
  const isRealTime = time !== undefined && !whyNoSuchTime(time)
  const clock = isRealTime ? time : undefined
  const reading = date && readingOf(date, clock, isLunar, given('leap') === true)

  const zoneRole = isZone(given('zone'))
    ? 'zone'
    : isZone(given('zoneAlias'))
      ? 'zoneAlias'
      : undefined
  const inField = given('offset')
  const hasOffsetField = isWithin(inField, 840)
  // Z names an instant, and says nothing of the place.
  const inText = minutesOf(suffix) || undefined
  const [longitude, latitude] = [given('longitude'), given('latitude')]

  return {
    fields,
    given,
    isBirth: isBirth(object, fields),
    isLunar,
    spelling,
    written,
    separate,
    date,
    time: clock,
    reading,
    isOnTheClock: isRealTime && reading !== undefined && (!suffix || inText !== undefined),
    zone: zoneRole && (given(zoneRole) as string),
    zoneField: zoneRole && fields[zoneRole],
    offset: hasOffsetField ? inField : inText,
    offsetField: hasOffsetField ? fields.offset : inText ? fields.text : undefined,
    point: isWithin(longitude, 180) && isWithin(latitude, 90) ? { longitude, latitude } : undefined,
  }
}

const isBirth = (object: JsonObject, { birth }: MomentFields): boolean =>
  birth !== undefined &&
  Object.entries(birth).every(([name, value]) => (object[name] ?? value) === value)

const isWithin = (value: unknown, limit: number): value is number =>
  typeof value === 'number' && Math.abs(value) <= limit

/** Values outside these ranges are the schema's to refuse. */
function readSeparate(given: Moment['given']): Written {
  const part = (role: MomentRole, least: number, most: number): number => {
    const value = given(role) as number
    return Number.isInteger(value) && value >= least && value <= most ? value : NaN
  }
  const [year, month, day] = [part('year', 1, 9999), part('month', 1, 12), part('day', 1, 31)]
  const [hour, minute] = [part('hour', 0, 23), part('minute', 0, 59)]
  return {
    date: Number.isNaN(year + month + day) ? undefined : { year, month, day },
    time: Number.isNaN(hour + minute) ? undefined : { hour, minute },
  }
}

function readingOf(
  date: CivilDate,
  time: ClockTime | undefined,
  isLunar: boolean,
  isLeap: boolean,
): number | undefined {
  if (!isLunar) return whyNoSuchDate(date) ? undefined : asUtc(date, time)
  const month = lunarMonth(date, isLeap)
  if (!month || date.day > month.days) return undefined
  return month.start + (date.day - 1) * DAY + asUtc(date, time) - asUtc(date)
}

export function minutesOf(offset = ''): number {
  const [, sign, hours = 0, minutes = 0] = /^([+-])(\d\d):(\d\d)$/.exec(offset) ?? []
  return (sign === '-' ? -1 : 1) * (+hours * 60 + +minutes)
}

/** Before 1970, towns kept their own time and Intl folds zones together, so a mismatch proves nothing. */
export const hasSureZones = ({ date }: Moment): boolean => !date || date.year >= 1970

/** The sun crosses a degree in four minutes. */
export const isLocalMeanTime = ({ point }: Moment, offset: number): boolean =>
  point !== undefined && Math.abs(point.longitude * 4 - offset) <= 2

/** The field to name for the date, or for the time. */
export const fieldFor = ({ spelling, fields }: Moment, role: MomentRole): string =>
  (spelling === 'text' ? undefined : fields[role]) ?? fields.text!

/** Where only true solar time reads the coordinates, wrong ones spoil no chart without it. */
export const usesPoint = ({ fields, given }: Moment): boolean =>
  !fields.trueTime || given('trueTime') === true

import type { MomentFields } from '../contract/model.ts'
import type { Issue } from '../errors.ts'
import { asUtc, formatDate, formatTime, whyNoSuchDate, whyNoSuchTime } from '../time/calendar.ts'
import type { Written } from '../time/written.ts'
import { offsetAt, offsetsFrom, skippedBetween, summerTimeMinutes } from '../time/zones.ts'
import type { JsonObject } from '../values.ts'
import { joinWords } from '../words.ts'
import { issueAt, type Checker } from './checker.ts'
import { readIfText } from './dates.ts'
import { isZone } from './zones.ts'

type Roles = { [Role in keyof MomentFields]: unknown }

/** A moment must exist: in the calendar, and on the clocks of its zone. */
export const moment: Checker<'moment'> = (object, fields) => {
  const given = rolesIn(object, fields)
  const separate = readSeparate(given)
  const written = readIfText(given.text)
  const isLunar = given.calendar === 'lunar'

  if (separate.date && !isLunar) {
    const reason = whyNoSuchDate(separate.date)
    if (reason)
      return issueAt(
        fields.day!,
        `makes the Gregorian date ${formatDate(separate.date)}, which does not exist: ${reason}`,
      )
    const [one, other] = [shown(separate), shown(written)]
    if (separate.time && written.time && !written.offset && one !== other) {
      return issueAt(
        fields.text!,
        `says ${other}, but the separate fields say ${one}: give only one of the two`,
      )
    }
  }

  const zone = [given.zone, given.zoneAlias].find(isZone)
  const isSeparate = !!separate.date && (isLunar || !written.date)
  const { date, time, offset } = isSeparate ? separate : written
  if (!zone || !date) return []
  if (typeof given.offset === 'number') {
    return offsetMismatch(fields.offset!, given.offset, zone, date.year, isLunar)
  }
  if (isLunar || !time || offset || whyNoSuchDate(date) || whyNoSuchTime(time)) return []

  const reading = asUtc(date, time)
  const skipped = skippedBetween(zone, reading)
  if (skipped) {
    return issueAt(
      isSeparate ? fields.hour! : fields.text!,
      `gives ${shown({ date, time })}, which the clocks in ${zone} skipped when they were put forward. Check the time, or give ${fields.offset}: ${Math.round(skipped[0])} if the clock was not yet changed, ${Math.round(skipped[1])} if it was`,
    )
  }
  return fields.applyDst && given.applyDst === undefined
    ? undecidedSummerTime(fields.applyDst, zone, reading)
    : []
}

function rolesIn(object: JsonObject, fields: MomentFields): Roles {
  const given: Roles = {}
  for (const role in fields) given[role as keyof Roles] = object[fields[role as keyof Roles]!]
  return given
}

/** Values outside these ranges are the schema's to refuse. */
function readSeparate({ year, month, day, hour, minute }: Roles): Written {
  const isIn = (value: unknown, least: number, most: number): value is number =>
    Number.isInteger(value) && (value as number) >= least && (value as number) <= most
  return {
    date:
      isIn(year, 1, 9999) && isIn(month, 1, 12) && isIn(day, 1, 31)
        ? { year, month, day }
        : undefined,
    time: isIn(hour, 0, 23) && isIn(minute, 0, 59) ? { hour, minute } : undefined,
  }
}

const shown = ({ date, time }: Written): string =>
  [date && formatDate(date), time && formatTime(time)].filter(Boolean).join(' ')

function offsetMismatch(
  field: string,
  offset: number,
  zone: string,
  year: number,
  isLunar: boolean,
): Issue[] {
  const start = asUtc({ year, month: 1, day: 1 })
  const isIt = (candidate: number): boolean => Math.abs(candidate - offset) < 1
  if (isIt(offsetAt(zone, start))) return []
  // A lunar year runs into the next February.
  const offsets = offsetsFrom(zone, start, isLunar ? 420 : 366)
  if (offsets.some(isIt)) return []
  const real = joinWords(
    offsets.map((it) => String(Math.round(it))),
    'or',
  )
  return issueAt(
    field,
    `is ${offset}, but in ${year} the offset of ${zone} was ${real}: correct one of the two, or give only one`,
  )
}

/** Where the contract lets the choice go unmade, it is asked for only if it changes the chart's hour. */
function undecidedSummerTime(field: string, zone: string, reading: number): Issue[] {
  const doubleHour = (ms: number): number => Math.floor((ms / 3_600_000 + 1) / 2)
  const standard = reading - summerTimeMinutes(zone, reading) * 60_000
  if (doubleHour(standard) === doubleHour(reading)) return []
  return issueAt(
    field,
    `is needed: ${zone} was on summer time, and that changes the two-hour period (时辰). Give true to go back to standard time, or false to keep the clock reading`,
  )
}

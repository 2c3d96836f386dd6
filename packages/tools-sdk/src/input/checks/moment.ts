import type { JsonObject, MomentFields } from '@ae/contract'
import { asUtc, DAY, formatDate, whyNoSuchDate, whyNoSuchTime } from '../moment/calendar.ts'
import { formatWritten, type Written } from '../spelling/written.ts'
import { issueAt, type Checker } from './checker.ts'
import { readIfText } from './dates.ts'
import { zoneProblems, type Roles } from './moment-zone.ts'

/** A moment must exist, and be one moment: in the calendar, and on the clocks of its zone. */
export const moment: Checker<'moment'> = (object, fields) => {
  const given = rolesIn(object, fields)
  const separate = readSeparate(given)
  const written = readIfText(given.text)
  const isLunar = given.calendar === 'lunar'

  if (separate.date && !isLunar) {
    const reason = whyNoSuchDate(separate.date)
    if (reason) {
      return issueAt(
        fields.day!,
        `makes the Gregorian date ${formatDate(separate.date)}, which does not exist: ${reason}`,
      )
    }
    if (contradicts(written, separate)) {
      return issueAt(
        fields.text!,
        `says ${formatWritten(written)}, but the separate fields say ${formatWritten(separate)}: give only one of the two`,
      )
    }
  }

  const isSeparate = !!separate.date && (isLunar || !written.date)
  const { date, time, offset } = isSeparate ? separate : written
  if (!date || (!isLunar && whyNoSuchDate(date)) || (time && whyNoSuchTime(time))) return []
  const timeField = isSeparate ? fields.hour! : fields.text!
  return zoneProblems({ date, time, offset, isLunar, timeField }, given, fields)
}

function contradicts(written: Written, separate: Written): boolean {
  if (!written.date || !separate.date) return false
  const [one, other] = [
    asUtc(written.date, separate.time && written.time),
    asUtc(separate.date, separate.time),
  ]
  // A time in UTC may be the same instant as a local one.
  const leeway = /^(Z|.00:00)$/.test(written.offset ?? '') ? DAY : 0
  return Math.abs(one - other) > leeway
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

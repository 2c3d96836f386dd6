// A moment's values in a tool's fields. Each field has a role: the year, the zone, the whole text.
import type { ClockForm, Literal, MomentFields, MomentRole } from '@ae/contract'
import { cause, isCause, type Cause } from '../read/plain.ts'
import type { BirthValue } from '../read/read-birth.ts'
import { asUtc, DAY, formatDate, formatTime, pad, type CivilDate } from '../values/calendar.ts'
import { mayBeRange, writeOffset } from '../values/written.ts'
import { offsetAt } from '../values/zones.ts'

export type ByRole = Partial<Record<MomentRole, Literal>>

/** A birth's values in separate fields. */
export function byRole(birth: BirthValue): ByRole {
  const { date, time, calendar, leap, zone, offset, sex, place, longitude, latitude } = birth
  const [hour, minute] = [time?.hour, time?.minute]
  return {
    year: date?.year,
    month: date?.month,
    day: date?.day,
    hour,
    minute,
    calendar,
    leap,
    sex,
    zone,
    offset,
    place,
    longitude,
    latitude,
  }
}

type Stamp = Pick<BirthValue, 'date' | 'time' | 'offset' | 'isUtc'>

/** A date and a time in a field's form, if that loses and invents nothing. */
export function writeAs(stamp: Stamp, form: ClockForm): string | Cause {
  const { date, time, offset, isUtc } = stamp
  const why = obstacle(stamp, form)
  if (why) return why
  const seconds = time?.second || form.seconds === 'always' ? `:${pad(time?.second ?? 0)}` : ''
  const ending = offset === undefined ? '' : isUtc ? 'Z' : writeOffset(offset)
  const clock = form.time && time ? formatTime(time) + seconds + ending : ''
  const text = [date && formatDate(date as CivilDate), clock].filter(Boolean).join(form.separator)
  return mayBeRange(text) ? text.replace(' ', 'T') : text
}

function obstacle({ date, time, offset }: Stamp, form: ClockForm): Cause | undefined {
  const lacks = (form.date && !date && 'date') || (form.time && !time && 'time')
  const { hour = 0, minute = 0, second = 0 } = time ?? {}
  if (offset !== undefined && form.offset === 'never') return cause('never_shifted')
  if (lacks) return cause('incomplete_text', { lacks })
  if (offset === undefined && form.offset === 'always')
    return cause('incomplete_text', { lacks: 'offset' })
  if (!form.date && date) return cause('surplus_text', { takes: 'time' })
  // A spreadsheet writes a plain date as its midnight.
  if (!form.time && hour + minute + second > 0) return cause('surplus_text', { takes: 'date' })
  return second > 0 && form.seconds === 'never' ? cause('time_too_precise') : undefined
}

/** What a date and time that came as one text says in each role of its moment. */
export function asText(birth: BirthValue, moment: MomentFields, form: ClockForm): ByRole | Cause {
  const stamp = moment.zone ? birth : withoutZone(birth, form)
  const text = isCause(stamp) ? stamp : writeAs(stamp, form)
  if (isCause(text)) return text
  const { calendar, leap, sex, zone } = birth
  // The string is Gregorian, so a lunar date goes into the separate fields.
  if (calendar !== 'lunar' || !moment.year)
    return { text, calendar, leap, sex, zone: moment.zone && zone }
  return birth.time?.second ? cause('time_too_precise') : byRole(birth)
}

/** For a moment with no field for a zone, where the string alone has to carry it. */
function withoutZone(birth: BirthValue, form: ClockForm): Stamp | Cause {
  const { zone, date, time } = birth
  // AE's clock fields are in Beijing time, or in whatever time is given.
  if (!zone || (form.offset === 'never' && zone === 'Asia/Shanghai')) return birth
  const reading = date ? asUtc(date as CivilDate, time) : 0
  const [before, after] = [-1, 1].map((days) => offsetAt(zone, reading + days * DAY))
  return before === after && Number.isInteger(before)
    ? { ...birth, offset: before }
    : cause('offset_uncertain', { zone })
}

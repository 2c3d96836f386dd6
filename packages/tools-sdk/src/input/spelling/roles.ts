// What a text says in each role of a moment. One text may say several things: 闰五月 gives the
// month, the leap flag and the calendar.
import type { ClockForm, Literal, MomentFields, MomentRole } from '@ae/contract'
import { asUtc, DAY } from '../values/calendar.ts'
import { offsetAt } from '../values/zones.ts'
import type { Manner } from '../fields/notes.ts'
import { readCoordinate, type Axis } from '../read/coordinates.ts'
import { readDatePart, type DatePart } from './read/date-parts.ts'
import { readBoolean, readLeap, readSex } from '../read/flags.ts'
import { MAY_BE_LUNAR, readMomentText, type MomentReading } from './read/moments.ts'
import { readNumber, withDigits } from '../read/numbers.ts'
import { readMinutesOffset } from '../read/offsets.ts'
import { periodWarning, TOO_COARSE } from './read/periods.ts'
import { isDoubt, plain, type Doubt } from '../read/plain.ts'
import { readTime } from './read/times.ts'
import { readZone, readZoneName } from '../read/zones.ts'
import { writeAs } from '../values/written.ts'

export type Said = Partial<Record<MomentRole, Literal>>

export interface Statement extends Manner {
  says: Said
}

/** A field's place in its moment, and what the call gives for the moment's other roles. */
export interface Setting {
  moment: MomentFields
  form?: ClockForm
  given: (role: MomentRole) => unknown
}

type Reader = (text: string, setting: Setting) => Statement | Doubt | undefined

function stating(role: MomentRole, value: Literal | Doubt | undefined): ReturnType<Reader> {
  return value === undefined || isDoubt(value) ? value : { says: { [role]: value } }
}

const datePart =
  (part: DatePart): Reader =>
  (text) => {
    const reading = readDatePart(text, part)
    if (!reading || isDoubt(reading)) return reading
    return { says: { [part]: reading.number, calendar: reading.calendar, leap: reading.leap } }
  }

const coordinate =
  (axis: Axis): Reader =>
  (text) =>
    stating(axis, readNumber(text) ?? readCoordinate(text, axis))

const zone =
  (role: 'zone' | 'zoneAlias'): Reader =>
  (text) => {
    const reading = readZone(text)
    if (!reading || isDoubt(reading)) return reading
    return 'zone' in reading
      ? { says: { [role]: reading.zone }, isWord: reading.isWord }
      : { says: reading, isWord: true }
  }

const offset: Reader = (text) => {
  const minutes = readMinutesOffset(text)
  if (minutes !== undefined) return { says: { offset: minutes } }
  const named = readZoneName(text)
  return named && { says: { zone: named.zone }, isWord: true }
}

const TOO_PRECISE: Doubt = { doubt: 'It is more precise than the field, and is never rounded.' }

const hour: Reader = (text, { moment, given }) => {
  // Four digits are a clock time, as in 0805.
  const number = /^\d{4}$/.test(plain(text)) ? undefined : readNumber(text)
  if (number !== undefined) return { says: { hour: number } }
  const reading = readTime(withDigits(plain(text)))
  if (!reading || isDoubt(reading)) return reading
  const { time, period, isBareHour, offset } = reading
  if (period && !moment.periods) return TOO_COARSE
  if (time.second) return TOO_PRECISE
  const hasOwnMinute = isBareHour || (period && given('minute') !== undefined)
  return {
    says: { hour: time.hour, minute: hasOwnMinute ? undefined : time.minute, offset },
    warn: period && periodWarning(period),
  }
}

const MINUTE_WORDS: Record<string, string> = { 整: '0', 半: '30', '1刻': '15', '3刻': '45' }

const minute: Reader = (text) => {
  const digits = withDigits(plain(text))
    .replace(/ ?(?:分钟?|m|mins?|minutes?)$/, '')
    .replace(/^(?:[整半]|[13]刻)$/, (word) => MINUTE_WORDS[word]!)
  return stating('minute', readNumber(digits))
}

const text: Reader = (written, { moment, form, given }) => {
  const reading = readMomentText(written)
  if (!reading || isDoubt(reading) || !form) return isDoubt(reading) ? reading : undefined
  const { date, time, period, leap, mayBeLunar } = reading
  if (period && form.time && !moment.periods) return TOO_COARSE
  if (mayBeLunar && given('calendar') === undefined) return MAY_BE_LUNAR
  const calendar = mayBeLunar ? (given('calendar') as Literal) : reading.calendar

  const placed = moment.zone ? reading : withoutZone(reading, form)
  const value = isDoubt(placed) ? placed : writeAs(placed, form)
  if (isDoubt(value)) return value
  const common = { calendar, leap, zone: moment.zone && reading.zone }
  // The string is Gregorian, so a lunar date goes into the separate fields.
  const isSeparate = calendar === 'lunar' && moment.year
  if (isSeparate && time?.second) return TOO_PRECISE
  const says = isSeparate
    ? { ...common, ...date, hour: time?.hour, minute: time?.minute, offset: reading.offset }
    : { ...common, text: value }
  return { says, warn: period && periodWarning(period) }
}

/** For a moment with no field for a zone, where the string alone has to carry it. */
function withoutZone(reading: MomentReading, form: ClockForm): MomentReading | Doubt {
  const { zone, date, time } = reading
  // AE's clock fields are in Beijing time, or in whatever time is given.
  if (!zone || (form.offset === 'never' && zone === 'Asia/Shanghai')) return reading
  const clock = date ? asUtc(date, time) : 0
  const [before, after] = [-1, 1].map((days) => offsetAt(zone, clock + days * DAY))
  return before === after && Number.isInteger(before)
    ? { ...reading, offset: before }
    : { doubt: `The offset of ${zone} on that day is not certain: end the time in its offset.` }
}

/** The roles that have spellings of their own. Any other is read by its field's type. */
export const READERS: Partial<Record<MomentRole, Reader>> = {
  text,
  year: datePart('year'),
  month: datePart('month'),
  day: datePart('day'),
  hour,
  minute,
  leap: (word) => stating('leap', readLeap(word)),
  sex: (word) => stating('sex', readSex(word) ?? readBoolean(word)),
  zone: zone('zone'),
  zoneAlias: zone('zoneAlias'),
  offset,
  longitude: coordinate('longitude'),
  latitude: coordinate('latitude'),
}

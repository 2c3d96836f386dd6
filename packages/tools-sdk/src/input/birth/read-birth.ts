import { isObject, type Localized } from '@ae/contract'
import {
  asUtc,
  formatDate,
  formatTime,
  pad,
  whyNoSuchTime,
  type ClockTime,
} from '../values/calendar.ts'
import { readCoordinate, type Axis } from '../read/coordinates.ts'
import { readSex } from '../read/flags.ts'
import { readMomentText, type MomentReading } from '../spelling/read/moments.ts'
import { readNumber } from '../read/numbers.ts'
import { formatOffset } from '../read/offsets.ts'
import { periodWarning, type Period } from '../spelling/read/periods.ts'
import { isDoubt, plain, type Doubt } from '../read/plain.ts'
import { hasOffset, readZone } from '../read/zones.ts'
import type { Cells } from './cells.ts'
import {
  readBirthDay,
  readStatedCalendar,
  type BirthDay,
  type StatedCalendar,
} from './read-date.ts'

/** A birth, in no tool's spelling. What was missing or could not be read is undefined. */
export interface BirthValue {
  stated: StatedCalendar
  day?: BirthDay
  clock?: Clock
  zone?: string
  /** Minutes east of UTC. Never beside a zone. */
  offset?: number
  isMale?: boolean
  place?: string
  longitude?: number
  latitude?: number
}

interface Clock extends Pick<MomentReading, 'offset' | 'zone'> {
  /** The part that held the time. */
  part: 'time' | BirthDay['part']
  time: ClockTime
  period?: Period
}

export function readBirth(cells: Cells): BirthValue {
  const stated = readStatedCalendar(cells)
  const day = readBirthDay(cells, stated)
  const clock = readClock(cells, day)
  noteDayAndClock(cells, day, clock)

  const isMale = cells.read('sex', readSex)
  if (isMale !== undefined) cells.note('sex', isMale ? 'male' : 'female')
  const place = cells.has('place') ? cells.read('place', (text) => text.trim()) : undefined
  return {
    stated,
    day,
    clock,
    ...readBirthZone(cells, day, clock),
    isMale,
    place,
    longitude: readDegrees(cells, 'longitude', 180),
    latitude: readDegrees(cells, 'latitude', 90),
  }
}

const isMidnight = ({ hour, minute, second = 0 }: ClockTime): boolean =>
  hour + minute + second === 0

function readClock(cells: Cells, day: BirthDay | undefined): Clock | undefined {
  const own = cells.read('time', (text) => readTimeCell(text, day))
  if (!own && cells.has('time')) return undefined
  const inDate = day?.time
  // A spreadsheet writes a plain date as its midnight.
  if (own && inDate && !(isMidnight(inDate) && day.offset === undefined)) {
    if (formatTime(inDate) !== formatTime(own.time))
      return cells.conflict(
        'time',
        `${day.part} says ${formatTime(inDate)}: give only one of the two`,
      )
  }
  const clock: Clock | undefined = own
    ? { ...own, part: 'time', offset: own.offset ?? day?.offset, zone: own.zone ?? day?.zone }
    : inDate && { ...day, time: inDate }
  const reason = clock && whyNoSuchTime(clock.time)
  return reason ? cells.conflict(clock.part, `that does not exist: ${reason}`) : clock
}

function readTimeCell(text: string, day?: BirthDay): Omit<Clock, 'part'> | Doubt | undefined {
  if (/^\d\d?$/.test(plain(text))) return { doubt: 'The minutes are missing.' }
  if (/^\d*\.\d+$/.test(plain(text)))
    return { doubt: 'That may be hours, hours and minutes, or a part of a day: use a colon.' }
  const reading = readMomentText(text)
  if (!reading || isDoubt(reading)) return reading
  const { date, time } = reading
  // A spreadsheet writes a plain time on the first day of its calendar.
  const isOtherDay =
    date &&
    day &&
    !/^1899-12-3|^1900-01-0[01]/.test(formatDate(date)) &&
    asUtc(date) !== asUtc(day.date)
  return isOtherDay
    ? { doubt: 'It is on another day than the date.' }
    : time && { ...reading, time }
}

const midnightWarning = (path: string): Localized => ({
  en: `${path} is midnight, which is also how a spreadsheet writes a date with no time. Check that the time of birth is known`,
  zh: `${path} 是零点整，而表格里只有日期、没有时间时也会写成零点。请确认出生时间`,
})

function noteDayAndClock(cells: Cells, day?: BirthDay, clock?: Clock): void {
  const { period } = clock ?? {}
  const warn = period && periodWarning(period)
  const time =
    clock && formatTime(clock.time) + (clock.time.second ? `:${pad(clock.time.second)}` : '')
  if (clock?.part === 'time') cells.note('time', time, { warn })
  if (!day) return

  const given = cells.parts[day.part]
  if (isObject(given) && Object.values(given).every((it) => typeof it !== 'string')) return
  const date = formatDate(day.date) + (day.leap ? ' (leap month)' : '')
  if (clock?.part !== day.part) return cells.note(day.part, date)
  const doubt = warn ?? (isMidnight(clock.time) ? midnightWarning : undefined)
  cells.note(day.part, `${date} ${time}`, { warn: doubt })
}

/** The zone may stand in its own part or after the time. Where it does in both, they must agree. */
function readBirthZone(
  cells: Cells,
  day: BirthDay | undefined,
  clock: Clock | undefined,
): Pick<BirthValue, 'zone' | 'offset'> {
  const given = cells.read('zone', readZone)
  const { zone, offset } = clock ?? {}
  if (!given) return cells.has('zone') ? {} : zone ? { zone } : { offset }

  const own: Pick<BirthValue, 'zone' | 'offset'> =
    'zone' in given ? { zone: given.zone } : { offset: given.offset }
  cells.note('zone', own.zone ?? formatOffset(own.offset!), {
    isWord: 'zone' in given && given.isWord,
  })
  if (!day || !clock || (zone === undefined && offset === undefined)) return own

  const stated = offset ?? own.offset
  const named = own.zone ?? zone
  const agrees =
    (zone ?? named) === named &&
    (own.offset ?? stated) === stated &&
    (!named || stated === undefined || hasOffset(named, stated, day.date, clock.time))
  if (agrees) return own
  cells.conflict(
    'zone',
    `${clock.part} is in ${zone ?? formatOffset(offset!)}, and a time is never shifted: give the clock time at the place of birth`,
  )
  return {}
}

function readDegrees(cells: Cells, axis: Axis, limit: number): number | undefined {
  const degrees = cells.read(axis, (text) => readNumber(text) ?? readCoordinate(text, axis))
  if (degrees === undefined) return undefined
  if (Math.abs(degrees) > limit) {
    const mayBeSwapped = Math.abs(degrees) <= 180
    return cells.refuse(axis, mayBeSwapped ? { doubt: 'The two may be swapped.' } : undefined)
  }
  cells.note(axis, degrees)
  return degrees
}

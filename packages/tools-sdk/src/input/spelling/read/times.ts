import type { ClockTime } from '../../values/calendar.ts'
import { readHoursOffset } from '../../read/offsets.ts'
import { readPeriod, type Period } from './periods.ts'
import { isDoubt, type Doubt } from '../../read/plain.ts'

export interface TimeReading {
  time: ClockTime
  /** Minutes east of UTC. */
  offset?: number
  /** It ends in `Z` or `UTC`, which names an instant and says nothing of the place. */
  isUtc?: boolean
  /** No minute was written, as in 14点 or 3 pm. */
  isBareHour?: boolean
  /** Only the period was written, and `time` is its middle. */
  period?: Period
}

const DOUBTS = {
  range: 'That is a range of times, and none of them is picked for you: give one.',
  rough: 'That time is approximate or unknown, and none is assumed: give one clock time.',
  halfOfDay: 'That may be morning or afternoon: add 上午 or 下午, or use the 24-hour clock.',
  midnight:
    'Around midnight that may be on either of two dates: give 00:00 to 23:59, with the date that it falls on.',
  abbreviation: 'That abbreviation does not name one zone: give the zone or its offset.',
  shortMinute: 'A minute of one digit may count tens, as 两点二 does for 2:20: give two digits.',
  noSuchHour: 'That part of the day has no such hour: use the 24-hour clock.',
}

/** The hours that each part of the day covers. */
const PARTS_OF_DAY: [words: string, from: number, to: number][] = [
  ['凌晨', 0, 6],
  ['早上|早晨|清晨|清早|黎明|早', 1, 11],
  ['上午|午前|in the morning', 0, 11],
  ['中午|正午', 11, 14],
  ['下午|午后|in the afternoon', 12, 23],
  ['傍晚|黄昏', 16, 20],
  ['晚上|晚间|夜里|夜间|夜晚|深夜|半夜|午夜|晚|夜|in the evening|at night', 17, 23],
  ['am', 0, 11],
  ['pm', 12, 23],
]
const PART = PARTS_OF_DAY.map(([words]) => words).join('|')

const AFTER_PART = RegExp(`^(${PART}) ?(.+)$`)

function hoursOf(part: string): [from: number, to: number] {
  const [, from, to] = PARTS_OF_DAY.find(([words]) => words.split('|').includes(part))!
  return [from, to]
}

/** What may follow the digits of the hour. */
const CLOCKS = [
  String.raw` ?: ?(?<minute>\d\d?)(?::(?<second>\d\d?)(?:[.,]\d+)?)?分?`, // 14:05:30.000
  String.raw` ?(?<unit>[点时])钟? ?(?:过(?=\d))?(?:(?<quarters>[13])刻|(?<minute>\d\d?)(?: ?(?<minuteUnit>分)钟?(?: ?(?<second>\d\d?) ?秒)?)?|(?<half>半)钟?|(?<sharp>[整正]))?`, // 14时5分, 3点半
  String.raw`h(?<minute>\d\d)?`, // 14h05
  String.raw` ?(?<unit>o['’]?clock)`, // 3 o'clock
  String.raw`(?:\.(?<minute>\d\d))?(?= ?[ap]m)`, // 2 pm, 2.05 pm
  String.raw`(?<=^[01]\d|^2[0-3])(?<minute>[0-5]\d)(?<second>[0-5]\d)?`, // 1405
  String.raw`(?<=\D\d\d?)$`, // 下午2
].map((clock) =>
  RegExp(
    String.raw`^(?<before>${PART})? ?(?<hour>\d\d?)${clock} ?(?<after>${PART})? ?(?<tail>\D.*)?$`,
  ),
)
const RANGE = RegExp(
  String.raw`(?:\d|[点时分半]|[ap]m) ?(?:[-–—~〜到至或、/]+|to|or|and) ?(?:${PART})? ?(?:\d|.时)|之间`,
)
const ROUGH = RegExp(
  `左右|前后|[多许约几]|大概|可能|不[详明知清确]|未知|unknown|about|around|approx|ish$|[?~]|^(?:${PART}|morning|afternoon|evening|night)$`,
)

type Groups = Partial<Record<string, string>>

/** Reads plain text with digits. After an ISO `T`, a minus can only start an offset. */
export function readTime(raw: string, isIso = false): TimeReading | Doubt | undefined {
  const text = raw
    .replace(/([ap])\.m\.?/, '$1m')
    // Go prints an abbreviation after the offset.
    .replace(/( [+-]\d{4}) [a-z]{3,4}$/, '$1')
    .replace(/^(?:12 )?noon$|^正午$/, '12:00')
  const period = readPeriod(text) ?? readPeriodAfterPart(text)
  if (period) return isDoubt(period) ? period : { time: period.middle, period }

  const groups = CLOCKS.map((clock) => clock.exec(text)?.groups).find(Boolean)
  const reading = groups && readClock(groups, isIso)
  if (reading) return reading
  if (/^[a-z]{2,3}t$/.test(groups?.tail ?? '')) return { doubt: DOUBTS.abbreviation }
  if (RANGE.test(text)) return { doubt: DOUBTS.range }
  if (/^(12 )?midnight$|^[午半子]夜$/.test(text)) return { doubt: DOUBTS.midnight }
  return ROUGH.test(text) ? { doubt: DOUBTS.rough } : undefined
}

/** 早上辰时, 晚上亥时 */
function readPeriodAfterPart(text: string): Period | Doubt | undefined {
  const [, part, rest] = AFTER_PART.exec(text) ?? []
  const period = rest && readPeriod(rest)
  if (!period || isDoubt(period)) return period || undefined
  const [from, to] = hoursOf(part!)
  const { hour } = period.middle
  if (hour >= from && hour - 1 <= to) return period
  return { doubt: from === 17 && hour <= 6 ? DOUBTS.midnight : DOUBTS.noSuchHour }
}

function readClock(groups: Groups, isIso: boolean): TimeReading | Doubt | undefined {
  const { minute, second = '0', quarters, half, sharp, tail } = groups
  const offset = tail && /^\(?([-+z]|utc|gmt|[东西])/.test(tail) ? readHoursOffset(tail) : undefined
  if ((tail && offset === undefined) || (groups.before && groups.after)) return undefined
  if (tail?.startsWith('-') && !isIso && mayEndRange(groups)) return undefined

  const hour = on24HourClock(groups)
  if (isDoubt(hour)) return hour
  if (groups.unit === '点' && !groups.minuteUnit && /^[1-5]$/.test(minute ?? ''))
    return { doubt: DOUBTS.shortMinute }
  const minutes = half ? 30 : quarters ? Number(quarters) * 15 : Number(minute ?? 0)
  return {
    // A fraction of a second is left off: it changes no reading of the clock.
    time: { hour, minute: minutes, second: Number(second) },
    offset,
    isUtc: /^\(?(z|utc|gmt)\)?$/.test(tail ?? ''),
    isBareHour: !(minute ?? quarters ?? half ?? sharp),
  }
}

/** Whether what follows the minus may be a later time, as in 9:00-11:00, 11:00-01:00 and 9点-11. */
function mayEndRange({ hour, minute, second, tail = '' }: Groups): boolean {
  if (second) return !/^-\d\d(:?\d\d)?$/.test(tail)
  if (!minute || !/^-\d\d:?\d\d$/.test(tail)) return true
  const length = -readHoursOffset(tail)! / 60 - (Number(hour) + Number(minute) / 60)
  const dial = Number(hour) <= 12 ? 12 : 24
  return length > 0 || length + dial <= 2
}

function on24HourClock({ hour: digits = '', unit, half, before, after }: Groups): number | Doubt {
  const hour = Number(digits)
  const part = before ?? after
  if (!part) {
    if (hour === 24) return { doubt: DOUBTS.midnight }
    // Speech counts to twelve. 8时, 08点 and 8:00 are how the 24-hour clock is written.
    const isSpoken = (unit && unit !== '时') || half
    return isSpoken && /^([1-9]|1[0-2])$/.test(digits) ? { doubt: DOUBTS.halfOfDay } : hour
  }
  if (hour === 12 && (part === 'am' || part === '凌晨')) return 0

  const [from, to] = hoursOf(part)
  const isNight = from === 17
  // 夜里5点 is before dawn, and 晚上5点 before dusk.
  if (isNight && (hour % 12 < 5 || (hour <= 6 && /夜|night/.test(part))))
    return { doubt: DOUBTS.midnight }
  const readings = hour > 0 ? [hour, hour + 12] : [hour]
  return readings.find((it) => it >= from && it <= to) ?? { doubt: DOUBTS.noSuchHour }
}

// Puts the digits of a time, or of a range, in their half of the day.
import type { Span } from '../../values/span.ts'
import type { Dial, Half, Said } from '../claims.ts'
import { cause, isCause, type Cause } from '../plain.ts'

/** The hours of the 24-hour clock that a dial can mean. */
function hoursOf({ hour, isSpoken }: Dial, half: Half | undefined): number[] | Cause {
  if (!half) {
    if (hour === 24) return cause('ambiguous_midnight')
    return isSpoken && hour >= 1 && hour <= 12 ? [hour % 12, (hour % 12) + 12] : [hour]
  }
  const { from, to, isNight } = half
  if (from === 17 && (hour % 12 < 5 || (hour <= 6 && isNight))) return cause('ambiguous_midnight')
  // 12 am and 凌晨12点 are the start of the day, but 上午12点 is often said of noon.
  if (hour === 12 && half.startsAtTwelve) return [0]
  const hours = (hour > 0 ? [hour, hour + 12] : [hour]).filter((it) => it >= from && it <= to)
  return hours.length > 0 ? hours.slice(0, 1) : cause('no_such_hour')
}

/** Minutes before and after a time: without its minute, at half past, and with another. */
// prettier-ignore
const LEEWAY: Record<NonNullable<Said['leeway']>, [number, number][]> = {
  before: [[30, -1], [15, -1], [10, -1]],
  around: [[30, 29], [15, 14], [15, 14]],
  after: [[0, 59], [0, 29], [0, 9]],
}

/** The spans that a clock claim can mean: two where nothing says which half of the day it is. */
export function spansOf(
  { start, end }: NonNullable<Said['clock']>,
  half: Half | undefined,
  leeway: Said['leeway'],
  mayBeDial: boolean,
): Span[] | Cause {
  // An end that names its half, or a 时辰 beside a range, makes even 5:00 one of twelve hours.
  const isSpoken = start.isSpoken || (end && (mayBeDial || !!end.half))
  const hours = hoursOf({ ...start, isSpoken }, start.half ?? half)
  if (isCause(hours)) return hours
  const starts = hours.map((hour) => hour * 60 + (start.minute ?? 0))
  if (!end) {
    const [before, after] = leeway
      ? LEEWAY[leeway][start.minute ? (start.minute === 30 ? 1 : 2) : 0]!
      : [0, 0]
    return starts.map((at) => ({ from: at - before, to: at + after }))
  }

  const named = end.half && hoursOf(end, end.half)
  const [hour, dial] =
    named && !isCause(named) ? [named[0]!, 1440] : [end.hour, end.hour > 12 ? 1440 : 720]
  const last = hour * 60 + end.minute! - (end.minute === 59 ? 0 : 1)
  const spans = starts.map((from) => ({ from, to: from + ((last - from + 2880) % dial) }))
  const shortest = Math.min(...spans.map(({ from, to }) => to - from))
  return spans.filter(({ from, to }) => to - from === shortest)
}

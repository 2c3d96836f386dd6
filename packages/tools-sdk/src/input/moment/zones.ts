import { DAY } from './calendar.ts'

// Making a formatter costs as much as a whole call. Only real zones get in, so the map is bounded.
const formatters = new Map<string, Intl.DateTimeFormat>()
const officialNames = new WeakMap<Intl.DateTimeFormat, string>()

function formatterFor(zone: string): Intl.DateTimeFormat | undefined {
  const key = zone.toLowerCase()
  let formatter = formatters.get(key)
  if (formatter) return formatter
  try {
    formatter = new Intl.DateTimeFormat('en-US', {
      timeZone: zone,
      timeZoneName: 'longOffset',
      year: 'numeric',
    })
  } catch {
    return undefined
  }
  formatters.set(key, formatter)
  officialNames.set(formatter, formatter.resolvedOptions().timeZone)
  return formatter
}

/** Such as CST, which is China, Chicago or Cuba. Intl takes many of them, as one of those. */
export const isAbbreviation = (zone: string): boolean =>
  /^[a-z]{2,3}t$/i.test(zone) && !/^(GMT|UCT|CET|EET|MET|WET)$/i.test(zone)

const IRREGULAR_ALIASES = [
  'America/Argentina/ComodRivadavia',
  'Brazil/DeNoronha',
  'Chile/EasterIsland',
  'Mexico/BajaNorte',
  'Mexico/BajaSur',
]

/** A zone's name in its proper letter case, which Intl ignores and the IANA database does not. */
export function spellZone(zone: string): string | undefined {
  const formatter =
    /^[a-z][\w/+-]{0,63}$/i.test(zone) && !isAbbreviation(zone) && formatterFor(zone)
  if (!formatter) return undefined
  const official = officialNames.get(formatter)!
  if (official.toLowerCase() === zone.toLowerCase()) return official

  // Intl tells only an alias's target, so its case goes by the database's habits.
  const irregular = IRREGULAR_ALIASES.find((it) => it.toLowerCase() === zone.toLowerCase())
  if (irregular) return irregular
  const isCode =
    /^(us|gb|nz|prc|ro[ck]|utc|uct|gmt|[cemw]et|nsw|act|lhi|su|in|w|chat|[a-z]st\d[a-z]dt)$/
  return zone
    .toLowerCase()
    .replace(/[a-z]+(\d[a-z]+)?/g, (word) =>
      isCode.test(word) ? word.toUpperCase() : word[0]!.toUpperCase() + word.slice(1),
    )
}

/** Minutes east of UTC at an instant. Local mean time, before standard zones, has fractions. */
export function offsetAt(zone: string, instant: number): number {
  const text = formatterFor(zone)!.format(instant)
  const [, sign, hours = 0, minutes = 0, seconds = 0] =
    /GMT(\D)(\d+):(\d+)(?::(\d+))?/.exec(text) ?? []
  return (sign && sign !== '+' ? -1 : 1) * (+hours * 60 + +minutes + +seconds / 60)
}

/** The offsets that a zone has in a span of days, sampled weekly. */
export function offsetsFrom(zone: string, start: number, days: number): number[] {
  const steps = Math.ceil(days / 7)
  const instants = Array.from(
    { length: steps + 1 },
    (_, step) => start + (step / steps) * days * DAY,
  )
  return [...new Set(instants.map((instant) => offsetAt(zone, instant)))]
}

/** The offsets before and after a jump of the clocks over this reading, if there was one. */
export function skippedBetween(zone: string, reading: number): [number, number] | undefined {
  const around: [number, number] = [offsetAt(zone, reading - DAY), offsetAt(zone, reading + DAY)]
  if (around[0] >= around[1]) return undefined
  const exists = around.some((offset) => offsetAt(zone, reading - offset * 60_000) === offset)
  return exists ? undefined : around
}

/** By how many minutes the clocks were ahead of standard time at this reading. */
export function summerTimeMinutes(zone: string, reading: number): number {
  const current = offsetAt(zone, reading - offsetAt(zone, reading) * 60_000)
  // A zone that moved for good is not behind this offset both before and after.
  const lowest = (direction: number): number =>
    Math.min(
      ...[2, 4, 6, 8].map((months) => offsetAt(zone, reading + direction * months * 30 * DAY)),
    )
  const before = lowest(-1)
  return before < current ? Math.max(0, current - Math.max(before, lowest(1))) : 0
}

// An estimate, to a minute or so, for warnings and receipts. AE does the real correction.
import { DAY } from './calendar.ts'
import type { Moment } from './moment.ts'
import { summerTimeMinutes } from './summer-time.ts'
import { isUtc, offsetsAround } from './zones.ts'

/** How many minutes a sundial is ahead of mean time. */
function equationOfTime(reading: number): number {
  const angle = (2 * Math.PI * ((reading - Date.UTC(2000, 2, 21)) / DAY)) / 365.2422
  return 9.87 * Math.sin(2 * angle) - 7.53 * Math.cos(angle) - 1.5 * Math.sin(angle)
}

/** The minutes that a moment's choices add to its clock time: none for a choice that is off. */
export function correctionsOf(moment: Moment): { summer: number; solar: number } {
  const { zone, reading, point, given } = moment
  const offset = zone && reading !== undefined ? offsetsAround(zone, reading)[0] : moment.offset
  if (reading === undefined || offset === undefined) return { summer: 0, solar: 0 }
  const isSolar = given('trueTime') === true && point !== undefined
  const isSetBack = given('applyDst') === true
  const ahead =
    zone && !isUtc(zone) && (isSolar || isSetBack) ? summerTimeMinutes(zone, reading) : 0
  const fromMeridian = isSolar ? point.longitude * 4 - (offset - ahead) : 0
  // Near the date line, a zone can be a whole day from its meridian.
  const solar = ((fromMeridian + 2160) % 1440) - 720 + equationOfTime(reading)
  return { summer: isSetBack ? 0 - ahead : 0, solar: isSolar ? Math.round(solar) + 0 : 0 }
}

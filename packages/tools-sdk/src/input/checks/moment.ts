import { readMoment } from '../values/moment.ts'
import type { Checker, Finding } from './checker.ts'
import { clockFindings } from './moment-clock.ts'
import { birthYearDoubts, dateFindings } from './moment-date.ts'
import { placeFindings } from './moment-place.ts'
import { statedPlaceDoubts } from './moment-stated-place.ts'
import { utcBirthDoubts, zoneContradictions, zoneDoubts } from './moment-zone.ts'

/** A moment must be one moment: in the calendar, on the clocks of its zone, and at its place. */
export const moment: Checker<'moment'> = (object, fields) => {
  const it = readMoment(object, fields)
  // Each of these explains the ones after it, so only the first that finds something speaks.
  const ofZone = [zoneContradictions, placeFindings, zoneDoubts, statedPlaceDoubts].reduce(
    (found, find) => (found.length > 0 ? found : find(it)),
    [] as Finding[],
  )
  const isZoneRefused = ofZone.some((finding) => 'message' in finding)
  return [
    ...dateFindings(it),
    ...birthYearDoubts(it),
    ...ofZone,
    ...utcBirthDoubts(it),
    ...(isZoneRefused ? [] : clockFindings(it)),
  ]
}

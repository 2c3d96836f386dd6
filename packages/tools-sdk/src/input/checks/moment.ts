import type { Finding } from '../../messages/problem.ts'
import { readMoment } from '../values/moment.ts'
import type { Checker } from './checker.ts'
import { clockFindings } from './moment-clock.ts'
import { birthYearDoubts, dateFindings } from './moment-date.ts'
import { placeFindings } from './moment-place.ts'
import { namedPlaceOf, pointDoubts, statedPlaceDoubts } from './moment-stated-place.ts'
import { utcBirthDoubts, zoneContradictions, zoneDoubts } from './moment-zone.ts'

/** Each of these explains the ones after it, so only the first that finds something speaks. */
const OF_ZONE = [zoneContradictions, placeFindings, pointDoubts, zoneDoubts, statedPlaceDoubts]

/** A moment must be one moment: in the calendar, on the clocks of its zone, and at its place. */
export const moment: Checker<'moment'> = (object, fields, { findPlace }) => {
  const it = readMoment(object, fields)
  const named = namedPlaceOf(it, findPlace)
  const ofZone = OF_ZONE.reduce<Finding[]>(
    (found, find) => (found.length > 0 ? found : find(it, named)),
    [],
  )
  return [
    ...dateFindings(it),
    ...birthYearDoubts(it),
    ...ofZone,
    ...utcBirthDoubts(it),
    ...(ofZone.every(({ isDoubt }) => isDoubt) ? clockFindings(it) : []),
  ]
}

import { isBlank } from '@ae/contract'
import { doubt, refuse, refuseIf, type Finding } from '../../messages/problem.ts'
import { isLocalMeanTime, pairOf, usesPoint, type Moment, type Point } from '../values/moment.ts'
import { zonesAt, zonesNear } from '../values/zones-at.ts'
import { isAtSea, isSameZone, isUtc } from '../values/zones.ts'
import { findMismatch } from './mismatch.ts'
import type { NamedPlace } from './moment-stated-place.ts'

/** Coordinates that were never filled in, or that lie where clocks keep another time. */
export function placeFindings(moment: Moment, named: NamedPlace): Finding[] {
  const { point, fields, zone, offset, date } = moment
  if (!point) return missingPointFindings(moment)
  const isInUtc = zone ? isUtc(zone) : !offset
  if (point.longitude === 0 && point.latitude === 0) {
    const other = fields.latitude
    return refuseIf(!isInUtc && usesPoint(moment))(
      'zero_coordinates',
      fields.longitude!,
      { other },
      other,
    )
  }
  if (isInUtc || !date) return []
  const isHome = zone
    ? zonesAt(point).some((it) => isSameZone(it, zone))
    : isLocalMeanTime(moment, offset!)
  // The map gives New Zealand and Fiji the open sea on the far side of the date line.
  const mismatch = !isHome || point.longitude < -170 ? findMismatch(moment, point, named) : []
  if (mismatch.some(({ isDoubt }) => !isDoubt)) return mismatch
  return zeroDoubts(moment, point, mismatch.length > 0) ?? mismatch
}

/** Towns lie on the equator and on the meridian too, but then in the zone that is given. */
function zeroDoubts(
  { fields, zone }: Moment,
  point: Point,
  isMismatch: boolean,
): Finding[] | undefined {
  const axis = (['longitude', 'latitude'] as const).find((it) => point[it] === 0)
  if (!axis) return undefined
  const fits = (it: string): boolean => (zone ? isSameZone(it, zone) : !isAtSea(it))
  if (!isMismatch && zonesNear(point).some(fits)) return undefined
  return doubt('zero_coordinates', fields[axis]!, {})
}

function missingPointFindings({ fields, given }: Moment): Finding[] {
  const [longitude, latitude] = [given('longitude'), given('latitude')]
  if (typeof longitude === 'number' && typeof latitude === 'number') {
    return Math.abs(longitude) <= 90 && Math.abs(latitude) <= 180
      ? refuse(
          'swapped_coordinates',
          fields.latitude!,
          pairOf({ longitude, latitude }, fields),
          fields.longitude,
        )
      : []
  }
  if (!fields.needsPlace || isBlank(given('year')) || !isBlank(longitude ?? latitude)) return []
  const params = { latitude: fields.latitude!, year: fields.year! }
  return doubt('place_unstated', fields.longitude!, params, fields.latitude)
}

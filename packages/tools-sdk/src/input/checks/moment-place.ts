import { isBlank } from '@ae/contract'
import { isLocalMeanTime, usesPoint, type Moment, type Point } from '../values/moment.ts'
import { isUtc } from '../values/zones.ts'
import { findMismatch } from './mismatch.ts'
import { swapped } from '../place/slips.ts'
import { isAtSea, isSameZone, zonesAt, zonesNear } from '../values/zones-at.ts'
import { doubtAt, issueAt, issueOrDoubt, type Finding } from './checker.ts'

/** Coordinates that were never filled in, or that lie where clocks keep another time. */
export function placeFindings(moment: Moment): Finding[] {
  const { point, fields, zone, offset, date } = moment
  if (!point) return missingPointFindings(moment)
  const isInUtc = zone ? isUtc(zone) : !offset
  if (point.longitude === 0 && point.latitude === 0) {
    return issueOrDoubt(!isInUtc && usesPoint(moment), fields.longitude!, {
      en: `and ${fields.latitude} are both 0, which is open sea off Africa. They were probably never filled in: give those of the place`,
      zh: `与 ${fields.latitude} 都是 0，这是非洲以西的海面，多半是没有填写。请填当地的经纬度`,
    })
  }
  if (isInUtc || !date) return []
  const isHome = zone
    ? zonesAt(point).some((it) => isSameZone(it, zone))
    : isLocalMeanTime(moment, offset!)
  // The map gives New Zealand and Fiji the open sea on the far side of the date line.
  const mismatch = (!isHome || point.longitude < -170) && findMismatch(moment, point)
  const findings = mismatch ? issueOrDoubt(mismatch.isCertain, mismatch.field, mismatch.words) : []
  if (mismatch && mismatch.isCertain) return findings
  return zeroDoubts(moment, point, !!mismatch) ?? findings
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
  return doubtAt(fields[axis]!, {
    en: 'is exactly 0, which does not go with the zone. It was probably never filled in: give that of the place',
    zh: '恰好是 0，与时区不符，多半是没有填写。请填当地的经纬度',
  })
}

function missingPointFindings({ fields, given }: Moment): Finding[] {
  const [longitude, latitude] = [given('longitude'), given('latitude')]
  if (typeof longitude === 'number' && typeof latitude === 'number') {
    const fitsSwapped = Math.abs(longitude) <= 90 && Math.abs(latitude) <= 180
    const advice = swapped(longitude, latitude, fields).en
    return fitsSwapped
      ? issueAt(fields.latitude!, `is ${latitude}, but must be from -90 to 90. ${advice}`)
      : []
  }
  if (!fields.needsPlace || isBlank(given('year')) || !isBlank(longitude ?? latitude)) return []
  return doubtAt(fields.longitude!, {
    en: `and ${fields.latitude} are not given for ${fields.year}, and AE has no default place. Give those of where the person is then`,
    zh: `填了 ${fields.year}，却没有填它和 ${fields.latitude}，而 AE 没有默认地点。请填当时所在地的经纬度`,
  })
}

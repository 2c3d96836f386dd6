import { isBlank, type Localized } from '@ae/contract'
import { asUtc } from '../moment/calendar.ts'
import { hasSureZones, isLocalMeanTime, type Moment, type Point } from '../moment/moment.ts'
import { summerTimeMinutes } from '../moment/summer-time.ts'
import { formatOffset, isUtc, offsetsAround } from '../moment/zones.ts'
import { slipsOf, swapped } from '../place/slips.ts'
import { isAtSea, isSameZone, zonesAt, zonesNear } from '../place/zones-at.ts'
import { doubtAt, issueAt, issueOrDoubt, type Finding } from './checker.ts'
import { runTogether } from './moment-zone.ts'

/** In minutes. A neighbour's time, or a capital's, is never further than this from a place's own. */
const FAR = 150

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
  return isHome ? [] : mismatches(moment, point, moment.reading ?? asUtc(date))
}

/** Where only true solar time reads the coordinates, wrong ones spoil no chart without it. */
const usesPoint = ({ fields, given }: Moment): boolean =>
  !fields.trueTime || given('trueTime') === true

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

function mismatches(moment: Moment, point: Point, reading: number): Finding[] {
  const { zone, fields } = moment
  const near = zonesNear(point)
  if (near.length === 0 || (zone && near.some((it) => isSameZone(it, zone)))) return []

  const claimed = zone ? offsetsAround(zone, reading)[0]! : moment.offset!
  const gapTo = (zones: string[], offset = claimed): number =>
    Math.min(
      ...zones.flatMap((it) => offsetsAround(it, reading)).map((it) => Math.abs(it - offset)),
    )
  const gap = gapTo(near)
  const isOnLand = (zones: string[]): boolean => zones.some((it) => !isAtSea(it))
  const namesAPlace = zone !== undefined && !isAtSea(zone)
  const local = near.find((it) => !isAtSea(it)) ?? near[0]!
  const localTime = formatOffset(offsetsAround(local, reading)[0]!)
  const clock = zone ? `${zone} (${formatOffset(claimed)})` : formatOffset(claimed)
  const where: Localized = isAtSea(local)
    ? { en: 'at sea', zh: '海上' }
    : { en: `in ${local} (${localTime})`, zh: ` ${local} (${localTime})` }
  const [at, clockField] = [
    `${point.longitude}, ${point.latitude}`,
    (moment.zoneField ?? moment.offsetField)!,
  ]
  const aboutClock = (isCertain: boolean, advice: Localized): Finding[] =>
    issueOrDoubt(isCertain, clockField, {
      en: `gives ${clock}, but ${fields.longitude} and ${fields.latitude} (${at}) lie ${where.en}. ${advice.en}`,
      zh: `填的是 ${clock}，但 ${fields.longitude} 和 ${fields.latitude} (${at}) 位于${where.zh}。${advice.zh}`,
    })

  const meantOffset =
    gap > 0 && !namesAPlace && isOnLand(near)
      ? [-claimed, runTogether(claimed)].find((it) => it !== undefined && gapTo(near, it) === 0)
      : undefined
  const slips = slipsOf(point, fields).map((slip) => ({ ...slip, zones: zonesAt(slip.meant) }))
  const byName = slips.find(
    ({ meant }) => namesAPlace && zonesNear(meant).some((it) => isSameZone(it, zone)),
  )
  const byOffset = slips.find(({ zones }) => isOnLand(zones) && gapTo(zones) < 1)

  if (meantOffset !== undefined) {
    const other = byOffset
      ? {
          en: `, or else check the sign of ${byOffset.field}`,
          zh: `，否则请核对 ${byOffset.field} 的正负号`,
        }
      : { en: '', zh: '' }
    const value = zone ? local : clockField === fields.text ? localTime.slice(3) : meantOffset
    return aboutClock(gap > FAR, {
      en: `It is probably meant to be ${value}${other.en}`,
      zh: `可能应为 ${value}${other.zh}`,
    })
  }
  const slip = byName ?? (gap > FAR || !isOnLand(near) ? byOffset : undefined)
  if (slip) {
    const isCertain = gap > FAR && usesPoint(moment) && (slip === byName || !namesAPlace)
    return issueOrDoubt(isCertain, slip.field, {
      en: `puts the place (${at}) ${where.en}, while ${clockField} gives ${clock}. ${slip.words.en}`,
      zh: `这组经纬度 (${at}) 位于${where.zh}，而 ${clockField} 是 ${clock}。${slip.words.zh}`,
    })
  }

  // Whoever chose for or against summer time may give the standard offset.
  const ahead = !zone && gap > 0 ? summerTimeMinutes(local, reading) : 0
  if (ahead > 0 && gapTo([local], claimed + ahead) < 1) {
    if (moment.given('applyDst') !== undefined) return []
    return aboutClock(false, {
      en: `That was summer time: unless the clock time was already set back, give the zone in place of the offset`,
      zh: `当时实行夏令时：除非钟表时间已经回拨，否则请改填时区`,
    })
  }
  if (gap <= (hasSureZones(moment) && isOnLand(near) ? 10 : FAR)) return []
  return aboutClock(false, {
    en: 'Unless the time was converted on purpose, check the zone and the coordinates',
    zh: '除非时间已特意换算，否则请核对时区和经纬度',
  })
}

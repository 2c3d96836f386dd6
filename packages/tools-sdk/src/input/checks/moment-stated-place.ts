import { quote } from '@ae/contract'
import { hasSureZones, type Moment } from '../values/moment.ts'
import { formatOffset, isMainland, isUtc, isXinjiangTime, offsetAt } from '../values/zones.ts'
import { zonesNamedIn, zonesOfCountry } from '../read/words/places.ts'
import { doubtAt, type Finding } from './checker.ts'

/** Xinjiang time, Beijing time, and Beijing's summer time. */
const OFFSETS_OF_CHINA = [360, 480, 540]

/** A zone that is not that of the region, the country or the city that the input names. */
export function statedPlaceDoubts(moment: Moment): Finding[] {
  const { fields, given, zone, offset } = moment
  if (zone ? isUtc(zone) : !offset) return []
  const role = regionAgainstZone(moment) ? 'placeType' : nameAgainstZone(moment)
  if (!role) return []
  const [clock, stated] = [zone ?? formatOffset(offset!), `${fields[role]} `]
  return doubtAt((moment.zoneField ?? moment.offsetField)!, {
    en: `gives ${clock}, but ${stated}is ${quote(given(role))}. Unless the time was converted on purpose, give the zone of that place`,
    zh: `填的是 ${clock}，但 ${stated}是 ${quote(given(role))}。除非时间已特意换算，否则请填当地的时区`,
  })
}

function regionAgainstZone(moment: Moment): boolean {
  const { given, zone, offset = 0 } = moment
  const isInChina = zone !== undefined && isMainland(zone)
  if (given('placeType') === 'overseas') return isInChina
  if (given('placeType') !== 'china' || isInChina) return false
  if (zone) return !/Hong_?kong|Maca[ou]|Taipei|^ROC$|^Etc\/GMT-8$/i.test(zone)
  return hasSureZones(moment) ? !OFFSETS_OF_CHINA.includes(offset) : offset < 290 || offset > 540
}

/** Many towns share a name, so coordinates, which were checked already, have the last word. */
function nameAgainstZone(moment: Moment): 'country' | 'place' | undefined {
  const { given, zone, point, reading } = moment
  if (point || reading === undefined) return undefined
  const [country, place] = [given('country'), given('place')]
  const ofCountry = typeof country === 'string' ? zonesOfCountry(country) : []
  const zones =
    ofCountry.length === 0 && typeof place === 'string' ? zonesNamedIn(place) : ofCountry

  const offset = zone ? offsetAt(zone, reading) : moment.offset!
  // An offset by itself may be the place's standard time, or its mean time.
  const leeway = hasSureZones(moment) ? (zone ? 0 : 60) : 90
  const fits = (it: string): boolean =>
    Math.abs(offsetAt(it, reading) - offset) <= leeway || (isXinjiangTime(it) && offset >= 480)
  if (zones.length === 0 || zones.some(fits)) return undefined
  return ofCountry.length > 0 ? 'country' : 'place'
}

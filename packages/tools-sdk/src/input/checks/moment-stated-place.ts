// A zone or coordinates that are not those of the region, the country or the place that is named.
import { isBlank } from '@ae/contract'
import { doubt, type Finding } from '../../messages/problem.ts'
import { zonesNamedIn, zonesOfCountry } from '../read/words/places.ts'
import { hasSureZones, pairOf, type Moment } from '../values/moment.ts'
import { isAt, keepsTime, placesOf } from '../values/named-place.ts'
import type { FindPlace, Place } from '../values/place.ts'
import { isMainland, isUtc, offsetAt } from '../values/zones.ts'

/** What is known of the names in a moment. */
export interface NamedPlace {
  /** Empty with no `findPlace`. */
  places: Place[]
  /** Whether the coordinates are at one of those. */
  hasPoint: boolean
  zonesOf(role: 'place' | 'country'): string[]
}

export function namedPlaceOf(moment: Moment, findPlace: FindPlace | undefined): NamedPlace {
  const { given, point } = moment
  const places = findPlace ? placesOf(moment, findPlace) : []
  function zonesOf(role: 'place' | 'country'): string[] {
    const name = given(role)
    if (typeof name !== 'string' || isBlank(name)) return []
    if (role === 'place') return findPlace ? places.map(({ zone }) => zone) : zonesNamedIn(name)
    if (!findPlace || /^[A-Z]{2}$/.test(name)) return zonesOfCountry(name)
    return placesOf({ given: (it) => it === 'place' && name }, findPlace).map(({ zone }) => zone)
  }
  return { places, hasPoint: !!point && places.some((it) => isAt(point, it)), zonesOf }
}

export function pointDoubts(
  { point, fields }: Moment,
  { places, hasPoint }: NamedPlace,
): Finding[] {
  const [place] = places
  if (!point || !place || hasPoint) return []
  const params = { ...pairOf(point, fields), placeField: fields.place!, place: place.name }
  const at: [number, number] = [place.longitude, place.latitude]
  return doubt(
    'point_outside_place',
    fields.longitude!,
    { ...params, at },
    fields.latitude,
    fields.place,
  )
}

/** Xinjiang time, Beijing time, and Beijing's summer time. */
const OFFSETS_OF_CHINA = [360, 480, 540]

export function statedPlaceDoubts(moment: Moment, named: NamedPlace): Finding[] {
  const { fields, given, zone, offset } = moment
  if (zone ? isUtc(zone) : !offset) return []
  const role = regionAgainstZone(moment) ? 'placeType' : nameAgainstZone(moment, named)
  if (!role) return []
  const [only, ...others] = new Set(role === 'placeType' ? [] : named.zonesOf(role))
  const params = {
    clock: zone ? { zone } : { offset },
    placeField: fields[role]!,
    value: given(role),
    zone: others.length === 0 ? only : undefined,
  }
  return doubt('zone_not_of_place', (moment.zoneField ?? moment.offsetField)!, params, fields[role])
}

function regionAgainstZone(moment: Moment): boolean {
  const { given, zone, offset = 0 } = moment
  const isInChina = zone !== undefined && isMainland(zone)
  if (given('placeType') === 'overseas') return isInChina
  if (given('placeType') !== 'china' || isInChina) return false
  if (zone) return !/Hong_?kong|Maca[ou]|Taipei|^ROC$|^Etc\/GMT-8$/i.test(zone)
  return hasSureZones(moment) ? !OFFSETS_OF_CHINA.includes(offset) : offset < 290 || offset > 540
}

/** Many towns share a name, so coordinates that are elsewhere have the last word. */
function nameAgainstZone(moment: Moment, named: NamedPlace): 'country' | 'place' | undefined {
  const { zone, point, reading } = moment
  if ((point && !named.hasPoint) || reading === undefined) return undefined
  // Before 1970, Intl folds zones together that then differed.
  const fits = (it: string): boolean =>
    keepsTime(it, moment) ||
    (!!zone &&
      !hasSureZones(moment) &&
      Math.abs(offsetAt(it, reading) - offsetAt(zone, reading)) <= 90 &&
      named.places.length === 0)
  const isAgainst = (role: 'country' | 'place'): boolean => {
    const zones = named.zonesOf(role)
    return zones.length > 0 && !zones.some(fits)
  }
  if (isAgainst('country')) return 'country'
  const hasCountry = named.places.length === 0 && named.zonesOf('country').length > 0
  return !hasCountry && isAgainst('place') ? 'place' : undefined
}

import type { Place } from '../input/values/place.ts'
import { fullName } from './full-name.ts'
import type { Area } from './gazetteer.ts'
import { mentionsIn } from './mentions.ts'
import { isSupported, readingsOf } from './readings.ts'
import { contradicts, endsCleanly, namesUnknownTown } from './rest.ts'
import { rivalsAmong } from './rivals.ts'
import { wordsOf } from './words.ts'

const LONGEST_TEXT = 200
/** The most that a city's `withinDegrees` may be: from 3 on, a place gives no coordinates. */
const ROUGHEST = 2.75

/** Words around a name that say nothing of where it is, and the official list's placeholders. */
const FILLER =
  /^\s*(出生[于於在地][:：]?|生[于於在]|born in\b)|市[辖轄][区區县縣]|(省|自治区)直辖县级行政区划|(?<=市)县(?=..)/gi

function placesOf(area: Area, isAnywhereInside: boolean): Place[] {
  const { longitude, latitude, withinDegrees } = area
  const [west, east, south, north] = area.bounds ?? []
  const bounds = area.bounds && { west: west!, east: east!, south: south!, north: north! }
  const reach =
    bounds && isAnywhereInside ? Math.max(longitude - bounds.west, bounds.east - longitude) : 0
  return area.zones.map((zone) => ({
    name: fullName(area),
    longitude,
    latitude,
    zone,
    withinDegrees: Math.max(withinDegrees, Math.min(Math.ceil(reach * 4) / 4, ROUGHEST)),
    ...(bounds && { bounds }),
  }))
}

/**
 * Finds a place by its name or address, in Chinese, pinyin or English, with no network. It gives
 * none if the name is unknown or contradicts itself, and several if it leaves a choice.
 *
 * @example
 * findPlace('四川绵阳') // [{ name: { zh: '四川省绵阳市', … }, longitude: 104.68, zone: 'Asia/Shanghai', … }]
 * findPlace('朝阳区') // Beijing's and Changchun's
 */
export function findPlace(text: string): Place[] {
  if (typeof text !== 'string' || text.length > LONGEST_TEXT) return []
  const words = wordsOf(text.replace(FILLER, ''))
  const { length } = words
  const mentions = mentionsIn(words)
  const fromEnd = words[0]?.isChinese === false
  const byLength = readingsOf(mentions, length, fromEnd)

  for (let taken = length; taken > 0; taken--) {
    const hasRest = taken < length
    const rest = fromEnd ? { start: 0, end: length - taken } : { start: taken, end: length }
    const readings = byLength[taken]!.filter(
      (it) => isSupported(it, hasRest && fromEnd) && (!hasRest || endsCleanly(it, rest, words)),
    )
    if (readings.length === 0) continue
    if (hasRest && contradicts(readings, rest, words, mentions)) return []
    const isVague = hasRest && namesUnknownTown(rest, words)
    return rivalsAmong(readings, hasRest).flatMap((area) =>
      placesOf(area, isVague && area.kind === 'city'),
    )
  }
  return []
}

import type { Place } from '../input/values/place.ts'
import type { Area } from './areas.ts'
import { fullName } from './full-name.ts'
import { mentionsIn, type Mention } from './mentions.ts'
import { isSupported, readingsOf } from './readings.ts'
import { contradicts, endsCleanly, mayLeaveTown } from './rest.ts'
import { rivalsAmong } from './rivals.ts'
import { wordsOf, type Word } from './words.ts'

const LONGEST_TEXT = 200
/** The weight of a city so large that an unknown part of it is most likely near its centre. */
const METROPOLIS = 5000
/** The most that its `withinDegrees` may be: from 3 on, a place gives no coordinates. */
const ROUGHEST = 2.75

function placesOf(area: Area, isAnywhereInside: boolean): Place[] {
  const { longitude, latitude, withinDegrees } = area
  const [west, east, south, north] = area.bounds ?? []
  const bounds = area.bounds && { west: west!, east: east!, south: south!, north: north! }
  const reach =
    bounds && isAnywhereInside ? Math.max(longitude - bounds.west, bounds.east - longitude) : 0
  const roughest = area.weight >= METROPOLIS ? ROUGHEST : Infinity
  return area.zones.map((zone) => ({
    name: fullName(area),
    longitude,
    latitude,
    zone,
    withinDegrees: Math.max(withinDegrees, Math.min(Math.ceil(reach * 4) / 4, roughest)),
    ...(bounds && { bounds }),
  }))
}

/** By the longest reading from one end of the text. Undefined if it has none. */
function readFrom(fromEnd: boolean, words: Word[], mentions: Mention[]): Place[] | undefined {
  const { length } = words
  const byLength = readingsOf(mentions, length, fromEnd)
  for (let taken = length; taken > 0; taken--) {
    const hasRest = taken < length
    const rest = { words, start: fromEnd ? 0 : taken, end: fromEnd ? length - taken : length }
    const readings = byLength[taken]!.filter((it) => isSupported(it, hasRest && fromEnd))
    // If the name ends here for one place, it does for its rivals too: 朝阳双井.
    if (!readings.some((it) => !hasRest || endsCleanly(it, rest, mentions))) continue
    const areas = rivalsAmong(readings, hasRest, words[0]!.isChinese)
    if (hasRest && contradicts(areas, rest, mentions)) return []
    const isVague = hasRest && mayLeaveTown(rest)
    return areas.flatMap((area) => placesOf(area, isVague && area.kind === 'city'))
  }
  return undefined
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
  const words = wordsOf(text)
  const mentions = mentionsIn(words)
  const isLatin = words[0]?.isChinese === false
  return readFrom(isLatin, words, mentions) ?? readFrom(!isLatin, words, mentions) ?? []
}

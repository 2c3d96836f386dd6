import { toHalfWidth } from '@ae/contract'
import { offsetAt, spellZone } from '../values/zones.ts'
import { ZONE_WORDS } from './words/zones.ts'
import { readAnyOffset, readHoursOffset } from './offsets.ts'
import { cause, isCause, plain, vocabulary, type Cause } from './plain.ts'

/** A zone by its name, or by minutes east of UTC. Never both. */
type ZoneReading = { zone: string; isWord: boolean } | { offset: number }

const zonesCalled = vocabulary(ZONE_WORDS)

const NAME_AND_OFFSET = [
  /^\((.+?)\)(.+)$/, // (UTC+08:00) Beijing
  /^(.+?)\(?((?:utc|gmt|[东西].区).*?)\)?$/, // 北京时间 (UTC+8)
  /^(.+)\((.+)\)$/, // 东八区 (北京时间)
  /^(\S+) (.+)$/, // UTC+8 北京时间
]

/** A winter and a summer, to tell a zone that keeps one offset all year. */
const SEASONS = [Date.UTC(2025, 0), Date.UTC(2025, 6)]

const isAlways = (zone: string, offset: number): boolean =>
  SEASONS.every((instant) => offsetAt(zone, instant) === offset)

/** `asia/shanghai`, `北京时间`, `UTC+8`, or a name with its offset: `北京时间 (UTC+8)`. */
export function readZone(text: string): ZoneReading | Cause | undefined {
  const named = readZoneName(text)
  if (named) return named
  const offset = readAnyOffset(text)
  if (offset !== undefined) return isCause(offset) ? offset : { offset }

  const parts =
    NAME_AND_OFFSET.map((it) => it.exec(plain(text)))
      .find(Boolean)
      ?.slice(1) ?? []
  const name = parts.map(readZoneName).find(Boolean)
  const minutes = parts.map(readHoursOffset).find((it) => it !== undefined)
  if (!name || minutes === undefined) return undefined
  return isAlways(name.zone, minutes) ? name : cause('offset_not_of_zone', { zone: name.zone })
}

export function readZoneName(text: string): { zone: string; isWord: boolean } | undefined {
  const spelt = [toHalfWidth(text).trim(), plain(text).replace(/ ?[/\\] ?/g, '/')]
  const zone = spelt.map((it) => spellZone(it.replaceAll(' ', '_'))).find(Boolean)
  if (zone) return { zone, isWord: false }

  const [, place = '', standard] =
    /^(.*?) ?(标准|standard )?(?:时间?|time|时区)$/.exec(plain(text)) ?? []
  const [called] = [...zonesCalled(text), ...zonesCalled(place)]
  // Where there is summer time, "standard time" is an offset and not the zone.
  if (!called || (standard && !isAlways(called, offsetAt(called, SEASONS[0]!)))) return undefined
  return { zone: called, isWord: true }
}

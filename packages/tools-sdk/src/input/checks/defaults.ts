// A default is right for most calls. These are the calls that say that they are not among them.
import {
  isBlank,
  momentsOf,
  quote,
  type Field,
  type JsonObject,
  type MomentRole,
} from '@ae/contract'
import { readMoment, type Moment } from '../values/moment.ts'
import { isUtc, offsetAt } from '../values/zones.ts'
import { zonesOfCountry } from '../read/words/places.ts'
import { isSameZone, zonesNear } from '../values/zones-at.ts'
import { doubtAt, type Doubt, type Finding } from './checker.ts'
import { dateFindings } from './moment-date.ts'

export function defaultDoubts(spec: Field, input: JsonObject, defaulted: string[]): Doubt[] {
  if (defaulted.length === 0) return []
  return momentsOf(spec).flatMap((fields) => {
    const moment = readMoment(input, fields)
    // No default knows which of two months of one name is meant.
    const ofLeap: Finding[] = defaulted.includes(fields.leap!)
      ? dateFindings(readMoment({ ...input, [fields.leap!]: undefined }, fields))
      : []
    return [
      ...pointDoubts(moment, defaulted),
      ...clockDoubts(moment, defaulted),
      ...ofLeap.filter((it) => 'words' in it),
    ]
  })
}

const zonesIn = (country: unknown): string[] =>
  typeof country === 'string' ? zonesOfCountry(country) : []

/** Default coordinates are those of one place, and nothing says that it is the one that the call names. */
function pointDoubts(
  { fields, given, point, zone, zoneField }: Moment,
  defaulted: string[],
): Doubt[] {
  if (!point || !defaulted.includes(fields.longitude!)) return []
  const near = zonesNear(point)
  const isHere = (other: string): boolean => near.some((it) => isSameZone(it, other))
  const elsewhere: (MomentRole | false)[] = [
    'place',
    !zonesIn(given('country')).some(isHere) && 'country',
    given('placeType') === 'overseas' && 'placeType',
    !!zone && !isUtc(zone) && !isHere(zone) && (zoneField === fields.zone ? 'zone' : 'zoneAlias'),
  ]
  const role = elsewhere.find((it) => it && !isBlank(given(it)) && !defaulted.includes(fields[it]!))
  if (!role) return []
  const stated = quote(given(role))
  return doubtAt(fields.longitude!, {
    en: `is ${point.longitude}, but the call gives ${fields[role]} ${stated}. Check that these are the coordinates of that place`,
    zh: `是 ${point.longitude}，而这次调用的 ${fields[role]} 是 ${stated}。请确认这正是当地的经纬度`,
  })
}

/** UTC+8 is kept overseas too, so it is doubted only as a default, and where nothing bears it out. */
function clockDoubts(moment: Moment, defaulted: string[]): Doubt[] {
  const { fields, given, zone, offset, point, reading = 0 } = moment
  const field = moment.zoneField ?? moment.offsetField
  const isOverseas = given('placeType') === 'overseas' && !defaulted.includes(fields.placeType!)
  if (!isOverseas || !field || !defaulted.includes(field) || point) return []
  if ((zone ? offsetAt(zone, reading) : offset) !== 480 || zonesIn(given('country')).length > 0)
    return []
  return doubtAt(field, {
    en: `gives UTC+8, but ${fields.placeType} is "overseas". Check that the clocks of that place kept it`,
    zh: `是 UTC+8，但 ${fields.placeType} 是 "overseas"。请确认当地用的正是这个时间`,
  })
}

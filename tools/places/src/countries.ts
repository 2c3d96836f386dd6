import { AT_THE_TOWN, spread, WEIGHTS, type Entry } from './entry.ts'
import { best, groupBy, splitNames } from './lists.ts'
import { readNames, type Town } from './sources.ts'
import { toSimplified } from './spelling.ts'

const { countries } = readNames<{ countries: Record<string, string> }>('abroad')
const NAMERS = ['zh-CN', 'zh-TW', 'zh-HK', 'en'].map(
  (it) => new Intl.DisplayNames(it, { type: 'region' }),
)

/** The zones of the towns, the most populous first. One that only hamlets keep is left out. */
export function zonesOf(towns: Town[]): string[] {
  const byZone = groupBy(
    towns.toSorted((a, b) => b.population - a.population),
    (it) => it.zone,
  )
  return [...byZone]
    .filter(([, [largest]], index) => index === 0 || largest!.population >= 5000)
    .map(([zone]) => zone)
}

export const seatOf = (towns: Town[], feature: string): Town =>
  best(towns, (it) => (it.feature === feature ? Infinity : it.population))!

export function countryEntry(code: string, towns: Town[], parts: Entry[]): Entry {
  const official = NAMERS.map((namer) => toSimplified(namer.of(code)!))
  return {
    kind: 'country',
    names: [
      ...official,
      ...official.filter((it) => it.includes('&')).map((it) => it.replace('&', 'and')),
      ...splitNames(countries[code]),
      `#${code}`,
    ],
    ...spread(seatOf(towns, 'PPLC'), towns, AT_THE_TOWN),
    weight: Math.min(
      WEIGHTS.province,
      Math.ceil(towns.reduce((sum, it) => sum + it.population, 0) / 1000),
    ),
    zones: zonesOf(towns),
    parts,
  }
}

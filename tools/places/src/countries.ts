import { AT_THE_TOWN, spread, WEIGHTS, type Entry } from './entry.ts'
import { best, splitNames } from './lists.ts'
import { readNames, type Town } from './sources.ts'
import { toSimplified } from './spelling.ts'

const { countries } = readNames<{ countries: Record<string, string> }>('abroad')
const NAMERS = ['zh-CN', 'zh-TW', 'zh-HK', 'en'].map(
  (it) => new Intl.DisplayNames(it, { type: 'region' }),
)

/** The zones of the towns, the largest town's first. Another counts only if it has a town of `size`. */
export function zonesOf(towns: Town[], size: number): string[] {
  const ranked = towns.toSorted((a, b) => b.population - a.population)
  return [
    ...new Set(
      ranked.filter((it, index) => index === 0 || it.population >= size).map((it) => it.zone),
    ),
  ]
}

export const seatOf = (towns: Town[], feature: string): Town =>
  best(towns, (it) => (it.feature === feature ? Infinity : it.population))!

export function namesOfCountry(code: string): string[] {
  const official = NAMERS.map((namer) => toSimplified(namer.of(code)!).replace(/[（）]/g, ''))
  return [
    ...official,
    ...official.map((it) => it.replace('&', 'and')),
    ...splitNames(countries[code]),
  ]
}

export function countryEntry(code: string, towns: Town[], parts: Entry[]): Entry {
  const population = towns.reduce((sum, it) => sum + it.population, 0)
  return {
    kind: 'country',
    names: [...namesOfCountry(code), `#${code}`],
    ...spread(seatOf(towns, 'PPLC'), towns, AT_THE_TOWN),
    weight: Math.min(WEIGHTS.province, Math.max(WEIGHTS.county, Math.ceil(population / 1000))),
    zones: zonesOf(towns, 5000),
    parts,
  }
}

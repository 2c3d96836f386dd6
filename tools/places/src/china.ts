import { countryEntry } from './countries.ts'
import { flatten, TOO_WIDE, type Entry } from './entry.ts'
import { degreesBetween } from './geometry.ts'
import { groupBy } from './lists.ts'
import { mainlandProvinces } from './mainland.ts'
import { readNewerTowns, type Town } from './sources.ts'
import { stemOf } from './spelling.ts'
import { hongKong, macau, taiwanCounties } from './taiwan-hong-kong-macau.ts'

export const LISTED_APART = ['CN', 'TW', 'HK', 'MO']

/** The towns of the older list, and those that only the newer one has. */
function withNewer(towns: Town[]): Town[] {
  const byName = groupBy(towns, (it) => it.name)
  const isNew = (town: Town): boolean =>
    LISTED_APART.includes(town.country) &&
    !byName.get(town.name)?.some((it) => degreesBetween(it, town) < 0.1)
  return [...towns, ...readNewerTowns().filter(isNew)]
}

const stemsOf = (entries: Entry[]): Set<string> =>
  new Set(entries.flatMap((it) => it.names).map((it) => it.replace(/^[~?#^]|·.*/g, '')))

/**
 * 深圳西乡 is a township of Shenzhen, and no contradiction with 西乡县 in Shaanxi. So a township
 * that shares its name with a place elsewhere becomes a name of its county.
 */
function addNamesakeTownships(china: Entry, abroad: Entry[]): void {
  const known = stemsOf([china, ...abroad].flatMap(flatten))
  // 北京河北 is a contradiction, though Beijing has a township of that name.
  for (const name of stemsOf(china.parts)) known.delete(name)
  const units = china.parts.flatMap((it) => (it.kind === 'region' ? it.parts : [it]))
  for (const unit of units) {
    const own = stemsOf(flatten(unit))
    const holders = groupBy(flatten(unit), (it) => (it.townships ?? []).map(stemOf))
    for (const [name, [county, ...others]] of holders) {
      if (known.has(name) && !own.has(name))
        (others.length > 0 ? unit : county!).names.push(`?${name}`)
    }
  }
}

/** Taiwan, Hong Kong and Macau are listed under it so that 中国香港 reads, but keep their own names and zones. */
export function chinaEntry(olderTowns: Town[], abroad: Entry[]): Entry {
  const towns = groupBy(withNewer(olderTowns), (it) => it.country)
  const townsOf = (country: string): Town[] => towns.get(country)!
  const provinces = mainlandProvinces(townsOf('CN'))
  const townships = new Set(provinces.flatMap(flatten).flatMap((it) => it.townships ?? []))
  const taiwan: Entry = {
    ...countryEntry('TW', townsOf('TW'), taiwanCounties(townsOf('TW'), townships)),
    kind: 'region',
    withinDegrees: TOO_WIDE,
    zones: ['Asia/Taipei'],
  }
  const parts = [...provinces, taiwan, hongKong(townsOf('HK')), macau(townsOf('MO'))]
  // Births in Xinjiang are recorded in Beijing time, whatever zone GeoNames gives.
  const china = { ...countryEntry('CN', townsOf('CN'), parts), zones: ['Asia/Shanghai'] }
  addNamesakeTownships(china, abroad)
  return china
}

// China's official list has no coordinates, and GeoNames has half of the counties only under the
// name of the town that is their seat. So a county is found through its townships.
import { AT_THE_TOWN } from './entry.ts'
import { degreesBetween } from './geometry.ts'
import { best, groupBy } from './lists.ts'
import type { Point, Town } from './sources.ts'
import { isChinese, latinKey, stemOf, toPinyin, toSimplified } from './spelling.ts'

export interface Located {
  point: Point
  withinDegrees: number
  /** The towns known to lie in it. */
  towns: Town[]
}

/** The towns that go by an official name. */
export type Lookup = (name: string) => Town[]

const bare = (name: string): string => stemOf(name.replace(/(?<=..)城关镇$/, ''))

export function lookupIn(towns: Town[]): Lookup {
  const byName = groupBy(towns, ({ name, otherNames }) => {
    const chinese = otherNames.filter(isChinese).map((it) => bare(toSimplified(it)))
    const latin = latinKey(name.replace(/ (Chengguanzhen|County|Shi|Xian|Qu|Zhen)$/, ''))
    // Pinyin is shared by many names, so it speaks only for a seat or where there are no characters.
    return [...chinese, chinese.length > 0 ? `seat ${latin}` : latin]
  })
  return (name) => {
    const stem = bare(name)
    const latin = latinKey(toPinyin(stem))
    const seats = byName.get(`seat ${latin}`)?.filter(isSeat) ?? []
    return [...new Set([...(byName.get(stem) ?? []), ...(byName.get(latin) ?? []), ...seats])]
  }
}

const isSeat = (town: Town): boolean => /^PPL(C|A[23]?)$/.test(town.feature)

/**
 * `townships` are in the official order, which tends to start at the seat. `radius` is how far
 * apart a county's towns lie in that part of the country.
 */
export function locateCounty(
  name: string,
  townships: string[],
  lookup: Lookup,
  radius: number,
): Located | undefined {
  const matches = townships.map(lookup)
  const support = (point: Point): number =>
    matches.filter((towns) => towns.some((it) => degreesBetween(it, point) <= radius)).length
  const core = best(matches.flat(), support)
  const most = core ? support(core) : 0
  const isInside = (town: Town): boolean => most < 3 || support(town) >= most / 3
  const towns = matches.flatMap((it) => (it.length === 1 ? it : [])).filter((it) => support(it) > 1)

  const named = lookup(name)
  const firstTown = townships.findIndex((it) => !it.endsWith('街道'))
  const likeness = (town: Town): number => {
    const index = matches.findIndex((it) => it.includes(town))
    const isCentral = index === 0 || (index > 0 && (firstTown < 0 || index < firstTown))
    return (
      (named.includes(town) ? 4 : 0) +
      (isSeat(town) ? 3 : 0) +
      (isCentral ? 2 : index > 0 ? 1 : 0) +
      (index === 0 ? 0.5 : 0) +
      (0.4 * support(town)) / Math.max(most, 1)
    )
  }
  const seat = best([...named, ...matches.flat()].filter(isInside), likeness)
  if (!seat) return undefined
  const score = likeness(seat)
  if (score >= 5 || (score >= 4 && most >= 2))
    return { point: seat, withinDegrees: AT_THE_TOWN, towns }
  if (most < 2) return { point: seat, withinDegrees: score >= 4 ? radius : radius * 2, towns }
  if (score >= 2) return { point: seat, withinDegrees: 0.5, towns }
  const cluster = matches.flat().filter((it) => degreesBetween(it, core!) <= radius)
  const middle = best(
    cluster,
    (it) => -cluster.reduce((sum, to) => sum + degreesBetween(it, to), 0),
  )!
  return { point: middle, withinDegrees: Math.max(radius, 0.5), towns }
}

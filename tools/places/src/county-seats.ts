// China's official list has no coordinates, and GeoNames has half of the counties only under the
// name of the town that is their seat. So a county is found through its townships.
import { AT_THE_TOWN } from './entry.ts'
import { degreesBetween } from './geometry.ts'
import { best, groupBy } from './lists.ts'
import { readDivisions, type Point, type Town } from './sources.ts'
import { isChinese, latinKey, stemOf, toPinyin, toSimplified } from './spelling.ts'

export interface Located {
  point: Point
  withinDegrees: number
  /** The towns known to lie in it. */
  towns: Town[]
}

/** The towns that go by an official name. */
export type Lookup = (name: string) => Town[]

const bare = (name: string): string => stemOf(name.replace(/(?<=..)城[关厢]镇$/, ''))

const bareLatin = (name: string): string =>
  latinKey(name.replace(/ (Cheng(guan|xiang)zhen|County|Shi|Xian|Qu|Zhen)$/i, ''))

export function lookupIn(towns: Town[]): Lookup {
  const byName = groupBy(towns, (town) => {
    const chinese = town.otherNames.filter(isChinese).map((it) => bare(toSimplified(it)))
    // Many names share their pinyin, so it speaks only for a seat or where there are no characters.
    const latin = isSeat(town) || chinese.length === 0 ? [town.name, ...town.otherNames] : []
    return [...chinese, ...latin.map(bareLatin)]
  })
  return (name) => {
    const stem = bare(name)
    // GeoNames writes 曹县 as Caoxian, and as Cao Xian.
    const spellings = [stem, latinKey(toPinyin(stem)), latinKey(toPinyin(stem.replace(/县$/, '')))]
    return [...new Set(spellings.flatMap((it) => byName.get(it) ?? []))]
  }
}

const isSeat = (town: Town): boolean => /^PPL(C|A[23]?)$/.test(town.feature)

export interface County {
  name: string
  /** In the official order, which tends to start at the seat. */
  townships: string[]
  /** The counties around it, whose towns are not its own. */
  others: string[]
  /** How far apart a county's towns lie in that part of the country. */
  radius: number
}

/** A name that this many townships have, as 城关 and 兴华 do, is no evidence by itself. */
const COMMON = 10
const NAMESAKES = groupBy(readDivisions('streets'), ({ name }) => bare(name))
const isCommon = (township: string): boolean => NAMESAKES.get(bare(township))!.length >= COMMON

export function locateCounty(county: County, lookup: Lookup): Located | undefined {
  const { name, townships, others, radius } = county
  const named = lookup(name)
  const taken = others.flatMap(lookup).filter((it) => isSeat(it) && !named.includes(it))
  const matches = townships.map((it) => lookup(it).filter((town) => !taken.includes(town)))
  const support = (point: Point): number =>
    matches.filter((towns) => towns.some((it) => degreesBetween(it, point) <= radius)).length
  const core = best(matches.flat(), support)
  const most = core ? support(core) : 0
  const isInside = (town: Town): boolean => {
    if (support(town) >= Math.max(most / 3, 2)) return true
    if (named.includes(town)) return most < 3 || town.population > 20_000
    const index = matches.findIndex((it) => it.includes(town))
    return !isCommon(townships[index]!) && (most < 2 || (index === 0 && most < 4))
  }
  const towns = matches.flatMap((it) => (it.length === 1 ? it : [])).filter((it) => support(it) > 1)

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
  if (score >= 2.5 || (score >= 2 && most >= 2)) return { point: seat, withinDegrees: 0.5, towns }
  if (most < 2) return { point: seat, withinDegrees: Math.max(radius * 2, 1), towns }
  const cluster = matches.flat().filter((it) => degreesBetween(it, core!) <= radius)
  const middle = best(
    cluster,
    (it) => -cluster.reduce((sum, to) => sum + degreesBetween(it, to), 0),
  )!
  return { point: middle, withinDegrees: Math.max(radius, 0.5), towns }
}

// GeoNames has nothing of some counties, such as all those in the east of 榆林. Each is put among
// the seats of its neighbours, which names/china.yaml lists.
import { boundsBeyond, flatten, type Entry } from './entry.ts'
import { groupBy, splitNames } from './lists.ts'
import { reachOf } from './geometry.ts'
import type { Point } from './sources.ts'

const mean = (values: number[]): number => values.reduce((sum, it) => sum + it) / values.length

function cornersOf({ bounds }: Entry): Point[] {
  if (!bounds) return []
  const [west, east, south, north] = bounds
  return [
    { longitude: west, latitude: south },
    { longitude: east, latitude: north },
  ]
}

export function placeAmongNeighbours(provinces: Entry[], lists: Record<string, string>): void {
  const entries = provinces.flatMap(flatten)
  const byName = groupBy(entries, (it) => it.names[0]!.replace('·', ''))
  function named(name: string): Entry {
    const [entry, namesake] = byName.get(name) ?? []
    if (!entry || namesake) throw new Error(`${name} is not one place: see names/china.yaml.`)
    return entry
  }
  function seatOf(name: string): Point {
    const { point, withinDegrees } = named(name)
    if (withinDegrees > 0.5 || name in lists)
      throw new Error(`${name} is too roughly known to be a neighbour: see names/china.yaml.`)
    return point
  }

  for (const [name, neighbours] of Object.entries(lists)) {
    const county = named(name)
    const seats = splitNames(neighbours).map(seatOf)
    county.point = {
      longitude: mean(seats.map((it) => it.longitude)),
      latitude: mean(seats.map((it) => it.latitude)),
    }
    county.withinDegrees = Math.max(0.75, Math.ceil(reachOf(county.point, seats) * 3) / 4)
    county.bounds = undefined
    const parent = entries.find((it) => it.parts.includes(county))!
    parent.bounds = boundsBeyond(parent.point, [...cornersOf(parent), county.point])
  }
}

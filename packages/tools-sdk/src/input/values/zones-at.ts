import lookup from '@photostructure/tz-lookup'
import type { Point } from './moment.ts'
import { isXinjiangTime, isZone } from './zones.ts'

/** In degrees. The map is coarse, so a town near a border or a coast may lie this far inside its neighbour. */
const REACH = 0.4

/** The zones whose clocks a point keeps. All of China may be given in Beijing time. */
export function zonesAt({ longitude, latitude }: Point): string[] {
  const zone = lookup(latitude, longitude)
  if (isXinjiangTime(zone)) return ['Asia/Shanghai', zone]
  // The map may be newer than this runtime's zones.
  return isZone(zone) ? [zone] : []
}

/** Those of the point first, then those within reach of it. */
export function zonesNear({ longitude, latitude }: Point): string[] {
  const steps = [0, -REACH, REACH]
  const points = steps.flatMap((east) =>
    steps.map((north) => ({
      longitude: ((longitude + east + 540) % 360) - 180,
      latitude: Math.max(-90, Math.min(90, latitude + north)),
    })),
  )
  return [...new Set(points.flatMap(zonesAt))]
}

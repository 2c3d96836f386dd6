import { areWithin, isInChina, isWide, liesIn, type Area } from './areas.ts'
import type { Reading } from './readings.ts'

/** A place wins over a namesake that it outweighs this many times. */
const OUTWEIGHS = 5
/** The most that a place weighs under a former name: as much as a county. */
const FORMER_WEIGHT = 150
/** Namesakes this close give the same chart. */
const SAME_SPOT = 0.25

const weightOf = ({ area, mentions }: Reading): number =>
  mentions.some((it) => it.area === area && it.use === 'former')
    ? Math.min(area.weight, FORMER_WEIGHT)
    : area.weight

const isSameSpot = (one: Area, other: Area): boolean =>
  !isWide(one) &&
  !isWide(other) &&
  one.zones[0] === other.zones[0] &&
  areWithin(SAME_SPOT, one, other)

/**
 * Of two namesakes of which one lies in the other, whether the inner is meant. In China it is the
 * outer: 吉林 is the province, and 长沙 more than 长沙县. Abroad, New York and 大阪 are the cities,
 * unless an unknown town goes with them.
 */
const meansInner = (outer: Area, hasRest: boolean): boolean =>
  outer.kind === 'region' && !isInChina(outer) && !hasRest

/** The areas that the readings leave a real choice between, the largest first. */
export function rivalsAmong(readings: Reading[], hasRest: boolean): Area[] {
  const least = Math.min(...readings.map((it) => it.strain))
  const plain = readings.filter((it) => it.strain === least)
  const givesWay = ({ area }: Reading): boolean =>
    plain.some(({ area: other }) =>
      liesIn(area.parent, other)
        ? !meansInner(other, hasRest)
        : liesIn(other.parent, area) && meansInner(area, hasRest),
    )
  const standing = plain.filter((it) => !givesWay(it))
  const ranked = (standing.length > 0 ? standing : plain).sort((a, b) => weightOf(b) - weightOf(a))
  return ranked
    .filter((it, index) => index === 0 || weightOf(it) * OUTWEIGHS > weightOf(ranked[0]!))
    .map((it) => it.area)
    .filter((area, index, areas) => !areas.slice(0, index).some((it) => isSameSpot(it, area)))
}

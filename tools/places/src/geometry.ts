import type { Point } from './sources.ts'

export type Bounds = [west: number, east: number, south: number, north: number]

/** The larger of the differences in longitude and in latitude. */
export const degreesBetween = (one: Point, other: Point): number =>
  Math.max(Math.abs(one.longitude - other.longitude), Math.abs(one.latitude - other.latitude))

export const reachOf = (from: Point, points: Point[]): number =>
  points.reduce((most, point) => Math.max(most, degreesBetween(from, point)), 0)

export function boundsOf(points: Point[]): Bounds {
  const range = (values: number[]): [number, number] => [
    Math.floor(Math.min(...values) * 10) / 10,
    Math.ceil(Math.max(...values) * 10) / 10,
  ]
  return [...range(points.map((it) => it.longitude)), ...range(points.map((it) => it.latitude))]
}

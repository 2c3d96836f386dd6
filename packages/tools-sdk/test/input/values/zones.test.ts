import { expect, test } from 'vitest'
import { offsetAt } from '../../../src/input/values/zones.ts'

test('the offsets that are kept hide no short summer time, nor move its ends', () => {
  const [start, end] = [Date.UTC(2000, 9, 8, 3), Date.UTC(2000, 9, 15, 2)]
  const instants = [start - 1000, start, (start + end) / 2, end - 1000, end]
  expect(instants.map((it) => offsetAt('America/Recife', it))).toEqual([
    -180, -120, -120, -120, -180,
  ])
})

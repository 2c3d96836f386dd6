import { expect, test } from 'vitest'
import { places } from '../src/meaning.ts'
import { isMissed } from '../src/measure.ts'

// These are counts and not timings, so they can hold every change.
test('real cities pass, and slips in their coordinates are caught', () => {
  expect(places().filter(isMissed)).toEqual([])
})

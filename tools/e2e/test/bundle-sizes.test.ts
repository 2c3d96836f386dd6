import { expect, test } from 'vitest'
import { bundleSizes } from '../../bench/src/bundles.ts'
import { isMissed } from '../../bench/src/measure.ts'

// These are sizes and not timings, so they can hold every change.
test("a user's bundle of each part of the built SDK is within its budget", async () => {
  expect((await bundleSizes()).filter(isMissed)).toEqual([])
})

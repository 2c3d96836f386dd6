export type { FindPlace, Place } from '../input/values/place.ts'
export { findPlace } from './find-place.ts'

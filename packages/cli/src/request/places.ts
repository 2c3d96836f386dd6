import type { FindPlace } from '@ae/tools-sdk/places'

let findPlace: FindPlace | undefined

/** Reads with the table of places, which is large, and so is loaded at the first name. */
export async function withPlaces<Result>(read: (findPlace: FindPlace) => Result): Promise<Result> {
  if (!findPlace) {
    let hasName = false
    const result = read(() => ((hasName = true), []))
    if (!hasName) return result
    ;({ findPlace } = await import('@ae/tools-sdk/places'))
  }
  return read(findPlace)
}

import { isBlank, momentsOf, quote, type Field, type JsonObject } from '@ae/contract'
import { doubtAt, type Doubt } from './checker.ts'

/** Default coordinates are those of one place, and nothing says that it is the one that the call names. */
export function defaultPointDoubts(spec: Field, input: JsonObject, defaulted: string[]): Doubt[] {
  return momentsOf(spec).flatMap(({ longitude = '', latitude = '', place, country, placeType }) => {
    const field = [longitude, latitude].find((it) => defaulted.includes(it))
    const stated = [place, country, input[placeType!] === 'overseas' ? placeType : undefined].find(
      (it) => it && !isBlank(input[it]) && !defaulted.includes(it),
    )
    if (!field || !stated) return []
    return doubtAt(field, {
      en: `is ${quote(input[field])}, but the call gives ${stated} ${quote(input[stated])}. Check that these are the coordinates of that place`,
      zh: `是 ${quote(input[field])}，而这次调用的 ${stated} 是 ${quote(input[stated])}。请确认这正是当地的经纬度`,
    })
  })
}

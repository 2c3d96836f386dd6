import type { Localized, MomentFields } from '@ae/contract'
import type { Point } from '../values/moment.ts'

/** A common slip in a pair of coordinates, and the point that was meant if it was made. */
export interface Slip {
  field: string
  meant: Point
  words: Localized
}

export function slipsOf({ longitude, latitude }: Point, fields: MomentFields): Slip[] {
  const [east, north] = [fields.longitude!, fields.latitude!]
  const slips: Slip[] = [
    {
      field: east,
      meant: { longitude: -longitude, latitude },
      words: {
        en: `East is positive and west negative, so it is probably ${-longitude}`,
        zh: `东经为正、西经为负，可能应为 ${-longitude}`,
      },
    },
    {
      field: north,
      meant: { longitude, latitude: -latitude },
      words: {
        en: `North is positive and south negative, so it is probably ${-latitude}`,
        zh: `北纬为正、南纬为负，可能应为 ${-latitude}`,
      },
    },
    {
      field: east,
      meant: { longitude: latitude, latitude: longitude },
      words: swapped(longitude, latitude, fields),
    },
    {
      field: east,
      meant: { longitude: -longitude, latitude: -latitude },
      words: {
        en: `West and south are negative, so it is probably ${-longitude}, with ${north} ${-latitude}`,
        zh: `西经和南纬为负，可能应为 ${-longitude}，${north} 应为 ${-latitude}`,
      },
    },
  ]
  return slips.filter(({ meant }) => Math.abs(meant.latitude) <= 90)
}

export const swapped = (longitude: number, latitude: number, fields: MomentFields): Localized => ({
  en: `The two are probably swapped: give ${fields.longitude} ${latitude} and ${fields.latitude} ${longitude}`,
  zh: `经纬度可能填反了：${fields.longitude} 应为 ${latitude}，${fields.latitude} 应为 ${longitude}`,
})

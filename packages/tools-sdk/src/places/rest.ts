// Judges the words that a reading leaves over. They may be the rest of an address. But they may
// also turn the name into something else (南京路, New London), or name a place elsewhere.
import { areWithin, countryOf, isInChina, isWide, liesIn, type Area } from './areas.ts'
import type { Mention } from './mentions.ts'
import type { Reading } from './readings.ts'
import type { Word } from './words.ts'

/** The words from `start` up to `end`, which lie at one end of the text. */
export interface Rest {
  words: Word[]
  start: number
  end: number
}

const STREET_OR_VILLAGE = /^([东西南北中]?(路|街|大道|大街)|[巷镇村]|乡(?!下))/
const ADDRESS = /^(..+([镇乡村街路区]|医院|保健院)|人民|中心?医院|妇幼|(人|乡下|农村|出生|附近)$)/
/** Names that any city may use for a part of itself. */
const ANY_DISTRICT = /^([东西南北中城郊矿]|市中|[东西老新]城)区$/
/** The weight from which a place is too well known to be taken for a street or a village. */
const WELL_KNOWN = 1000
/** Abroad, a town this many degrees from a city may be given as a part of it: 温哥华列治文. */
const SUBURB = 1

const spell = ({ words, start, end }: Rest): string =>
  words.slice(start, end).reduce((text, word) => text + word.text, '')

/** Whether the reading's last name ends where it seems to. */
export function endsCleanly({ mentions, area }: Reading, rest: Rest): boolean {
  const { words, start, end } = rest
  if (start === 0) return words[end]!.after === 'comma'
  const isChained = mentions.length > 1 && isInChina(area)
  // Pinyin may start with the province. In English, what comes last is the place's parent.
  if (!words[0]!.isChinese && !words[start]!.isChinese) return isChained
  if (words[start - 1]!.isChinese !== words[start]!.isChinese) return true
  if (!words[start]!.isChinese) return words[start]!.after === 'comma'

  const { suffix, use } = mentions.at(-1)!
  if (words[start]!.after !== 'nothing' || suffix !== 'none' || use === 'qualifier') return true
  const text = spell(rest)
  if (STREET_OR_VILLAGE.test(text)) return false
  // A short name may be the start of any longer word: 东方红农场, 巴特洪堡.
  return isChained || isWide(area) || area.weight >= WELL_KNOWN || ADDRESS.test(text)
}

const isSuburb = (one: Area, other: Area): boolean =>
  !isInChina(one) && one.zones[0] === other.zones[0] && areWithin(SUBURB, one, other)

/** Whether the rest names a place that is not where these areas are, as in 山东成都. */
export function contradicts(areas: Area[], rest: Rest, mentions: Mention[]): boolean {
  const { words } = rest
  const inRest = mentions.filter(
    ({ start, end, use }) =>
      start >= rest.start && end <= rest.end && (use === 'own' || use === 'former'),
  )
  const isBreak = (at: number): boolean =>
    at === rest.start ||
    at === rest.end ||
    words[at]!.after === 'comma' ||
    (words[at]!.isChinese && words[at]!.after === 'space')
  const fits = ({ area }: Mention): boolean =>
    areas.some((it) => liesIn(it, area) || liesIn(area, it) || isSuburb(it, area))

  /** Not a part of a longer name, such as 中山医院 or Nanjing Road. */
  const standsAlone = ({ area, start, end, suffix }: Mention): boolean =>
    (words[start]!.isChinese || isBreak(start)) &&
    (isBreak(end) ||
      suffix === 'own' ||
      inRest.some((it) => it.start === end && liesIn(it.area.parent, area)))

  /** We know every county of China and no village, and abroad no part of a city. */
  const isNoVillage = ({ area, start, end, suffix }: Mention): boolean => {
    if (area.weight >= WELL_KNOWN) return true
    if (rest.start === 0 ? end !== rest.end : start !== rest.start) return false
    const isAboveCounties = (it: Area): boolean => isInChina(it) && it.kind !== 'county'
    const isCompatriot = (it: Area): boolean => !isInChina(it) && countryOf(it) === countryOf(area)
    return (
      suffix === 'own' || areas.some((it) => isWide(it) || isAboveCounties(it) || isCompatriot(it))
    )
  }

  return inRest.some(
    (mention) =>
      standsAlone(mention) &&
      isNoVillage(mention) &&
      !ANY_DISTRICT.test(spell({ ...mention, words })) &&
      !mentions.some((it) => it.start === mention.start && it.end >= mention.end && fits(it)),
  )
}

/** Whether the rest starts with a county or a town that we do not know, which may be far from the seat. */
export const namesUnknownTown = (rest: Rest): boolean => /^.{1,5}?[县旗镇乡村]/.test(spell(rest))

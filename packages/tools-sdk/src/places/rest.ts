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

/** What makes the name before it a street's or a village's. */
const STREET_OR_VILLAGE =
  /^([东西南北中]?(路|街|大道|大街)|[山湖河沟洼庄湾岭门寺道坪墩]?([巷镇村]|乡(?!下)|街道)|(.|土家|蒙古|朝鲜|布依|傈僳)?族)/
/** These start with a city's name, and are found anywhere. */
const NOT_THE_CITY = /^(北京时间|中山(大学|公园|.?院|医))/
const ADDRESS = /^(..+([镇乡村街路区]|医院|保健院)|人民|中心?医院|妇幼|(人|乡下|农村|出生|附近)$)/
const IN_TOWN = /[院路街区]|大[道学厦]|妇幼|^(.|出生|市内|城里|市中心|时间)$/
const OUT_OF_TOWN = /^.{1,5}?[县旗镇乡村]/
/** Names that any city may use for a part of itself. */
const ANY_DISTRICT =
  /^(([东西南北中城郊矿]|市中|[东西老新]城)区|([江河城][东西南北]|滨[海江湖])新区)$/
/** Words that stand before and after a whole name in a sentence. */
const BEFORE_A_NAME = /[或者是和与到至于在家籍贯自]$/
const AFTER_A_NAME = /^(的|或|还是|长大|出生|之间|交界|附近|那边)/
/** The weight from which a place is too well known to be taken for a street or a village. */
const WELL_KNOWN = 1000
/** The same for a Chinese county before a word that may be its town: 昆山花桥. */
const KNOWN = 300
/** Abroad, a town this many degrees from a city may be given as a part of it: 温哥华列治文. */
const SUBURB = 1

const spell = ({ words, start, end }: Rest): string =>
  words.slice(start, end).reduce((text, word) => text + word.text, '')

/** Whether the reading's last name ends where it seems to. */
export function endsCleanly({ mentions, area }: Reading, rest: Rest, all: Mention[]): boolean {
  const { words, start, end } = rest
  if (start === 0) return words[end]!.after === 'comma'
  const isChained = mentions.length > 1 && isInChina(area)
  // Pinyin may start with the province. In English, what comes last is the place's parent.
  if (!words[0]!.isChinese && !words[start]!.isChinese) return isChained
  if (words[start - 1]!.isChinese !== words[start]!.isChinese) return true
  if (!words[start]!.isChinese) return words[start]!.after === 'comma'

  const last = mentions.at(-1)!
  const text = spell(rest)
  if (words[start]!.after !== 'nothing') return true
  if (last.use === 'township') return /^(镇|乡|街道)/.test(text)
  if (last.suffix !== 'none') return true
  if (STREET_OR_VILLAGE.test(text) || NOT_THE_CITY.test(spell({ ...rest, start: last.start })))
    return false
  if (isChained) return true
  // A short name may be the start of any longer word: 九龙坡, 东方红农场, 巴特洪堡.
  if (all.some((it) => it.start === last.start && it.end > last.end && it.use === 'own'))
    return false
  if (isWide(area) || area.weight >= WELL_KNOWN) return true
  if (!isInChina(area)) return ADDRESS.test(text) && !OUT_OF_TOWN.test(text)
  return ADDRESS.test(text) || (area.weight >= KNOWN && text.length > 1)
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
  const fits = ({ area, use }: Mention): boolean =>
    use !== 'formerParent' &&
    areas.some((it) => liesIn(it, area) || liesIn(area, it) || isSuburb(it, area))

  /** Not a part of a longer name, such as 中山医院, 更新乡 or Nanjing Road. */
  function standsAlone({ area, start, end, suffix }: Mention): boolean {
    const after = spell({ ...rest, start: end })
    const starts =
      isBreak(start) ||
      BEFORE_A_NAME.test(words[start - 1]!.text) ||
      (words[start]!.isChinese && areas.some((it) => it.kind !== 'county'))
    const ends =
      isBreak(end) ||
      AFTER_A_NAME.test(after) ||
      (suffix === 'own' && !STREET_OR_VILLAGE.test(after)) ||
      inRest.some((it) => it.start === end && liesIn(it.area.parent, area))
    return starts && ends
  }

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

/** Whether the rest may be a town that we do not know, and so anywhere in the prefecture. */
export function mayLeaveTown(rest: Rest): boolean {
  const text = spell(rest)
  return rest.words[rest.start]!.isChinese && (OUT_OF_TOWN.test(text) || !IN_TOWN.test(text))
}

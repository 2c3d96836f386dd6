// Judges the words that a reading leaves over. They may be the rest of an address. But they may
// also turn the name into something else (南京路, New London), or name a place elsewhere.
import { isWide, liesIn } from './gazetteer.ts'
import type { Mention } from './mentions.ts'
import type { Reading } from './readings.ts'
import type { Word } from './words.ts'

/** The words from `start` up to `end`. */
export interface Rest {
  start: number
  end: number
}

const STREET_OR_VILLAGE = /^([东西南北中]?(路|街|大道|大街)|[巷镇村]|乡(?!下))/
const ADDRESS = /^(..+(镇|乡|村|街|路|道|区|医院|保健院)|(人民|中心?|妇幼)|(人|乡下|农村|出生|生)$)/
/** Names that any city may use for a part of itself. */
const ANY_DISTRICT = /^([东西南北中城郊矿]|市中|[东西老新]城|高新)区$/
/** The weight from which a place is too well known to be taken for a street or a village. */
const WELL_KNOWN = 1000

const spell = (words: Word[], { start, end }: Rest): string =>
  words
    .slice(start, end)
    .map((it) => it.text)
    .join('')

/** Whether the reading's last name ends where it seems to. */
export function endsCleanly({ mentions, area }: Reading, rest: Rest, words: Word[]): boolean {
  if (rest.start === 0) return words[rest.end]!.after === 'comma'
  const next = words[rest.start]!
  if (!next.isChinese || next.after !== 'nothing') return true
  const { suffix, use } = mentions.at(-1)!
  if (suffix !== 'none' || use === 'qualifier') return true
  const text = spell(words, rest)
  if (STREET_OR_VILLAGE.test(text)) return false
  // A short name may be the start of any longer word: 东方红农场, 巴特洪堡.
  const isChinese = area.kind === 'county' && mentions.length > 1
  return isWide(area) || area.weight >= WELL_KNOWN || isChinese || ADDRESS.test(text)
}

/** Whether the rest names a place that is not where the readings are, as in 山东成都. */
export function contradicts(
  readings: Reading[],
  rest: Rest,
  words: Word[],
  mentions: Mention[],
): boolean {
  const inRest = mentions.filter(
    ({ start, end, use }) =>
      start >= rest.start && end <= rest.end && (use === 'own' || use === 'former'),
  )
  const isBreak = (at: number): boolean =>
    at === rest.start ||
    at === rest.end ||
    (words[at]!.isChinese ? words[at]!.after !== 'nothing' : words[at]!.after === 'comma')
  const agrees = ({ start, end }: Mention): boolean =>
    mentions.some(
      (it) =>
        it.start === start &&
        it.end >= end &&
        readings.some(({ area }) => liesIn(area, it.area) || liesIn(it.area, area)),
    )
  const hasCounty = readings.some(
    ({ area }) =>
      area.kind === 'county' ||
      (area.kind === 'city' && area.parent?.parent?.en !== 'China' && area.parent?.en !== 'China'),
  )

  return inRest.some((mention) => {
    const { area, start, end, suffix } = mention
    if (agrees(mention) || ANY_DISTRICT.test(spell(words, mention))) return false
    const leadsOn = inRest.some((it) => it.start === end && liesIn(it.area.parent, area))
    const isWhole = isBreak(end) || suffix === 'own' || leadsOn
    if (!isWhole || (!words[start]!.isChinese && !isBreak(start))) return false
    const isNext = start === rest.start || (end === rest.end && rest.start === 0)
    return area.weight >= WELL_KNOWN || (isNext && (suffix === 'own' || !hasCounty))
  })
}

/** Whether the rest starts with a county or a town that we do not know, which may be far from the seat. */
export const namesUnknownTown = (rest: Rest, words: Word[]): boolean =>
  /^.{1,5}?[县旗镇乡村]/.test(spell(words, rest))

// Notes, titles and other columns' headings are not read. But what they say may have been meant to be.
import { clip, toSimplified } from '@ae/contract'
import type { DateParams } from '../../messages/codes.ts'
import { doubt, type Finding } from '../../messages/problem.ts'
import type { Calendar, ClockTime } from '../values/calendar.ts'
import { answerIn, claimsOfHeading, scanRemark, textOf } from './cells.ts'
import { ofKind, type Cell, type Claim } from './claims.ts'
import { LUNAR, NOT } from './parsers/calendars.ts'

const LUNAR_WORD = RegExp(`(?<!${NOT})(?:${LUNAR}|闰.{0,2}月)`)
const MAY_MATTER = /^.{0,12}(?:[午早晚夜晨昼]|[ap]\.?m|时间|区|time|utc|gmt).{0,8}$/

/** A doubt for each remark that would change the birth, where the row does not settle the matter. */
export function remarkDoubts(
  cells: Cell[],
  claims: Claim[],
  { calendar, time }: { calendar?: Calendar; time?: ClockTime },
): Finding[] {
  const rowSays = (...kinds: string[]): boolean =>
    claims.some(
      ({ kind, source }) => kinds.includes(kind) && (source === 'cell' || source === 'heading'),
    )
  return cells.flatMap((cell) => {
    const isRemark = cell.part === 'remark'
    const words = isRemark ? textOf(cell) : /^(sex|place|zone)$/.test(cell.part) && cell.heading
    if (!words) return []
    const source = !isRemark ? 'heading' : cell.source === 'above' ? 'above' : 'remark'
    const text = toSimplified(words.slice(0, 10_000)).toLowerCase().trim()
    const found = (
      field: string,
      params: Pick<DateParams['unused_remark'], 'about' | 'zone'>,
    ): Finding[] => doubt('unused_remark', field, { words: clip(words, 60), source, ...params })

    const isSet = source !== 'remark' && ofKind(claims, 'calendar').length > 0
    const isLunar =
      source === 'remark'
        ? LUNAR_WORD.test(text) || answerIn(cell, text)?.calendar === 'lunar'
        : ofKind(claimsOfHeading(cell, text), 'calendar')[0]?.value === 'lunar'
    if (isLunar && calendar !== 'lunar' && !rowSays('calendar') && !isSet)
      return found('calendar', { about: 'lunar' })
    if (!time || (source === 'remark' && !MAY_MATTER.test(text))) return []

    const { readings, unread } = scanRemark(text)
    if (source === 'remark' && unread.length > 0) return []
    return readings.flatMap(({ said, words: name }) => {
      if ('half' in said && said.half && unread.length === 0) {
        const isOpen = time.hour <= 12 && !rowSays('half', 'period')
        const fits = time.hour >= said.half.from && time.hour <= said.half.to
        return isOpen && !fits ? found('time', { about: 'half' }) : []
      }
      // A city alone is an address, and no zone.
      const zone =
        'zone' in said && /时间|time|\//.test(name)
          ? said.zone?.name
          : /^(utc|gmt)$/.test(name) && 'UTC'
      return zone && !rowSays('zone', 'offset') ? found('zone', { about: 'zone', zone }) : []
    })
  })
}

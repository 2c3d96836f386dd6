// What the words of a date say of its calendar.
import { CHOICE_WORDS } from '../words/choice-words.ts'
import { withDigits } from './numbers.ts'
import type { Doubt } from './plain.ts'

export type Calendar = 'solar' | 'lunar'

export interface CalendarMarks {
  /** The text with digits for its numerals, years and months, and without its calendar's name. */
  text: string
  calendar?: Calendar
  leap?: true
}

export const SHORT_YEAR: Doubt = {
  doubt: 'The century is missing, and is never assumed: give four digits, or mark a 民国 year.',
}

export const CYCLE_YEAR: Doubt = {
  doubt: 'A year of that name comes round every sixty years: give its number.',
}

const nameOf = (calendar: Calendar): RegExp => {
  const words = CHOICE_WORDS[calendar]!.split(', ').filter((word) => word.length > 1)
  return RegExp(String.raw`[(\[]?(?:${[...words, calendar].join('|')})[)\]]?:?`, 'g')
}
const [SOLAR, LUNAR] = [nameOf('solar'), nameOf('lunar')]

/** Only lunar months and days are called so. Cantonese has 廿三日 in either calendar. */
const LUNAR_NAMES =
  /[正冬腊]月|闰|初[\d一二三四五六七八九十]|[廿卄卅](?![一二三四五六七八九]?[日号点时分])/
const MONTH_NUMBERS: Record<string, number> = { 正: 1, 元: 1, 冬: 11, 腊: 12 }
const ROC_YEAR = /(?:(?:中华)?民国?|roc) ?(\d{1,3}|元)(?!\d)/

/** Takes the calendar out of plain text: 农历民国七十九年闰五月初十 is lunar, leap and 1990年5月10. */
export function readCalendarMarks(raw: string): CalendarMarks | Doubt {
  const named = raw.replaceAll('润', '闰').replaceAll('曰', '日')
  const isSolar = named.search(SOLAR) >= 0
  const isLunar = named.search(LUNAR) >= 0 || LUNAR_NAMES.test(named)
  if (isSolar && isLunar)
    return { doubt: 'It has words of both the Gregorian and the lunar calendar: give one date.' }

  const text = withDigits(named.replace(SOLAR, ' ').replace(LUNAR, ' '))
    .replace(/[公西]元/, '')
    .replace(ROC_YEAR, (_, year: string) => String(1911 + (year === '元' ? 1 : Number(year))))
    .replace(/([正元冬腊])月/, (_, name: string) => ` ${MONTH_NUMBERS[name]}月`)
    .replace(/初(?=(?:[1-9]|10)(?!\d))/, '')
  const unleapt = text.replace(/\(闰月?\)|(?:闰|leap) ?(?=\d)/, ' ')
  return {
    text: unleapt.replace(/ +/g, ' ').trim(),
    calendar: isLunar || unleapt !== text ? 'lunar' : isSolar ? 'solar' : undefined,
    leap: unleapt !== text || undefined,
  }
}

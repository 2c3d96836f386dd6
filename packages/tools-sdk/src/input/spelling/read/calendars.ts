// What the words of a date say of its calendar.
import { CHOICE_WORDS } from '../../read/words/choices.ts'
import { withDigits } from '../../read/numbers.ts'
import { readBranch, yearName } from '../../read/pillars.ts'
import { isDoubt, type Doubt } from '../../read/plain.ts'

export type Calendar = 'solar' | 'lunar'

export interface CalendarMarks {
  /** The text with digits for its numerals, years and months, and without its calendar's name. */
  text: string
  calendar?: Calendar
  leap?: true
  /** The year's name stood beside its number, as it does in lunar dates. */
  hasYearName: boolean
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
const YEAR_NAME = String.raw`(?:岁次)?(?<name>[甲乙丙丁戊己庚辛壬癸].)(?![月日时])年?`
/** 1994年(甲戌), 甲戌年(1994) */
const NAMED_YEARS = [
  String.raw`(?<year>\d{4})年? ?\(? ?${YEAR_NAME}\)?年?`,
  String.raw`${YEAR_NAME} ?\((?<year>\d{4})年?\)年?`,
].map((source) => RegExp(source))

/** Takes the calendar out of plain text: 农历民国七十九年闰五月初十 is lunar, leap and 1990年5月10. */
export function readCalendarMarks(raw: string): CalendarMarks | Doubt {
  const named = raw
    .replaceAll('润', '闰')
    .replaceAll('曰', '日')
    // 1994年(农历甲戌年) glosses the year, and may go on in either calendar.
    .replace(/(?<=\()[农阴]历(?=[甲乙丙丁戊己庚辛壬癸].年?\).)/, '')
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
  const spaced = unleapt.replace(/ +/g, ' ').trim()
  const bare = withoutYearName(spaced)
  if (isDoubt(bare)) return bare
  return {
    text: bare,
    hasYearName: bare !== spaced,
    calendar: isLunar || unleapt !== text ? 'lunar' : isSolar ? 'solar' : undefined,
    leap: unleapt !== text || undefined,
  }
}

/** A name that is not the number's is often the lunar year of a birth in January or February. */
function withoutYearName(text: string): string | Doubt {
  const match = NAMED_YEARS.map((pattern) => pattern.exec(text)).find(Boolean)
  const { year, name = '' } = match?.groups ?? {}
  const branch = readBranch(name.slice(1))
  if (!match || !branch) return text
  const proper = yearName(Number(year))
  return name[0] + branch === proper
    ? text.replace(match[0], `${year}年`)
    : {
        doubt: `${year} is ${proper}, and a lunar year ends in the next Gregorian one: give only the number, in the calendar of the date.`,
      }
}

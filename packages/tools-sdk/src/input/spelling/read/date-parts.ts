// A year, a month or a day that stands alone, as in a field of its own.
import { CYCLE_YEAR, readCalendarMarks, SHORT_YEAR, type Calendar } from './calendars.ts'
import { monthNamed } from './dates.ts'
import { readNumber } from '../../read/numbers.ts'
import { isDoubt, plain, type Doubt } from '../../read/plain.ts'

export type DatePart = 'year' | 'month' | 'day'

export interface DatePartReading {
  number: number
  calendar?: Calendar
  leap?: true
}

const UNITS: Record<DatePart, RegExp> = {
  year: / ?年?(?: ?\(?[甲乙丙丁戊己庚辛壬癸].年?\)?)?$/,
  month: / ?月份?$/,
  day: / ?(?:[日号]|st|nd|rd|th)$/,
}

/** `民国83年`, `闰五月`, `Oct`, `初十`, `12号` */
export function readDatePart(raw: string, part: DatePart): DatePartReading | Doubt | undefined {
  const words = plain(raw)
  const marks = readCalendarMarks(part === 'month' ? words.replace(/[正冬腊]$/, '$&月') : words)
  if (isDoubt(marks)) return marks
  const { text, calendar, leap } = marks
  if (leap && part !== 'month') return undefined

  const digits = text.replace(UNITS[part], '')
  if (part === 'year') {
    if (/^'?\d\d(年次)?$/.test(digits)) return SHORT_YEAR
    if (digits === '' && text !== '' && text !== '年') return CYCLE_YEAR
  }
  const named = part === 'month' ? monthNamed(digits.replace(/\.$/, '')) : undefined
  const number = named ?? readNumber(digits)
  return number === undefined ? undefined : { number, calendar, leap }
}

import type { CivilDate } from '../../values/calendar.ts'
import { CYCLE_YEAR, SHORT_YEAR } from './calendars.ts'
import type { Doubt } from '../../read/plain.ts'

export const EITHER_WAY: Doubt = {
  doubt: 'The day and the month could be either way round: put the year first.',
}

const MONTHS =
  'january february march april may june july august september october november december'.split(' ')

/** 1 to 12, from an English name or its first three letters or more. */
export const monthNamed = (name: string): number | undefined =>
  (name.length >= 3 && MONTHS.findIndex((month) => month.startsWith(name)) + 1) || undefined

const DAY = String.raw`(?<day>\d\d?)(?:st|nd|rd|th)?`
const NAME = String.raw`(?<name>[a-z]{3,9})\.?`
const GAP = '-–—/.·、_ '
const DATES = [
  String.raw`(?<year>\d{4}) ?[${GAP}年] ?(?<month>\d\d?) ?[${GAP}月] ?(?<day>\d\d?)(?![\d:点时])(?: ?[日号])?`, // 1994-10-12, 1994年10月12日
  String.raw`(?<year>\d{4})(?<month>\d\d)(?<day>\d\d)(?=$|\D|\d{4}$|\d{6}$)`, // 19941012
  String.raw`(?<first>\d\d?)[${GAP}](?<second>\d\d?)[${GAP}](?<year>\d{4})(?!\d)`, // 25/12/1994
  String.raw`${NAME}[ -]${DAY},?[ -]?(?<!\d)(?<year>\d{4})(?!\d)`, // Oct 12, 1994
  String.raw`${DAY}(?: of)?[ /-]?${NAME},?[ /-]?(?<year>\d{4})(?!\d)`, // 12 Oct 1994
  String.raw`(?<year>\d{4})[ /-]${NAME}[ /-]${DAY}(?![\d:])`, // 1994-Oct-12
  String.raw`(?<day>\d\d?)-(?<month>\d\d?)月-(?<year>\d{4})(?!\d)`, // 12-10月-1994
].map((source) => RegExp(`^${source}`))

const UNREADABLE: [RegExp, Doubt][] = [
  [
    /^'?\d{2,3} ?年|^\d{1,3}([-/.])\d\d?\1\d\d?(?!\d)|^\d\d?[ -][a-z]{3,9}[ -]\d\d(?!\d)/,
    SHORT_YEAR,
  ],
  [/^[甲乙丙丁戊己庚辛壬癸].年/, CYCLE_YEAR],
  [/^\d\d?月/, { doubt: 'The year is missing.' }],
  [/^\d{4}[-/.年]\d\d?月?$/, { doubt: 'The day is missing.' }],
  [
    /^(?:[今明昨后前][天日]|现在|today|tomorrow|yesterday|now)/,
    { doubt: 'AE has no clock, and a day is never worked out for you: give the date itself.' },
  ],
]

/** The date that starts plain text with digits, and the text after it. */
export function readDate(text: string): { date: CivilDate; rest: string } | Doubt | undefined {
  const match = DATES.map((pattern) => pattern.exec(text)).find(Boolean)
  if (!match) return UNREADABLE.find(([pattern]) => pattern.test(text))?.[1]

  const { year, month, day, first, second, name } = match.groups!
  const rest = text.slice(match[0].length)
  if (first && second) {
    const [smaller, larger] = [Math.min(+first, +second), Math.max(+first, +second)]
    if (larger <= 12 && smaller !== larger) return EITHER_WAY
    return { date: { year: Number(year), month: smaller, day: larger }, rest }
  }
  const number = name ? monthNamed(name) : Number(month)
  if (number === undefined) return undefined
  return { date: { year: Number(year), month: number, day: Number(day) }, rest }
}

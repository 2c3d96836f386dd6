import { oneLine, type Locale, type Localized, type MomentRole } from '@ae/contract'
import { formatTime, MONTH_NAMES, pad, type CivilDate } from '../values/calendar.ts'
import { lunarDayName, lunarMonthName } from '../values/lunar.ts'
import { minutesOf, type Moment, type Point } from '../values/moment.ts'
import { summerTimeMinutes } from '../values/summer-time.ts'
import { formatOffset, isBeijingTime, isUtc, offsetsAround } from '../values/zones.ts'
import { labelledFact, plainFact, type Fact } from './fact.ts'

const LABELS = {
  birth: { en: 'Birth', zh: '出生时间' },
  time: { en: 'Time', zh: '时间' },
  date: { en: 'Date', zh: '日期' },
  year: { en: 'Year', zh: '年份' },
  month: { en: 'Month', zh: '月份' },
  zone: { en: 'Time zone', zh: '时区' },
  place: { en: 'Place', zh: '地点' },
} satisfies Record<string, Localized>

/** The date and time, the zone, and the place. Their paths are names in the moment's own object. */
export function momentFacts(moment: Moment, locale: Locale): Fact[] {
  const { fields } = moment
  const pathsOf = (...roles: (MomentRole | false)[]): string[] =>
    roles.flatMap((role) => (role && moment.given(role) !== undefined ? fields[role]! : []))
  const own = fields.label?.[locale]
  const factOf = (kind: 'zone' | 'place', value: string, paths: string[]): Fact =>
    own
      ? labelledFact(
          own + { en: ` ${LABELS[kind].en.toLowerCase()}`, zh: LABELS[kind].zh }[locale],
          value,
          paths,
        )
      : plainFact(LABELS[kind][locale], value, paths)
  const facts: Fact[] = []

  const { date, time, point, zone, given } = moment
  if (date && date.month <= 12 && date.month >= 1) {
    const isLeapShown = given('leap') === false || (given('leap') === true && moment.isLunar)
    const paths = pathsOf(
      ...(moment.spelling === 'text' ? (['text'] as const) : (['year', 'month', 'day'] as const)),
      ...(moment.spelling === 'separate' && time ? (['hour', 'minute'] as const) : []),
      (moment.isLunar || given('calendar') === 'solar') && 'calendar',
      isLeapShown && 'leap',
    )
    const label = own ?? LABELS[moment.isBirth ? 'birth' : time ? 'time' : 'date'][locale]
    facts.push((own ? labelledFact : plainFact)(label, whenInWords(moment, date, locale), paths))
  }
  const [year, month] = [given('year'), given('month')]
  if (
    !fields.day &&
    typeof year === 'number' &&
    typeof month === 'number' &&
    MONTH_NAMES[month - 1]
  ) {
    const words = { en: `${MONTH_NAMES[month - 1]} ${year}`, zh: `${year}年${month}月` }
    facts.push(plainFact(LABELS.month[locale], words[locale], pathsOf('year', 'month')))
  }
  if (!fields.month && !own && typeof year === 'number') {
    const words = { en: `Year ${year}`, zh: `${year}年` }
    facts.push({
      ...plainFact(LABELS.year[locale], String(year), pathsOf('year')),
      phrase: words[locale],
    })
  }
  if (zone) facts.push(factOf('zone', zoneInWords(moment, zone, locale), [moment.zoneField!]))
  if (moment.offsetField && moment.offsetField === fields.offset) {
    facts.push(factOf('zone', formatOffset(moment.offset!), [fields.offset]))
  }
  if (point) {
    const name = typeof given('place') === 'string' && oneLine(given('place') as string, 100)
    const value = [name, pointInWords(point, locale)].filter(Boolean).join(' ')
    facts.push(factOf('place', value, pathsOf(!!name && 'place', 'longitude', 'latitude')))
  }
  return facts
}

function whenInWords(moment: Moment, date: CivilDate, locale: Locale): string {
  const { isLunar, fields, spelling, written } = moment
  const { time, offset } = spelling === 'text' ? written : moment.separate
  const day = isLunar
    ? lunarDateInWords(date, moment.given('leap') === true)[locale]
    : dateInWords(date, locale, fields.calendar !== undefined)
  const clock = time && formatTime(time) + (time.second ? `:${pad(time.second)}` : '')
  return [day, clock, offset && `(${formatOffset(minutesOf(offset))})`].filter(Boolean).join(' ')
}

export function dateInWords(
  { year, month, day }: CivilDate,
  locale: Locale,
  namesCalendar = false,
): string {
  return locale === 'zh'
    ? `${namesCalendar ? '公历 ' : ''}${year}年${month}月${day}日`
    : `${namesCalendar ? 'Gregorian ' : ''}${day} ${MONTH_NAMES[month - 1]} ${year}`
}

const lunarDateInWords = ({ year, month, day }: CivilDate, isLeap: boolean): Localized => ({
  en: `lunar ${year}, ${isLeap ? 'leap ' : ''}month ${month}, day ${day}`,
  zh: `农历 ${year}年${lunarMonthName(month, isLeap)}${lunarDayName(day)}`,
})

function zoneInWords(moment: Moment, zone: string, locale: Locale): string {
  const name = isBeijingTime(zone) ? { en: 'Beijing time', zh: '北京时间' }[locale] : zone
  const { reading } = moment
  if (reading === undefined || isUtc(zone)) return name
  const offsets = offsetsAround(zone, reading).map(formatOffset).join(' / ')
  const summer = isInSummerTime(moment) ? { en: ', summer time', zh: '，夏令时' }[locale] : ''
  return `${name} (${offsets}${summer})`
}

export const isInSummerTime = ({ zone, reading }: Moment): boolean =>
  zone !== undefined && reading !== undefined && summerTimeMinutes(zone, reading) > 0

function pointInWords({ longitude, latitude }: Point, locale: Locale): string {
  const [east, north] = [Math.abs(longitude), Math.abs(latitude)]
  return locale === 'zh'
    ? `${longitude < 0 ? '西' : '东'}经${east}° ${latitude < 0 ? '南' : '北'}纬${north}°`
    : `${east}°${longitude < 0 ? 'W' : 'E'} ${north}°${latitude < 0 ? 'S' : 'N'}`
}

// How often the checks of meaning are right, over every case that outside data can give.
import { inspectInput, tools, type ToolName } from '@ae/tools-sdk'
import { cityMapping } from 'city-timezones'
import { LunarMonth, Solar } from 'lunar-typescript'
import { share, type Figure } from './measure.ts'

type Verdict = 'refused' | 'warned' | 'passed'

function verdictOn(tool: ToolName, changes: object): Verdict {
  const { issues, warnings } = inspectInput(tool, { ...tools[tool].example, ...changes })
  return issues.length > 0 ? 'refused' : warnings.length > 0 ? 'warned' : 'passed'
}

const range = (from: number, to: number): number[] =>
  Array.from({ length: to - from + 1 }, (_, index) => from + index)

const none = (name: string, cases: boolean[]): Figure => {
  const value = cases.filter(Boolean).length
  return { name, value, atMost: 0, detail: `${value} of ${cases.length}` }
}

export function places(): Figure[] {
  const cities = cityMapping.filter(({ pop, timezone }) => pop >= 100_000 && timezone)
  const verdicts = (point: (longitude: number, latitude: number) => number[]): Verdict[] =>
    cities.map(({ lng, lat, timezone }) => {
      const [birth_longitude, birth_latitude] = point(lng, lat)
      return verdictOn('vedic.calculate_chart', {
        timezone_id: timezone,
        birth_longitude,
        birth_latitude,
      })
    })
  const right = verdicts((east, north) => [east, north])
  const caught = (name: string, atLeast: number, point: Parameters<typeof verdicts>[0]): Figure =>
    share(
      name,
      verdicts(point).map((it) => it !== 'passed'),
      { atLeast },
    )
  return [
    none(
      'Real cities refused',
      right.map((it) => it === 'refused'),
    ),
    share(
      'Real cities warned of',
      right.map((it) => it === 'warned'),
      { atMost: 1 },
    ),
    caught('Flipped longitudes caught', 97, (east, north) => [-east, north]),
    caught('Flipped latitudes caught', 90, (east, north) => [east, -north]),
    caught('Swapped coordinates caught', 95, (east, north) => [north, east]),
  ]
}

export function lunarDates(): Figure[] {
  const disagreements = range(1900, 2100).flatMap((year) =>
    range(1, 12).flatMap((month) =>
      [false, true].flatMap((is_leap_month) => {
        const days = LunarMonth.fromYm(year, is_leap_month ? -month : month)?.getDayCount() ?? 0
        return range(1, 30).map(
          (day) =>
            verdictOn('almanac.convert_lunar_date', { year, month, day, is_leap_month }) !==
            (day <= days ? 'passed' : 'refused'),
        )
      }),
    ),
  )
  return [none('Lunar dates judged unlike lunar-typescript', disagreements)]
}

/** The charts of both schools for the year's start and for the late 子 hour. */
export function trueCharts(): Figure[] {
  const first = Solar.fromYmd(1984, 1, 1)
  const charts = range(0, 60 * 365).flatMap((days) => {
    const { year, month, day } = partsOf(first.next(days))
    const lunar = Solar.fromYmdHms(year, month, day, (days * 7) % 24, 30, 0).getLunar()
    return [lunar.getYearInGanZhiExact(), lunar.getYearInGanZhi()].flatMap((yearPillar) =>
      [lunar.getDayInGanZhiExact(), lunar.getDayInGanZhiExact2()].map((dayPillar) =>
        [yearPillar, lunar.getMonthInGanZhiExact(), dayPillar, lunar.getTimeInGanZhi()].join(' '),
      ),
    )
  })
  const known = { input_mode: 'bazi', cast_time_source: 'direct_pillars' }
  const flagged = [...new Set(charts)].map(
    (bazi) => verdictOn('bazi.calculate_chart', { ...known, bazi }) !== 'passed',
  )
  return [none('True charts refused or warned of', flagged)]
}

const partsOf = (date: Solar): { year: number; month: number; day: number } => ({
  year: date.getYear(),
  month: date.getMonth(),
  day: date.getDay(),
})

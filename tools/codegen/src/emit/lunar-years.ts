import { LunarMonth, LunarYear, Solar } from 'lunar-typescript'

const FIRST = 1900
const LAST = 2100

/** The lunar calendar of lunar-typescript, whose Go twin is the almanac that AE names. */
export function emitLunarYears(): string {
  const years = Array.from({ length: LAST - FIRST + 1 }, (_, index) => packYear(FIRST + index))
  return `export const FIRST_LUNAR_YEAR = ${FIRST}

    /**
     * One number a year, from 6tail's lunar-typescript (MIT). Bits 0-12: each month in turn, the leap
     * month included, has 30 days. Bits 13-16: the leap month, or 0. Above: the days from 1 January
     * to New Year.
     */
    export const LUNAR_YEARS: readonly number[] = [${years.join(', ')}]`
}

function packYear(year: number): number {
  const lunar = LunarYear.fromYear(year)
  const longMonths = lunar
    .getMonthsInYear()
    .reduce((bits, month, index) => bits | (Number(month.getDayCount() === 30) << index), 0)
  const newYear = Solar.fromJulianDay(LunarMonth.fromYm(year, 1)!.getFirstJulianDay())
  return (
    longMonths | (lunar.getLeapMonth() << 13) | (newYear.subtract(Solar.fromYmd(year, 1, 1)) << 17)
  )
}

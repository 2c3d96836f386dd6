// A list may keep 年, 月, 日, 时 and 分 in a column each. The SDK reads a date or a time as one text.

/** The part of a birth that each piece belongs to. */
export const PIECES = {
  year: 'date',
  month: 'date',
  day: 'date',
  lunarYear: 'lunarDate',
  lunarMonth: 'lunarDate',
  lunarDay: 'lunarDate',
  hour: 'time',
  minute: 'time',
  halfDay: 'time',
  doubleHour: 'time',
} as const

const withUnit = (piece: string | undefined, unit: string): string =>
  piece ? piece.replace(RegExp(`${unit}?$`), unit) : ''

/** Only a number takes the unit: 初八 and 辰时 are whole as they are. */
const withUnitIfNumber = (piece = '', unit: string): string =>
  /\d$/.test(piece) ? piece + unit : piece

const dateOf = (year?: string, month?: string, day?: string): string =>
  withUnit(year, '年') + withUnit(month, '月') + withUnitIfNumber(day, '日')

function timeOf(hour = '', minute = ''): string {
  if (hour === '' || minute === '') return hour + withUnitIfNumber(minute, '分')
  return [hour, minute].every((piece) => /^\d\d?$/.test(piece))
    ? `${hour.padStart(2, '0')}:${minute.padStart(2, '0')}`
    : withUnitIfNumber(hour, '点') + withUnitIfNumber(minute, '分')
}

/** The parts of a birth, with any pieces put together. A part that is given whole stays. */
export function joinPieces(
  parts: ReadonlyMap<string, string>,
  minuteForAll: string | undefined,
): Record<string, string> {
  const { year, month, day, lunarYear, lunarMonth, lunarDay, ...others } = Object.fromEntries(parts)
  const { time, hour, minute, halfDay, doubleHour, ...whole } = others
  const minutes = minute ?? (/^\d+$/.test(hour ?? '') ? minuteForAll : '')
  const inPieces = timeOf(hour, minutes)
  // A 时辰 stands in where the clock time is not known.
  const clock = time ?? (minutes ? inPieces : (doubleHour ?? inPieces))
  // Under 农历年, 月 and 日, the first heading speaks for all three.
  const isAllLunar = !year && (lunarYear ?? lunarMonth ?? lunarDay) !== undefined
  const joined = {
    date: isAllLunar ? '' : dateOf(year, month, day),
    lunarDate: isAllLunar
      ? dateOf(lunarYear, lunarMonth ?? month, lunarDay ?? day)
      : dateOf(lunarYear, lunarMonth, lunarDay),
    time: [halfDay, clock].filter(Boolean).join(' '),
  }
  return { ...Object.fromEntries(Object.entries(joined).filter(([, text]) => text)), ...whole }
}

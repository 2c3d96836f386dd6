// Whole numbers that are no part of a moment, by what their annotation says that they count.
import type { Unit } from '@ae/contract'
import { BRANCHES } from '../values/pillars.ts'
import { readNumber, withDigits } from './numbers.ts'
import { readBranch } from './pillars.ts'
import { plain, vocabulary } from './plain.ts'

type Reader = (text: string) => number | undefined

/** The units that are read as a part of a date, by the reader of a birth. */
export const DATE_UNITS = { year: 'year', 'lunar month': 'month', 'lunar day': 'day' } as const

const counting =
  (unit: RegExp): Reader =>
  (text) =>
    readNumber(withDigits(plain(text)).replace(unit, ''))

const named = (table: Record<number, string>, otherwise: Reader): Reader => {
  const numbersCalled = vocabulary<string>(table)
  return (text) => numbersCalled(text).map(Number)[0] ?? otherwise(text)
}

export const UNIT_READERS: Record<Exclude<Unit, keyof typeof DATE_UNITS>, Reader> = {
  years: counting(/ ?(年|years?)$/),
  days: counting(/ ?([天日]|days?)$/),
  // By its number, 子时 is one period like any other.
  period: (text) => {
    const branch = readBranch(plain(text).replace(/时辰?$/, ''))
    return branch ? BRANCHES.indexOf(branch) + 1 : readNumber(text)
  },
  line: named({ 1: '初, 初爻', 6: '上, 上爻' }, counting(/^第|爻$/g)),
  'line value': named(
    { 6: '老阴, old yin', 7: '少阳, young yang', 8: '少阴, young yin', 9: '老阳, old yang' },
    readNumber,
  ),
}

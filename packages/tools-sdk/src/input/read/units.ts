// Whole numbers that are no part of a moment, by what their annotation says that they count.
import type { Unit } from '@ae/contract'
import { readDatePart, type DatePart } from '../spelling/read/date-parts.ts'
import { readNumber, withDigits } from './numbers.ts'
import { BRANCHES, readBranch } from './pillars.ts'
import { isDoubt, plain, vocabulary, type Doubt } from './plain.ts'

type Reader = (text: string) => number | Doubt | undefined

const datePart =
  (part: DatePart, isLunar: boolean): Reader =>
  (text) => {
    const reading = readDatePart(text, part)
    if (!reading || isDoubt(reading)) return reading
    return isLunar && reading.calendar === 'solar'
      ? { doubt: 'That is of the Gregorian calendar, and the tool counts by the lunar one.' }
      : reading.number
  }

const counting =
  (unit: RegExp): Reader =>
  (text) =>
    readNumber(withDigits(plain(text)).replace(unit, ''))

const named = (table: Record<number, string>, otherwise: Reader): Reader => {
  const numbersCalled = vocabulary<string>(table)
  return (text) => numbersCalled(text).map(Number)[0] ?? otherwise(text)
}

export const UNIT_READERS: Record<Unit, Reader> = {
  year: datePart('year', false),
  'lunar month': datePart('month', true),
  'lunar day': datePart('day', true),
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

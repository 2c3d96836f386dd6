import { own } from '@ae/contract'
import { birthPartsOf, normalizeBirth, type NormalizedBirth, type Tool } from '@ae/tools-sdk'
import type { Given } from './given.ts'
import { joinPieces, PIECES } from './pieces.ts'

/** The parts that are read together, and so cannot be filled in afterwards as a field can. */
export const WHEN = ['date', 'lunarDate', 'time', 'calendar', 'leap']

const isDate = (part: string): boolean => part === 'date' || part === 'lunarDate'

const hasDate = ({ parts }: Given): boolean =>
  [...parts.keys()].some((name) => isDate(own(PIECES, name) ?? name))

export const fieldsOfPart = (tool: Tool, name: string): string[] =>
  birthPartsOf(tool.name).find(({ part }) => part === name)?.fields ?? []

/** `calendar_type` and `is_leap_month` say how to read a date, so beside one they count as parts. */
function calendarOf(tool: Tool, { fields }: Given): Record<string, string> {
  const entries = ['calendar', 'leap'].map((part) => [
    part,
    fields.get(fieldsOfPart(tool, part)[0] ?? ''),
  ])
  return Object.fromEntries(entries.filter(([, cell]) => cell !== undefined))
}

/** A list with one column for both often heads it 出生时间. */
function withDateInTime(tool: Tool, row: Given): Given {
  const date = row.parts.get('time')
  if (!date || hasDate(row) || normalizeBirth(tool.name, { date }).issues.length > 0) return row
  const others = [...row.parts].filter(([part]) => part !== 'time')
  return { ...row, parts: new Map([...others, ['date', date]]) }
}

/** BaZi takes every part of a birth, and a 时辰 for a time, so any cell can be read as its input. */
export const ANY_BIRTH = 'bazi.calculate_chart'

/** Leaves out a 时辰 beside a date that holds the time, and a calendar beside a date in each. */
function withoutSurplus(row: Given): Given {
  const parts = new Map(row.parts)
  const holdsTime = (part: string): boolean =>
    parts.has(part) && 'hour' in normalizeBirth(ANY_BIRTH, { [part]: parts.get(part) }).input
  if (parts.has('doubleHour') && ['date', 'lunarDate'].some(holdsTime)) parts.delete('doubleHour')
  if (row.isGregorian && parts.has('lunarDate')) parts.delete('calendar')
  return { ...row, parts }
}

/** Reads the birth in a row. What `--set` says of when it was counts only where the row is silent. */
export function readBirth(tool: Tool, given: Given, set: Given): NormalizedBirth {
  const row = withoutSurplus(withDateInTime(tool, given))
  const partsOf = (source: Given): Record<string, string> => ({
    ...((hasDate(row) || hasDate(set)) && calendarOf(tool, source)),
    ...joinPieces(source.parts, set.parts.get('minute') ?? set.fields.get('minute')),
  })
  const stated = partsOf(row)
  const lacks = (part: string): boolean =>
    !(part in stated) &&
    !(isDate(part) && hasDate(row)) &&
    !fieldsOfPart(tool, part).some((field) => row.fields.has(field))

  function readWith(lent: [string, string][]): NormalizedBirth {
    const parts = { ...Object.fromEntries(lent), ...stated }
    if (Object.keys(parts).length === 0) return { input: {}, notes: [], issues: [] }
    // Said in the date itself, it is what the SDK holds another calendar against.
    if (row.isGregorian && parts.calendar && /^\d/.test(parts.date ?? ''))
      parts.date = `公历${parts.date}`
    const reading = normalizeBirth(tool.name, parts)
    // A date can itself hold a time, or say 农历 or 闰. Then the row did not lack that part.
    const kept = lent.filter(([part]) => !reading.issues.some(({ path }) => path === part))
    return kept.length === lent.length ? reading : readWith(kept)
  }
  return readWith(
    Object.entries(partsOf(set)).filter(([part]) => WHEN.includes(part) && lacks(part)),
  )
}

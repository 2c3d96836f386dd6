import type { BirthCell, Tool } from '@ae/tools-sdk'
import type { Given } from './given.ts'
import { fieldsOfPart, isDateOrTime, partOf } from './parts.ts'

/** These are read together, and so cannot be filled in afterwards as a field can. */
export const isOfWhen = ({ part }: BirthCell): boolean =>
  isDateOrTime(part) || part === 'calendar' || part === 'leap'

/** Beside a date, `calendar_type`, `is_leap_month` and `minute` say how to read it. */
function fieldCells(tool: Tool, { fields }: Given, parts: BirthCell['part'][]): BirthCell[] {
  return parts.flatMap((part) => {
    const value = fields.get(part === 'minute' ? part : (fieldsOfPart(tool, part)[0] ?? ''))
    return value === undefined ? [] : { part, value }
  })
}

/** The cells of a row's birth, and as defaults what `--set` says of when it was. */
export function birthCellsOf(tool: Tool, row: Given, set: Given): BirthCell[] {
  const isDated = [...row.cells, ...set.cells].some(({ part }) => isDateOrTime(part))
  const inFields: BirthCell['part'][] = isDated ? ['calendar', 'leap'] : []
  const hasHour = row.cells.some(({ part }) => part === 'hour')
  const lent = [
    ...set.cells.filter(isOfWhen),
    ...fieldCells(tool, set, hasHour ? [...inFields, 'minute'] : inFields),
  ].filter(({ part }) => !fieldsOfPart(tool, partOf(part)).some((it) => row.fields.has(it)))
  return [
    ...row.cells,
    ...fieldCells(tool, row, inFields),
    ...lent.map((cell): BirthCell => ({ ...cell, source: 'default' })),
  ]
}

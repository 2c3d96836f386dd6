import { quote } from '@ae/contract'
import { isAbbreviation, offsetAt, spellZone } from '../moment/zones.ts'
import { issueAt, type Checker } from './checker.ts'

export const isZone = (value: unknown): value is string =>
  typeof value === 'string' && spellZone(value) === value

export const zone: Checker<'zone'> = (object, { field }) => {
  const value = object[field]
  if (typeof value !== 'string' || value === '') return []
  const spelling = spellZone(value)
  if (spelling === value) return []
  if (spelling) return issueAt(field, `is ${quote(value)}, which must be spelled ${spelling}`)
  const problem = isAbbreviation(value)
    ? 'an abbreviation that does not name one zone'
    : 'no time zone'
  return issueAt(
    field,
    `is ${quote(value)}, which is ${problem}. Give an IANA name, such as Asia/Shanghai for Beijing time or America/Chicago, or give the offset in minutes instead`,
  )
}

const BEFORE_STANDARD_TIME = Date.UTC(1800, 0)

export const offset: Checker<'offset'> = (object, check) => {
  const value = object[check.field]
  if (typeof value !== 'number' || value === 0 || !(Math.abs(value) <= 14)) return []
  // Paris really was 9 minutes ahead of Greenwich.
  const named = check.zone && object[check.zone]
  if (isZone(named) && Math.round(offsetAt(named, BEFORE_STANDARD_TIME)) === value) return []
  return issueAt(
    check.field,
    `is ${value}, but counts minutes, not hours: for ${value} hours give ${value * 60}`,
  )
}

import { momentsOf, quote } from '@ae/contract'
import { hasSureZones, isLocalMeanTime, readMoment } from '../values/moment.ts'
import { isAbbreviation, offsetAt, spellZone } from '../values/zones.ts'
import { isDoubt } from '../read/plain.ts'
import { readZone } from '../read/zones.ts'
import { issueAt, type Checker } from './checker.ts'

export const zone: Checker<'zone'> = (object, { field }) => {
  const value = object[field]
  if (typeof value !== 'string' || value === '') return []
  const spelling = spellZone(value)
  if (spelling === value) return []
  if (spelling) return issueAt(field, `is ${quote(value)}, which must be spelled ${spelling}`)
  const reading = readZone(value)
  if (isDoubt(reading)) return issueAt(field, `is ${quote(value)}. ${reading.doubt}`)
  const problem = isAbbreviation(value)
    ? 'an abbreviation that does not name one zone'
    : 'no time zone'
  return issueAt(
    field,
    `is ${quote(value)}, which is ${problem}. Give an IANA name, such as Asia/Shanghai for Beijing time or America/Chicago, or give the offset in minutes instead`,
  )
}

export const offset: Checker<'offset'> = (object, { field }, spec) => {
  const value = object[field]
  if (typeof value !== 'number' || value === 0 || !(Math.abs(value) <= 14)) return []
  // Before standard time, Paris really was 9 minutes ahead of Greenwich, and Oxford 5 behind.
  const isMeanTime = momentsOf(spec)
    .filter((fields) => fields.offset === field)
    .map((fields) => readMoment(object, fields))
    .some((moment) => {
      const { zone, reading = 0 } = moment
      const fitsZone = zone !== undefined && Math.abs(offsetAt(zone, reading) - value) < 30
      return !hasSureZones(moment) && (fitsZone || isLocalMeanTime(moment, value))
    })
  if (isMeanTime) return []
  return issueAt(
    field,
    `is ${value}, but counts minutes, not hours: for ${value} hours give ${value * 60}`,
  )
}

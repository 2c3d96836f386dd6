import { isBlank } from '@ae/contract'
import { doubt, refuse, refuseIf, type Finding } from '../../messages/problem.ts'
import { fromUtc, MINUTE } from '../values/calendar.ts'
import { hasSureZones, isLocalMeanTime, type Moment } from '../values/moment.ts'
import { summerTimeMinutes } from '../values/summer-time.ts'
import { formatWritten, mayBeRange, minutesOf } from '../values/written.ts'
import {
  isSameOffset,
  isXinjiangTime,
  isZone,
  offsetAt,
  offsetsAround,
  runTogether,
} from '../values/zones.ts'

/** What a moment's zones and offsets say against each other. */
export function zoneContradictions(moment: Moment): Finding[] {
  const { fields, given, written, zone, offset, reading } = moment
  const inText = minutesOf(written.offset)
  if (inText && offset !== undefined && inText !== offset) {
    const params = {
      value: offset,
      other: fields.text!,
      otherValue: written.offset!,
      isEnding: true,
    }
    return refuse('two_zones', fields.offset!, params, fields.text)
  }
  if (!zone || reading === undefined) return []
  const second = given('zoneAlias')
  if (isZone(second) && second !== zone && offsetAt(zone, reading) !== offsetAt(second, reading)) {
    const params = { value: second, other: fields.zone!, otherValue: zone }
    return refuse('two_zones', fields.zoneAlias!, params, fields.zone)
  }
  return offset === undefined ? [] : offsetAgainstZone(moment, zone, offset, reading)
}

function offsetAgainstZone(
  moment: Moment,
  zone: string,
  offset: number,
  reading: number,
): Finding[] {
  const { fields, written, offsetField } = moment
  const real = moment.isOnTheClock ? offsetsAround(zone, reading) : [offsetAt(zone, reading)]
  if (real.some((it) => isSameOffset(it, offset))) return []
  if (!hasSureZones(moment) && isLocalMeanTime(moment, offset)) return []

  const isStandard = isSameOffset(real[0]! - summerTimeMinutes(zone, reading), offset)
  // A tool that can set summer time back may well be given a time that already was.
  const isCertain = hasSureZones(moment) && !(isStandard && fields.applyDst)
  const params = {
    value: offsetField === fields.text ? written.offset! : offset,
    zone,
    offsets: real.map(Math.round),
    isStandard,
    mayBeRange: endsLikeRange(moment),
  }
  return refuseIf(isCertain)('offset_against_zone', offsetField!, params, moment.zoneField)
}

const endsLikeRange = ({ fields, offsetField, given }: Moment): boolean =>
  offsetField === fields.text && mayBeRange(given('text'))

/** Births are recorded by the local clock, and programs end any time in Z. */
export function utcBirthDoubts(moment: Moment): Finding[] {
  const { fields, written, separate, zone, offset, reading } = moment
  const isInUtc = moment.spelling === 'text' && written.offset && !minutesOf(written.offset)
  // Separate fields say which of the two is meant.
  if (!moment.isBirth || !isInUtc || separate.time || reading === undefined) return []
  const ahead = zone ? offsetAt(zone, reading) : offset
  if (!ahead) return []
  const local = formatWritten(fromUtc(reading + ahead * MINUTE))
  return doubt('birth_in_utc', fields.text!, {
    ending: written.offset!,
    clock: zone ? { zone } : { offset },
    local,
  })
}

/** A zone or an offset that is doubtful in itself, or by its absence. */
export function zoneDoubts(moment: Moment): Finding[] {
  const { fields, written, zone, zoneField, offset, point } = moment
  if (zone && isXinjiangTime(zone)) return doubt('xinjiang_time', zoneField!, { zone })
  if (zone) {
    // The Etc zones count westwards. Whoever writes Etc/GMT-8 most likely knows, and means Beijing.
    const hours = Number(/^Etc\/GMT([+-]\d+)$/.exec(zone)?.[1] ?? 0)
    // Coordinates that did not fit would have been found before this.
    return point || hours === 0 || hours === -8
      ? []
      : doubt('reversed_zone_sign', zoneField!, { zone, hours })
  }
  if (!point && endsLikeRange(moment))
    return doubt('offset_or_range', fields.text!, { ending: written.offset! })
  return offset === undefined ? missingZoneDoubts(moment) : oddOffsetDoubts(moment, offset)
}

function missingZoneDoubts({ fields, given, date, time, written, spelling }: Moment): Finding[] {
  const isStated =
    !!written.offset ||
    [given('zone'), given('zoneAlias'), given('offset')].some((it) => !isBlank(it))
  if (!date || !time || isStated) return []
  if (fields.zone) return doubt('zone_unstated', fields.zone, {})
  return fields.needsOffset && spelling === 'text'
    ? doubt('zone_unstated', fields.text!, { isOffset: true })
    : []
}

/** Every standard time is a whole number of quarters of an hour from UTC. */
function oddOffsetDoubts(moment: Moment, value: number): Finding[] {
  const { fields, offsetField, point } = moment
  // One of up to 14 is refused as hours, and one with coordinates was held against them.
  if (value % 15 === 0 || Math.abs(value) <= 14 || offsetField !== fields.offset) return []
  const meant = runTogether(value)
  if (isLocalMeanTime(moment, value) || (!hasSureZones(moment) && (point || !meant))) return []
  return doubt('unusual_offset', offsetField!, { value, meant })
}

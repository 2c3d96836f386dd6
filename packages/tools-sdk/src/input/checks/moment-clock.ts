import { DAY, formatTime, HOUR, MINUTE } from '../values/calendar.ts'
import { fieldFor, hasSureZones, type Moment } from '../values/moment.ts'
import { summerTimeMinutes } from '../values/summer-time.ts'
import { formatOffset, isSameOffset, readClock } from '../values/zones.ts'
import { doubtAt, issueOrDoubt, type Finding } from './checker.ts'

/** A clock time that its zone skipped or repeated, or that summer time leaves open to two readings. */
export function clockFindings(moment: Moment): Finding[] {
  const { zone, reading, time, offset, fields } = moment
  if (!zone || reading === undefined || !time || !moment.isOnTheClock) return []
  const { offsets, before, after } = readClock(zone, reading)
  if (offsets.length === 1 || offset !== undefined) return summerTimeFindings(moment, zone, reading)

  const [field, clock] = [fieldFor(moment, 'hour'), formatTime(time)]
  const [first, second] = [Math.round(before), Math.round(after)]
  const instead = `in place of the zone give ${fields.offset ?? 'an offset'}`
  const insteadZh = `不填时区，改填 ${fields.offset ?? 'UTC 时差'}`
  if (offsets.length === 0) {
    return issueOrDoubt(hasSureZones(moment), field, {
      en: `gives ${clock}, which the clocks in ${zone} skipped that day when they were put forward. Check the time, or ${instead}: ${first} if the clock was not yet changed, ${second} if it was`,
      zh: `当天 ${zone} 的钟表拨快，跳过了 ${clock}。请核对时间，或${insteadZh}：钟表未拨填 ${first}，已拨填 ${second}`,
    })
  }
  return doubtAt(field, {
    en: `gives ${clock}, which the clocks in ${zone} showed twice that day when they were put back. To say which, ${instead}: ${first} for the first time, ${second} for the second`,
    zh: `当天 ${zone} 的钟表拨回，${clock} 出现过两次。如需指明，请${insteadZh}：第一次填 ${first}，第二次填 ${second}`,
  })
}

const periodOf = (reading: number): string =>
  `${Math.floor(reading / DAY)} ${Math.floor((reading / HOUR + 1) / 2)}`

/** Where the contract lets this choice go unmade, it is asked for only if it can change the chart. */
function summerTimeFindings(moment: Moment, zone: string, reading: number): Finding[] {
  const { fields, given, offset } = moment
  if (!fields.applyDst || given('applyDst') !== undefined) return []
  const ahead = summerTimeMinutes(zone, reading)
  if (ahead === 0) return []
  const { before } = readClock(zone, reading)
  // The standard offset says that the time was set back already.
  if (offset !== undefined && isSameOffset(offset, before - ahead)) return []

  const changesPeriod = periodOf(reading - ahead * MINUTE) !== periodOf(reading)
  // True solar time moves the edges of the periods by an amount that we do not compute.
  if (!changesPeriod && given('trueTime') !== true) return []
  return issueOrDoubt(changesPeriod && hasSureZones(moment), fields.applyDst, {
    en: `is needed: ${zone} was on summer time, and that ${changesPeriod ? 'changes' : 'may change'} the day or the two-hour period (时辰). Give true to go back to standard time (${formatOffset(before - ahead)}), or false to keep the clock reading`,
    zh: `未填写，但当时 ${zone} 实行夏令时，${changesPeriod ? '会' : '可能'}改变日期或时辰。回拨为标准时 (${formatOffset(before - ahead)}) 请填 true，按钟表时间请填 false`,
  })
}

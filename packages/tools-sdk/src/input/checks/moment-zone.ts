import { joinWords, type Issue, type MomentFields, type MomentRole } from '@ae/contract'
import { asUtc, DAY, HOUR, type CivilDate } from '../moment/calendar.ts'
import { formatWritten, type Written } from '../spelling/written.ts'
import { offsetAt, offsetsFrom, skippedBetween, summerTimeMinutes } from '../moment/zones.ts'
import { issueAt } from './checker.ts'
import { isZone } from './zones.ts'

/** What a call gives for each of a moment's fields. */
export type Roles = { [Role in MomentRole]?: unknown }

interface Moment extends Written {
  date: CivilDate
  isLunar: boolean
  timeField: string
}

/** What a moment's zones and offsets say against each other, or against its clock time. */
export function zoneProblems(moment: Moment, given: Roles, fields: MomentFields): Issue[] {
  const [zone, second] = [given.zone, given.zoneAlias].filter(isZone)
  const inField = typeof given.offset === 'number' ? given.offset : undefined
  // Z names an instant, and says nothing of the place.
  const inText = minutesOf(moment.offset) || undefined
  if (inText && inField !== undefined && inText !== inField) {
    return issueAt(
      fields.offset!,
      `is ${inField}, but ${fields.text} ends in ${moment.offset}: correct one of the two`,
    )
  }
  if (!zone) return []
  if (second && readingsOf(moment).every((it) => offsetAt(zone, it) !== offsetAt(second, it))) {
    return issueAt(
      fields.zoneAlias!,
      `is ${second}, but ${fields.zone} is ${zone}: give only the one that is right`,
    )
  }

  const offset = inField ?? inText
  const real = offset === undefined ? undefined : offsetsInstead(offset, zone, moment)
  if (real) {
    const [field, claim] =
      inField === undefined
        ? [fields.text!, `ends in ${moment.offset}`]
        : [fields.offset!, `is ${offset}`]
    return issueAt(
      field,
      `${claim}, but in ${moment.date.year} the offset of ${zone} in minutes was ${real}: correct one of the two, or give only one`,
    )
  }
  const isInstant = moment.offset && !inText
  return moment.time && !isInstant ? summerTimeProblems(moment, zone, offset, given, fields) : []
}

/** A clock time that summer time skipped, or one that it leaves open to two readings. */
function summerTimeProblems(
  moment: Moment,
  zone: string,
  offset: number | undefined,
  given: Roles,
  fields: MomentFields,
): Issue[] {
  const skipped =
    offset === undefined && !moment.isLunar && skippedBetween(zone, asUtc(moment.date, moment.time))
  if (skipped) {
    return issueAt(
      moment.timeField,
      `gives ${formatWritten(moment)}, which the clocks in ${zone} skipped when they were put forward. Check the time, or give ${fields.offset}: ${Math.round(skipped[0])} if the clock was not yet changed, ${Math.round(skipped[1])} if it was`,
    )
  }
  // Where the contract lets this choice go unmade, it is asked for only if it changes the chart.
  if (
    fields.applyDst &&
    given.applyDst === undefined &&
    readingsOf(moment).every((it) => summerTimeMatters(zone, it, offset))
  ) {
    return issueAt(
      fields.applyDst,
      `is needed: ${zone} was on summer time, and that changes the day or the two-hour period (时辰). Give true to go back to standard time, or false to keep the clock reading`,
    )
  }
  return []
}

function minutesOf(offset = ''): number {
  const [, sign, hours = 0, minutes = 0] = /^([+-])(\d\d):(\d\d)$/.exec(offset) ?? []
  return (sign === '-' ? -1 : 1) * (+hours * 60 + +minutes)
}

/** We convert no lunar date, but one falls 15 to 60 days after the Gregorian date of the same numbers. */
const readingsOf = ({ date, time, isLunar }: Moment): number[] =>
  (isLunar ? [15, 30, 45, 60] : [0]).map((days) => asUtc(date, time) + days * DAY)

/** The zone's offsets in that year, in words, unless `offset` is among them. */
function offsetsInstead(
  offset: number,
  zone: string,
  { date, isLunar }: Moment,
): string | undefined {
  const start = asUtc({ year: date.year, month: 1, day: 1 })
  const isIt = (candidate: number): boolean => Math.abs(candidate - offset) < 1
  if (isIt(offsetAt(zone, start))) return undefined
  // A lunar year runs into the next February.
  const offsets = offsetsFrom(zone, start, isLunar ? 420 : 366)
  return offsets.some(isIt)
    ? undefined
    : joinWords(
        offsets.map((it) => String(Math.round(it))),
        'or',
      )
}

function summerTimeMatters(zone: string, reading: number, offset: number | undefined): boolean {
  const ahead = summerTimeMinutes(zone, reading)
  // The standard offset says that the time was set back already.
  if (ahead === 0 || offset === offsetAt(zone, reading) - ahead) return false
  const period = (ms: number): string =>
    `${Math.floor(ms / DAY)} ${Math.floor((ms / HOUR + 1) / 2)}`
  return period(reading - ahead * 60_000) !== period(reading)
}

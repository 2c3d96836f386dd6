// The one reader of a birth: cells become claims, and the claims are joined.
import type { Finding } from '../../messages/problem.ts'
import { asUtc, type CivilDate } from '../values/calendar.ts'
import { startOfLunarDay } from '../values/lunar.ts'
import { isFilled, readCell, textOf } from './cells.ts'
import { CELL_PARTS, Ledger, ofKind, strongest, type Cell } from './claims.ts'
import { readCoordinate } from './coordinates.ts'
import { joinDate, type Day, type DaySetting } from './join/date.ts'
import { joinTime, type TimeOfDay } from './join/time.ts'
import { joinZone, type Zone } from './join/zone.ts'
import { cause, isCause } from './plain.ts'
import { remarkDoubts } from './remarks.ts'

/** A birth, or any other moment, in no tool's spelling. What is missing or refused is undefined. */
export interface BirthValue extends Day, TimeOfDay, Zone {
  /** A minute that stands by itself. */
  minute?: number
  sex?: boolean
  place?: string
  longitude?: number
  latitude?: number
  /** It was worked out from the present: 明天, or with the time too, 现在. */
  fromClock?: 'date' | 'moment'
}

export function readBirth(
  given: readonly Cell[],
  setting: DaySetting = {},
): { birth: BirthValue; findings: Finding[] } {
  const ledger = new Ledger()
  const cells = given.toSorted((a, b) => CELL_PARTS.indexOf(a.part) - CELL_PARTS.indexOf(b.part))
  for (const cell of cells) {
    if (!/^(place|l.+itude|remark)$/.test(cell.part)) readCell(cell, ledger)
  }
  const { claims } = ledger
  const day = joinDate(ledger, setting)
  const time = joinTime(ledger, setting.now)
  const date = day.date as CivilDate | undefined
  const start = date && (day.calendar === 'lunar' ? startOfLunarDay(date, !!day.leap) : asUtc(date))
  const reading = start ? start + asUtc(date!, time?.time) - asUtc(date!) : undefined
  const own = (part: Cell['part']): Cell | undefined =>
    strongest(cells.filter((cell) => cell.part === part && isFilled(cell)))[0]
  const has = (kind: 'now' | 'fromToday'): boolean => ofKind(claims, kind).length > 0

  // Node 20 takes several times as long to spread these.
  const birth: BirthValue = Object.assign(day, time, joinZone(ledger, reading), {
    minute: ofKind(claims, 'minute')[0]?.value,
    sex: ledger.agreed('sex', ofKind(claims, 'sex'))?.value,
    place: placeIn(own('place'), ledger),
    longitude: degreesIn(own('longitude'), ledger),
    latitude: degreesIn(own('latitude'), ledger),
    fromClock: has('now') ? 'moment' : has('fromToday') ? 'date' : undefined,
  } as const)
  // A default calendar says how the column is to be read, whatever else its heading says.
  const isSettled = cells.some(({ part, source }) => part === 'calendar' && source === 'default')
  const isHeard = ({ code, params }: Finding): boolean =>
    code !== 'unread_heading' ||
    !isSettled ||
    /太阳时|夏令|时区|dst|solar time/i.test(params.heading)
  return {
    birth,
    findings: [...ledger.findings.filter(isHeard), ...remarkDoubts(cells, claims, birth)],
  }
}

const placeIn = (cell: Cell | undefined, ledger: Ledger): string | undefined =>
  cell && (textOf(cell)?.trim() ?? ledger.refuse({ cell }))

function degreesIn(cell: Cell | undefined, ledger: Ledger): number | undefined {
  if (!cell) return undefined
  const axis = cell.part as 'longitude' | 'latitude'
  const degrees = readCoordinate(textOf(cell) ?? '', axis)
  if (degrees === undefined || isCause(degrees)) return ledger.refuse({ cell }, degrees)
  if (Math.abs(degrees) <= (axis === 'longitude' ? 180 : 90)) return degrees
  const mayBeSwapped = Math.abs(degrees) <= 180
  return ledger.refuse(
    { cell },
    mayBeSwapped ? cause('wrong_axis', { axis: 'longitude' }) : undefined,
  )
}

// A heading can say more than what its column holds: 公历生日, 是否农历, 出生时间(北京时间).
import { normalizeBirth, readBoolean, type Tool } from '@ae/tools-sdk'
import { isDateOrTime, nothingGiven, type Given } from '../request/given.ts'
import { calendarIn, remarkIn, type Calendar } from '../request/headings.ts'
import type { Meaning } from '../request/meaning.ts'

export interface Column {
  index: number
  heading: string
  meaning: Meaning
  /** The calendar that the heading names. */
  calendar?: Calendar
  /** The zone that the heading of a time names. */
  zone?: string
}

const OTHER_CALENDAR: Record<Calendar, Calendar> = { 公历: '农历', 农历: '公历' }

export function saidBy(tool: Tool, heading: string, { kind, name }: Meaning): Partial<Column> {
  if (kind !== 'part') return {}
  const zone = remarkIn(heading)
  // A bare number would pass for an offset, and is more likely a clock's 12 or 24 hours.
  const isZone =
    name === 'time' &&
    /^\p{L}/u.test(zone) &&
    normalizeBirth(tool.name, { zone }).issues.length === 0
  return { calendar: calendarIn(heading), ...(isZone && { zone }) }
}

/** The calendar that a yes or a no means, under a heading such as 是否农历 or just 农历. */
function answerIn(cell: string, { meaning, calendar }: Column): Calendar | undefined {
  if (!calendar || !['calendar', 'lunarDate'].includes(meaning.name)) return undefined
  const isYes = readBoolean(cell)
  if (isYes === undefined) return undefined
  return isYes ? calendar : OTHER_CALENDAR[calendar]
}

/** What a row says: its cells, with what their headings add. */
export function givenBy(columns: Column[], cells: string[]): Given {
  const given = nothingGiven()
  const { parts, fields } = given
  let zone: string | undefined
  for (const column of columns) {
    const { kind, name } = column.meaning
    given.isBirth ||= kind === 'part' && isDateOrTime(name)
    const cell = cells[column.index]?.normalize()
    if (!cell) continue
    const answer = answerIn(cell, column)
    if (answer) parts.set('calendar', parts.get('calendar') ?? answer)
    else (kind === 'part' ? parts : fields).set(name, cell)
    given.isGregorian ||= column.calendar === '公历' && (name === 'date' || name === 'year')
    zone ??= column.zone
  }
  // Beside the row's own zone it goes with the time, where the SDK refuses a contradiction.
  if (zone && parts.has('zone')) parts.set('time', `${parts.get('time')} ${zone}`)
  else if (zone) parts.set('zone', zone)
  return given
}

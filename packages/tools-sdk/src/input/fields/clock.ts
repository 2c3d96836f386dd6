// The only step that reads the clock: for a word such as 明天, and for a moment marked as the present.
import { isBlank, joinPath, momentsOf, type JsonObject, type MomentFields } from '@ae/contract'
import { accounts } from '../../messages/en/notes.ts'
import { doubt } from '../../messages/problem.ts'
import { DAY, fromUtc, MINUTE } from '../values/calendar.ts'
import { isPresent, readMoment, type Scope } from '../values/moment.ts'
import { formatWritten } from '../values/written.ts'
import type { Clock } from '../values/zones.ts'
import { draft, type Draft } from './notes.ts'
import { isRefusal, readField } from './read-field.ts'
import { offsetOf, type Present } from './read-role.ts'
import { apply } from './repair.ts'
import { byRole, writeAs } from './roles.ts'

const BEIJING: Clock = { zone: 'Asia/Shanghai' }
const WHEN = ['text', 'year', 'month', 'day', 'hour', 'minute'] as const

export interface ClockSetting {
  instant: number
  defaultClock(): Clock
  isDefault(field: string | undefined): boolean
}

/** A moment's own zone, else the call's, else the default one, else Beijing's. */
function presentFor(
  { object, spec }: Scope,
  fields: MomentFields | undefined,
  setting: ClockSetting,
): Present {
  const isStated = ({ zone, offset }: Clock): boolean => (zone ?? offset) !== undefined
  // A date that has no time of day is the almanac's.
  const isBeijing = !fields || fields.beijing || (!fields.text && !fields.hour)
  const clock = isBeijing
    ? undefined
    : ([fields, ...momentsOf(spec)].map((it) => readMoment(object, it)).find(isStated) ??
      [setting.defaultClock()].find(isStated))
  return { instant: setting.instant, clock: clock ?? BEIJING }
}

export function fillFromClock(scope: Scope, setting: ClockSetting): Draft[] {
  const { object, spec, within } = scope
  const notes: Draft[] = []
  const fill = (field: string | undefined, value: unknown): void => {
    if (!field || value === undefined || object[field] === value) return
    object[field] = value
    notes.push(draft(joinPath(within, field), accounts.clock(value), { derived: 'clock' }))
  }
  /** The present is one instant, so the zone that it was read in goes with it. */
  const fillZone = (fields: MomentFields | undefined, { clock }: Present): void => {
    const names = [fields?.zone, fields?.zoneAlias, fields?.offset]
    if (!names.every((name) => !name || isBlank(object[name]))) return
    fill(clock.zone ? fields?.zone : fields?.offset, clock.zone ?? clock.offset)
  }

  for (const name in object) {
    const { clock, type } = spec.fields![name] ?? {}
    if (typeof object[name] !== 'string' || (!clock && type !== 'integer')) continue
    const unread = readField(object, name, spec)
    if (!isRefusal(unread) || unread.code !== 'needs_clock') continue
    const fields = momentsOf(spec).find(({ text, day }) => text === name || day === name)
    const present = presentFor(scope, fields, setting)
    const reading = readField(object, name, spec, present)
    if (!reading || isRefusal(reading)) continue
    apply(reading, object, name, within, notes)
    if (reading.fromClock === 'moment') fillZone(fields, present)
  }

  for (const fields of momentsOf(spec).filter((it) => isPresent(object, it))) {
    const present = presentFor(scope, fields, setting)
    const now = present.instant + offsetOf(present) * MINUTE
    const { given, reading, isLunar, date, time } = readMoment(object, fields)
    if (
      WHEN.every((role) => isBlank(given(role))) &&
      (!isLunar || setting.isDefault(fields.calendar))
    ) {
      for (const [field, value] of Object.entries(fieldsAt(now, fields, scope))) fill(field, value)
      fillZone(fields, present)
      const first = notes.findIndex(
        ({ path }) => path === joinPath(within, fields.text ?? fields.year!),
      )
      notes[first] = draft(notes[first]!.path, accounts.present(formatWritten(fromUtc(now))), {
        kind: 'word',
        derived: 'clock',
      })
    } else if (reading !== undefined && time && Math.abs(reading - now) > DAY) {
      const source = Object.keys(fields.now!)[0]!
      const params = {
        source,
        given: formatWritten(isLunar ? fromUtc(reading) : { date, time }),
        now: formatWritten(fromUtc(now)),
      }
      const field = isBlank(given('text')) ? fields.year! : fields.text!
      notes.push(
        draft(joinPath(within, field), accounts.kept, {
          doubt: doubt('stale_snapshot', field, params, source)[0],
        }),
      )
    }
  }
  return notes
}

function fieldsAt(now: number, fields: MomentFields, { spec }: Scope): JsonObject {
  const form = fields.text && spec.fields![fields.text]!.clock
  const when = form ? { text: writeAs(fromUtc(now), form) } : byRole(fromUtc(now))
  const roles = Object.entries({ ...when, calendar: 'solar', leap: false })
  return Object.fromEntries(
    roles.flatMap(([role, value]) => {
      const field = fields[role as 'text']
      return field && value !== undefined ? [[field, value]] : []
    }),
  )
}

import { quote, type Issue, type JsonObject, type MomentFields } from '@ae/contract'
import { findTool, type Tool } from './catalogue.ts'
import { unknownTool } from './check-input.ts'
import type { Note } from './fields/notes.ts'
import { TOO_COARSE } from './spelling/read/periods.ts'
import type { Said } from './spelling/roles.ts'
import { writeAs } from './values/written.ts'
import { Cells, type PartNote } from './birth/cells.ts'
import { birthMomentOf, isNeeded, ROLES_OF_PARTS, type BirthParts } from './birth-parts.ts'
import { readBirth, type BirthValue } from './birth/read-birth.ts'

export interface NormalizedBirth {
  /** The tool's fields that the parts determine, and no others. */
  input: Record<string, unknown>
  /** Each repair, under the path of the field that it filled. */
  notes: Note[]
  /** What could not be read, under the name of its part. A part that is missing is no issue. */
  issues: Issue[]
}

/**
 * Reads the cells of a list into one tool's fields. It never throws, and assumes nothing.
 *
 * @example
 * normalizeBirth('ziwei.calculate_chart', { date: '1994/10/12', time: '下午2:05', sex: '女' })
 */
export function normalizeBirth(tool: string, parts: BirthParts): NormalizedBirth {
  const cells = new Cells(parts)
  return spellBirth(tool, readBirth(cells), cells)
}

/** Puts a birth that was read from these cells in a tool's fields. */
export function spellBirth(name: string, birth: BirthValue, cells: Cells): NormalizedBirth {
  const tool = findTool(name)
  const moment = tool && birthMomentOf(tool.input)
  if (!moment) {
    const issue = tool ? { path: '', message: `${tool.name} takes no birth` } : unknownTool(name)
    return { input: {}, notes: [], issues: [issue] }
  }

  // A cell that the tool has no field for does no harm, whatever it holds.
  const isUsed = ({ path }: Issue): boolean =>
    ROLES_OF_PARTS[path as PartNote['path']].some((role) => moment[role])
  const issues = cells.issues.filter(isUsed)
  const { clock } = birth
  const isTooCoarse = clock?.period && !moment.periods
  if (isTooCoarse) {
    const message = `${clock.part} is ${quote(cells.parts[clock.part])}. ${TOO_COARSE.doubt}`
    issues.push({ path: clock.part, message })
  }

  const said = rolesOf(isTooCoarse ? { ...birth, clock: undefined } : birth, tool, moment)
  const input: JsonObject = birth.day ? { ...moment.birth } : {}
  for (const [role, value] of Object.entries(said)) {
    const field = moment[role as keyof Said]
    if (field && value !== undefined) input[field] = value
  }
  const notes = cells.notes.flatMap((note) => onField(note, input, moment))
  return { input, notes: isTooCoarse ? notes.filter((it) => !it.warning) : notes, issues }
}

function rolesOf(birth: BirthValue, { input }: Tool, moment: MomentFields): Said {
  const { stated, day, clock, isMale: sex, ...place } = birth
  const isLunar = day?.calendar === 'lunar'
  // The string is Gregorian, so a lunar date goes into the separate fields.
  const form = moment.text && !isLunar && input.fields![moment.text]!.clock
  const text = form && writeAs({ date: day?.date, time: clock?.time }, form)
  const when =
    typeof text === 'string'
      ? { text }
      : { ...day?.date, hour: clock?.time.hour, minute: clock?.time.minute }
  const { calendar, leap } = day ?? stated
  const hasLeap = !day || isLunar || (moment.leap && isNeeded(moment.leap, input, moment))
  return { ...when, calendar, leap: hasLeap ? leap : undefined, sex, ...place }
}

function onField({ warn, ...note }: PartNote, input: JsonObject, moment: MomentFields): Note[] {
  // Each warning is of the time, whichever part held it.
  const fields = ROLES_OF_PARTS[warn ? 'time' : note.path].map((role) => moment[role])
  const path = fields.find((field) => field !== undefined && field in input)
  return path === undefined ? [] : [{ ...note, path, ...(warn && { warning: warn(path) }) }]
}

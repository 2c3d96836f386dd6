import type { Field, JsonObject, MomentFields } from '@ae/contract'
import { problemOf } from '../messages/for-model.ts'
import { about, refuse, type Finding, type InputProblem } from '../messages/problem.ts'
import { findTool } from './catalogue.ts'
import { unknownTool } from './check-input.ts'
import { cellsOf, readCells, type ReadCells } from './fields/birth-cells.ts'
import type { Draft, Note } from './fields/notes.ts'
import {
  birthMomentOf,
  isNeeded,
  partOf,
  partsOf,
  ROLES_OF_PARTS,
  type BirthCell,
  type BirthParts,
  type BirthPartUse,
} from './fields/parts.ts'
import { byRole, writeAs, type ByRole } from './fields/roles.ts'
import { refusalOf } from './read/claims.ts'
import { cause } from './read/plain.ts'
import type { BirthValue } from './read/read-birth.ts'
import { finderIn, type FindPlace } from './values/place.ts'
import { worded } from './word-notes.ts'

export interface NormalizedBirth {
  /** The tool's fields that the parts determine, and no others. */
  input: Record<string, unknown>
  /** Each repair, under the path of the field that it filled. */
  notes: Note[]
  /** What could not be read, under the name of its part. A part that is missing is no issue. */
  issues: InputProblem[]
}

/**
 * Reads the cells of a list into one tool's fields. It never throws, and assumes nothing. With
 * `findPlace`, the name of the place gives the coordinates and the zone that the cells lack.
 *
 * @example
 * normalizeBirth('ziwei.calculate_chart', { date: '1994/10/12', time: '下午2:05', sex: '女' })
 * normalizeBirth('ziwei.calculate_chart', [{ part: 'date', value: '79/5/20', heading: '民國' }])
 */
export function normalizeBirth(
  tool: string,
  parts: BirthParts | readonly BirthCell[],
  options?: { findPlace?: FindPlace },
): NormalizedBirth {
  return spellBirth(tool, readCells(cellsOf(parts), finderIn(options)))
}

/** The parts of a birth that a tool has fields for. Empty for a tool that takes no birth. */
export function birthPartsOf(tool: string): BirthPartUse[] {
  const input = findTool(tool)?.input
  return input ? partsOf(input) : []
}

/** Puts a birth that has been read in a tool's fields. */
export function spellBirth(
  name: string,
  { birth, cells, refusals, notes }: ReadCells,
): NormalizedBirth {
  const tool = findTool(name)
  const moment = tool && birthMomentOf(tool.input)
  if (!moment) {
    const issue =
      tool && problemOf(about(refuse('takes_no_birth', '', {})[0]!, { tool: tool.name }))
    return { input: {}, notes: [], issues: [issue ?? unknownTool(name)] }
  }

  // A cell that the tool has no field for does no harm, whatever it holds.
  const issues = refusals.filter(({ params }) =>
    ROLES_OF_PARTS[partOf(params.field)].some((role) => moment[role]),
  )
  const coarse =
    birth.span && !moment.periods && cells.findLast(({ field }) => field === birth.timeField)
  if (coarse) issues.push(refusalOf(coarse, cause('time_too_coarse')))

  const input: JsonObject = birth.date ? Object.fromEntries(Object.entries(moment.birth ?? {})) : {}
  const roles = rolesOf(coarse ? { ...birth, time: undefined } : birth, tool.input, moment)
  for (const role of Object.keys(roles) as (keyof ByRole)[]) {
    const [field, value] = [moment[role], roles[role]]
    if (field && value !== undefined) input[field] = value
  }
  const drafts = notes.flatMap((note) => (coarse && note.span ? [] : onField(note, input, moment)))
  return { input, notes: worded(drafts, tool.name), issues: issues.map(problemOf) }
}

function rolesOf(birth: BirthValue, spec: Field, moment: MomentFields): ByRole {
  const roles = byRole(birth)
  const isLunar = birth.calendar === 'lunar'
  // The string is Gregorian, so a lunar date goes into the separate fields.
  const form = moment.text && !isLunar && spec.fields![moment.text]!.clock
  const text = form && writeAs({ date: birth.date, time: birth.time }, form)
  const hasLeap = !birth.date || isLunar || (moment.leap && isNeeded(moment.leap, spec, moment))
  if (!hasLeap) roles.leap = undefined
  if (typeof text !== 'string') return roles
  const { year, month, day, hour, minute, ...rest } = roles
  return { text, ...rest }
}

function onField(note: Draft, input: JsonObject, moment: MomentFields): Draft[] {
  const isOfTime = note.span || note.doubt?.code === 'midnight'
  const fields = ROLES_OF_PARTS[isOfTime ? 'time' : partOf(note.path)].map((role) => moment[role])
  // A doubt of the zone stands even where the zone is yet to come from elsewhere.
  const path =
    fields.find((field) => field && field in input) ?? (note.doubt && fields.find(Boolean))
  if (!path) return []
  const doubt: Finding | undefined =
    note.doubt && (isOfTime ? about(note.doubt, { field: path }) : note.doubt)
  return [{ ...note, path, doubt }]
}

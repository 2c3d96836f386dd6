import { isObject, joinWords, nearest, quote, type Issue, type Locale } from '@ae/contract'
import { invalidArgument } from '../errors/error.ts'
import type { BirthFieldsByTool } from '../generated/birth-types.ts'
import { findTool } from './catalogue.ts'
import { localeOf } from './inspect-input.ts'
import type { Note } from './fields/notes.ts'
import { Cells } from './birth/cells.ts'
import { spellBirth } from './normalize-birth.ts'
import { birthMomentOf, birthPartsOf, isNeeded, ROLES_OF_PARTS } from './birth-parts.ts'
import { readBirth, type BirthValue } from './birth/read-birth.ts'

/** A date of the Chinese calendar (农历). */
export interface LunarDate {
  year: number
  month: number
  day: number
  /** Whether it is in the leap month (闰月). Needed only where the year has that month twice. */
  leap?: boolean
}

interface Circumstances {
  /** The clock at the place of birth: `14:05`, `下午两点零五分`. */
  time: string
  /** `Asia/Shanghai`, `北京时间`, or an offset such as `+08:00`. */
  zone: string
  sex?: 'male' | 'female' | '男' | '女' | (string & {})
  /** The name of the place. It never stands for a zone or for coordinates. */
  place?: string
  /** Degrees, east positive; or text such as `120°10′E`. */
  longitude?: number | string
  /** Degrees, north positive; or text such as `北纬30度16分`. */
  latitude?: number | string
}

/** What is known of a birth, with a date in one of the two calendars. */
export type BirthDetails = Circumstances &
  (
    | {
        /** Gregorian, unless its own words say otherwise: `1994-10-12`, `1994年10月12日`. */
        date: string
        lunarDate?: undefined
      }
    | {
        /** Its numbers, or text such as `1990年闰五月初十`. */
        lunarDate: LunarDate | string
        date?: undefined
      }
  )

type Flat<Name> = Name extends `${infer Group}.${infer Rest}` ? `${Group}_${Rest}` : never

type FieldsByEitherName = BirthFieldsByTool & {
  [Name in keyof BirthFieldsByTool as Flat<Name>]: BirthFieldsByTool[Name]
}

/** A tool that takes a birth. */
export type BirthTool = keyof BirthFieldsByTool

/** The fields of a tool that a birth determines. */
export type BirthFields<Name extends BirthTool> = BirthFieldsByTool[Name]

/** One person's birth, for every tool that takes one. */
export interface Birth {
  /**
   * The tool's fields that the birth determines. A school's choices are never among them. Those of
   * `astrology.calculate_chart` also do as its `partner`.
   *
   * @throws `invalid_argument` if the tool needs what the birth lacks.
   */
  for<Name extends keyof FieldsByEitherName>(tool: Name): FieldsByEitherName[Name]
  /** Each repair of the spelling. */
  readonly notes: readonly Note[]
  /** The repairs that the person should check, such as a two-hour period taken at its middle. */
  readonly warnings: readonly Issue[]
}

/**
 * Reads a birth once, to chart it with any tool. It repairs spelling, never meaning.
 *
 * @throws `invalid_argument` if a part cannot be read, or the date, time or zone is missing.
 * @example
 * const person = birth({ date: '1994-10-12', time: '14:05', zone: 'Asia/Shanghai', sex: 'female' })
 * await ae.bazi.calculateLuming({
 *   ...person.for('bazi.calculate_luming'),
 *   split_zi_hour: true, use_true_time: false, apply_dst: false,
 * })
 */
export function birth(details: BirthDetails, options?: { locale?: Locale }): Birth {
  const cells = new Cells(isObject(details) && { ...details })
  const value = readBirth(cells)
  const unread = [...unknownParts(cells), ...cells.issues]
  const issues = unread.length > 0 ? unread : missingParts(value)
  if (issues.length > 0) throw invalidArgument('birth', issues)

  const notes: Note[] = cells.notes.map(({ warn, ...note }) =>
    warn ? { ...note, warning: warn(note.path) } : note,
  )
  const locale = localeOf(options)
  return {
    notes,
    warnings: notes.flatMap(({ path, warning }) =>
      warning ? { path, message: warning[locale] } : [],
    ),
    for(tool) {
      const { input, issues } = spellBirth(tool, value, cells)
      const problems = issues.length > 0 ? issues : lackedBy(tool, input, value)
      if (problems.length > 0) throw invalidArgument(`birth for ${quote(tool)}`, problems)
      return input as never
    },
  }
}

function unknownParts({ parts }: Cells): Issue[] {
  const names = Object.keys(ROLES_OF_PARTS)
  return Object.keys(parts)
    .filter((path) => !names.includes(path))
    .map((path) => {
      const suggestion = nearest(path, names)
      const advice = suggestion
        ? `the nearest is ${suggestion}`
        : `it has ${joinWords(names, 'and')}`
      return { path, message: `a birth has no part ${quote(path)}; ${advice}` }
    })
}

function missingParts({ day, clock, zone, offset }: BirthValue): Issue[] {
  return [
    !day && { path: 'date', message: 'date or lunarDate is required' },
    !clock && { path: 'time', message: 'time is required, and is never assumed' },
    (zone ?? offset) === undefined && {
      path: 'zone',
      message: 'zone is required, such as Asia/Shanghai or +08:00, and is never assumed',
    },
  ].filter((issue) => issue !== false)
}

function lackedBy(name: string, input: Record<string, unknown>, { day }: BirthValue): Issue[] {
  const spec = findTool(name)!.input
  const moment = birthMomentOf(spec)!
  const lacks = birthPartsOf(name)
    .filter(({ required, fields }) => required && !fields.some((field) => field in input))
    .map(({ part, fields }) => ({
      path: part,
      message: `the birth has no ${part}, which the tool needs for ${joinWords(fields, 'or')}`,
    }))
  if (!moment.leap || moment.leap in input || !isNeeded(moment.leap, spec, moment)) return lacks
  const { year, month } = day!.date
  const message = `the tool needs ${moment.leap}, and month ${month} of ${year} may be a leap month: give the lunar date with leap, true or false`
  return [...lacks, { path: 'leap', message }]
}

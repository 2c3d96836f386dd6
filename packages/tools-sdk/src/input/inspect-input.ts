import {
  fieldsIn,
  isBlank,
  isObject,
  joinPath,
  type Field,
  type JsonObject,
  type Locale,
} from '@ae/contract'
import { localeOf, problemIn } from '../messages/describe-problem.ts'
import { problemOf } from '../messages/for-model.ts'
import { about, pathOf, pathsOf, type Finding, type InputProblem } from '../messages/problem.ts'
import { findTool } from './catalogue.ts'
import { examine } from './check-input.ts'
import { defaultDoubts } from './checks/defaults.ts'
import { namedPlaceOf } from './checks/moment-stated-place.ts'
import { spanDoubts } from './checks/spans.ts'
import type { Fact } from './facts/fact.ts'
import { factsOf } from './facts/facts.ts'
import { marksOf, notesOn } from './facts/marks.ts'
import type { Note } from './fields/notes.ts'
import { needOfPoint, placeProblem } from './fields/place.ts'
import { momentsIn, readMoment } from './values/moment.ts'
import { keepsTime } from './values/named-place.ts'
import { finderIn, type FindPlace } from './values/place.ts'
import { sizeProblem } from './values/size-limit.ts'

export interface InspectOptions {
  /** The language of the warnings and the facts. Default: `en`. */
  locale?: Locale
  /** From `normalizeInput` or `birth`. With them, it tells what came from a repair or from `defaults`. */
  notes?: readonly Note[]
  /** From `@ae/tools-sdk/places`. With it, the name of a place is held against the zone and the coordinates. */
  findPlace?: FindPlace
}

export interface Inspection {
  /** What a call would be refused for, as `checkInput` gives it. */
  issues: InputProblem[]
  /** What is doubtful. It would be sent, so a person should check it. */
  warnings: InputProblem[]
  /** The input in words, covering every field. */
  facts: Fact[]
}

/**
 * Says what an input means, and what is wrong or doubtful in it, with no key and no request.
 *
 * @example
 * const { facts, warnings } = inspectInput('bazi.calculate_chart', input, { locale: 'zh' })
 * console.log(formatFacts(facts)) // 女 · 公历 1994年10月12日 14:05 · 北京时间 (UTC+8) · …
 */
export function inspectInput(name: string, input: unknown, options?: InspectOptions): Inspection {
  const [locale, findPlace, tool] = [localeOf(options), finderIn(options), findTool(name)]
  const { issues, doubts } = examine(name, input, findPlace)
  if (!tool || !isObject(input) || sizeProblem(input))
    return { issues: issues.map(problemOf), warnings: [], facts: [] }

  const notes = notesOn(tool.input, options?.notes)
  const defaults = notes.filter(({ kind }) => kind === 'default').map(({ path }) => path)
  /** A caller who never gave a field cannot tell why a problem names it. */
  const blamed = (finding: Finding): Finding => {
    const { when } =
      ('rule' in finding.params && !finding.params.within && finding.params.rule) || {}
    const named = [...pathsOf(finding), ...(when ? fieldsIn(when) : [])]
    const names = defaults.filter((it) => named.includes(it))
    return about(finding, { tool: tool.name, ...(names.length > 0 && { defaults: names }) })
  }
  const found = withNotes([...issues, ...doubts], tool.input, input, { notes, defaults, findPlace })
  const ofNotes = notes.flatMap(({ path, problem, warning }): InputProblem[] => {
    if (problem?.code)
      return isMoot(problem, tool.input, input) ? [] : [problemIn({ ...problem, path }, locale)]
    // A caller's own note has words, and no code.
    return typeof warning?.[locale] === 'string'
      ? [{ path, message: warning[locale] } as InputProblem]
      : []
  })
  return {
    issues: found.filter((it) => !it.isDoubt).map((it) => problemOf(blamed(it))),
    warnings: [
      ...ofNotes,
      ...found.filter((it) => it.isDoubt).map((it) => problemIn(problemOf(blamed(it)), locale)),
    ],
    facts: factsOf(tool.input, input, locale, notes),
  }
}

/** A note that names a zone is no news where the time is read in that zone anyway. */
function isMoot({ code, params }: InputProblem, spec: Field, input: JsonObject): boolean {
  const birth =
    code === 'unused_remark' && momentsIn(spec, input).find(({ fields }) => fields.birth)
  const moment = birth && readMoment(birth.object, birth.fields)
  return (
    !!moment &&
    !!params.zone &&
    (moment.zone ?? moment.offset) !== undefined &&
    keepsTime(params.zone, moment)
  )
}

/** Adds what only the notes and the names of places can tell. */
function withNotes(
  findings: Finding[],
  spec: Field,
  input: JsonObject,
  { notes, defaults, findPlace }: { notes: Note[]; defaults: string[]; findPlace?: FindPlace },
): Finding[] {
  if (notes.length === 0 && !findPlace) return findings
  return momentsIn(spec, input).reduce((known, scope) => {
    const { object, within, fields } = scope
    const moment = readMoment(object, fields)
    const named = namedPlaceOf(moment, findPlace)
    const { span, point } = marksOf(moment, notes, within)
    const isNew = (it: Finding): boolean =>
      !known.some((other) => pathsOf(other).includes(pathOf(it)))
    const added = [
      ...spanDoubts(moment, span, point),
      ...(within || defaults.length === 0
        ? []
        : defaultDoubts(input, moment, named, defaults).filter(isNew)),
    ]

    const name = moment.given('place')
    const lacked = (...names: (string | undefined)[]): Finding[] =>
      known.filter(
        (it) =>
          /^(missing|place_unstated)$/.test(it.code) &&
          names.some((field) => field && pathOf(it) === joinPath(within, field)),
      )
    const need =
      findPlace &&
      isBlank(moment.given('longitude') ?? moment.given('latitude')) &&
      needOfPoint(scope, fields)
    const why =
      findPlace &&
      typeof name === 'string' &&
      !isBlank(name) &&
      (need || lacked(fields.zone).length > 0) &&
      placeProblem(fields.place!, name, named.places, !need)
    // The name would have given what is missing, so it is the name that is at fault.
    const replaced = why ? lacked(fields.longitude, fields.latitude, fields.zone) : []
    if (why)
      added.push({
        ...why,
        isDoubt: replaced.every((it) => it.isDoubt),
        others: replaced.map((it) => it.params.field.split('.').at(-1)!),
      })
    return [
      ...known.filter((it) => !replaced.includes(it)),
      ...added.map((it) => (within ? about(it, { within }) : it)),
    ]
  }, findings)
}

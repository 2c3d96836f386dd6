import { isBlank, isObject, own, parseJson, type Field, type JsonObject } from '@ae/contract'
import type { ToolInput, ToolName } from '../generated/tool-types.ts'
import { accounts } from '../messages/en/notes.ts'
import { findTool, type Tool } from './catalogue.ts'
import { clockIn, fillDefaults, type Defaults } from './defaults.ts'
import { fillFromClock } from './fields/clock.ts'
import { draft, type Draft, type Note } from './fields/notes.ts'
import { fillFromPlace, needOfPoint } from './fields/place.ts'
import { repair } from './fields/repair.ts'
import { momentsIn, scopesOf } from './values/moment.ts'
import { finderIn, type FindPlace } from './values/place.ts'
import { sizeProblem } from './values/size-limit.ts'
import { worded } from './word-notes.ts'

interface NormalizeOptions {
  /** Values for the top-level fields that the input leaves out. */
  defaults?: Defaults | null
  /** From `@ae/tools-sdk/places`. With it, a place's name gives its zone, and its coordinates where they are needed. */
  findPlace?: FindPlace
  /** The moment that 今天, "now" and an empty `current_snapshot` stand for. Default: the present. */
  clock?: Date
}

export interface Normalized<Input> {
  /** Typed so that it can be passed on, but not yet validated: the call, or `checkInput`, does that. */
  input: Input
  notes: Note[]
}

/**
 * Repairs how an input is spelled, never what it means: `"1994"` becomes `1994`, and `2027年5月9日`
 * becomes `2027-05-09`. What it cannot read for certain it leaves as it is, for the call to refuse.
 * It never throws, and does not change its argument.
 *
 * @example
 * const { input } = normalizeInput('almanac.get_day', { date: '2027/5/9' })
 * await ae.almanac.getDay(input)
 */
export function normalizeInput<Name extends ToolName | (string & {})>(
  name: Name,
  loose: unknown,
  options?: NormalizeOptions,
): Normalized<Name extends ToolName ? ToolInput<Name> : unknown> {
  const tool = findTool(name)
  const notes: Draft[] = []
  if (!tool || sizeProblem(loose)) return { input: loose as never, notes: [] }

  const spec = tool.input
  let input = repair(isBlank(loose) ? {} : loose, spec, '', notes)
  for (let wrapper; (wrapper = wrapperOf(input, spec));) {
    notes.push({ ...draft('', ''), message: accounts.unwrapped(wrapper.name) })
    input = repair(wrapper.content, spec, '', notes)
  }

  if (isObject(input)) notes.push(...fillIn(input, tool, options))
  return { input: input as never, notes: worded(notes, tool.name) }
}

/** Fills what a repaired input leaves open: from the defaults, the names of its places, and the clock. */
function fillIn(input: JsonObject, tool: Tool, options: NormalizeOptions | undefined): Draft[] {
  const { defaults, clock } = options ?? {}
  const findPlace = finderIn(options)
  const instant = clock instanceof Date && clock.getTime() >= 0 ? clock.getTime() : Date.now()
  const fromDefaults = fillDefaults(input, tool, defaults)
  const derived: Draft[] = []
  const isInForce = ({ path }: Draft): boolean =>
    path in input && derived.every((it) => it.path !== path || !it.derived)
  const defaultsIn =
    (within: string) =>
    (field: string | undefined): boolean =>
      !within && fromDefaults.some((it) => it.path === field && isInForce(it))

  for (const scope of findPlace ? momentsIn(tool.input, input) : []) {
    const { object, fields, within } = scope
    if (!fields.place || isBlank(object[fields.place])) continue
    const needsPoint = needOfPoint(scope, fields) !== undefined
    derived.push(
      ...fillFromPlace(scope, fields, {
        findPlace: findPlace!,
        needsPoint,
        isDefault: defaultsIn(within),
        now: instant,
      }),
    )
  }
  for (const scope of scopesOf(tool.input, input))
    derived.push(
      ...fillFromClock(scope, {
        instant,
        defaultClock: () => clockIn(defaults),
        isDefault: defaultsIn(scope.within),
      }),
    )
  return [...fromDefaults.filter(isInForce), ...derived]
}

/** An object's only member, if that is no field itself but holds fields: `{ arguments: { … } }`. */
function wrapperOf(input: unknown, spec: Field): { name: string; content: unknown } | undefined {
  const [only, ...others] = isObject(input) ? Object.entries(input) : []
  if (!only || others.length > 0 || own(spec.fields, only[0])) return undefined
  const content = typeof only[1] === 'string' ? parseJson(only[1]) : only[1]
  const holdsFields = isObject(content) && Object.keys(content).some((key) => own(spec.fields, key))
  return holdsFields && !sizeProblem(content) ? { name: only[0], content } : undefined
}

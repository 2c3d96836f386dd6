import {
  fieldsIn,
  isBlank,
  isObject,
  momentsOf,
  nearest,
  own,
  quote,
  type Field,
  type Issue,
  type JsonObject,
} from '@ae/contract'
import type * as z from 'zod'
import { findTool, toolNames, tools, type Tool } from './catalogue.ts'
import { runChecks } from './checks/run-checks.ts'
import { withCause } from './explain.ts'
import { sizeProblem } from './values/size-limit.ts'
import type { Note } from './fields/notes.ts'
import { readField } from './fields/read-field.ts'
import { repair } from './fields/repair.ts'
import { readWritten } from './values/written.ts'

/** Values for the top-level fields that a call leaves out: `{ anxing_code: 'C5VUC' }`. */
export type Defaults = Readonly<Record<string, unknown>>

const entriesOf = (defaults: unknown): [string, unknown][] =>
  isObject(defaults) ? Object.entries(defaults) : []

/** A default as a tool takes it, or why the tool cannot. It never speaks for another field. */
function fit(tool: Tool, name: string, given: unknown): { value?: unknown; problem?: string } {
  const oversize = sizeProblem(given)
  if (oversize) return { problem: `${name} is too large: ${oversize}` }
  const notes: Note[] = []
  const repaired = repair({ [name]: given }, tool.input, '', notes) as JsonObject
  const isWhole = notes.every(({ warning }) => !warning) && Object.keys(repaired).join() === name
  const object = isWhole ? repaired : { [name]: given }

  const issue = runChecks(tool.input, object).find(({ path }) => path === name)
  const schema = (tool.schema as z.ZodObject).shape[name] as z.ZodType
  if (!schema.safeParse(object[name]).success || (!isWhole && !issue)) {
    const problem = `${name} must be ${tool.input.fields![name]!.expects}, not ${quote(given)}`
    return { problem: withCause(problem, readField(object, name, tool.input)) }
  }
  return issue ? { problem: issue.message } : { value: object[name] }
}

/** The defaults that one tool has a field for and accepts: not every `locale` suits every tool. */
export function defaultsFor(name: string, defaults?: Defaults | null): JsonObject {
  const tool = findTool(name)
  const entries = entriesOf(defaults)
    .filter(([field]) => own(tool?.input.fields, field))
    .map(([field, given]) => [field, fit(tool!, field, given).value])
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined))
}

/** Fills the fields that a repaired input leaves to its defaults, with a note for each. */
export function fillDefaults(input: JsonObject, tool: Tool, defaults: unknown): Note[] {
  const spec = tool.input
  const usable = new Map(
    Object.entries(defaultsFor(tool.name, defaults as Defaults)).filter(([name]) =>
      takesDefault(input, spec, name),
    ),
  )
  for (const { zone = '', zoneAlias = '', offset = '', longitude, latitude } of momentsOf(spec)) {
    // AE asks for a zone or an offset, never both, and the zone knows more.
    const [, ...surplus] = [zone, zoneAlias, offset].filter((name) => usable.has(name))
    const isHalf = longitude && latitude && usable.has(longitude) !== usable.has(latitude)
    for (const name of isHalf ? [...surplus, longitude, latitude] : surplus) usable.delete(name)
  }
  return [...usable].map(([path, value]) => {
    input[path] = value
    return { path, kind: 'default', message: `${path}: used the default ${quote(value)}` }
  })
}

/** Whether a call leaves a field to its default: it neither gives it nor says the same in another. */
export function takesDefault(input: JsonObject, spec: Field, name: string): boolean {
  const field = own(spec.fields, name)
  if (!field || !isBlank(input[name]) || (input[name] === null && field.nullable)) return false
  const isGiven = (other?: string): boolean =>
    other !== undefined && !isBlank(input[other]) && input[other] !== false
  return !alternativesTo(name, spec).some(isGiven) && !endsInOffset(input, spec, name)
}

/** The fields that rule a default out, as `record_id` does for `use_profile`. */
function alternativesTo(name: string, { rules = [], checks = [] }: Field): (string | undefined)[] {
  const groups: (string | undefined)[][][] = [
    ...rules.map(({ must }) =>
      must.kind === 'any' || must.kind === 'one' ? must.of.map(fieldsIn) : [],
    ),
    ...checks.map((check) => (check.kind === 'needs-one' ? check.fields.map((it) => [it]) : [])),
    ...momentsOf({ checks }).flatMap(({ zone, zoneAlias, offset, longitude, latitude }) => [
      [[zone], [zoneAlias], [offset]],
      // Half of one place and half of another is no place.
      [[longitude], [latitude]],
    ]),
  ]
  return groups
    .filter((choices) => choices.flat().includes(name))
    .flatMap((choices) => choices.filter((choice) => !choice.includes(name)).flat())
}

/** Whether this is a field for the zone of a string that states its own offset. */
function endsInOffset(input: JsonObject, spec: Field, name: string): boolean {
  return momentsOf(spec).some(({ text, zone, zoneAlias, offset }) => {
    const written = text && [zone, zoneAlias, offset].includes(name) && input[text]
    return typeof written === 'string' && readWritten(written)?.offset !== undefined
  })
}

/** Lists the defaults that no tool would use. Empty if there is none. */
export function checkDefaults(defaults: Defaults): Issue[] {
  const all: Tool[] = toolNames.map((name) => tools[name])
  return entriesOf(defaults).flatMap(([path, given]) => {
    const problems = all
      .filter((tool) => own(tool.input.fields, path))
      .map((tool) => fit(tool, path, given).problem)
    if (problems.includes(undefined)) return []
    if (problems[0]) return [{ path, message: problems[0] }]
    const suggestion = nearest(
      path,
      all.flatMap((tool) => Object.keys(tool.input.fields ?? {})),
    )
    const advice = suggestion ? `; the nearest is ${suggestion}` : ''
    return [{ path, message: `no tool has a top-level field ${quote(path)}${advice}` }]
  })
}

import {
  fieldsIn,
  isBlank,
  nearest,
  own,
  quote,
  type Field,
  type Issue,
  type JsonObject,
} from '@ae/contract'
import type * as z from 'zod'
import { findTool, toolNames, tools, type Tool } from '../catalogue.ts'
import { runChecks } from '../checks/run-checks.ts'
import { repair } from './repair.ts'

/** A user's standing values, by the name of a top-level field: `{ anxing_code: 'C5VUC' }`. */
export type Defaults = Readonly<Record<string, unknown>>

/** A standing value as a tool takes it, or why the tool cannot. */
function fit(tool: Tool, name: string, given: unknown): { value?: unknown; problem?: string } {
  const object = repair({ [name]: given }, tool.input, '', []) as JsonObject
  const value = object[name]
  const schema = (tool.schema as z.ZodObject).shape[name] as z.ZodType
  if (value === undefined || !schema.safeParse(value).success) {
    return { problem: `${name} must be ${tool.input.fields![name]!.expects}, not ${quote(given)}` }
  }
  const issue = runChecks(tool.input, object).find(({ path }) => path === name)
  return issue ? { problem: issue.message } : { value }
}

/** The standing values that one tool has a field for and accepts: not every `locale` suits every tool. */
export function defaultsFor(name: string, defaults: Defaults = {}): JsonObject {
  const tool = findTool(name)
  const entries = Object.entries(defaults)
    .filter(([field]) => own(tool?.input.fields, field))
    .map(([field, given]) => [field, fit(tool!, field, given).value])
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined))
}

/** Whether the call says in another field what this one would, as `record_id` does for `use_profile`. */
export function givesAlternative(
  input: JsonObject,
  { rules = [], checks = [] }: Field,
  name: string,
): boolean {
  const groups: (string | undefined)[][][] = [
    ...rules.map(({ must }) =>
      must.kind === 'any' || must.kind === 'one' ? must.of.map(fieldsIn) : [],
    ),
    ...checks.map((check) => {
      if (check.kind === 'needs-one') return check.fields.map((field) => [field])
      return check.kind === 'moment' ? [[check.zone], [check.zoneAlias], [check.offset]] : []
    }),
  ]
  return groups
    .filter((choices) => choices.flat().includes(name))
    .flatMap((choices) => choices.filter((choice) => !choice.includes(name)).flat())
    .some((field) => field && !isBlank(input[field]) && input[field] !== false)
}

/** Lists the standing values that no tool would use. Empty if there is none. */
export function checkDefaults(defaults: Defaults): Issue[] {
  const all: Tool[] = toolNames.map((name) => tools[name])
  return Object.entries(defaults).flatMap(([path, given]) => {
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

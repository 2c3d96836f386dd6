import { isObject, type JsonObject } from '@ae/contract'
import { checkInput, normalizeInput, type Tool } from '@ae/tools-sdk'
import { Refusal } from '../refusal.ts'
import { readBirth, WHEN } from './birth-cells.ts'
import { nothingGiven, readAssignments, type Given } from './given.ts'
import { nest } from './paths.ts'
import { PIECES } from './pieces.ts'

/** What `--set` gives to every row that lacks it. */
export interface Settings extends Given {
  /** Its top-level fields, and those that a zone, a sex or a place stands for. */
  defaults: JsonObject
  /** What goes without saying for this list.  No message calls it a default. */
  implied?: JsonObject
}

export const noSettings = (): Settings => ({ ...nothingGiven(), defaults: {} })

/** Reads `--set`, and refuses a mistake in it once rather than for each row. */
export function readSettings(tool: Tool, assignments: readonly string[]): Settings {
  const given = readAssignments(tool, assignments)
  const birthOf = (parts: Given['parts']): ReturnType<typeof readBirth> =>
    readBirth(tool, { ...nothingGiven(), parts }, nothingGiven())
  const where = [...given.parts].filter(([part]) => !WHEN.includes(part) && !(part in PIECES))
  const fields = nest(given.fields)
  const values = { ...birthOf(new Map(where)).input, ...fields }

  // The SDK leaves out a default that the tool cannot take.
  const taken = normalizeInput(tool.name, {}, { defaults: values }).input as JsonObject
  const isNested = (name: string): boolean =>
    typeof fields[name] === 'object' && tool.input.fields?.[name] !== undefined
  const mistaken = Object.keys(values).filter((name) => !(name in taken) && !isNested(name))
  const issues = [
    ...birthOf(given.parts).issues,
    ...mistaken.flatMap((name) => {
      const { input } = normalizeInput(tool.name, { [name]: values[name] })
      const own = checkInput(tool.name, isObject(input) ? { [name]: '', ...input } : input)
      return own.filter(({ path }) => path.split(/[.[]/)[0] === name)
    }),
  ]
  if (issues.length > 0) throw new Refusal(...issues.map(({ message }) => `--set: ${message}`))

  return {
    ...given,
    defaults: Object.fromEntries(Object.entries(values).filter(([name]) => !isNested(name))),
  }
}

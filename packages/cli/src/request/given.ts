import { own, quote } from '@ae/contract'
import type { Tool } from '@ae/tools-sdk'
import { Refusal } from '../refusal.ts'
import { topicOf } from './headings.ts'
import { meaningOf } from './meaning.ts'
import { givenTwice, stepsOf } from './paths.ts'
import { PIECES } from './pieces.ts'

/** What a row or a command line says, as it was written. */
export interface Given {
  /** By path. */
  fields: Map<string, string>
  /** Parts of a birth, and pieces of its date and time. */
  parts: Map<string, string>
  /** It has a place for a date or a time of birth, though that may be blank. */
  isBirth: boolean
  /** The heading of its date says so. */
  isGregorian?: boolean
}

export const nothingGiven = (): Given => ({ fields: new Map(), parts: new Map(), isBirth: false })

export const isDateOrTime = (part: string): boolean =>
  ['date', 'lunarDate', 'time'].includes(own(PIECES, part) ?? part)

/** Splits `name=value`. A Chinese keyboard types the sign as ＝. */
export function splitAssignment(assignment: string): [name: string, value: string] {
  const [, name, value] = /^([^=＝]*)[=＝](.*)$/s.exec(assignment.normalize()) ?? []
  if (name && stepsOf(name.trim()).length > 0) return [name.trim(), value!]
  const shown = quote(assignment)
  throw new Refusal({
    en: `Write ${shown} as field=value, in quotes if the value holds a space.`,
    zh: `请把 ${shown} 写成 字段=值；值里有空格时要加引号。`,
  })
}

/** Reads `name=value` arguments. A name that means nothing stays, for the SDK to name the nearest. */
export function readAssignments(tool: Tool, assignments: readonly string[]): Given {
  const given = nothingGiven()
  for (const [name, value] of assignments.map(splitAssignment)) {
    const meaning = meaningOf(tool, name)
    // One birth serves every tool, though not every tool asks for the sex.
    if (!meaning && tool.takesBirth && topicOf(name)) continue
    const values = meaning?.kind === 'part' ? given.parts : given.fields
    const key = meaning && meaning.kind !== 'client' ? meaning.name : name
    if (values.has(key)) throw givenTwice(key)
    values.set(key, value)
  }
  return { ...given, isBirth: [...given.parts.keys()].some(isDateOrTime) }
}

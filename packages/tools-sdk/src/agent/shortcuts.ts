// Where a refusal would have a model recall something, the way that needs no recall.
import { isBlank, joinPath, joinWords, type Issue } from '@ae/contract'
import { isBirth, momentsIn, scopesOf } from '../input/values/moment.ts'
import { nowInBeijing } from './conventions.ts'
import type { ToolCall } from './read-call.ts'

const LACKS: readonly unknown[] = ['missing', 'zone_unstated', 'place_unstated']

export interface NameWanted {
  /** The path of the field for the name. */
  place: string
  /** The paths of the missing coordinates and zone, which it would give. */
  gives: string[]
}

export function namesWanted({ tool, input }: ToolCall, problems: readonly Issue[]): NameWanted[] {
  const lacked = problems.filter(({ code }) => LACKS.includes(code)).map(({ path }) => path)
  return momentsIn(tool.input, input).flatMap(({ object, within, fields }) => {
    const { place, longitude, latitude, zone } = fields
    if (!place || !isBlank(object[place])) return []
    const gives = [longitude, latitude, zone]
      .flatMap((field) => (field ? joinPath(within, field) : []))
      .filter((path) => lacked.includes(path))
    return gives.length > 0 ? { place: joinPath(within, place), gives } : []
  })
}

export const askForName = ({ place, gives }: NameWanted): string =>
  `In place of ${joinWords(gives, 'and')}, give ${place}: the place's name as the user said it, asking them if need be. Never recall coordinates.`

/** A model cannot work out "next Wednesday" unless it is told what day it is. */
export function clockLines({ tool, input }: ToolCall, issues: readonly Issue[]): string[] {
  const births = momentsIn(tool.input, input)
    .filter(({ object, fields }) => isBirth(object, fields))
    .map(({ within, fields }) => joinPath(within, fields.text ?? ''))
  const dates = scopesOf(tool.input, input).flatMap(({ spec, within }) =>
    Object.entries(spec.fields!).flatMap(([name, it]) =>
      it.clock?.date ? joinPath(within, name) : [],
    ),
  )
  const isOfDate = issues.some(({ path }) => dates.includes(path) && !births.includes(path))
  return isOfDate ? [nowInBeijing(new Date())] : []
}

import { isObject, type Locale } from '@ae/contract'
import { findTool } from '../input/catalogue.ts'
import { notesOn } from '../input/facts/marks.ts'
import { birthsIn } from '../input/facts/summary.ts'
import { sizeProblem } from '../input/values/size-limit.ts'
import { localeOf } from '../messages/describe-problem.ts'
import type { ToolCall } from './read-call.ts'

/** A birth in parts, so that a host can show one line for a person whom several calls charted. */
export interface SentBirth {
  /** Equal for two births with the same calendar, date and clock time, however a tool spells them. */
  id: string
  /** Whose it is, where a call has several. */
  heading?: string
  /** `about` is `name`, `sex`, `time`, `zone`, `place`, or the name of a choice. */
  parts: { about: string; text: string }[]
}

const ABOUT: Partial<Record<string, string>> = {
  text: 'time',
  year: 'time',
  zoneAlias: 'zone',
  offset: 'zone',
  longitude: 'place',
}

/** The births that a call sends. Joined with ` · `, the parts are a line of `summarizeInput`. */
export function sentBirths(call: ToolCall, locale: Locale = 'en'): SentBirth[] {
  const { input } = call ?? {}
  const tool = findTool(call?.tool?.name)
  if (!tool || !isObject(input) || sizeProblem(input)) return []
  return birthsIn(tool.input, input, localeOf({ locale }), notesOn(tool.input, call.notes)).map(
    ({ heading, moment, facts }) => {
      const { date, time, isLunar, fields } = moment
      const calendar = isLunar ? (moment.given('leap') === true ? 'leap' : 'lunar') : 'solar'
      const roleOf = (path: string): string =>
        Object.entries(fields).find(([, field]) => field === path)?.[0] ?? path
      return {
        id: [calendar, date?.year, date?.month, date?.day, time?.hour, time?.minute].join('-'),
        ...(heading && { heading }),
        parts: facts.map(({ paths: [path = ''], phrase }) => ({
          about: ABOUT[roleOf(path)] ?? roleOf(path),
          text: phrase,
        })),
      }
    },
  )
}

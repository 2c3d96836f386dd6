import type { JsonObject } from '@ae/contract'
import {
  inspectInput,
  normalizeBirth,
  normalizeInput,
  type Fact,
  type Issue,
  type Locale,
  type Note,
  type Problem,
  type Tool,
  type ToolResult,
} from '@ae/tools-sdk'
import { birthCellsOf } from './birth-cells.ts'
import type { Given } from './given.ts'
import { nest, stepsOf } from './paths.ts'
import { withPlaces } from './places.ts'
import { clockFaults, contradictions, faultOf, faultsOf, type Fault } from './problems.ts'
import type { Settings } from './settings.ts'

/** What would be sent for a row or a command line. With a problem, it must not be. */
export interface Request {
  input: JsonObject
  notes: Note[]
  problems: Fault[]
  warnings: Problem[]
  facts: Fact[]
}

const OF_A_NAME: Problem['code'][] = ['unknown_place', 'ambiguous_place', 'place_too_wide']

export async function buildRequest(
  tool: Tool,
  given: Given,
  set: Settings,
  locale: Locale,
): Promise<Request> {
  const cells = birthCellsOf(tool, given, set)
  const birth =
    cells.length > 0 ? normalizeBirth(tool.name, cells) : { input: {}, notes: [], issues: [] }

  const inside = [...set.fields].filter(([path]) => isLentInside(path, given))
  const loose = { ...set.implied, ...birth.input, ...nest(new Map([...inside, ...given.fields])) }
  // The reader of the birth saw the cells, and knows whether a midnight was meant.
  const isNews = ({ path, problem }: Note): boolean =>
    problem?.code !== 'midnight' || !(path in birth.input)

  return withPlaces((findPlace) => {
    const { defaults, startedAt: clock } = set
    const normalized = normalizeInput(tool.name, loose, { defaults, findPlace, clock })
    const input = normalized.input as JsonObject
    const notes = [...birth.notes, ...normalized.notes.filter(isNews)]
    const { issues, warnings, facts } = inspectInput(tool.name, input, { locale, notes, findPlace })
    if (birth.issues.length > 0) {
      // Most of the rest follows from what could not be read. A place's name is a fault of its own.
      const unread = [...birth.issues, ...issues.filter(({ code }) => OF_A_NAME.includes(code))]
      return { input: {}, notes: [], problems: unread.map(faultOf), warnings: [], facts: [] }
    }
    const problems = [
      ...contradictions(birth.input, input, given),
      ...(clock ? clockFaults(input, notes) : []),
      ...faultsOf(tool, input, issues, given.isBirth || set.isBirth),
    ]
    // A list takes days, and keeps the moment that it was started with.
    const heard = warnings.filter(
      ({ code, message }, at) =>
        !(clock && code === 'stale_snapshot') &&
        warnings.findIndex((it) => it.message === message) === at,
    )
    return { input, notes, problems, warnings: heard, facts }
  })
}

/** `--set partner.timezone_id` is no top-level default. A row that gives `partner` whole keeps it. */
function isLentInside(path: string, { fields }: Given): boolean {
  const steps = stepsOf(path)
  return steps.length > 1 && !fields.has(String(steps[0]))
}

/** The SDK's warnings know the input alone. Ours add those of its repairs, in the user's language. */
export const withWarnings = (result: ToolResult, warnings: Issue[]): ToolResult =>
  warnings.length > 0 ? { ...result, warnings } : result

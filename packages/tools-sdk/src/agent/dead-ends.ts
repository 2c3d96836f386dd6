// Refusals that no model can mend: what the user must do, and what can be done meanwhile.
import { namedFields } from '@ae/contract'
import type { AncientEchoesError } from '../errors/error.ts'
import { tools, type Tool } from '../input/catalogue.ts'
import { HOW_TO_LIST, LIBRARY_FIELD } from './libraries.ts'
import type { Setup } from './setup.ts'

const SAVED_CHART = /(?:record_id|use_profile)$/
const BIRTH_TOOL = 'bazi.calculate_chart'

/** The fields that name a saved chart, and the objects and lists that hold them. */
function savedChartPaths({ input }: Tool): string[] {
  const paths = namedFields(input).flatMap(([path]) => (SAVED_CHART.test(path) ? path : []))
  return [...paths, ...paths.map((path) => path.split(/[.[]/)[0]!)]
}

/** `faulty` holds the paths that a refusal names, with `[]` for any item of a list. */
export function deadEndLines(
  error: AncientEchoesError,
  tool: Tool,
  faulty: ReadonlySet<string>,
  setup: Setup,
): string[] {
  const { advice } = setup
  // The service alone knows whether the account has such a chart.
  const isTurnedDown = tool.needsRecord && (error.status === 400 || error.status === 404)
  const lines: string[] = []
  if (isTurnedDown || savedChartPaths(tool).some((path) => faulty.has(path))) {
    lines.push(savedChartAdvice(tool, setup))
  }
  if (faulty.has('anxing_code')) {
    lines.push(
      `Only the user knows their anxing_code, which is in the settings of their Zi Wei app: ask for it. ${advice.setDefault('anxing_code')} Meanwhile you can offer a BaZi chart, which needs no code: ${howToChart(setup)}`,
    )
  }
  if (faulty.has(LIBRARY_FIELD)) lines.push(HOW_TO_LIST, advice.setDefault(LIBRARY_FIELD))
  return lines
}

function savedChartAdvice({ needsRecord }: Tool, setup: Setup): string {
  const meanwhile = needsRecord
    ? `Meanwhile, chart each birth by itself, and say that the result is not this tool's: ${howToChart(setup)}`
    : 'Meanwhile the cast works without a subject.'
  return `A birth cannot stand in for a saved chart, and no tool saves or lists one. The user must save the chart in their Ancient Echoes account and tell you its record id, or fill in their own profile there. ${meanwhile}`
}

function howToChart({ roster, advice }: Setup): string {
  const tool = tools[BIRTH_TOOL] as Tool
  const name = roster.nameOf(tool)
  return roster.usable.includes(tool)
    ? `${name} takes a birth.`
    : `${name} takes a birth, but is not registered. ${advice.enableTool}`
}

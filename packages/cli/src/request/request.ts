import { isBlank, quote, valueAt, type JsonObject } from '@ae/contract'
import {
  birthPartsOf,
  inspectInput,
  normalizeInput,
  type Fact,
  type Issue,
  type Locale,
  type Tool,
  type ToolResult,
} from '@ae/tools-sdk'
import type { Text } from '../refusal.ts'
import { CHINESE_NAMES } from '../wording.ts'
import { fieldsOfPart, readBirth } from './birth-cells.ts'
import type { Given } from './given.ts'
import { nest, stepsOf } from './paths.ts'
import type { Settings } from './settings.ts'

export interface Problem {
  message: Text
  /** The field, or the part of a birth, whose absence is the problem. */
  lacks?: string
}

/** What would be sent for a row or a command line. With a problem, it must not be. */
export interface Request {
  input: JsonObject
  problems: Problem[]
  warnings: Issue[]
  facts: Fact[]
}

export function buildRequest(tool: Tool, given: Given, set: Settings, locale: Locale): Request {
  const birth = readBirth(tool, given, set)
  if (birth.issues.length > 0) {
    const problems = birth.issues.map(({ message }) => ({ message }))
    return { input: {}, problems, warnings: [], facts: [] }
  }

  const inside = [...set.fields].filter(([path]) => isLentInside(path, given))
  const fields = nest(new Map([...inside, ...given.fields]))
  const normalized = normalizeInput(
    tool.name,
    { ...set.implied, ...birth.input, ...fields },
    { defaults: set.defaults },
  )
  const input = normalized.input as JsonObject
  const notes = [...birth.notes, ...normalized.notes]
  const { issues, warnings, facts } = inspectInput(tool.name, input, { locale, notes })

  const missing = given.isBirth || set.isBirth ? missingParts(tool, input) : []
  // With no date, the SDK cannot know that it is a birth, and would ask what else it is.
  const others = missing.includes('date')
    ? []
    : issues.filter(({ path }) => !missing.some((part) => fieldsOfPart(tool, part).includes(path)))
  const problems = [
    ...contradictions(birth.input, input, given),
    ...missing.map((part) => ({
      lacks: part,
      message: { en: `the birth has no ${part}`, zh: `缺少${CHINESE_NAMES[part]}` },
    })),
    ...others.map(({ path, message }) => ({
      message,
      ...(isBlank(valueAt(input, stepsOf(path))) && { lacks: path }),
    })),
  ]
  return { input, problems, warnings, facts }
}

/** `--set partner.timezone_id` is no top-level default. A row that gives `partner` whole keeps it. */
function isLentInside(path: string, { fields }: Given): boolean {
  const steps = stepsOf(path)
  return steps.length > 1 && !fields.has(String(steps[0]))
}

function missingParts(tool: Tool, input: JsonObject): string[] {
  const [calendar] = fieldsOfPart(tool, 'calendar')
  return birthPartsOf(tool.name)
    .filter(({ required }) => required)
    .filter(({ fields }) => fields.every((field) => field === calendar || isBlank(input[field])))
    .map(({ part }) => part)
}

/** Where a row gives a value both as a field and as a part of the birth, they must agree. */
function contradictions(fromBirth: JsonObject, input: JsonObject, { fields }: Given): Problem[] {
  return Object.entries(fromBirth)
    .filter(
      ([name, value]) => fields.has(name) && input[name] !== undefined && input[name] !== value,
    )
    .map(([name, value]) => {
      const [one, other] = [quote(fields.get(name)), quote(value)]
      return {
        message: {
          en: `${name} is ${one}, but the birth as written makes it ${other}`,
          zh: `${name} 是 ${one}，但按所写的出生信息应为 ${other}`,
        },
      }
    })
}

/** The SDK's warnings know the input alone. Ours add those of its repairs, in the user's language. */
export const withWarnings = (result: ToolResult, warnings: Issue[]): ToolResult =>
  warnings.length > 0 ? { ...result, warnings } : result

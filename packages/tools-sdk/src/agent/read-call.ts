import {
  isBlank,
  isObject,
  oneLine,
  parseJson,
  quote,
  type JsonObject,
  type Locale,
} from '@ae/contract'
import { invalidArgument } from '../errors/error.ts'
import { toolkitProblem, type ToolkitProblem } from '../errors/toolkit-problem.ts'
import type { Tool } from '../input/catalogue.ts'
import { inspectInput, type Inspection } from '../input/inspect-input.ts'
import { sizeProblem } from '../input/values/size-limit.ts'
import { normalizeInput } from '../input/normalize-input.ts'
import type { Note } from '../input/fields/notes.ts'
import type { FindPlace } from '../input/values/place.ts'
import { asksForLibraries } from './libraries.ts'
import { allTools, noSuchTool } from './roster.ts'
import type { Setup } from './setup.ts'
import { brokenJson, fromStrict } from './strict.ts'

/** What a model's call would send. */
export interface ToolCall {
  tool: Tool
  /** Repaired, and with the defaults, but not yet checked. */
  input: Record<string, unknown>
  notes: Note[]
  /** `dataset_key` is "?", so the call lists the libraries and the input is not sent. */
  listsLibraries: boolean
  /** The moment that "today" and "now" stood for. */
  readAt?: Date
}

export function inspectCall(
  { tool, input, notes }: ToolCall,
  findPlace: FindPlace | undefined,
  locale?: Locale,
): Inspection {
  const options = { notes, locale, findPlace }
  return inspectInput(tool.name, input, options)
}

/** The value of arguments that may be JSON text. Some models encode them twice. */
export function parseArguments(args: unknown, path = ''): unknown {
  if (isBlank(args)) return {}
  if (typeof args !== 'string') return args
  const parsed = parseJson(args.trim())
  if (parsed === undefined) throw invalidArgument('arguments', [brokenJson(path)])
  return (typeof parsed === 'string' ? parseJson(parsed) : undefined) ?? parsed ?? {}
}

/** Finds the tool and its input in whatever a model wrote, or throws `invalid_argument`. */
export function readCall(
  name: unknown,
  args: unknown,
  setup: Setup,
  clock: Date,
  findPlace: FindPlace | undefined = setup.places?.find,
): ToolCall {
  const { roster, strict, defaults } = setup
  const named = roster.find(name)
  if (!named || named === 'guide') throw noSuchTool(name, roster.names)

  const given = objectOf(args, '')
  const [tool, loose] =
    named === 'call'
      ? unwrapOnDemand(given, setup)
      : [named, strict ? plainInput(named, given) : given]
  const options = { defaults: defaults.inForce, findPlace, clock }
  const normalized = normalizeInput(tool.name, loose, options)
  const input = normalized.input as JsonObject
  const listsLibraries = asksForLibraries(tool, input)
  return { tool, input, notes: normalized.notes, listsLibraries, readAt: clock }
}

function objectOf(args: unknown, path: string): JsonObject {
  const value = parseArguments(args, path)
  if (isObject(value)) return value
  const params = { field: path, value: quote(value) }
  throw invalidArgument('arguments', [toolkitProblem('arguments_not_an_object', path, params)])
}

function unwrapOnDemand(given: JsonObject, { roster }: Setup): [Tool, JsonObject] {
  const { tool: name, arguments: inner, ...strays } = given
  const tool = roster.find(name)
  if (typeof tool !== 'object') throw noSuchTool(name, roster.namesOf(allTools))
  if (isBlank(inner)) return [tool, strays]

  const misplaced = oneLine(Object.keys(strays).join(', '), 200)
  if (!misplaced) return [tool, objectOf(inner, 'arguments')]
  throw invalidArgument('arguments', [
    toolkitProblem('misplaced_arguments', '', { names: misplaced }),
  ])
}

function plainInput(tool: Tool, given: JsonObject): JsonObject {
  if (sizeProblem(given)) return given
  const issues: ToolkitProblem[] = []
  const input = fromStrict(given, tool.input, issues)
  if (issues.length > 0) throw invalidArgument(`input for ${tool.name}`, issues)
  return input
}

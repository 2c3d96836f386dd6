import {
  isBlank,
  isObject,
  joinPath,
  oneLine,
  parseJson,
  quote,
  type JsonObject,
  type Locale,
  type ToolResult,
} from '@ae/contract'
import { invalidArgument } from '../errors/error.ts'
import { toolkitProblem, type ToolkitProblem } from '../errors/toolkit-problem.ts'
import type { Tool } from '../input/catalogue.ts'
import { inspectInput, type Inspection } from '../input/inspect-input.ts'
import { scopesOf } from '../input/values/moment.ts'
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

const CLOCK_FORGOTTEN =
  'the clock was read when this call was made, and what it said is not known now'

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

/** The call that a result came from. Where its time is forgotten, so is all that the clock gave. */
export function readAgain(
  name: unknown,
  args: unknown,
  result: ToolResult,
  setup: Setup,
): ToolCall {
  const readAt = setup.moments.of(result)
  if (readAt) return readCall(name, args, setup, readAt)

  const { readAt: _, ...call } = readCall(name, args, setup, new Date())
  const fromClock = call.notes.filter(({ derived }) => derived === 'clock').map(({ path }) => path)
  for (const { object, within } of scopesOf(call.tool.input, call.input))
    for (const field in object)
      if (fromClock.includes(joinPath(within, field))) delete object[field]
  const notes = call.notes.filter(
    ({ path, problem }) => !fromClock.includes(path) && problem?.code !== 'stale_snapshot',
  )
  if (fromClock.length > 0) notes.push({ path: '', kind: 'word', message: CLOCK_FORGOTTEN })
  return { ...call, notes }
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

import { isObject, type Locale, type ToolResult } from '@ae/contract'
import { invalidArgument, type AncientEchoesError } from '../errors/error.ts'
import { toolkitProblem, wrongArgument } from '../errors/toolkit-problem.ts'
import type { Inspection } from '../input/inspect-input.ts'
import type { Defaults } from '../input/defaults.ts'
import type { Problem } from '../messages/describe-problem.ts'
import { definitionsOf, type ToolDefinition } from './definitions.ts'
import { asOurError } from './format-error.ts'
import { guideText, instructionsOf } from './guide.ts'
import type { ToolkitOptions } from './options.ts'
import { inspectCall, readAgain, readCall, type ToolCall } from './read-call.ts'
import { failureText } from './refusal.ts'
import { resultText, savedResultText, type SaveWhole } from './result-text.ts'
import { send } from './send.ts'
import { setupOf, type Setup } from './setup.ts'

export interface RunOptions {
  /** Ends the call at once, which then rejects with the signal's reason. */
  signal?: AbortSignal
  /** Keeps the whole of a result that had to be shortened, where the model can read it. */
  saveWhole?: SaveWhole
}

export interface RunOutcome {
  isError: boolean
  /** What to give the model, whether the call worked or not. */
  text: string
  /** The whole result of a call that reached AE. The guide has none. */
  result?: ToolResult
  /** The failure that `text` explains. */
  error?: AncientEchoesError
  /** What was sent or refused. The guide has none, nor has a call that cannot be read. */
  call?: ToolCall
}

export interface Toolkit {
  /** The guide first, and then the selected tools. None of them changes anything at AE. */
  readonly definitions: ToolDefinition[]
  readonly guideName: string
  /** The guide's rules, for a system prompt or an MCP server's `instructions`. */
  readonly instructions: string
  /** The defaults in force: those given, without the mistaken ones. */
  readonly defaults: Defaults
  /** The mistakes in the defaults, each with its fix. Show them to the user. */
  readonly defaultsIssues: Problem[]
  /**
   * Answers a model's call, whatever it wrote. `args` is an object or JSON text. It rejects only
   * when `signal` aborts.
   */
  run(name: string, args?: unknown, options?: RunOptions): Promise<RunOutcome>
  /** A definition's name in words, for a person. */
  titleOf(name: string, locale?: Locale): string | undefined
  /**
   * What `run` would send now, or what it did send, given its result or its time. Undefined for the
   * guide, and for a call that cannot be read.
   */
  read(name: string, args?: unknown, when?: ToolResult | Date): ToolCall | undefined
  /** Before `read`, for a call that this toolkit did not run: loads `findPlace` if it names a place. */
  prepare(name: string, args?: unknown): Promise<void>
  /** A call's problems, warnings and receipt, with this toolkit's places. */
  inspect(call: ToolCall, locale?: Locale): Inspection
  /** The text that `run` gives for a result, for a host that stores results and renders them later. */
  render(name: string, args: unknown, result: ToolResult): string
}

/**
 * Gives a model the tools: their definitions and a guide, and one function that repairs, checks
 * and runs a call, and words its outcome.
 *
 * @example
 * const kit = createToolkit({ client: new AncientEchoes() })
 * const { text } = await kit.run('almanac_get_day', '{"date": "2027/5/9"}')
 */
export function createToolkit(options: ToolkitOptions): Toolkit {
  const setup = setupOf(options)
  return {
    definitions: definitionsOf(setup),
    guideName: setup.roster.guideName,
    instructions: instructionsOf(setup),
    defaults: setup.defaults.inForce,
    defaultsIssues: setup.defaults.mistakes,
    run: (name, args, options) => run(name, args, options ?? {}, setup),
    titleOf: (name, locale) => setup.roster.titleOf(name)?.[locale === 'zh' ? 'zh' : 'en'],
    read(name, args, when) {
      try {
        return !when || when instanceof Date
          ? readCall(name, args, setup, when ?? new Date())
          : readAgain(name, args, when, setup)
      } catch {
        return undefined
      }
    },
    prepare: (name, args) => loadPlacesFor(name, args, setup, new Date()).catch(() => {}),
    inspect(call, locale) {
      if (isObject(call?.tool)) return inspectCall(call, setup.places?.find, locale)
      throw wrongArgument('call', 'call')
    },
    render: (name, args, result) => resultText(readAgain(name, args, result, setup), result, setup),
  }
}

async function run(
  name: string,
  args: unknown,
  { signal, saveWhole }: RunOptions,
  setup: Setup,
): Promise<RunOutcome> {
  let call: ToolCall | undefined
  try {
    if (signal?.aborted) throw signal.reason
    if (setup.roster.find(name) === 'guide') return { isError: false, text: guideText(args, setup) }
    const now = new Date()
    await loadPlacesFor(name, args, setup, now)
    const read = readCall(name, args, setup, now)
    assertRegistered(read, setup)
    call = read
    const result = await send(call, signal, setup)
    setup.moments.keep(result, now)
    const text = saveWhole
      ? await savedResultText(call, result, setup, saveWhole)
      : resultText(call, result, setup)
    return { isError: false, text, result, call }
  } catch (thrown) {
    if (signal?.aborted) throw signal.reason
    const error = asOurError(thrown)
    return { isError: true, text: failureText(error, call, setup), error, ...(call && { call }) }
  }
}

async function loadPlacesFor(name: string, args: unknown, setup: Setup, now: Date): Promise<void> {
  await setup.places?.loadFor((find) => inspectCall(readCall(name, args, setup, now, find), find))
}

function assertRegistered({ tool }: ToolCall, { roster, advice }: Setup): void {
  if (roster.usable.includes(tool)) return
  const params = { name: roster.nameOf(tool), title: tool.title }
  const problem = toolkitProblem('tool_not_registered', 'tool', params)
  // The host's advice is written for a model, so it is no part of the problem's data.
  throw invalidArgument('tool', [
    { ...problem, message: `${problem.message}. ${advice.enableTool}` },
  ])
}

import {
  AncientEchoesError,
  defineForModel,
  describeTool,
  formatError,
  formatResult,
  normalizeInput,
  type Tool,
  type ToolResult,
} from '@ae/tools-sdk'
import type { ToolDefinition, ToolOutputDefinition } from '@deepseek-ai/dsh-tools'
import { readArguments } from './arguments.ts'
import type { Caller } from './caller.ts'
import type { Config } from './config.ts'
import { howToSetKey } from './credentials.ts'
import { allTools, CALL, findNamed, GUIDE, unknownTool } from './selection.ts'

const RESULT_SCHEMA: ToolOutputDefinition['schema'] = {
  type: 'object',
  properties: {
    api_version: { type: 'string' },
    request_id: { type: 'string' },
    calculation: {
      type: 'object',
      properties: { capability: { type: 'string' }, version: { type: 'string' } },
      additionalProperties: true,
    },
    data: {},
  },
  required: ['api_version', 'request_id', 'calculation', 'data'],
  additionalProperties: false,
}

/** Finds, in a call's raw arguments, the AE tool and its input. */
type Route = (args: unknown) => { tool: Tool; loose: unknown }

export function directTool(tool: Tool, caller: Caller, config: Config): ToolDefinition {
  const { description, jsonSchema } = defineForModel(tool.name, config)
  return {
    name: config.toolPrefix + tool.flatName,
    description,
    parameters: jsonSchema,
    ...behaviour((loose) => ({ tool, loose }), caller, config),
  }
}

export function onDemandTool(caller: Caller, config: Config): ToolDefinition {
  const { toolPrefix } = config
  const route: Route = (args) => {
    const { tool: name, arguments: loose, ...strays } = readArguments(args)
    const tool = findNamed(name, toolPrefix)
    if (!tool) throw unknownTool(name, toolPrefix)
    if (loose === undefined) return { tool, loose: strays }
    const misplaced = Object.keys(strays).join(', ').slice(0, 200)
    if (misplaced)
      throw new Error(`invalid_argument: Put ${misplaced} inside arguments. Nothing was sent.`)
    return { tool, loose }
  }
  return {
    name: toolPrefix + CALL,
    description: `Call an Ancient Echoes tool: BaZi (八字), Zi Wei (紫微), almanac (黄历), date selection (择日), divination, astrology, search of the classics. First get its fields from ${toolPrefix}${GUIDE}.`,
    parameters: {
      type: 'object',
      properties: {
        tool: { type: 'string', enum: allTools.map(({ flatName }) => toolPrefix + flatName) },
        arguments: { type: 'object', additionalProperties: true },
      },
      required: ['tool', 'arguments'],
      additionalProperties: false,
    },
    ...behaviour(route, caller, config),
  }
}

/** The one path of every call, direct or on demand. */
function behaviour(
  route: Route,
  caller: Caller,
  config: Config,
): Pick<ToolDefinition, 'execute' | 'output' | 'isConcurrencySafe'> {
  return {
    isConcurrencySafe: () => true,

    async execute(args, { signal }) {
      const { tool, loose } = route(args)
      const { input } = normalizeInput(tool.name, loose, config)
      try {
        const result = await caller(signal, (client, signal) =>
          client.call(tool.name, input, { signal }),
        )
        // dsh refuses -0, which an angle can be. Written as JSON, it is 0.
        return JSON.parse(JSON.stringify(result))
      } catch (error) {
        throw error instanceof AncientEchoesError
          ? new Error(messageFor(error, tool, config), { cause: error })
          : error
      }
    },

    output: {
      schema: RESULT_SCHEMA,
      // The notes are worked out again, because this must be pure: it also runs on replay.
      render(args, value) {
        const { tool, loose } = route(args)
        const { notes } = normalizeInput(tool.name, loose, config)
        const text = formatResult(tool.name, value as unknown as ToolResult, {
          notes,
          maxChars: config.maxResultChars,
        })
        return [{ type: 'text', text }]
      },
    },
  }
}

/** The model sees only the message, so all that it needs for its next try goes there. */
function messageFor(error: AncientEchoesError, tool: Tool, config: Config): string {
  if (error.status === 401) return `${formatError(error)}\n${howToSetKey(config)}`
  if (error.issues && config.tools === 'on-demand') {
    return `${formatError(error)}\n\n${describeTool(tool.name, config)}`
  }
  return formatError(error, { tool: tool.name })
}

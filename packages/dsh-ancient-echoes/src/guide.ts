import { describeConventions, describeTool, type Tool } from '@ae/tools-sdk'
import type { ToolDefinition } from '@deepseek-ai/dsh-tools'
import { readArguments } from './arguments.ts'
import type { Config } from './config.ts'
import { allTools, CALL, findNamed, GUIDE, selectTools, unknownTool } from './selection.ts'

const HOW_TO_ENABLE =
  'The user can add a name to `tools` in the dsh-ancient-echoes entry of $DSH_HOME/profiles/<profile>/cordis.patch.yml, or set `tools` there to all or on-demand.'

export function guideTool(config: Config): ToolDefinition {
  return {
    name: config.toolPrefix + GUIDE,
    description:
      "Read before using Ancient Echoes (Chinese metaphysics) tools: conventions, errors, and the date and time now. With tool: that tool's fields, ranges and example. Uses no quota.",
    parameters: {
      type: 'object',
      properties: { tool: { type: 'string' } },
      additionalProperties: false,
    },
    isConcurrencySafe: () => true,
    async execute(args) {
      const { tool: name } = readArguments(args)
      if (String(name ?? '').trim() === '') return overview(config)
      const tool = findNamed(name, config.toolPrefix)
      if (tool) return page(tool, config)
      if ([GUIDE, CALL].some((own) => String(name).endsWith(own))) return overview(config)
      throw unknownTool(name, config.toolPrefix)
    },
    output: {
      schema: { type: 'string' },
      render: (_, text) => [{ type: 'text', text: String(text) }],
    },
  }
}

const usableTools = ({ tools }: Config): Tool[] =>
  tools === 'on-demand' ? allTools : selectTools(tools)

function overview(config: Config): string {
  const { toolPrefix, defaults } = config
  const nameOf = ({ flatName }: Tool): string => toolPrefix + flatName
  const usable = usableTools(config)
  const others = allTools.filter((tool) => !usable.includes(tool))
  const line = (tool: Tool): string =>
    `- ${nameOf(tool)}: ${tool.summary}${tool.billed ? ' Billed per call.' : ''}`
  const howToCall =
    config.tools === 'on-demand' ? `Call it through ${toolPrefix}${CALL}` : 'Call it'

  return [
    '# Ancient Echoes',
    describeConventions(),
    `## Workflow
1. Pick a tool. ${toolPrefix}${GUIDE} with {"tool": "<name>"} gives its fields, rules and example.
2. Ask the user for whatever is missing, all at once.
3. ${howToCall}. A refusal lists every problem: fix them all, and do not repeat a call unchanged.
4. Explain the result, and pass on any note.`,
    ['## Tools', ...usable.map(line)].join('\n'),
    others.length > 0 && `Not registered: ${others.map(nameOf).join(', ')}. ${HOW_TO_ENABLE}`,
    `These need a chart saved in the user's Ancient Echoes account (record_id) or their profile (use_profile), and no tool lists or creates one: ${allTools
      .filter((tool) => tool.needsRecord)
      .map(nameOf)
      .join(', ')}.`,
    'The user can list the libraries for dataset_key by typing "/ancient-echoes datasets".',
    Object.keys(defaults).length > 0 &&
      `The user's standing values fill these fields when you leave them out: ${JSON.stringify(defaults)}`,
  ]
    .filter(Boolean)
    .join('\n\n')
}

function page(tool: Tool, config: Config): string {
  const name = config.toolPrefix + tool.flatName
  return [
    `# ${name}`,
    config.tools === 'on-demand' &&
      `Call ${config.toolPrefix}${CALL} with {"tool": "${name}", "arguments": {…}}.`,
    !usableTools(config).includes(tool) && `This tool is not registered. ${HOW_TO_ENABLE}`,
    describeTool(tool.name, config),
  ]
    .filter(Boolean)
    .join('\n')
}

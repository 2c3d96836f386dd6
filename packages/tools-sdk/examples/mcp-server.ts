// Serves the catalogue over MCP on stdio, with the checks and repairs of the SDK. If you need
// neither, AE hosts the same tools at <baseUrl>/api/v1/mcp.
import {
  AncientEchoes,
  AncientEchoesError,
  API_VERSION,
  findTool,
  formatError,
  formatResult,
  normalizeInput,
  tools,
} from '@ae/tools-sdk'
import { Server } from '@modelcontextprotocol/sdk/server/index.js'
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js'
import { CallToolRequestSchema, ListToolsRequestSchema } from '@modelcontextprotocol/sdk/types.js'

const ae = new AncientEchoes({ timeoutIncludesQueue: true })
const server = new Server(
  { name: 'ancient-echoes', version: API_VERSION },
  { capabilities: { tools: {} } },
)

server.setRequestHandler(ListToolsRequestSchema, () => ({
  tools: Object.values(tools).map(({ flatName, description, jsonSchema }) => ({
    name: flatName,
    description,
    inputSchema: jsonSchema,
    annotations: { readOnlyHint: true },
  })),
}))

server.setRequestHandler(CallToolRequestSchema, async ({ params }, { signal }) => {
  const tool: string = findTool(params.name)?.name ?? params.name
  const { input, notes } = normalizeInput(tool, params.arguments)
  try {
    const result = await ae.call(tool, input, { signal })
    return {
      content: [{ type: 'text', text: formatResult(tool, result, { notes, maxChars: 60_000 }) }],
    }
  } catch (error) {
    if (!(error instanceof AncientEchoesError)) throw error
    return { isError: true, content: [{ type: 'text', text: formatError(error, { tool }) }] }
  }
})

await server.connect(new StdioServerTransport())

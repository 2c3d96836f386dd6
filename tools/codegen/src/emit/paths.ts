import { namesOf } from '../model/names.ts'
import type { ToolModel } from '../model/types.ts'

const json = (schema: object): object => ({ content: { 'application/json': { schema } } })

// A gateway can send anything, so the transport trusts no type of an answer.
const responses = { 200: { description: 'An answer, not yet read.', ...json({}) } }

/** The `paths` that type openapi-fetch: each tool, and the list that AE's document leaves out. */
export function openApiPaths(tools: readonly ToolModel[]): object {
  const toolPaths = tools.map(({ name }) => {
    const input = { $ref: `#/components/schemas/${namesOf(name).type}Input` }
    return [
      `/tools/${name}`,
      { post: { requestBody: { required: true, ...json(input) }, responses } },
    ]
  })
  return { ...Object.fromEntries(toolPaths), '/rag/datasets': { get: { responses } } }
}

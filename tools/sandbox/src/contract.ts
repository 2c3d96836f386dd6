import { readFileSync } from 'node:fs'
import { Ajv2020, type ValidateFunction } from 'ajv/dist/2020.js'
import formats from 'ajv-formats'

export interface OpenApiDocument {
  info: { version: string }
  paths: Record<string, { post?: { requestBody?: { $ref?: string } } }>
}

export const readSnapshot = (): OpenApiDocument =>
  JSON.parse(readFileSync(new URL('../../../openapi/ae-tools.json', import.meta.url), 'utf8'))

/** Gives a tool's complaints about an input, or undefined when there is no such tool. */
export type Judge = (tool: string, input: unknown) => string[] | undefined

/** Judges inputs with Ajv, straight from the document: it shares no code with the SDK's checks. */
export function createJudge(document: OpenApiDocument = readSnapshot()): Judge {
  const ajv = new Ajv2020({ strict: false, allErrors: true, code: { optimize: false } })
  formats.default(ajv)
  ajv.addSchema(document, 'ae')

  return (tool, input) => {
    const operation = document.paths[`/tools/${tool}`]?.post
    if (!operation) return undefined
    if (!operation.requestBody) return []
    const body = operation.requestBody.$ref ?? `#/paths/~1tools~1${tool}/post/requestBody`
    const validate = ajv.getSchema(`ae${body}/content/application~1json/schema`) as ValidateFunction
    if (validate(input)) return []
    return (validate.errors ?? []).map((error) => `input${error.instancePath} ${error.message}`)
  }
}

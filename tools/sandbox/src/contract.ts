import { readFileSync } from 'node:fs'
import { Ajv2020, type AnySchema, type ValidateFunction } from 'ajv/dist/2020.js'
import formats from 'ajv-formats'
import { RE2JS } from 're2js'
import { requestSchemaOf } from './request-schema.ts'

export interface OpenApiDocument {
  info: { version: string }
  paths: Record<string, { post?: { requestBody?: { $ref?: string } } }>
}

export const readSnapshot = (): OpenApiDocument =>
  JSON.parse(readFileSync(new URL('../../../openapi/ae-tools.json', import.meta.url), 'utf8'))

/** Gives a tool's complaints about an input, or undefined when there is no such tool. */
export type Judge = (tool: string, input: unknown) => string[] | undefined

/** A pattern that JavaScript cannot compile is taken to be Go's, and runs on a port of Go's engine. */
function compilePattern(pattern: string, flags: string): { test(text: string): boolean } {
  try {
    return RegExp(pattern, flags)
  } catch {
    const go = RE2JS.compile(pattern)
    // Ajv tells patterns apart by their text.
    return Object.assign({ toString: () => pattern }, { test: (text: string) => go.test(text) })
  }
}

/** Judges inputs with Ajv, straight from the document: it shares no code with the SDK's checks. */
export function createJudge(document: OpenApiDocument = readSnapshot()): Judge {
  const ajv = new Ajv2020({
    strict: false,
    logger: false,
    validateSchema: false,
    allErrors: true,
    // Else 0.3 is no multiple of 0.1.
    multipleOfPrecision: 9,
    code: { optimize: false, regExp: Object.assign(compilePattern, { code: 'compilePattern' }) },
  })
  formats.default(ajv)
  const validators = new Map<string, ValidateFunction>()

  return (tool, input) => {
    const operation = document.paths[`/tools/${tool}`]?.post
    if (!operation) return undefined
    const validate =
      validators.get(tool) ??
      ajv.compile((requestSchemaOf(operation.requestBody, document) ?? true) as AnySchema)
    validators.set(tool, validate)
    if (validate(input)) return []
    return (validate.errors ?? []).map((error) => `input${error.instancePath} ${error.message}`)
  }
}

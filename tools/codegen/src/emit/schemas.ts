import type { Field } from '@ae/contract'
import { STRING_FORMATS } from '../model/formats.ts'
import type { Model } from '../model/types.ts'
import { literal, regex } from './text.ts'

export function emitSchemas({ tools }: Model): string {
  const entries = tools.map(({ name, input }) => {
    const schema = zodOf(input, 'input')
    return `${literal(name)}: (${schema.includes('rulesOf(input') ? 'input' : ''}) => ${schema},`
  })
  return `import { rulesOf, type Field } from '@ae/contract'
    import * as z from 'zod'
    import type { ToolName } from './tool-types.ts'

    /** Functions, so that importing the SDK builds no schema. Each takes its tool's input spec. */
    export const schemas: Record<ToolName, (input: Field) => z.ZodType> = {
      ${entries.join('\n\n')}
    }`
}

const ZOD_LIMITS = {
  minimum: 'gte',
  maximum: 'lte',
  exclusiveMinimum: 'gt',
  exclusiveMaximum: 'lt',
  minLength: 'min',
  maxLength: 'max',
  minItems: 'min',
  maxItems: 'max',
} as const

/** `spec` is how the generated code reaches this field's spec: `input, 'partner'`. */
function zodOf(field: Field, spec: string): string {
  const calls = Object.entries(ZOD_LIMITS).flatMap(([limit, method]) => {
    const bound = field[limit as keyof typeof ZOD_LIMITS]
    return bound === undefined ? [] : [`.${method}(${bound})`]
  })
  if (field.pattern !== undefined) calls.push(`.regex(${regex(field.pattern)})`)
  if (field.notPattern !== undefined)
    calls.push(`.refine((text) => !${regex(field.notPattern)}.test(text))`)
  if (field.rules) calls.push(`.check(rulesOf(${spec}))`)

  let schema = baseOf(field, spec) + calls.join('')
  if (field.values) {
    const choices = `z.literal(${literal(field.values)})`
    schema = calls.length > 0 || field.format ? `${schema}.pipe(${choices})` : choices
  }
  return field.nullable ? `${schema}.nullable()` : schema
}

function baseOf(field: Field, spec: string): string {
  switch (field.type) {
    case 'string':
      return STRING_FORMATS.get(field.format ?? '') ?? 'z.string()'
    case 'integer': {
      // z.int() also refuses whole numbers past 2^53, which JSON Schema allows.
      const isBounded = Number.isSafeInteger(field.minimum) && Number.isSafeInteger(field.maximum)
      return isBounded ? 'z.int()' : 'z.number().refine(Number.isInteger)'
    }
    case 'array':
      return `z.array(${zodOf(field.items!, spec)})`
    case 'object': {
      const members = Object.entries(field.fields ?? {}).map(
        ([name, it]) =>
          `${literal(name)}: ${zodOf(it, `${spec}, ${literal(name)}`)}${it.required ? '' : '.optional()'},`,
      )
      return `z.${field.open ? 'looseObject' : 'strictObject'}({\n${members.join('\n')}})`
    }
    default:
      return `z.${field.type}()`
  }
}

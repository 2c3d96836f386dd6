import type { Field } from '@ae/contract'
import type { Model } from '../model/types.ts'
import { literal, regex } from './text.ts'

export function emitSchemas({ tools }: Model): string {
  const imports = new Set<string>()
  const entries = tools.map(({ name, input }) => {
    const used = new Set<string>()
    const schema = zodOf(input, 'input', (helper) => {
      used.add(helper)
      return helper
    })
    for (const helper of used) imports.add(helper)
    const readsSpec = ['namesFit', 'rulesOf', 'sizeFits', 'unionOf'].some((helper) =>
      used.has(helper),
    )
    return `${literal(name)}: (${readsSpec ? 'input' : ''}) => ${schema},`
  })
  return `import { ${[...[...imports].sort(), 'type Field'].join(', ')} } from '@ae/contract'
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

/** Gives the name of one of the contract's helpers, and has it imported. */
type Use = (
  helper: 'formats' | 'namesFit' | 'noRepeats' | 'rulesOf' | 'sizeFits' | 'unionOf',
) => string

/** `spec` is how the generated code reaches this field's spec: `input.fields!['partner']!`. */
function zodOf(field: Field, spec: string, use: Use): string {
  if (field.anyType) return 'z.unknown().nonoptional()'
  const schema = field.either ? zodOfUnion(field.either, spec, use) : zodOfForm(field, spec, use)
  return field.nullable ? `${schema}.nullable()` : schema
}

function zodOfUnion(forms: Field[], spec: string, use: Use): string {
  const schemas = forms.map((form, index) => zodOf(form, `${spec}.either![${index}]!`, use))
  return `${use('unionOf')}(${spec}, [${schemas.join(', ')}])`
}

function zodOfForm(field: Field, spec: string, use: Use): string {
  const { multipleOf, format, pattern, notPattern, keys, minProperties, maxProperties } = field
  const bounds = Object.entries(ZOD_LIMITS).map(([limit, method]) => {
    const bound = field[limit as keyof typeof ZOD_LIMITS]
    return bound !== undefined && `.${method}(${bound})`
  })
  const calls = [
    ...bounds,
    multipleOf && zodOfStep(multipleOf),
    format && `.refine(${use('formats')}[${literal(format)}])`,
    pattern !== undefined && `.regex(${regex(pattern)})`,
    notPattern !== undefined && `.refine((text) => !${regex(notPattern)}.test(text))`,
    field.uniqueItems && `.check(${use('noRepeats')}())`,
    (minProperties ?? maxProperties) !== undefined && `.check(${use('sizeFits')}(${spec}))`,
    keys && `.check(${use('namesFit')}(${spec}.keys!, ${zodOf(keys, `${spec}.keys!`, use)}))`,
    field.rules && `.check(${use('rulesOf')}(${spec}))`,
  ].filter(Boolean)

  const schema = baseOf(field, spec, use) + calls.join('')
  if (!field.values) return schema
  const choices = `z.literal(${literal(field.values)})`
  return calls.length > 0 ? `${schema}.pipe(${choices})` : choices
}

// zod allows for rounding, which 0.1 needs, but which lets any large number pass for a multiple of 5.
const zodOfStep = (step: number): string =>
  Number.isInteger(step) ? `.refine((number) => number % ${step} === 0)` : `.multipleOf(${step})`

function baseOf(field: Field, spec: string, use: Use): string {
  switch (field.type) {
    case 'integer': {
      // z.int() also refuses whole numbers past 2^53, which JSON Schema allows.
      const isBounded = Number.isSafeInteger(field.minimum) && Number.isSafeInteger(field.maximum)
      return isBounded ? 'z.int()' : 'z.number().refine(Number.isInteger)'
    }
    case 'array':
      return `z.array(${zodOf(field.items!, `${spec}.items!`, use)})`
    case 'object': {
      const members = Object.entries(field.fields ?? {}).map(([name, it]) => {
        const schema = zodOf(it, `${spec}.fields![${literal(name)}]!`, use)
        return `${literal(name)}: ${schema}${it.required ? '' : '.optional()'},`
      })
      const object = `z.${field.open ? 'looseObject' : 'strictObject'}({\n${members.join('\n')}})`
      return field.rest ? `${object}.catchall(${zodOf(field.rest, `${spec}.rest!`, use)})` : object
    }
    default:
      return `z.${field.type}()`
  }
}

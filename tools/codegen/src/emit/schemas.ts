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
    return `${literal(name)}: (z${readsSpec ? ', input' : ''}) => ${schema},`
  })
  return `import { ${[...[...imports].sort(), 'type Builders', 'type Field'].join(', ')} } from '@ae/contract'
    import * as mini from 'zod/mini'
    import type { ToolName } from './tool-types.ts'

    /** Functions, so that importing the SDK builds no schema. Each takes a build of zod, and its tool's input spec. */
    export const schemas: Record<ToolName, (z: Builders, input: Field) => mini.ZodMiniType> = {
      ${entries.join('\n\n')}
    }`
}

const ZOD_LIMITS = {
  minimum: 'gte',
  maximum: 'lte',
  exclusiveMinimum: 'gt',
  exclusiveMaximum: 'lt',
  minLength: 'minLength',
  maxLength: 'maxLength',
  minItems: 'minLength',
  maxItems: 'maxLength',
} as const

/** Gives the name of one of the contract's helpers, and has it imported. */
type Use = (
  helper: 'formats' | 'namesFit' | 'noRepeats' | 'rulesOf' | 'sizeFits' | 'unionOf',
) => string

/** `spec` is how the generated code reaches this field's spec: `input.fields!['partner']!`. */
function zodOf(field: Field, spec: string, use: Use): string {
  if (field.anyType) return 'z.nonoptional(z.unknown())'
  const schema = field.either ? zodOfUnion(field.either, spec, use) : zodOfForm(field, spec, use)
  return field.nullable ? `z.nullable(${schema})` : schema
}

function zodOfUnion(forms: Field[], spec: string, use: Use): string {
  const schemas = forms.map((form, index) => zodOf(form, `${spec}.either![${index}]!`, use))
  return `z.unknown().check(${use('unionOf')}(${spec}, [${schemas.join(', ')}]))`
}

function zodOfForm(field: Field, spec: string, use: Use): string {
  const { multipleOf, format, pattern, notPattern, keys, minProperties, maxProperties } = field
  const bounds = Object.entries(ZOD_LIMITS).map(([limit, check]) => {
    const bound = field[limit as keyof typeof ZOD_LIMITS]
    return bound !== undefined && `mini.${check}(${bound})`
  })
  const checks = [
    field.type === 'integer' && !isSafe(field) && !field.values && 'mini.refine(Number.isInteger)',
    ...bounds,
    multipleOf && zodOfStep(multipleOf),
    format && `mini.refine(${use('formats')}[${literal(format)}])`,
    pattern !== undefined && `mini.regex(${regex(pattern)})`,
    notPattern !== undefined && `mini.refine((text) => !${regex(notPattern)}.test(text))`,
    field.uniqueItems && `${use('noRepeats')}()`,
    (minProperties ?? maxProperties) !== undefined && `${use('sizeFits')}(${spec})`,
    keys && `${use('namesFit')}(${spec}.keys!, ${zodOf(keys, `${spec}.keys!`, use)})`,
    field.rules && `${use('rulesOf')}(${spec})`,
  ].filter(Boolean)

  const base = baseOf(field, spec, use)
  const schema = checks.length > 0 ? `${base}.check(${checks.join(', ')})` : base
  if (!field.values) return schema
  const choices = `z.literal(${literal(field.values)})`
  return checks.length > 0 ? `z.pipe(${schema}, ${choices})` : choices
}

// zod allows for rounding, which 0.1 needs, but which lets any large number pass for a multiple of 5.
const zodOfStep = (step: number): string =>
  Number.isInteger(step)
    ? `mini.refine((number) => number % ${step} === 0)`
    : `mini.multipleOf(${step})`

// z.int() also refuses whole numbers past 2^53, which JSON Schema allows.
const isSafe = ({ minimum, maximum }: Field): boolean =>
  Number.isSafeInteger(minimum) && Number.isSafeInteger(maximum)

function baseOf(field: Field, spec: string, use: Use): string {
  switch (field.type) {
    case 'integer':
      return isSafe(field) ? 'z.int()' : 'z.number()'
    case 'array':
      return `z.array(${zodOf(field.items!, `${spec}.items!`, use)})`
    case 'object': {
      const members = Object.entries(field.fields ?? {}).map(([name, it]) => {
        const schema = zodOf(it, `${spec}.fields![${literal(name)}]!`, use)
        return `${literal(name)}: ${it.required ? schema : `z.optional(${schema})`},`
      })
      const object = `z.${field.open ? 'looseObject' : 'strictObject'}({\n${members.join('\n')}})`
      return field.rest
        ? `mini.catchall(${object}, ${zodOf(field.rest, `${spec}.rest!`, use)})`
        : object
    }
    default:
      return `z.${field.type}()`
  }
}

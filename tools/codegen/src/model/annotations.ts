import { parse } from 'yaml'
import * as z from 'zod'
import { Failure } from '../failure.ts'
import type { Check } from './types.ts'

const wording = z.union([
  z.string().transform((brief) => ({ brief })),
  z.strictObject({ brief: z.string().optional(), detail: z.string().optional() }),
])

const name = z.string()
const optionalName = name.optional()
const common = {
  in: optionalName,
  unless: z.record(name, z.union([z.string(), z.number(), z.boolean()])).optional(),
}
const checkOf = <const Kind extends string, Shape extends z.ZodRawShape>(
  kinds: Kind[],
  shape: Shape,
) => z.strictObject({ kind: z.literal(kinds), ...shape, ...common })

const check = z.discriminatedUnion('kind', [
  checkOf(['moment'], {
    text: optionalName,
    year: optionalName,
    month: optionalName,
    day: optionalName,
    hour: optionalName,
    minute: optionalName,
    calendar: optionalName,
    zone: optionalName,
    zoneAlias: optionalName,
    offset: optionalName,
    applyDst: optionalName,
  }),
  checkOf(['zone', 'almanac-term', 'pillars', 'distinct'], { field: name }),
  checkOf(['offset'], { field: name, zone: optionalName }),
  checkOf(['leap-month'], { month: name, leap: name, calendar: optionalName }),
  checkOf(['year-range'], { field: name, from: z.int(), to: z.int() }),
  checkOf(['sexagenary'], { stem: name, branch: name }),
  checkOf(['ordered'], { start: name, end: name }),
  checkOf(['needs-one', 'one-profile'], { fields: z.array(name).min(1) }),
]) satisfies z.ZodType<Check>

const fieldsAndChecks = {
  fields: z.record(name, wording).default({}),
  checks: z.array(check).default([]),
}

const annotations = z.strictObject({
  ...fieldsAndChecks,
  tools: z.record(
    name,
    z.strictObject({
      brief: z.string(),
      detail: z.string().optional(),
      billed: z.boolean().optional(),
      core: z.boolean().optional(),
      needsRecord: z.boolean().optional(),
      example: z.record(name, z.unknown()),
      ...fieldsAndChecks,
    }),
  ),
})

export type Annotations = z.output<typeof annotations>

export function parseAnnotations(yaml: string): Annotations {
  try {
    return annotations.parse(parse(yaml, { merge: true, maxAliasCount: -1 }))
  } catch (error) {
    const problem = error instanceof z.ZodError ? z.prettifyError(error) : (error as Error).message
    throw new Failure(`openapi/annotations.yaml:\n${problem}`)
  }
}

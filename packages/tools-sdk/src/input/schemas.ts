// A tool's schema, in either build of zod. Calls are checked with zod/mini, which is 19 kB less
// of a user's gzipped bundle. A user who asks for a schema gets zod's methods with it.
import type { Builders, Field } from '@ae/contract'
import * as z from 'zod'
import * as mini from 'zod/mini'
import { schemas } from '../generated/schemas.ts'
import type { ToolName } from '../generated/tool-types.ts'

// Each is named, since a bundler keeps all of a namespace that is passed on whole.
export function miniSchemaOf(name: ToolName, input: Field): mini.ZodMiniType {
  const builders: Builders = {
    array: mini.array,
    boolean: mini.boolean,
    int: mini.int,
    literal: mini.literal,
    looseObject: mini.looseObject,
    nonoptional: mini.nonoptional,
    nullable: mini.nullable,
    number: mini.number,
    optional: mini.optional,
    pipe: mini.pipe,
    strictObject: mini.strictObject,
    string: mini.string,
    unknown: mini.unknown,
  }
  return schemas[name](builders, input)
}

export function fullSchemaOf(name: ToolName, input: Field): z.ZodType {
  const builders: Record<keyof Builders, unknown> = {
    array: z.array,
    boolean: z.boolean,
    int: z.int,
    literal: z.literal,
    looseObject: z.looseObject,
    nonoptional: z.nonoptional,
    nullable: z.nullable,
    number: z.number,
    optional: z.optional,
    pipe: z.pipe,
    strictObject: z.strictObject,
    string: z.string,
    unknown: z.unknown,
  }
  return schemas[name](builders as Builders, input) as unknown as z.ZodType
}

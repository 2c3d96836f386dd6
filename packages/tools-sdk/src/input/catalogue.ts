import {
  allRuleSentences,
  descriptionOf,
  flatNameOf,
  momentsOf,
  portableSchemaOf,
  type Field,
  type Localized,
  type PortableSchema,
} from '@ae/contract'
import type * as z from 'zod'
import { specs } from '../generated/specs.ts'
import type { ToolInput, ToolName, ToolTypes } from '../generated/tool-types.ts'
import { findContract, toolNames } from './contracts.ts'
import { fullSchemaOf } from './schemas.ts'

export { toolNames }

/** All that is known about a tool without calling it. */
export interface Tool<Name extends ToolName = ToolName> {
  /** `almanac.get_day` */
  readonly name: Name
  /** `almanac_get_day`, for hosts that allow no dot in a name. */
  readonly flatName: string
  /** Its name for a person, in English and in Chinese. */
  readonly title: Localized
  /** What it does, in a line. */
  readonly summary: string
  /** The summary and the input's own rules, as a model should read them. */
  readonly description: string
  /** Exactly AE's contract, rules included. `checkInput` also checks what an input means. */
  readonly schema: z.ZodType<ToolInput<Name>>
  readonly jsonSchema: PortableSchema
  /** Every cross-field rule as a sentence, those of nested objects too. */
  readonly rules: string[]
  /** A valid input with made-up values. A tool that has no annotation yet has none. */
  readonly example: ToolTypes[Name]['example']
  /** The contract as data: types, limits, wording, rules and checks. */
  readonly input: Field
  /** Each call costs money. */
  readonly billed: boolean
  /** Needs a paid plan. */
  readonly paid: boolean
  /** `birth(…).for` gives its fields. */
  readonly takesBirth: boolean
  /** One of the few that cover most questions, for hosts that cannot afford all the definitions. */
  readonly core: boolean
  /** Works only on a chart or profile saved in the user's AE account. */
  readonly needsRecord: boolean
  readonly deprecated: boolean
}

function toolOf(name: ToolName): Tool {
  const spec = specs[name]
  let schema: z.ZodType | undefined
  // Getters, so that an import pays for no tool that it does not use.
  return {
    name,
    flatName: flatNameOf(name),
    title: spec.title ?? { en: name, zh: name },
    summary: spec.brief,
    get description() {
      return descriptionOf(spec)
    },
    get schema() {
      return (schema ??= fullSchemaOf(name, findContract(name)!.input)) as Tool['schema']
    },
    get jsonSchema() {
      return portableSchemaOf(spec)
    },
    get rules() {
      return allRuleSentences(spec.input)
    },
    example: spec.example as Tool['example'],
    input: spec.input,
    billed: spec.billed === true,
    paid: spec.paid === true,
    takesBirth: momentsOf(spec.input).some(({ birth }) => birth),
    core: spec.core === true,
    needsRecord: spec.needsRecord === true,
    deprecated: spec.deprecated === true,
  }
}

type Catalogue = { readonly [Name in ToolName]: Tool<Name> }

/** The catalogue, by AE's name for each tool. */
export const tools = Object.fromEntries(toolNames.map((name) => [name, toolOf(name)])) as Catalogue

/** Looks a tool up by either spelling of its name. */
export function findTool(name: string): Tool | undefined {
  const contract = findContract(name)
  return contract && tools[contract.name]
}

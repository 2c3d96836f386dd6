import { wordRule, type Condition, type Field, type Rule } from '@ae/contract'
import type { DocumentNode } from '../document/node.ts'
import { Keywords } from './keywords.ts'
import type { Parts } from './parts.ts'
import {
  all,
  partsOf,
  readCondition,
  takeImplications,
  type Implication,
} from './read-condition.ts'

const RULE_KEYWORDS = [
  ['anyOf'],
  ['oneOf'],
  ['not'],
  ['if', 'then', 'else'],
  ['dependentRequired'],
  ['dependentSchemas'],
]

/** Reads an object's cross-field keywords, those that pass `isOpen`, as rules of one demand each. */
export function readRules(
  { schemas }: Parts,
  object: Field,
  isOpen: (keyword: DocumentNode) => boolean,
): Rule[] {
  return schemas
    .flatMap((schema) =>
      RULE_KEYWORDS.filter(([lead]) => schema.at(lead!).isSet && isOpen(schema.at(lead!))).flatMap(
        (group) =>
          schema.journal.attempt(() => takeImplications(new Keywords(schema, group), object)) ?? [],
      ),
    )
    .flatMap((implication) => byDiscriminator(implication, object) ?? implication)
    .flatMap(({ when, must }) => partsOf(must).map((part) => wordRule(when, part)))
}

/** Whether the branches of an `anyOf` or `oneOf` only limit the object's own fields, as a rule can. */
export const statesRules = (choice: DocumentNode, object: Field): boolean =>
  choice.journal.tryOut(() => choice.items().map((it) => readCondition(it, object))).problem ===
  undefined

/**
 * A choice that one required field decides is plainer as "if input_mode is birth, then …" than as
 * a list of branches.
 */
function byDiscriminator({ when, must }: Implication, object: Field): Implication[] | undefined {
  if (when || (must.kind !== 'one' && must.kind !== 'any')) return undefined
  const branches = must.of.map(partsOf)

  for (const [name, field] of Object.entries(object.fields ?? {})) {
    if (!field.required) continue
    const tags = branches.map((parts) => parts.find((part) => valuesOf(part, name)))
    const values = tags.flatMap((tag) => valuesOf(tag, name) ?? [])
    if (!tags.every(Boolean) || new Set(values).size < values.length) continue

    const cases: Implication[] = branches.map((parts, index) => ({
      when: tags[index],
      must: all(parts.filter((part) => part !== tags[index])),
    }))
    const isExhaustive = !field.nullable && field.values?.every((value) => values.includes(value))
    return isExhaustive ? cases : [{ must: { kind: 'value', field: name, values } }, ...cases]
  }
  return undefined
}

const valuesOf = (condition: Condition | undefined, name: string): Field['values'] =>
  condition?.kind === 'value' && condition.field === name ? condition.values : undefined

import { wordRule, type Condition, type Field, type Rule } from '@ae/contract'
import type { Keywords } from './keywords.ts'
import { all, partsOf, takeImplications, type Implication } from './read-condition.ts'

/** Takes an object's cross-field keywords, as rules that each make one demand. */
export function readRules(keywords: Keywords, object: Field): Rule[] {
  // Ajv applies these to a null as well, where "oneOf" and "not" refuse it.
  for (const keyword of object.nullable && keywords.node.at('type').exists
    ? ['oneOf', 'not']
    : []) {
    keywords.peek(keyword)?.unsupported('on an object whose own type allows null')
  }
  return takeImplications(keywords, object)
    .flatMap((implication) => byDiscriminator(implication, object) ?? implication)
    .flatMap(({ when, must }) => partsOf(must).map((part) => wordRule(when, part)))
}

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

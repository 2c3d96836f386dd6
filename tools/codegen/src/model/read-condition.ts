import type { Condition, Field } from '@ae/contract'
import { isDeepStrictEqual } from 'node:util'
import type { DocumentNode } from '../document/node.ts'
import { Keywords } from './keywords.ts'

const IN_A_RULE = 'inside a cross-field rule'

const not = (condition: Condition): Condition =>
  condition.kind === 'not' ? condition.of : { kind: 'not', of: condition }

export const partsOf = (condition: Condition): Condition[] =>
  condition.kind === 'all' ? condition.of : [condition]

export function all(conditions: Condition[]): Condition {
  const parts = conditions.flatMap(partsOf)
  return parts.length === 1 ? parts[0]! : { kind: 'all', of: parts }
}

const given = (...fields: string[]): Condition => ({ kind: 'given', fields })

/** One condition that applies only when another holds, or always. */
export interface Implication {
  when?: Condition
  must: Condition
}

/** Reads a whole subschema as one condition on `object`. */
export function readCondition(schema: DocumentNode, object: Field): Condition {
  if (schema.value === true) return all([])
  if (schema.value === false) return not(all([]))
  const keywords = new Keywords(schema)
  const condition = asCondition(takeImplications(keywords, object))
  keywords.finish(IN_A_RULE)
  return condition
}

const asCondition = (implications: Implication[]): Condition =>
  all(implications.map(({ when, must }) => (when ? { kind: 'any', of: [not(when), must] } : must)))

/** Takes every keyword that says something about the fields of `object`. */
export function takeImplications(keywords: Keywords, object: Field): Implication[] {
  const read = (schema: DocumentNode): Condition => readCondition(schema, object)
  const nested = (schema: DocumentNode | undefined, premise?: Condition): Implication[] => {
    if (!schema) return []
    if (typeof schema.value === 'boolean') return [{ when: premise, must: read(schema) }]
    const inner = new Keywords(schema)
    const implications = takeImplications(inner, object)
    inner.finish(IN_A_RULE)
    if (!premise) return implications
    return implications.map(({ when, must }) => ({ when: all([premise, when ?? all([])]), must }))
  }

  if ([keywords.peek('type')?.value].flat().includes('object')) keywords.take('type')
  const found: Implication[] = takeFieldConditions(keywords, object).map((must) => ({ must }))

  const anyOf = keywords.take('anyOf')?.items().map(read)
  if (anyOf) found.push({ must: { kind: 'any', of: anyOf } })
  const oneOf = keywords.take('oneOf')?.items().map(read)
  if (oneOf) found.push({ must: { kind: 'one', of: withoutMutualExclusion(oneOf) } })
  const negated = keywords.take('not')
  if (negated) found.push({ must: not(read(negated)) })

  const premise = keywords.take('if')
  if (premise) {
    const when = read(premise)
    found.push(...nested(keywords.take('then'), when), ...nested(keywords.take('else'), not(when)))
  }
  for (const [name, needs] of keywords.take('dependentRequired')?.entries() ?? []) {
    fieldOf(object, name, needs)
    found.push({ when: given(name), must: given(...fieldNames(needs, object)) })
  }
  for (const [name, schema] of keywords.take('dependentSchemas')?.entries() ?? []) {
    fieldOf(object, name, schema)
    found.push(...nested(schema, given(name)))
  }
  for (const part of keywords.take('allOf')?.items() ?? []) found.push(...nested(part))
  return found
}

/** "Exactly one of (A and not B) or (B and not A)" says "exactly one of A or B". */
function withoutMutualExclusion(choices: Condition[]): Condition[] {
  const [a, b] = choices.map((choice) => partsOf(choice)[0])
  if (!a || !b) return choices
  return isDeepStrictEqual(choices, [all([a, not(b)]), all([b, not(a)])]) ? [a, b] : choices
}

function fieldOf(object: Field, name: string, mention: DocumentNode): Field {
  if (Object.hasOwn(object.fields ?? {}, name)) return object.fields![name]!
  return mention.fail(`a rule names the field ${JSON.stringify(name)}, which is not declared`)
}

const fieldNames = (list: DocumentNode | undefined, object: Field): string[] =>
  (list?.items() ?? []).map((item) => fieldOf(object, item.string(), item) && item.string())

/** Takes `properties` and `required`. */
function takeFieldConditions(keywords: Keywords, object: Field): Condition[] {
  const required = fieldNames(keywords.take('required'), object)
  const conditions = (keywords.take('properties')?.entries() ?? []).flatMap(([name, schema]) => {
    const field = fieldOf(object, name, schema)
    return readValueConditions(schema, name, field, !field.required && !required.includes(name))
  })
  const unsaid = required.filter(
    (name) => !conditions.some((it) => it.kind === 'value' && it.field === name),
  )
  return unsaid.length > 0 ? [...conditions, given(...unsaid)] : conditions
}

// On a null or another type, "not" and "oneOf" inside would give verdicts that the conditions do not.
const hasOneType = ({ nullable, either }: Field): boolean => !nullable && !either

function readValueConditions(
  schema: DocumentNode,
  name: string,
  field: Field,
  mayBeAbsent: boolean,
): Condition[] {
  if (typeof schema.value === 'boolean') return schema.value ? [] : [not(given(name))]
  const keywords = new Keywords(schema)
  const conditions: Condition[] = []

  if (keywords.peek('type')?.value === field.type && hasOneType(field)) keywords.take('type')
  const limits = keywords.takeLimits()
  if (Object.keys(limits).length > 0) {
    conditions.push({
      kind: 'value',
      field: name,
      ...limits,
      ...(mayBeAbsent && { orAbsent: true }),
    })
  }
  const { items } = field
  if (items?.type === 'object' && hasOneType(items) && !field.either && keywords.peek('items')) {
    conditions.push({
      kind: 'each',
      field: name,
      of: readCondition(keywords.take('items')!, items),
    })
  }
  if (field.type === 'object' && hasOneType(field)) {
    const inner = takeImplications(keywords, field)
    if (inner.length > 0) conditions.push({ kind: 'inside', field: name, of: asCondition(inner) })
  }
  const negated = keywords.take('not')
  if (negated) {
    conditions.push(not(all(withPresence(readValueConditions(negated, name, field, false), name))))
  }
  keywords.finish(IN_A_RULE)
  return conditions
}

const withPresence = (conditions: Condition[], name: string): Condition[] =>
  conditions.some(({ kind }) => kind === 'value') ? conditions : [given(name), ...conditions]

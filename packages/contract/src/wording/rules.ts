import { holds } from '../conditions.ts'
import { LIMITS, type Condition, type Field, type Limits, type Rule } from '../model.ts'
import { namedFields } from '../paths.ts'
import type { JsonObject } from '../values.ts'
import { limitsInWords } from './fields.ts'
import { formsSentence } from './outline.ts'
import { joinWords } from './words.ts'

export function wordRule(when: Condition | undefined, must: Condition): Rule {
  const demand = asDemand(must)
  return when ? { when, must, because: asFact(when), demand } : { must, demand }
}

export function sentenceOf({ because, demand, must }: Rule): string {
  if (because) return `If ${because}, ${demand}.`
  // Any other demand starts with a field's name, which keeps its case.
  const startsWithVerb = must.kind === 'any' || must.kind === 'one'
  return `${startsWithVerb ? demand[0]!.toUpperCase() + demand.slice(1) : demand}.`
}

/** A rule's demand, naming only the required fields that are still needed. Empty if none is. */
function demandOf({ must, demand }: Rule, isNeeded: (field: string) => boolean): string {
  if (must.kind !== 'given') return demand
  const fields = must.fields.filter(isNeeded)
  return fields.length === 0 ? '' : asDemand({ kind: 'given', fields })
}

/** An object's rules as sentences, without what the fields in `supplied` already settle. */
export function ruleSentences(object: Field, supplied: JsonObject = {}): string[] {
  const isSettled = ({ must }: Rule): boolean => must.kind === 'any' && holds(must, supplied)
  const sentences = (object.rules ?? []).flatMap((rule) => {
    const demand = demandOf(rule, (field) => supplied[field] === undefined)
    return !demand || isSettled(rule) ? [] : sentenceOf({ ...rule, demand })
  })
  return [...sentences, ...formsSentence(object, ruleSentences)]
}

/** The same, and then the rules of the objects inside, each after its path. */
export const allRuleSentences = (object: Field, supplied?: JsonObject): string[] => [
  ...ruleSentences(object, supplied),
  ...namedFields(object).flatMap(([path, field]) =>
    ruleSentences(field.items ?? field).map((sentence) => `${path}: ${sentence}`),
  ),
]

const subject = (fields: string[]): string =>
  `${joinWords(fields, 'and')} ${fields.length > 1 ? 'are' : 'is'}`

function valueInWords(limits: Limits): string {
  const [only, ...others] = LIMITS.filter((name) => limits[name] !== undefined)
  if (others.length > 0) return limitsInWords(limits)
  if (only === 'minLength' && limits.minLength === 1) return 'non-empty'
  if (only === 'minimum') return `at least ${limits.minimum}`
  return only === 'maximum' ? `at most ${limits.maximum}` : limitsInWords(limits)
}

const scopeOf = (kind: 'each' | 'inside', field: string): string =>
  kind === 'each' ? `in each of ${field}` : `in ${field}`

/** "use_true_time is true" */
function asFact(condition: Condition): string {
  const grouped = (part: Condition): string =>
    Array.isArray((part as { of?: unknown }).of) ? `(${asFact(part)})` : asFact(part)
  switch (condition.kind) {
    case 'given':
      return `${subject(condition.fields)} given`
    case 'value':
      return `${condition.field} is ${condition.orAbsent ? 'left out or ' : ''}${valueInWords(condition)}`
    case 'each':
    case 'inside':
      return `${scopeOf(condition.kind, condition.field)} ${grouped(condition.of)}`
    case 'all':
      return condition.of.map(grouped).join(' and ') || 'anything is sent'
    case 'any':
      return condition.of.map(grouped).join(' or ')
    case 'one':
      return `exactly one of ${condition.of.map(asChoice).join(' or ')} is given`
    case 'not': {
      const { of } = condition
      if (of.kind === 'given' && of.fields.length === 1) return `${of.fields[0]} is left out`
      if (of.kind === 'value' && !of.orAbsent) return `${of.field} is not ${valueInWords(of)}`
      return `it is not so that ${grouped(of)}`
    }
  }
}

/** "longitude and latitude are required" */
function asDemand(condition: Condition): string {
  switch (condition.kind) {
    case 'given':
      return `${subject(condition.fields)} required`
    case 'value':
      return `${condition.field}${condition.orAbsent ? ', if given,' : ''} must be ${valueInWords(condition)}`
    case 'each':
    case 'inside':
      return `${asDemand(condition.of)} ${scopeOf(condition.kind, condition.field)}`
    case 'all':
      return condition.of.map(asDemand).join(', and ')
    case 'any':
      return `give ${joinWords(condition.of.map(asChoice), 'or')}`
    case 'one':
      return `give exactly one of ${joinWords(condition.of.map(asChoice), 'or')}`
    case 'not': {
      const { of } = condition
      if (of.kind === 'value' && !of.orAbsent) return `${of.field} must not be ${valueInWords(of)}`
      if (of.kind !== 'given') return `it must not be that ${asFact(of)}`
      const verdict = of.fields.length > 1 ? 'cannot be given together' : 'must be left out'
      return `${joinWords(of.fields, 'and')} ${verdict}`
    }
  }
}

/** One of several things to give: "record_id", "use_profile=true", "(longitude and latitude)". */
function asChoice(condition: Condition): string {
  if (condition.kind === 'given') {
    const names = joinWords(condition.fields, 'and')
    return condition.fields.length > 1 ? `(${names})` : names
  }
  if (condition.kind === 'value' && condition.values?.length === 1 && !condition.orAbsent) {
    return `${condition.field}=${valueInWords(condition)}`
  }
  if (condition.kind === 'all') return `(${joinWords(condition.of.map(asChoice), 'and')})`
  return `(${asFact(condition)})`
}

import {
  isObject,
  joinPath,
  momentsOf,
  own,
  type Field,
  type JsonObject,
  type Locale,
} from '@ae/contract'
import { whyNoSuchDate } from '../values/calendar.ts'
import { readIfText, readMoment, type Moment } from '../values/moment.ts'
import { fieldFact, headed, labelOf, plainFact, type Fact } from './fact.ts'
import { dateInWords, momentFacts } from './moment-facts.ts'

/** An object in words: each moment with its person and its choices, then every other field. */
export function factsOf(spec: Field, object: JsonObject, locale: Locale): Fact[] {
  const facts = momentsOf(spec)
    .toSorted((one, other) => Number(!one.birth) - Number(!other.birth))
    .flatMap((fields) => factsAround(readMoment(object, fields), spec, object, locale))
  const said = new Set(facts.flatMap(({ paths }) => paths))
  const others = [...new Set([...Object.keys(spec.fields ?? {}), ...Object.keys(object)])]
  return facts.concat(
    others
      .filter((name) => own(object, name) !== undefined && !said.has(name))
      .flatMap((name) => memberFacts(own(spec.fields, name), name, object[name], locale)),
  )
}

/** A moment, and the fields that belong with it, in the order in which a practitioner writes them. */
export function factsAround(
  moment: Moment,
  spec: Field,
  object: JsonObject,
  locale: Locale,
): Fact[] {
  const ownFacts = momentFacts(moment, locale)
  const singly = (...names: (string | undefined)[]): Fact[] =>
    names.flatMap((name) =>
      name && object[name] !== undefined && !ownFacts.some(({ paths }) => paths.includes(name))
        ? fieldFact(spec.fields![name], name, object[name], name, locale)
        : [],
    )
  const withoutLabel = (fact: Fact): Fact => ({ ...fact, phrase: fact.value })
  const { name, sex, place, country, trueTime, applyDst, lateZi } = moment.fields
  return [
    ...singly(name, sex).map(withoutLabel),
    ...ownFacts,
    ...singly(place, country).map(withoutLabel),
    ...singly(trueTime, applyDst, lateZi),
  ]
}

function memberFacts(
  field: Field | undefined,
  name: string,
  value: unknown,
  locale: Locale,
): Fact[] {
  const label = labelOf(field, name, locale)
  const inside = (spec: Field, object: JsonObject, parent: string): Fact[] =>
    factsOf(spec, object, locale).map((it) => ({
      ...it,
      paths: it.paths.map((path) => joinPath(parent, path)),
    }))

  if (hasNamedMembers(field, value)) {
    return inside(field!, value, name).map((fact, index) => ({
      ...fact,
      label: `${label} · ${fact.label}`,
      phrase: index === 0 ? headed(label, fact.phrase, locale) : fact.phrase,
    }))
  }
  const items = field?.items
  if (Array.isArray(value) && value.length > 0 && value.every((it) => hasNamedMembers(items, it))) {
    return value.map((item, index) => {
      const parts = inside(items!, item, joinPath(name, index))
      const words = parts.map(({ phrase }) => phrase).join(locale === 'zh' ? '，' : ', ')
      const fact = plainFact(
        `${label} ${index + 1}`,
        words,
        parts.flatMap(({ paths }) => paths),
      )
      // A time with no heading would pass for the birth's.
      const hasTime = momentsOf(items!).length > 0
      return hasTime ? { ...fact, phrase: headed(fact.label, words, locale) } : fact
    })
  }
  const { date, time } = field?.clock?.time === false ? readIfText(value) : {}
  if (date && !time && !whyNoSuchDate(date))
    return [plainFact(label, dateInWords(date, locale), [name])]
  return [fieldFact(field, name, value, name, locale)]
}

const hasNamedMembers = (field: Field | undefined, value: unknown): value is JsonObject =>
  Object.keys(field?.fields ?? {}).length > 0 &&
  isObject(value) &&
  Object.values(value).some((it) => it !== undefined)

import type { Field } from '@ae/contract'
import type { DocumentNode } from '../document/node.ts'
import { clockFormOf } from './clock-form.ts'
import { readFormats } from './formats.ts'
import { Parts } from './parts.ts'
import { rangesBetween } from './ranges.ts'
import { readLimits, readMultiple } from './read-limits.ts'
import { readObject } from './read-object.ts'
import { readRules, statesRules } from './read-rules.ts'
import { anyOf, anyValue, exactlyOneOf, isUnlimited, onlyNull, worded } from './unions.ts'
import { checkKeywords, KINDS, type Kind } from './vocabulary.ts'

// Choices multiply: five `oneOf`s of five on one value would be 3,125 forms.
const MAX_FORMS = 256

/**
 * Reads the schemas that one value must meet into the model. Undefined if no value can meet them.
 * Each type of JSON is read by itself, which is what makes unions, null and `allOf` exact.
 */
export function readField(schemas: DocumentNode[]): Field | undefined {
  if (schemas.length === 0) return anyValue()
  const read = schemas[0]!.journal.attempt(() => {
    const parts = Parts.of(schemas)
    const forms = KINDS.flatMap(
      (kind) => readForm(kind === 'null' ? Parts.of(schemas, kind) : parts, kind) ?? [],
    )
    const isAny = forms.length === KINDS.length && forms.every(isUnlimited)
    const field = isAny ? anyValue() : anyOf(forms)
    return { field: field && { ...field, ...readTraits(parts) } }
  })
  // What could not be read stops the update later. Until then it has a stand-in.
  return read ? read.field : anyValue()
}

function readTraits(parts: Parts): Partial<Field> {
  const [fallback] = parts.all('default')
  const brief = parts.all('description')[0]?.string()
  return {
    ...(parts.isTrue('deprecated') && { deprecated: true }),
    ...(fallback && { default: fallback.value }),
    ...(brief && { brief }),
  }
}

/** The values of one type that meet the parts. `settled` are the choices already made. */
export function readForm(
  parts: Parts,
  kind: Kind,
  settled: DocumentNode[] = [],
): Field | undefined {
  const form = readPlainForm(parts, kind)
  if (!form) return undefined

  const isOpen = ({ pointer }: DocumentNode): boolean =>
    !settled.some((it) => it.pointer === pointer)
  const choice = ['anyOf', 'oneOf']
    .flatMap((keyword) => parts.all(keyword).filter(isOpen))
    .find((node) => kind !== 'object' || !statesRules(node, form))
  if (choice) {
    const made = [...settled, choice]
    if (
      made.reduce((count, { value }) => count * (Array.isArray(value) ? value.length : 1), 1) >
      MAX_FORMS
    ) {
      choice.fail(`the choices on one value make more than ${MAX_FORMS} forms`)
    }
    const forms = choice.items().flatMap((it) => readForm(parts.and(it, kind), kind, made) ?? [])
    return choice.pointer.endsWith('/oneOf') ? exactlyOneOf(forms) : anyOf(forms)
  }

  const conditional = parts.schemas.find((it) => it.at('if').isSet && isOpen(it.at('if')))
  if (conditional && kind !== 'object') {
    const premise = readForm(Parts.of([conditional.at('if')], kind), kind)
    if (premise && !isUnlimited(premise)) conditional.at('if').unsupported(`on a ${kind}`)
    const outcome = conditional.at(premise ? 'then' : 'else')
    const rest = outcome.isSet ? parts.and(outcome, kind) : parts
    return readForm(rest, kind, [...settled, conditional.at('if')])
  }

  const rules = kind === 'object' ? readRules(parts, form, isOpen) : []
  if (rules.length > 0) form.rules = [...(form.rules ?? []), ...rules]
  const allowed = withoutNegated(form, parts, kind)
  return allowed && worded(allowed)
}

/** The same, leaving aside `anyOf`, `oneOf`, `not` and `if`. */
function readPlainForm(parts: Parts, kind: Kind): Field | undefined {
  const types = parts.schemas.map(typesOf)
  const admits = (names: string[]): boolean =>
    names.includes(kind) || (kind === 'number' && names.includes('integer'))
  if (!types.every(admits)) return undefined
  for (const schema of parts.schemas) checkKeywords(schema, kind)

  const limits = readLimits(parts, kind)
  if (limits.values?.length === 0) return undefined
  if (kind === 'null') return onlyNull()
  const isWhole = kind === 'number' && types.some((names) => !names.includes('number'))
  const form: Field = {
    type: isWhole ? 'integer' : kind,
    expects: '',
    ...limits,
    ...readTraits(parts),
  }
  readFormats(parts, form)

  if (kind === 'number') Object.assign(form, readMultiple(parts))
  if (form.type === 'integer' && form.values) form.values = form.values.filter(Number.isInteger)
  if (kind === 'array') {
    const items = readField(parts.all('items'))
    Object.assign(form, { items: items ?? anyValue() }, !items && { maxItems: 0 })
    if (parts.isTrue('uniqueItems')) form.uniqueItems = true
  }
  const clock = clockFormOf(form)
  if (clock) form.clock = clock
  return kind === 'object' ? readObject(parts, form, { readField, readForm }) : form
}

function typesOf(schema: DocumentNode): string[] {
  if (schema.value === false) return []
  const type = schema.at('type')
  if (!type.isSet) return [...KINDS]
  const names = [type.value].flat().map(String)
  const unknown = names.find((name) => name !== 'integer' && !KINDS.includes(name as Kind))
  if (unknown !== undefined) type.fail(`"${unknown}" is no type of JSON Schema`)
  return schema.at('nullable').value === true ? [...names, 'null'] : names
}

/** Applies `not`. On an object that is a rule, unless it refuses every object. */
function withoutNegated(form: Field, parts: Parts, kind: Kind): Field | undefined {
  let allowed = form
  const gaps: number[] = []
  for (const not of parts.all('not')) {
    const read = (): Field | undefined => readForm(Parts.of([not], kind), kind)
    const refused = kind === 'object' ? not.journal.tryOut(read).result : read()
    if (refused && isUnlimited(refused)) return undefined
    if (!refused || kind === 'object') continue

    const { pattern, values, clock: _, ...others } = refused
    if (!isUnlimited(others) || (pattern !== undefined && values)) not.unsupported('like this')
    else if (values && allowed.values) {
      allowed = { ...allowed, values: allowed.values.filter((it) => !values.includes(it)) }
    } else if (values && kind === 'number') gaps.push(...(values as number[]))
    else if (kind !== 'string') not.unsupported(`on a ${kind}`)
    else {
      const notPattern = pattern ?? `^(?:${values!.map(asPattern).join('|')})$`
      const known = allowed.notPattern === undefined ? [] : [allowed.notPattern]
      allowed = { ...allowed, notPattern: [...known, notPattern].join('|') }
    }
  }
  if (gaps.length > 0) return anyOf(rangesBetween(gaps, allowed))
  return allowed.values?.length === 0 ? undefined : allowed
}

const asPattern = (text: unknown): string => String(text).replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')

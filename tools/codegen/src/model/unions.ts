import { canonicalJson, expectationOf, formsOf, type Field } from '@ae/contract'

export const worded = (field: Field): Field => ({ ...field, expects: expectationOf(field) })

export const anyValue = (): Field =>
  worded({ type: 'string', expects: '', anyType: true, nullable: true })

/** The form of null: a union of nothing else. */
export const onlyNull = (): Field =>
  worded({ type: 'string', expects: '', either: [], nullable: true })

/** A form without what is said of the field that has it. */
export function bare(field: Field): Field {
  const { brief: _, default: __, deprecated: ___, required: ____, nullable, ...form } = field
  return nullable ? worded(form) : form
}

const limitsOf = (form: Field): string[] =>
  Object.keys(bare(form)).filter((key) => !['type', 'expects', 'formatHint'].includes(key))

/** Whether a form takes every value of its type. */
export function isUnlimited(form: Field): boolean {
  if (form.either) return form.either.length === 0
  const limits = limitsOf(form).join()
  if (form.items) return limits === 'items' && form.items.anyType === true
  if (form.fields) return limits === 'fields,open' && Object.keys(form.fields).length === 0
  return limits === '' && form.type !== 'integer'
}

const kindOf = ({ type }: Field): string => (type === 'integer' ? 'number' : type)

/** Whether two forms have different types, or are objects that a field such as `kind` tells apart. */
export const differInKind = (a: Field, b: Field): boolean =>
  kindOf(a) !== kindOf(b) ||
  Object.entries(a.fields ?? {}).some(([name, tag]) => {
    const other = b.fields?.[name]
    return tag.required && tag.values && other?.values && areDisjoint(tag, other)
  })

/** Whether it is certain that no value fits both forms. */
function areDisjoint(a: Field, b: Field): boolean {
  if (a.anyType || b.anyType || a.either || b.either || (a.nullable && b.nullable)) return false
  if (kindOf(a) !== kindOf(b)) return true
  if (a.values && b.values) return !a.values.some((value) => b.values!.includes(value))
  const refusesAllOf = (one: Field, other: Field): boolean =>
    Object.entries(other.fields ?? {}).some(([name, field]) => {
      const counterpart = one.fields?.[name]
      return field.required && (counterpart ? areDisjoint(field, counterpart) : !one.open)
    })
  return refusesAllOf(a, b) || refusesAllOf(b, a)
}

/** A value that fits exactly one of some forms of one type. Undefined if no value can. */
export function exactlyOneOf(forms: Field[]): Field | undefined {
  if (forms.filter(isUnlimited).length > 1) return undefined
  const overlap = forms.some((a, index) => forms.slice(0, index).some((b) => !areDisjoint(a, b)))
  return overlap ? summedUp(forms.map(bare), { exclusive: true }) : anyOf(forms)
}

/** A value that fits any of some fields. Undefined if there are none. */
export function anyOf(fields: Field[]): Field | undefined {
  if (fields.length < 2) return fields[0]
  if (fields.some(({ anyType }) => anyType)) return anyValue()
  const nullable = fields.some((it) => it.nullable) && { nullable: true }
  const choices = fields.flatMap((it) => (it.either && !it.exclusive ? it.either : [it]))
  const forms = distinct(choices.map(bare))
  if (forms.length !== 1) return summedUp(forms, { ...nullable })
  const alone = fields.filter(({ either }) => either?.length !== 0)
  return worded({ ...(alone.length === 1 ? alone[0]! : forms[0]!), ...nullable })
}

/** Without repeats, and with the plain lists of values of one type joined into one. */
function distinct(forms: Field[]): Field[] {
  const byKey = new Map<string, Field>()
  for (const form of forms) {
    const isList = limitsOf(form).join() === 'values'
    const key = isList ? form.type : canonicalJson(unworded(form))
    const known = byKey.get(key)
    if (!known) byKey.set(key, form)
    else if (isList) {
      byKey.set(
        key,
        worded({ ...known, values: [...new Set([...known.values!, ...form.values!])] }),
      )
    }
  }
  return [...byKey.values()]
}

/** A model that keeps to the one type it is shown can say the most in the first of these. */
const MOST_EXPRESSIVE = ['object', 'array', 'string', 'number', 'integer', 'boolean'] as const

/** A union, with its forms of one type summed up for those who can be shown only one. */
function summedUp(either: Field[], traits: Partial<Field>): Field {
  const forms = either.flatMap(formsOf)
  // A schema with no `type` takes every type, and means the one that it limits.
  const isUntyped = new Set(forms.map(kindOf)).size === MOST_EXPRESSIVE.length - 1
  const limited = forms.filter((it) => !isUnlimited(it))
  const meant = isUntyped && limited.length > 0 ? limited : forms
  const type = MOST_EXPRESSIVE.find((name) => meant.some((it) => it.type === name)) ?? 'string'
  const shown = forms.filter((it) => it.type === type)
  const union: Field = { type, expects: '', ...traits, either: either.map(unworded) }
  if (type === 'array') union.items = anyOf(shown.map(({ items }) => items!))
  if (type === 'object') Object.assign(union, objectsSummedUp(shown))
  return worded(union)
}

function objectsSummedUp(objects: Field[]): Partial<Field> {
  const names = new Set(objects.flatMap(({ fields = {} }) => Object.keys(fields)))
  const fields = [...names].map((name) => {
    const uses = objects.flatMap((object) => object.fields?.[name] ?? [])
    const { required: _, ...field } = anyOf(uses)!
    const brief = uses.find((it) => it.brief)?.brief
    const required = objects.every((object) => object.fields?.[name]?.required)
    return [name, { ...field, ...(brief && { brief }), ...(required && { required }) }]
  })
  const [{ rest, rules }] = objects as [Field]
  return {
    fields: Object.fromEntries(fields),
    ...(objects.some(({ open }) => open) && { open: true }),
    ...(objects.length === 1 && { ...(rest && { rest }), ...(rules && { rules }) }),
  }
}

/** A copy with no prose. A union's wording stands once, on its summary, where annotations find it. */
function unworded({ brief: _, ...field }: Field): Field {
  const { items, rest, fields } = field
  const members = Object.entries(fields ?? {}).map(([name, it]) => [name, unworded(it)])
  return {
    ...field,
    ...(items && { items: unworded(items) }),
    ...(rest && { rest: unworded(rest) }),
    ...(fields && { fields: Object.fromEntries(members) }),
  }
}

import { formsOf } from '../forms.ts'
import type { Field } from '../model.ts'
import { expectationOf } from './fields.ts'
import { joinWords } from './words.ts'

/** A field with all that is inside it, for where no schema can stand: `{ name: a string }`. */
export function outlineOf(field: Field): string {
  const outlined = (inner: Field): Field => ({ ...inner, expects: outlineOf(inner) })
  const { either, items, rest } = field
  if (either) return expectationOf({ ...field, either: either.map(outlined) })
  const words = expectationOf({ ...field, rest: rest && outlined(rest) })
  if (items) return items.anyType ? words : `${words} (each item ${outlineOf(items)})`
  const members = Object.entries(field.fields ?? {}).map(
    ([name, it]) => `${name}${it.required ? '' : '?'}: ${outlineOf(it)}`,
  )
  return members.length > 0 ? `${words} { ${members.join('; ')} }` : words
}

/** Which fields go together, if a union has several objects: "Give the fields of one form: …". */
export function formsSentence(union: Field, rulesOf: (form: Field) => string[]): string[] {
  const objects = formsOf(union).filter(({ type }) => type === 'object')
  if (objects.length < 2) return []
  const forms = objects.map((form) => {
    const names = Object.entries(form.fields ?? {}).map(
      ([name, { required, values, expects }]) =>
        `${name}${required ? '' : '?'}${values?.length === 1 ? `=${expects}` : ''}`,
    )
    const rules = rulesOf(form).join(' ')
    return `{ ${names.join(', ') || '…'} }${rules && ` (${rules})`}`
  })
  const count = union.exclusive ? 'exactly one' : 'one'
  return [`Give the fields of ${count} form, where ? is optional: ${joinWords(forms, 'or')}.`]
}

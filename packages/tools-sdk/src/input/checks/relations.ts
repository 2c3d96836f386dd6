import { isBlank, joinWords, quote, select } from '@ae/contract'
import { doubtAt, issueAt, type Checker } from './checker.ts'

export const ordered: Checker<'ordered'> = (object, { start, end }) => {
  const [first, last] = [object[start], object[end]]
  return typeof first === 'number' && typeof last === 'number' && last < first
    ? issueAt(
        end,
        `is ${last}, which is before ${start} ${first}: give the earlier one as ${start}`,
      )
    : []
}

export const synonym: Checker<'synonym'> = (object, { field, of }) => {
  const [one, other] = [object[field], object[of]]
  if (isBlank(one) || isBlank(other) || one === other) return []
  return doubtAt(field, {
    en: `is ${quote(one)}, but ${of} is ${quote(other)}. They seem to mean the same, and AE does not say which wins: give only ${of}`,
    zh: `是 ${quote(one)}，但 ${of} 是 ${quote(other)}。两者看来同义，AE 未说明以哪个为准，请只填 ${of}`,
  })
}

export const distinct: Checker<'distinct'> = (object, { field }) => {
  const seen = new Set<unknown>()
  for (const [path, value] of select(object, field)) {
    if (seen.has(value)) return issueAt(path, `repeats ${quote(value)}: use each value once`)
    if (value !== undefined) seen.add(value)
  }
  return []
}

export const oneProfile: Checker<'one-profile'> = (object, { fields }) => {
  const [first, second] = fields
    .flatMap((field) => select(object, field))
    .filter(([, it]) => it === true)
  return first && second
    ? issueAt(
        second[0],
        `and ${first[0]} are both true, but at most one chart can be the profile: give a record id for the other`,
      )
    : []
}

export const needsOne: Checker<'needs-one'> = (object, { fields, unless = {} }) => {
  if (fields.some((field) => !isBlank(object[field]))) return []
  const exceptions = Object.entries(unless).map(([field, value]) => `, unless ${field} is ${value}`)
  const message = `give ${joinWords(fields, 'or')}${exceptions.join('')}: without one the call is spent and finds nothing`
  return [{ path: fields[0]!, message }]
}

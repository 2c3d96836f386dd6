import { fieldsOfCheck, momentsOf, type Check, type Field, type MomentFields } from '@ae/contract'

type MomentCheck = Check & { kind: 'moment' }

const SPELLS_THE_DATE = ['text', 'year', 'month', 'day', 'hour', 'minute', 'calendar']

/** A shared moment needs the fields of its date and time, and does without any other that is absent. */
export function fitMoment(
  { birth, now, ...check }: MomentCheck,
  { fields = {} }: Field,
): MomentCheck {
  const isThere = (name: string): boolean => Object.hasOwn(fields, name)
  const settings = Object.entries(check).filter(
    ([role, it]) =>
      role === 'kind' || SPELLS_THE_DATE.includes(role) || typeof it !== 'string' || isThere(it),
  )
  const marks = Object.entries(birth ?? {}).filter(([name]) => isThere(name))
  return {
    ...Object.fromEntries(settings),
    kind: 'moment',
    ...(birth && { birth: Object.fromEntries(marks) }),
    ...(now && Object.keys(now).every(isThere) && { now }),
  }
}

/** A tool's own mapping of a date takes the place of the shared one. */
export const hasOwnMoment = (object: Field, check: Check): boolean =>
  check.kind === 'moment' &&
  momentsOf(object).some(({ text, day }) => text === check.text && day === check.day)

/** Adds the checks of single fields that follow from an object's moments and from its patterns. */
export function addImpliedChecks(object: Field): void {
  const moments = momentsOf(object)
  const isThere = (check: Check): boolean =>
    !!object.checks?.some(
      (it) => it.kind === check.kind && fieldsOfCheck(it)[0] === fieldsOfCheck(check)[0],
    )
  for (const check of [...moments.flatMap(checksOfParts), ...checksOfStrings(object, moments)]) {
    if (!isThere(check)) (object.checks ??= []).push(check)
  }
}

function checksOfParts({ zone, zoneAlias, offset, month, leap, calendar }: MomentFields): Check[] {
  const checks: Check[] = [zone, zoneAlias].flatMap((field) =>
    field ? [{ kind: 'zone', field }] : [],
  )
  if (offset) checks.push({ kind: 'offset', field: offset, ...(zone && { zone }) })
  if (month && leap) checks.push({ kind: 'leap-month', month, leap, ...(calendar && { calendar }) })
  return checks
}

/** A date or time in a string must exist, unless its moment is said to be lunar. */
const checksOfStrings = ({ fields = {} }: Field, moments: MomentFields[]): Check[] =>
  Object.entries(fields).flatMap(([name, field]) => {
    if (!(field.items ?? field).clock) return []
    const calendar = moments.find(({ text }) => text === name)?.calendar
    const unless = calendar ? { unless: { [calendar]: 'lunar' } } : {}
    return { kind: 'written-moment', field: field.items ? `${name}[]` : name, ...unless }
  })

import { isObject, joinPath, type Check, type Field, type Issue } from '@ae/contract'
import { almanacTerm } from './almanac-term.ts'
import type { Checker, Doubt } from './checker.ts'
import { leapMonth, writtenMoment, yearRange } from './dates.ts'
import { moment } from './moment.ts'
import { distinct, needsOne, oneProfile, ordered, synonym } from './relations.ts'
import { pillars, sexagenary } from './sixty-cycle.ts'
import { offset, zone } from './zones.ts'

const CHECKERS: { [Kind in Check['kind']]: Checker<Kind> } = {
  'almanac-term': almanacTerm,
  distinct,
  'leap-month': leapMonth,
  moment,
  'needs-one': needsOne,
  offset,
  'one-profile': oneProfile,
  ordered,
  pillars,
  sexagenary,
  synonym,
  'written-moment': writtenMoment,
  'year-range': yearRange,
  zone,
}

export interface Findings {
  issues: Issue[]
  doubts: Doubt[]
}

/** What the checks refuse in a value. */
export const runChecks = (field: Field, value: unknown): Issue[] =>
  findInMeaning(field, value).issues

/** Runs the checks on a value and all inside it. A field gets one issue at most. */
export function findInMeaning(
  field: Field,
  value: unknown,
  path = '',
  found: Findings = { issues: [], doubts: [] },
): Findings {
  const { items, fields, checks = [] } = field
  if (items && Array.isArray(value)) {
    value.forEach((item, index) => findInMeaning(items, item, joinPath(path, index), found))
  }
  if (!fields || !isObject(value)) return found

  const [en, zh] = path ? [`in ${path}: `, `${path} 中的 `] : ['', '']
  for (const check of checks) {
    if (check.unless && Object.entries(check.unless).every(([name, it]) => value[name] === it))
      continue
    for (const finding of (CHECKERS[check.kind] as Checker<Check['kind']>)(value, check, field)) {
      const at = joinPath(path, finding.path)
      if ('words' in finding) {
        found.doubts.push({
          path: at,
          words: { en: en + finding.words.en, zh: zh + finding.words.zh },
        })
      } else if (!found.issues.some((known) => known.path === at)) {
        found.issues.push({ path: at, message: en + finding.message })
      }
    }
  }
  for (const name in fields) {
    if (typeof value[name] === 'object')
      findInMeaning(fields[name]!, value[name], joinPath(path, name), found)
  }
  return found
}

import { isObject, joinPath, type Check, type Field, type Issue } from '@ae/contract'
import { almanacTerm } from './almanac-term.ts'
import type { Checker } from './checker.ts'
import { leapMonth, writtenMoment, yearRange } from './dates.ts'
import { moment } from './moment.ts'
import { distinct, needsOne, oneProfile, ordered } from './relations.ts'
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
  'written-moment': writtenMoment,
  'year-range': yearRange,
  zone,
}

/** Runs the checks past the schema on a value and all inside it. A field gets one issue at most. */
export function runChecks(field: Field, value: unknown, path = ''): Issue[] {
  const { items, fields, checks = [] } = field
  if (items && Array.isArray(value)) {
    return value.flatMap((item, index) => runChecks(items, item, joinPath(path, index)))
  }
  if (!fields || !isObject(value)) return []

  const issues: Issue[] = []
  for (const check of checks) {
    if (check.unless && Object.entries(check.unless).every(([name, it]) => value[name] === it))
      continue
    for (const issue of (CHECKERS[check.kind] as Checker<Check['kind']>)(value, check)) {
      const fullPath = joinPath(path, issue.path)
      if (issues.some((known) => known.path === fullPath)) continue
      issues.push({
        path: fullPath,
        message: path ? `in ${path}: ${issue.message}` : issue.message,
      })
    }
  }
  for (const name in fields) {
    if (typeof value[name] !== 'object') continue
    issues.push(...runChecks(fields[name]!, value[name], joinPath(path, name)))
  }
  return issues
}

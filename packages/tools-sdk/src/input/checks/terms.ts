// The almanac's activities, and the stems and branches.
import { doubt, refuse } from '../../messages/problem.ts'
import { termsFor } from '../read/words/activities.ts'
import { isAlmanacTerm } from '../values/almanac-terms.ts'
import { pillarsIn, whyNoChart, whyNoPair } from '../values/pillars.ts'
import type { Checker } from './checker.ts'

export const almanacTerm: Checker<'almanac-term'> = (object, { field }) => {
  const value = object[field]
  if (typeof value !== 'string' || value === '' || isAlmanacTerm(value)) return []
  return refuse('unknown_activity', field, { value, meant: termsFor(value) })
}

export const sexagenary: Checker<'sexagenary'> = (object, { stem, branch }) => {
  const fault = whyNoPair(object[stem], object[branch])
  return fault ? refuse('no_such_pair', branch, { stem, fault }, stem) : []
}

export const pillars: Checker<'pillars'> = (object, { field }) => {
  const value = object[field]
  if (typeof value !== 'string') return []
  const four = pillarsIn(value)
  if (!four) return doubt('unread_pillars', field, { value })
  const why = whyNoChart(four)
  return why ? refuse('no_such_pillars', field, why) : []
}

import { joinWords, quote } from '@ae/contract'
import { termsFor } from '../read/words/activities.ts'
import { ALMANAC_TERMS, isAlmanacTerm } from '../values/almanac-terms.ts'
import { issueAt, type Checker } from './checker.ts'

export const almanacTerm: Checker<'almanac-term'> = (object, { field }) => {
  const word = object[field]
  if (typeof word !== 'string' || word === '' || isAlmanacTerm(word)) return []
  const meant = termsFor(word)
  const advice =
    meant.length > 0 ? `Use ${joinWords(meant, 'or')}` : `Use one of: ${ALMANAC_TERMS.join(' ')}`
  return issueAt(
    field,
    `is ${quote(word)}, which the almanac lists as an activity on no day. ${advice}`,
  )
}

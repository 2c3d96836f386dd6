import { quote } from '@ae/contract'
import { readPillars, whyNoChart, whyNoPair } from '../values/pillars.ts'
import { doubtAt, issueAt, type Checker } from './checker.ts'

export const sexagenary: Checker<'sexagenary'> = (object, { stem, branch }) => {
  const reason = whyNoPair(object[stem], object[branch])
  return reason ? issueAt(branch, `does not go with ${stem}. ${reason}`) : []
}

export const pillars: Checker<'pillars'> = (object, { field }) => {
  const text = object[field]
  if (typeof text !== 'string') return []
  const four = readPillars(text)
  if (four) {
    const reason = whyNoChart(four)
    return reason ? issueAt(field, `is no chart that a moment can have. ${reason}`) : []
  }
  return doubtAt(field, {
    en: `is ${quote(text)}, which does not read as four pillars. Give the year, month, day and hour, each as a stem and a branch, such as 甲戌 甲戌 辛未 乙未`,
    zh: `${quote(text)} 读不出四柱。请按年、月、日、时各写一组干支，例如 甲戌 甲戌 辛未 乙未`,
  })
}

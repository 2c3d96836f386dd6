import { issueAt, type Checker } from './checker.ts'

const STEMS = [...'甲乙丙丁戊己庚辛壬癸']
const BRANCHES = [...'子丑寅卯辰巳午未申酉戌亥']
const PILLAR = RegExp(`[${STEMS.join('')}][${BRANCHES.join('')}]`, 'g')

/** Stems and branches advance together, so a pair is either both odd or both even. */
function whyNoPair(stem: unknown, branch: unknown): string | undefined {
  const [s, b] = [STEMS.indexOf(stem as string), BRANCHES.indexOf(branch as string)]
  if (s < 0 || b < 0 || s % 2 === b % 2) return undefined
  const partners = BRANCHES.filter((_, index) => index % 2 === s % 2).join(', ')
  return `${stem}${branch} is no pair of the sixty (六十甲子): ${stem} goes with ${partners}`
}

export const sexagenary: Checker<'sexagenary'> = (object, { stem, branch }) => {
  const reason = whyNoPair(object[stem], object[branch])
  return reason ? issueAt(branch, `does not go with ${stem}. ${reason}`) : []
}

export const pillars: Checker<'pillars'> = (object, { field }) => {
  const text = object[field]
  const pairs = typeof text === 'string' ? (text.match(PILLAR) ?? []) : []
  const reason = pairs.map(([stem, branch]) => whyNoPair(stem, branch)).find(Boolean)
  return reason ? issueAt(field, `has an impossible pillar. ${reason}`) : []
}

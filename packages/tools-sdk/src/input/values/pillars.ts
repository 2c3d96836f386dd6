import { toSimplified } from '@ae/contract'

export const STEMS = '甲乙丙丁戊己庚辛壬癸'
export const BRANCHES = '子丑寅卯辰巳午未申酉戌亥'

/** 甲戌, for 1994. */
export const yearName = (year: number): string =>
  STEMS[(year + 6) % 10]! + BRANCHES[(year + 8) % 12]!

/** Why no moment has some pillars. */
export type PillarFault =
  | { kind: 'order'; pair: string }
  | { kind: 'pair'; pair: string; branches: string[] }
  | { kind: 'month' | 'hour'; pair: string; under: string; stem: string }

const indexIn = (signs: string, sign: unknown): number => [...signs].indexOf(sign as string)

/** Stems and branches advance together, so a pair is either both odd or both even. */
export function whyNoPair(stem: unknown, branch: unknown): PillarFault | undefined {
  const [s, b] = [indexIn(STEMS, stem), indexIn(BRANCHES, branch)]
  if (s < 0 || b < 0 || s % 2 === b % 2) return undefined
  const branches = [...BRANCHES].filter((_, index) => index % 2 === s % 2)
  return { kind: 'pair', pair: `${stem}${branch}`, branches }
}

/** The four pairs of a text that holds eight stems and branches, and no other word of Chinese. */
export function pillarsIn(text: string): string[] | undefined {
  const signs = toSimplified(text).replace(
    /\P{Script=Han}|[生时]辰|我的|是|[年月日时柱乾坤造四八字男女命]/gu,
    '',
  )
  const isEight = signs.length === 8 && [...signs].every((it) => (STEMS + BRANCHES).includes(it))
  return isEight ? signs.match(/../g)! : undefined
}

/** Why no moment has these four pillars, if none has. */
export function whyNoChart(pillars: string[]): { fault: PillarFault; meant?: string } | undefined {
  const fault = whyNotInOrder(pillars)
  if (!fault) return undefined
  const signs = pillars.join('')
  // A printed chart has its stems in one row and its branches in another, often from right to left.
  const fromRows = [0, 1, 2, 3].map((at) => signs[at]! + signs[at + 4]!)
  const meant = [pillars.toReversed(), fromRows, fromRows.toReversed()].find(
    (it) => !whyNotInOrder(it),
  )
  return { fault, meant: meant?.join(' ') }
}

function whyNotInOrder(pillars: string[]): PillarFault | undefined {
  for (const [stem = '', branch = ''] of pillars) {
    if (!STEMS.includes(stem) || !BRANCHES.includes(branch))
      return { kind: 'order', pair: stem + branch }
    const reason = whyNoPair(stem, branch)
    if (reason) return reason
  }
  const [year, month, day, hour] = pillars as [string, string, string, string]
  // Schools start the year at 立春 or at New Year, and the day at 23:00 or at midnight.
  return (
    whyNotUnder(year, month, 'month', '寅', { 丑: -1, 寅: 1 }) ??
    whyNotUnder(day, hour, 'hour', '子', { 子: 1 })
  )
}

/** A year's stem fixes those of its twelve months, and a day's those of its twelve hours. */
function whyNotUnder(
  outer: string,
  [stem, branch = '']: string,
  kind: 'month' | 'hour',
  firstBranch: string,
  neighbours: Record<string, number>,
): PillarFault | undefined {
  const first = BRANCHES.indexOf(firstBranch)
  const step = first + ((BRANCHES.indexOf(branch) - first + 12) % 12)
  const stemUnder = (shift: number): string =>
    STEMS[((STEMS.indexOf(outer[0]!) + shift + 10) * 2 + step) % 10]!
  if (stem === stemUnder(0) || stem === stemUnder(neighbours[branch] ?? 0)) return undefined
  return { kind, pair: stem + branch, under: outer, stem: stemUnder(0) }
}

const STEMS = '甲乙丙丁戊己庚辛壬癸'
const BRANCHES = '子丑寅卯辰巳午未申酉戌亥'

const indexIn = (signs: string, sign: unknown): number => [...signs].indexOf(sign as string)

/** Stems and branches advance together, so a pair is either both odd or both even. */
export function whyNoPair(stem: unknown, branch: unknown): string | undefined {
  const [s, b] = [indexIn(STEMS, stem), indexIn(BRANCHES, branch)]
  if (s < 0 || b < 0 || s % 2 === b % 2) return undefined
  const partners = [...BRANCHES].filter((_, index) => index % 2 === s % 2).join(', ')
  return `${stem}${branch} is no pair of the sixty (六十甲子): ${stem} goes with ${partners}`
}

/** The four pairs of a text that holds eight stems and branches, and no other word of Chinese. */
export function readPillars(text: string): string[] | undefined {
  const signs = text.replace(
    /\P{Script=Han}|[生时時]辰|我的|是|[年月日时時柱乾坤造四八字男女命]/gu,
    '',
  )
  const isEight = signs.length === 8 && [...signs].every((it) => (STEMS + BRANCHES).includes(it))
  return isEight ? signs.match(/../g)! : undefined
}

/** Why no moment has these four pillars, if none has. */
export function whyNoChart(pillars: string[]): string | undefined {
  const reason = whyNotInOrder(pillars)
  if (!reason) return undefined
  const signs = pillars.join('')
  // A printed chart has its stems in one row and its branches in another, often from right to left.
  const fromRows = [0, 1, 2, 3].map((at) => signs[at]! + signs[at + 4]!)
  const meant = [pillars.toReversed(), fromRows, fromRows.toReversed()].find(
    (it) => !whyNotInOrder(it),
  )
  return meant
    ? `${reason}. In the order year, month, day, hour, it may be ${meant.join(' ')}`
    : reason
}

function whyNotInOrder(pillars: string[]): string | undefined {
  for (const [stem = '', branch = ''] of pillars) {
    if (!STEMS.includes(stem) || !BRANCHES.includes(branch)) {
      return `${stem}${branch} is not a stem and then a branch`
    }
    const reason = whyNoPair(stem, branch)
    if (reason) return reason
  }
  const [year, month, day, hour] = pillars as [string, string, string, string]
  // Schools start the year at 立春 or at New Year, and the day at 23:00 or at midnight.
  return (
    whyNotUnder(year, month, ['year', 'month'], '寅', { 丑: -1, 寅: 1 }) ??
    whyNotUnder(day, hour, ['day', 'hour'], '子', { 子: 1 })
  )
}

/** A year's stem fixes those of its twelve months, and a day's those of its twelve hours. */
function whyNotUnder(
  outer: string,
  [stem, branch = '']: string,
  [outerName, innerName]: [string, string],
  firstBranch: string,
  neighbours: Record<string, number>,
): string | undefined {
  const first = BRANCHES.indexOf(firstBranch)
  const step = first + ((BRANCHES.indexOf(branch) - first + 12) % 12)
  const stemUnder = (shift: number): string =>
    STEMS[((STEMS.indexOf(outer[0]!) + shift + 10) * 2 + step) % 10]!
  if (stem === stemUnder(0) || stem === stemUnder(neighbours[branch] ?? 0)) return undefined
  return `The ${branch} ${innerName} of a ${outer} ${outerName} is ${stemUnder(0)}${branch}, not ${stem}${branch}`
}

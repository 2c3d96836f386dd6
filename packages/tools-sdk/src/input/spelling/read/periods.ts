import type { Localized } from '@ae/contract'
import { formatTime, type ClockTime } from '../../values/calendar.ts'
import { BRANCHES, readBranch } from '../../read/pillars.ts'
import { isDoubt, type Doubt } from '../../read/plain.ts'

/** A two-hour period (时辰), or one half of 子时. */
export interface Period {
  name: string
  /** `07:00-08:59` */
  span: string
  middle: ClockTime
}

export const TOO_COARSE: Doubt = {
  doubt:
    'A two-hour period (时辰) is too coarse for this tool, whose result can change from one minute to the next: give the clock time.',
}

const HALVES_OF_ZI: Record<'early' | 'late', Period> = {
  early: { name: '早子时', span: '00:00-00:59', middle: { hour: 0, minute: 30 } },
  late: { name: '晚子时', span: '23:00-23:59', middle: { hour: 23, minute: 30 } },
}

// The hour's stem may come first, and the period's hours may follow: 甲辰时, 辰时 (7-9点).
const PERIOD =
  /^(?:(?<half>[早晚夜])(?=子)|[甲乙丙丁戊己庚辛壬癸](?=.时))?(?<branch>.)(?:时辰?)? ?(?:\(?(?<from>\d\d?)(?::\d\d|[点时])? ?[-–—~至到] ?(?<to>\d\d?)(?::\d\d|[点时])?\)?)?$/

export function readPeriod(text: string): Period | Doubt | undefined {
  const { half, branch = '', from, to } = PERIOD.exec(text)?.groups ?? {}
  const period = periodNamed(branch, half)
  if (!period || isDoubt(period) || !from) return period
  // The hours may be those of a dial, and may end at 8:59 or at 9:00.
  const [first, last] = [parseInt(period.span), period.middle.hour]
  const isSame = (Number(from) - first) % 12 === 0 && (Number(to) - last + 24) % 12 <= 1
  return isSame
    ? period
    : {
        doubt: `Those hours are not those of ${period.name} (${period.span}): correct one of the two.`,
      }
}

function periodNamed(branch: string, half?: string): Period | Doubt | undefined {
  const name = readBranch(branch)
  if (!name) return undefined
  if (half) return HALVES_OF_ZI[half === '早' ? 'early' : 'late']
  if (name === '子') {
    return {
      doubt:
        '子时 runs from 23:00 to 00:59, on both sides of midnight, and the side decides the date: give the clock time, or 早子时 (after midnight) or 晚子时 (before).',
    }
  }
  const hour = BRANCHES.indexOf(name) * 2
  const span = `${formatTime({ hour: hour - 1, minute: 0 })}-${formatTime({ hour, minute: 59 })}`
  return { name: `${name}时`, span, middle: { hour, minute: 0 } }
}

export const periodWarning =
  ({ name, span }: Period): ((path: string) => Localized) =>
  (path) => ({
    en: `${path} is known only as ${name} (${span}), so a time in the middle of it is used. The time is uncertain: true solar time or summer time may move it into another period`,
    zh: `${path} 只知道是${name}（${span}），按其中间的时刻计算。时间并不确切：真太阳时或夏令时可能使它落入相邻的时辰`,
  })

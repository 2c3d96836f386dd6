// A time of day that is known only to lie between two minutes, and the 时辰 that it falls in.
import { formatTime, type ClockTime } from './calendar.ts'
import { BRANCHES } from './pillars.ts'

/** Its first and its last minute, counted from midnight. */
export interface Span {
  from: number
  to: number
}

export const minuteOfDay = ({ hour, minute }: ClockTime): number => hour * 60 + minute

export const timeAt = (minutes: number): ClockTime => ({
  hour: Math.floor(((minutes + 1440) % 1440) / 60),
  minute: (minutes + 1440) % 60,
})

export const middleOf = ({ from, to }: Span): number => Math.floor((from + to + 1) / 2)

/** Equal for two minutes of one 时辰 on one date, so the halves of 子时 differ. */
export const periodOf = (minutes: number): number =>
  Math.floor((minutes + 60) / 120) + Math.floor(minutes / 1440)

/** 辰时, 早子时 */
export function periodName(minutes: number): string {
  const index = periodOf((minutes + 1440) % 1440)
  return `${index === 0 ? '早' : index === 12 ? '晚' : ''}${BRANCHES[index % 12]}时`
}

export const formatMinutes = (minutes: number): string => formatTime(timeAt(minutes))

export const formatSpan = ({ from, to }: Span): string =>
  `${formatMinutes(from)}-${formatMinutes(to)}`

import { describeError, type ErrorData, type Locale, type Localized } from '@ae/tools-sdk'
import { say } from './messages/index.ts'

/** Rounded up, so that nobody comes back too early. */
export function duration(ms: number): Localized {
  const [seconds, minutes] = [Math.ceil(ms / 1000), Math.ceil(ms / 60_000)]
  if (seconds <= 120) return say.common.seconds(seconds)
  if (minutes <= 120) return say.common.minutes(minutes)
  return say.common.hours(Math.floor(minutes / 60), minutes % 60)
}

export const waiting = (ms: number): Localized => say.common.waiting(duration(ms))

/** A failure's cause and next step, and what to quote to the service if it answered. */
export function failureOf(error: ErrorData): Localized {
  const facts = error.status ? say.common.failureFacts(error.code, error.requestId ?? '') : ''
  function word(locale: Locale): string {
    const { cause, next } = describeError(error, locale)
    return say.common.failure(cause, facts, next)[locale]
  }
  return { en: word('en'), zh: word('zh') }
}

/** The parts of a birth, and the pieces of its date and time, in Chinese. */
export const CHINESE_NAMES: Record<string, string> = {
  client: '姓名',
  date: '出生日期',
  lunarDate: '农历生日',
  calendar: '历法',
  leap: '闰月',
  time: '出生时间',
  zone: '时区',
  sex: '性别',
  place: '出生地',
  longitude: '经度',
  latitude: '纬度',
  year: '年',
  month: '月',
  day: '日',
  lunarYear: '农历年',
  lunarMonth: '农历月',
  lunarDay: '农历日',
  hour: '时',
  minute: '分',
  halfDay: '上午/下午',
  doubleHour: '时辰',
}

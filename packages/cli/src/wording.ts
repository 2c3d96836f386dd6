import { durationInWords } from '@ae/contract'
import type { Localized } from '@ae/tools-sdk'

export function duration(ms: number): Localized {
  const en = durationInWords(ms)
  return { en, zh: en.replace('h', '小时').replace('min', '分钟').replace('s', '秒') }
}

export function waiting(ms: number): Localized {
  const { en, zh } = duration(ms)
  return { en: `Waiting ${en} for the quota`, zh: `等待配额 ${zh}` }
}

export const warningLine = (message: string): Localized => ({
  en: `warning: ${message}`,
  zh: `警告：${message}`,
})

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

// Warnings that only the list can give: the SDK never sees a cell that is not sent.
import { quote, type JsonObject } from '@ae/contract'
import {
  normalizeBirth,
  tools,
  type Issue,
  type Locale,
  type Localized,
  type Tool,
} from '@ae/tools-sdk'
import { ANY_BIRTH, fieldsOfPart, readBirth } from '../request/birth-cells.ts'
import { nothingGiven, type Given } from '../request/given.ts'
import { plain } from '../request/headings.ts'

export interface RowAsRead {
  given: Given
  input: JsonObject
  /** The cells in the columns that are ignored. */
  unread: string[]
}

/** True solar time and summer time together move a time by fewer hours, even in Xinjiang. */
const MOST_HOURS_APART = 5

export function doubtsAbout(tool: Tool, row: RowAsRead, locale: Locale): Issue[] {
  if (!row.given.isBirth) return []
  const doubts = { calendar: unreadCalendar(tool, row), time: timesApart(row.given) }
  return Object.entries(doubts).flatMap(([part, doubt]) => {
    if (!doubt) return []
    const path = fieldsOfPart(tool, part).find((field) => field in row.input) ?? ''
    return { path, message: doubt[locale] }
  })
}

function unreadCalendar(tool: Tool, { given, input, unread }: RowAsRead): Localized | undefined {
  const cell = unread.find((it) => it.length < 8 && /^(农历(生日)?|lunar)$/.test(plain(it)))
  if (!cell) return undefined
  const isStated = given.isGregorian || given.parts.has('calendar') || given.parts.has('lunarDate')
  if (isStated || input[fieldsOfPart(tool, 'calendar')[0] ?? ''] === 'lunar') return undefined
  return {
    en: `an ignored column says ${quote(cell)}, but the date is read as Gregorian. If it is lunar, say so in a column "calendar"`,
    zh: `被忽略的列里写着 ${quote(cell)}，但日期是按公历读的。若是农历，请写在“历法”一列里`,
  }
}

/** Often 2:05 beside 未时: a clock time with its 下午 left off. */
function timesApart(given: Given): Localized | undefined {
  const time = given.parts.get('doubleHour')
  if (!time) return undefined
  const { hour, minute } = readBirth(tools[ANY_BIRTH], given, nothingGiven()).input
  const apart = Math.abs(Number(hour) - Number(normalizeBirth(ANY_BIRTH, { time }).input.hour))
  if (Number.isNaN(apart) || Math.min(apart, 24 - apart) <= MOST_HOURS_APART) return undefined
  const clock = [hour, minute].map((it) => String(it).padStart(2, '0')).join(':')
  return {
    en: `the time ${clock} is used, but it is far from ${quote(time)}. Check that it is on the 24-hour clock`,
    zh: `用的是时间 ${clock}，但它与 ${quote(time)} 相差很远。请核对是否为 24 小时制`,
  }
}

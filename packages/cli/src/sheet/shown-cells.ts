// The workbook reader gives a date cell with no word of its format, and an error cell as empty. A
// birth at 00:00 would then look like a date with no time, "1994年10月" like the 1st, and a zone of
// #N/A like one left to --set. So those cells are turned into the text that they show beforehand.
import { formatsOf, type Format } from './number-formats.ts'
import { attribute } from './xml.ts'

const DAY_MS = 86_400_000

/** A cell that has a value: its tag up to the attributes, those, what leads to the value, and that. */
const CELL =
  /(<(?:\w+:)?c\s)([^<>]*)(?<!\/)(>\s*(?:<(?:\w+:)?f\b[^<]*(?:<\/[^<]*)?)?<(?:\w+:)?v>)([^<]*)/g

function write(ms: number, { units, calendar = '', halfDay = '' }: Format): string | undefined {
  // A fraction of a day is seldom exact: 14:05 can be kept as 14:04:59.999.
  const moment = new Date(Math.round(ms / 1000) * 1000)
  const [, year, month, day, hour, minute, second] =
    /^(\d{4})-(\d\d)-(\d\d)T(\d\d):(\d\d):(\d\d)/.exec(moment.toJSON() ?? '') ?? []
  if (!second) return undefined
  const rest: Record<string, string> = {
    yd: `${calendar}${year}-${month}-${day}`,
    y: `${year}年${month}月`,
    d: `${month}月${day}日`,
    m: `${month}月`,
    // With a colon, minutes and seconds would pass for a clock time.
    s: `${minute}分${second}秒`,
  }
  const clock = units.includes('h') && `${halfDay}${hour}:${minute}:${second}`.replace(/:00$/, '')
  return [rest[units.replace('h', '')], clock].filter(Boolean).join(' ')
}

/** Gives a function that rewrites the date, time and error cells in a worksheet's XML as text. */
export function showCellsAsText(styles: string, workbook: string): (sheet: string) => string {
  const formats = formatsOf(styles)
  const isFrom1904 = /date1904="(1|true)"/.test(workbook)
  // Excel counts a 29 February 1900, which never was.
  const dayZero = (days: number): number =>
    isFrom1904 ? Date.UTC(1904, 0, 1) : Date.UTC(1899, 11, days >= 1 && days < 60 ? 31 : 30)

  function textOf(attributes: string, lead: string, value: string): string | undefined {
    const type = attribute(attributes, 't') ?? 'n'
    const format = formats[Number(attribute(attributes, 's') ?? 0)]
    if (type === 'e') return value
    if (type === 'd') {
      const ms = Date.parse(value.replace(/Z?$/, 'Z'))
      return write(ms, format?.units ? format : { units: 'ydh' }) ?? value
    }
    if (type !== 'n') return undefined
    // A formula that no spreadsheet has worked out yet is no blank for --set to fill.
    if (value === '') return /f\b[^<>]*>([^<]+)<\//.exec(lead)?.[1]?.replace(/^/, '=')
    if (format?.addsColon && /^\d{1,4}$/.test(value)) {
      return value.padStart(4, '0').replace(/\d\d$/, ':$&')
    }
    if (!format?.units) return undefined
    const days = Number(value)
    // In a cell formatted as a time, 14.05 is what someone typed, and not 01:12 on the 14th day.
    if (format.units === 'h' && days >= 1 && days < 2400) return value
    return write(dayZero(days) + days * DAY_MS, format) ?? value
  }

  function show(_: string, tag: string, attributes: string, lead: string, value: string): string {
    const text = textOf(attributes, lead, value)
    // With no style, the reader makes no Date of its own, which would print in the machine's zone.
    if (text === undefined) return tag + attributes.replace(/(^|\s)s="\d+"/, '') + lead + value
    return `${tag}t="str" ${attributes.replace(/(^|\s)t="\w+"/, '')}${lead}${text}`
  }
  return (sheet) => sheet.replace(/<v\s*\/>/g, '<v></v>').replace(CELL, show)
}

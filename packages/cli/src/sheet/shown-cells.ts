// The workbook reader gives a date cell with no word of its format, and an error cell as empty. A
// birth at 00:00 would then look like a date with no time, "1994年10月" like the 1st, and a zone of
// #N/A like one left to --set. So those cells are turned into the text that they show beforehand.
import { attribute, tagsIn } from './xml.ts'

/** Which of the year, the day and the hour a number format shows, as the letters y, d and h. */
type Shown = string

/** The formats that have a number and no pattern. From 27 on, as Chinese editions show them. */
const BUILT_IN: Record<Shown, number[]> = {
  yd: [14, 15, 30, 31],
  ydh: [22],
  y: [17, 27, 36, 50, 52, 57],
  d: [16, 28, 29, 51, 53, 54, 58],
  h: [18, 19, 20, 21, 32, 33, 34, 35, 46, 55, 56],
}

const DAY_MS = 86_400_000

/** A cell that has a value: its tag up to the attributes, those, what leads to the value, and that. */
const CELL =
  /(<(?:\w+:)?c\s)([^<>]*)(?<!\/)(>\s*(?:<(?:\w+:)?f\b[^<]*(?:<\/[^<]*)?)?<(?:\w+:)?v>)([^<]*)/g

function shownByPattern(pattern: string): Shown {
  const codes = pattern
    .replace(/&quot;.*?&quot;|&\w+;|[\\_*].|\[(?!h+\])[^\]]*\]|general/gi, '')
    // `e` is the year of an era, as Taiwan counts them.
    .replace(/e(?![+-])/gi, 'y')
    .toLowerCase()
  return [...'ydh'].filter((letter) => codes.includes(letter)).join('')
}

/** What each style shows, by its index. */
function shownByStyle(styles: string): Shown[] {
  const byFormat = new Map<string | undefined, Shown>()
  for (const [shown, ids] of Object.entries(BUILT_IN)) {
    for (const id of ids) byFormat.set(String(id), shown)
  }
  for (const tag of tagsIn(styles.split(/<(?:\w+:)?cellXfs/)[0]!, 'numFmt')) {
    byFormat.set(attribute(tag, 'numFmtId'), shownByPattern(attribute(tag, 'formatCode') ?? ''))
  }
  const cellStyles = styles.split('cellXfs')[1] ?? ''
  return tagsIn(cellStyles, 'xf').map((tag) => byFormat.get(attribute(tag, 'numFmtId')) ?? '')
}

function write(ms: number, shown: Shown): string | undefined {
  // A fraction of a day is seldom exact: 14:05 can be kept as 14:04:59.999.
  const moment = new Date(Math.round(ms / 1000) * 1000)
  const [, year, month, day, time] =
    /^(\d{4})-(\d\d)-(\d\d)T(.{8})/.exec(moment.toJSON() ?? '') ?? []
  if (!time) return undefined
  const dates: Record<Shown, string> = {
    yd: `${year}-${month}-${day}`,
    y: `${year}年${month}月`,
    d: `${month}月${day}日`,
  }
  const clock = shown.includes('h') && time.replace(/:00$/, '')
  return [dates[shown.replace('h', '')], clock].filter(Boolean).join(' ')
}

/** Gives a function that rewrites the date, time and error cells in a worksheet's XML as text. */
export function showCellsAsText(styles: string, workbook: string): (sheet: string) => string {
  const shownBy = shownByStyle(styles)
  const dayZero = /date1904="(1|true)"/.test(workbook)
    ? Date.UTC(1904, 0, 1)
    : Date.UTC(1899, 11, 30)

  function textOf(attributes: string, value: string): string | undefined {
    const type = attribute(attributes, 't') ?? 'n'
    const shown = shownBy[Number(attribute(attributes, 's') ?? 0)]
    if (type === 'e') return value
    if (type === 'd') return write(Date.parse(value.replace(/Z?$/, 'Z')), shown || 'ydh') ?? value
    if (type !== 'n' || !shown || value === '') return undefined
    const days = Number(value)
    // In a cell formatted as a time, 14.05 is what someone typed, and not 01:12 on the 14th day.
    if (shown === 'h' && days >= 1 && days < 2400) return value
    return write(dayZero + days * DAY_MS, shown) ?? value
  }

  return (sheet) =>
    sheet.replace(CELL, (cell, tag: string, attributes: string, lead: string, value: string) => {
      const text = textOf(attributes, value)
      if (text === undefined) return cell
      return `${tag}t="str" ${attributes.replace(/(^|\s)t="\w+"/, '')}${lead}${text}`
    })
}

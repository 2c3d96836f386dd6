import { attribute, tagsIn } from './xml.ts'

/** What a number format shows of its cell. */
export interface Format {
  /** Of the year, the day and the hour, as y, d and h. With none: m for a month, s for seconds. */
  units: string
  /** A word that says how to read the date, such as 农历. */
  calendar?: string
  /** A word that says how to read the time, such as 下午. */
  halfDay?: string
  /** It puts a colon into a plain number, so that 905 shows as 09:05. */
  addsColon?: boolean
}

/** The formats that have a number and no pattern. From 27 on, as Chinese editions show them. */
const BUILT_IN: Record<string, number[]> = {
  yd: [14, 15, 30, 31],
  ydh: [22],
  y: [17, 27, 36, 50, 52, 57],
  d: [16, 28, 29, 51, 53, 54, 58],
  h: [18, 19, 20, 21, 32, 33, 34, 35, 46, 55, 56],
  s: [45, 47],
}

/** `[$-130000]` shows the lunar date of a number that is Gregorian all the same. */
const CONVERTS_TO_LUNAR = /\[\$-(?:\w{0,2}1[1-3]\w{4}|[\w-]+,1[1-3])\]/

function formatOf(pattern: string): Format {
  const codes = pattern
    .replace(/&quot;.*?&quot;|&\w+;|[\\_*].|\[(?!h+\])[^\]]*\]|general/gi, '')
    // `e` is the year of an era, as Taiwan counts them.
    .replace(/e(?![+-])/gi, 'y')
    .toLowerCase()
  const among = (letters: string): string =>
    [...letters].filter((it) => codes.includes(it)).join('')
  // 上午/下午 is a code like AM/PM, and picks the right word itself.
  const text = pattern.replace(/&quot;|\\|上午\/下午/g, '')
  return {
    units: among('ydh') || among('s') || among('m'),
    calendar: CONVERTS_TO_LUNAR.test(pattern) ? '公历' : /[农農阴陰][历曆]/.exec(text)?.[0],
    halfDay: text.includes('上午') ? undefined : /下午|晚上/.exec(text)?.[0],
    addsColon: /^[0#]{1,2}:00$/.test(text),
  }
}

/** The format of each style, by the style's index. */
export function formatsOf(styles: string): (Format | undefined)[] {
  const byId = new Map<string | undefined, Format>()
  for (const [units, ids] of Object.entries(BUILT_IN)) {
    for (const id of ids) byId.set(String(id), { units })
  }
  for (const tag of tagsIn(styles.split(/<(?:\w+:)?cellXfs/)[0]!, 'numFmt')) {
    byId.set(attribute(tag, 'numFmtId'), formatOf(attribute(tag, 'formatCode') ?? ''))
  }
  const cellStyles = styles.split('cellXfs')[1] ?? ''
  return tagsIn(cellStyles, 'xf').map((tag) => byId.get(attribute(tag, 'numFmtId')))
}

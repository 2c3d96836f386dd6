import { toHalfWidth } from '@ae/contract'

/** Text that a reader understands, and that still has no one meaning. `doubt` is the cause, for a refusal. */
export interface Doubt {
  doubt: string
}

export const isDoubt = (reading: unknown): reading is Doubt =>
  typeof reading === 'object' && reading !== null && 'doubt' in reading

/** Longer text is no date, number or name of a zone, and no reader looks at it. */
const MAX_LENGTH = 120

/** Each traditional character of the words that the readers know, followed by its simplified form. */
const TRADITIONAL =
  '農农曆历歷历厤历陰阴陽阳舊旧國国華华閏闰潤润臘腊時时間间點点號号鐘钟兩两貳贰參叁陸陆個个週周禮礼後后裡里裏里約约於于' +
  '東东經经緯纬區区標标準准臺台灣湾門门來来亞亚韓韩爾尔倫伦紐纽磯矶蘭兰溫温協协調调烏乌魯鲁齊齐' +
  '屬属龍龙馬马雞鸡鷄鸡豬猪醜丑將将無无詳详對对錯错開开關关啟启寶宝條条張张頭头單单現现當当選选擇择' +
  '簡简體体語语穩稳進进衝冲團团隊队義义數数報报動动銅铜錢钱幣币運运災灾濟济戰战爭争偉伟韋韦賽赛凱凯宮宫陣阵內内適适傳传勝胜從从漢汉歲岁計计羅罗綜综綿绵沒没暫暂負负黃黄幾几許许確确'
const SIMPLIFIED = new Map(TRADITIONAL.match(/../g)!.map(([from, to]) => [from, to]))

/**
 * Text as the readers match it: half-width, simplified and in lower case, with single spaces. It
 * has no invisible marks, nor the quotes that a model or a spreadsheet puts around a value.
 */
export function plain(text: string): string {
  if (text.length > MAX_LENGTH) return '…'
  return toHalfWidth(text)
    .replace(/\p{Cf}/gu, '')
    .replace(/\p{Script=Han}/gu, (char) => SIMPLIFIED.get(char) ?? char)
    .replace(/[∶︰﹕]/g, ':')
    .replace(/[‐‑]/g, '-')
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/^=?["“「](.+)["”」]$|^'(.+?)'?$/, '$1$2')
    .replace(/。$/, '')
    .trim()
    .toLowerCase()
}

/** Looks a word up in a table from each value to its words, which stand between commas. */
export function vocabulary<Value extends string>(
  table: Readonly<Record<Value, string>>,
): (text: string) => Value[] {
  let entries: [Value, string[]][] | undefined
  return (text) => {
    entries ??= Object.entries<string>(table).map(([value, words]) => [
      value as Value,
      words.split(', ').map(runTogether),
    ])
    const word = runTogether(text)
    return entries.filter(([, words]) => words.includes(word)).map(([value]) => value)
  }
}

/** A word with nothing between its letters, so that `whole sign` and `whole_sign` are one. */
export const runTogether = (text: string): string =>
  plain(text).replace(/(?<=\p{L})[\s_-]+(?=\p{L})/gu, '')

/** Reads a word, or two that mean the same, as a model may write them: `女 (female)`. */
export function readGlossed<Value>(
  text: string,
  read: (word: string) => Value | undefined,
): Value | undefined {
  const [first, second = first] = (/^(.+?) ?\((.+)\)$/.exec(plain(text))?.slice(1) ?? [text]).map(
    (word) => ({ value: read(word) }),
  )
  return first!.value === second!.value ? first!.value : undefined
}

// What words can say of a birth, and where each saying came from.
import type { Quotation } from '../../messages/reading-codes.ts'
import { about, refuse, type Finding } from '../../messages/problem.ts'
import type { Calendar } from '../values/calendar.ts'
import type { Span } from '../values/span.ts'
import { cause, type Cause } from './plain.ts'

/** The hours that a part of the day covers. */
export interface Half {
  from: number
  to: number
  /** 夜里5点 is before dawn, and 晚上5点 before dusk. */
  isNight?: boolean
  /** Its twelve o'clock is the start of the day. */
  startsAtTwelve?: boolean
}

/** A time as its digits stand, before it is put in a half of the day. */
export interface Dial {
  hour: number
  minute?: number
  second?: number
  /** It counts to twelve, as speech does. */
  isSpoken?: boolean
  /** It is a number and no more, so it says nothing of the minute. */
  isBare?: boolean
  half?: Half
}

/** Each kind of claim, and its value. */
export interface Said {
  calendar?: Calendar
  era?: 'roc' | 'common'
  year?: { number: number; isShort: boolean }
  /** 甲戌 */
  yearName?: string
  month?: number
  day?: number
  leap?: boolean
  /** Written as lunar dates are, but with no word that says so. */
  looksLunar?: true
  /** 0 for Sunday. */
  weekday?: number
  /** So many days after today. */
  fromToday?: number
  now?: true
  half?: Half
  clock?: { start: Dial; end?: Dial }
  minute?: number
  leeway?: 'before' | 'around' | 'after'
  /** A 时辰, or a part of one. The whole of 子时 starts before minute 0. */
  period?: Span
  noTime?: true
  zone?: { name: string; isWord: boolean }
  offset?: { minutes: number; isUtc?: boolean; mayEndRange?: boolean }
  sex?: boolean
  /** A heading allows for other cells than those that it names: 农历请注明. */
  allowsOthers?: true
}

export type Kind = keyof Said

/** One text about a birth. */
export interface Cell {
  part: CellPart
  /** What a problem with it is filed under. */
  field: string
  value: unknown
  heading?: string
  source: Quotation['source']
}

/** In the order in which they are read. Of two that differ, the later one is refused. */
// prettier-ignore
export const CELL_PARTS = [
  'date', 'year', 'month', 'day', 'lunarDate', 'calendar', 'leap', 'hour', 'minute', 'time',
  'zone', 'sex', 'place', 'longitude', 'latitude', 'remark',
] as const

export type CellPart = (typeof CELL_PARTS)[number]

export interface Claim<Of extends Kind = Kind> {
  kind: Of
  value: NonNullable<Said[Of]>
  /** The words that made it. */
  words: string
  cell: Cell
  source: Quotation['source']
}

export const ofKind = <Of extends Kind>(claims: readonly Claim[], kind: Of): Claim<Of>[] =>
  claims.filter((claim) => claim.kind === kind) as Claim<Of>[]

/** What the row states comes before a default, and that before what a heading only suggests. */
const RANKS: Record<Quotation['source'], number> = {
  cell: 0,
  heading: 0,
  default: 1,
  remark: 2,
  above: 2,
}

export function strongest<Item extends { source: Quotation['source'] }>(items: Item[]): Item[] {
  if (items.length < 2) return items
  const best = Math.min(...items.map(({ source }) => RANKS[source]))
  return items.filter(({ source }) => RANKS[source] === best)
}

/** The refusal of a cell's value, with its cause if one is known. */
export const refusalOf = ({ field, value }: Pick<Cell, 'field' | 'value'>, why?: Cause): Finding =>
  about(refuse(why?.cause ?? 'invalid_value', field, { value })[0]!, { ...why?.params })

type Topic = Finding<'claims_differ'>['params']['about']

/** The claims about one birth, and what joining them has turned up. */
export class Ledger {
  readonly claims: Claim[] = []
  readonly findings: Finding[] = []
  /** What is missing for want of one of these is no news. */
  readonly refused: Set<CellPart> = new Set()

  refuse({ cell }: { cell: Cell }, why?: Cause): undefined {
    this.refused.add(cell.part)
    this.findings.push(refusalOf(cell, why))
  }

  differ(topic: Topic, earlier: Claim, later: Claim): undefined {
    const isOneText = earlier.cell === later.cell && earlier.source === later.source
    const quoted = ({ cell, source, words }: Claim): Quotation => ({
      field: cell.field,
      source,
      words: isOneText
        ? words
        : source === 'heading'
          ? (cell.heading ?? words)
          : String(cell.value),
    })
    const why = cause('claims_differ', { about: topic, one: quoted(later), other: quoted(earlier) })
    this.findings.push({ ...refusalOf(later.cell, why), others: [earlier.cell.field] })
  }

  /** Claims that agree are one. Those that differ are refused, and a weaker one gives way. */
  agreed<Of extends Kind>(topic: Topic, claims: Claim<Of>[]): Claim<Of> | undefined {
    const [first, ...others] = strongest(claims)
    const rival = others.find(({ value }) => value !== first!.value)
    return rival ? this.differ(topic, first!, rival) : first
  }
}

import { isBlank, isObject, quote, type Issue } from '@ae/contract'
import { withCause } from '../explain.ts'
import { repairNote, type Manner, type Note } from '../fields/notes.ts'
import { isWordForNothing } from '../read/flags.ts'
import { isDoubt, type Doubt } from '../read/plain.ts'
import type { BirthPart, BirthParts } from '../birth-parts.ts'

const EXPECTS: Record<BirthPart, string> = {
  date: 'a date such as 1994-10-12',
  lunarDate: 'a lunar date such as 1994年九月初八',
  calendar: '公历 or 农历, solar or lunar',
  leap: 'true or false',
  time: 'a clock time such as 14:05',
  zone: 'a zone such as Asia/Shanghai, or an offset such as +08:00',
  sex: 'male or female, 男 or 女',
  place: 'the name of a place',
  longitude: 'a longitude from -180 to 180, east positive',
  latitude: 'a latitude from -90 to 90, north positive',
}

const INSTANT: Doubt = {
  doubt: 'A Date is an instant, whose day and time depend on the zone: give them as text.',
}

/** A note on a part. Its warning has to name a field, which is known only with the tool. */
export interface PartNote extends Omit<Note, 'warning'>, Pick<Manner, 'warn'> {
  path: BirthPart
}

/** The parts of one birth, and what reading them has turned up. */
export class Cells {
  readonly notes: PartNote[] = []
  readonly issues: Issue[] = []
  readonly parts: BirthParts

  constructor(parts: unknown) {
    this.parts = isObject(parts) ? parts : {}
  }

  has(part: BirthPart): boolean {
    const value = this.parts[part]
    return !isBlank(value) && !(typeof value === 'string' && isWordForNothing(value))
  }

  /** What a reader makes of a part. One that it cannot read becomes an issue, with the cause. */
  read<Value>(
    part: BirthPart,
    reader: (text: string) => Value | Doubt | undefined,
  ): Value | undefined {
    const value = this.parts[part]
    if (isBlank(value)) return undefined
    const isText = ['string', 'number', 'boolean'].includes(typeof value)
    const reading = isText ? reader(String(value)) : value instanceof Date ? INSTANT : undefined
    if (isDoubt(reading)) return this.refuse(part, reading)
    return reading === undefined && this.has(part) ? this.refuse(part) : reading
  }

  refuse(part: BirthPart, cause?: Doubt): undefined {
    const message = `${part} must be ${EXPECTS[part]}, not ${quote(this.parts[part])}`
    this.issues.push({ path: part, message: withCause(message, cause) })
  }

  /** For a part that can be read, but not together with the others. */
  conflict(part: BirthPart, clause: string): undefined {
    this.issues.push({
      path: part,
      message: `${part} is ${quote(this.parts[part])}, but ${clause}`,
    })
  }

  /** Notes a repair, unless the part was written that way already. */
  note(part: BirthPart, proper: unknown, { isWord, warn }: Manner = {}): void {
    const given = this.parts[part]
    if (given === proper && !warn) return
    this.notes.push({
      ...repairNote(part, given, proper, { isWord: isWord || !!warn }),
      path: part,
      warn,
    })
  }
}

import type { Localized } from '@ae/contract'
import { asUtc } from '../values/calendar.ts'
import { hasSureZones, usesPoint, type Moment, type Point } from '../values/moment.ts'
import { summerTimeMinutes } from '../values/summer-time.ts'
import { formatOffset, offsetsAround, runTogether } from '../values/zones.ts'
import { slipsOf, type Slip } from '../place/slips.ts'
import { isAtSea, isSameZone, zonesAt, zonesNear } from '../values/zones-at.ts'

/** In minutes. A neighbour's time, or a capital's, is seldom further than this from a place's own. */
const FAR = 150

export interface Mismatch {
  field: string
  /** The place and the clock are far apart, and one slip explains it. */
  isCertain: boolean
  words: Localized
}

const hasLand = (zones: string[]): boolean => zones.some((it) => !isAtSea(it))

/** Why a moment's zone or offset does not go with its coordinates, if it does not. */
export function findMismatch(moment: Moment, point: Point): Mismatch | undefined {
  const near = zonesNear(point)
  if (near.length === 0) return undefined
  const comparison = new Comparison(moment, point, near)
  return comparison.slipInOffset() ?? comparison.slipInPoint() ?? comparison.otherTime()
}

/** The clock that was given, beside the clocks at and around the point. */
class Comparison {
  readonly #reading: number
  readonly #claimed: number
  /** The zone that was given, unless it is only an offset by another name. */
  readonly #home: string | undefined
  readonly #local: string
  readonly #gap: number

  constructor(
    readonly moment: Moment,
    readonly point: Point,
    readonly near: string[],
  ) {
    const { zone, offset, reading, date } = moment
    this.#reading = reading ?? asUtc(date!)
    this.#claimed = zone ? this.#offsetOf(zone) : offset!
    this.#home = zone && !isAtSea(zone) ? zone : undefined
    this.#local = near.find((it) => !isAtSea(it)) ?? near[0]!
    this.#gap = this.#gapTo(near)
  }

  /** An offset of the wrong sign, or in hours and minutes. */
  slipInOffset(): Mismatch | undefined {
    if (this.#home || this.#gap < 1 || !hasLand(this.near)) return undefined
    const meant = [-this.#claimed, runTogether(this.#claimed)].find(
      (it) => it !== undefined && this.#gapTo(this.near, it) < 1,
    )
    if (meant === undefined) return undefined
    const { zone, offsetField, fields } = this.moment
    const value = zone ? this.#local : offsetField === fields.text ? formatOffset(meant) : meant
    const other = this.#slipToSameOffset()?.field
    return this.#aboutClock(this.#gap > FAR, {
      en: `It is probably meant to be ${value}${other ? `, or else check the sign of ${other}` : ''}`,
      zh: `可能应为 ${value}${other ? `，否则请核对 ${other} 的正负号` : ''}`,
    })
  }

  /** A flipped sign, or swapped numbers. */
  slipInPoint(): Mismatch | undefined {
    const slips = slipsOf(this.point, this.moment.fields)
    // A town on a border may have its mirror image at home too, but hardly one to the east or west.
    const named = this.#isHome(this.near)
      ? slips.slice(0, 1).find(({ meant }) => this.#isHome(zonesAt(meant)))
      : slips.find(({ meant }) => this.#isHome(zonesNear(meant)))
    const isLost = this.#gap > FAR || !hasLand(this.near)
    const slip = named ?? (isLost ? this.#slipToSameOffset() : undefined)
    if (!slip) return undefined
    const { at, clock, clockField } = this.#shown()
    const here = zonesAt(this.point)
    const zone = this.#isHome(here) ? 'Etc/GMT' : (here[0] ?? this.#local)
    const where = this.#where(zone)
    // Los Angeles mirrored is in China, so a wrong zone looks just like a wrong sign.
    const [or, orZh] = isAtSea(zone)
      ? ['', '']
      : [
          `. If the place is right, give its zone, ${zone}`,
          `；若地点无误，请改填当地的时区 ${zone}`,
        ]
    return {
      field: slip.field,
      isCertain: this.#gap > FAR && usesPoint(this.moment) && (slip === named || !this.#home),
      words: {
        en: `puts the place (${at}) ${where.en}, while ${clockField} gives ${clock}. ${slip.words.en}${or}`,
        zh: `这组经纬度 (${at}) 位于${where.zh}，而 ${clockField} 是 ${clock}。${slip.words.zh}${orZh}`,
      },
    }
  }

  /** No slip explains it, but the clocks there showed another time. */
  otherTime(): Mismatch | undefined {
    const { moment } = this
    if (this.#gap < 1) return undefined
    const ahead = moment.zone ? 0 : summerTimeMinutes(this.#local, this.#reading)
    if (ahead > 0 && this.#gapTo([this.#local], this.#claimed + ahead) < 1) {
      // Whoever chose for or against summer time may give the standard offset.
      if (moment.given('applyDst') !== undefined) return undefined
      return this.#aboutClock(false, {
        en: 'That was summer time: unless the clock time was already set back, give the zone in place of the offset',
        zh: '当时实行夏令时：除非钟表时间已经回拨，否则请改填时区',
      })
    }
    if (this.#gap <= FAR && !(hasSureZones(moment) && hasLand(this.near))) return undefined
    return this.#aboutClock(false, {
      en: 'Unless the time was converted on purpose, check the zone and the coordinates',
      zh: '除非时间已特意换算，否则请核对时区和经纬度',
    })
  }

  #slipToSameOffset(): Slip | undefined {
    return slipsOf(this.point, this.moment.fields).find(({ meant }) => {
      const zones = zonesAt(meant)
      return hasLand(zones) && this.#gapTo(zones) < 1
    })
  }

  #isHome(zones: string[]): boolean {
    return zones.some((it) => this.#home && isSameZone(it, this.#home))
  }

  #offsetOf(zone: string): number {
    return offsetsAround(zone, this.#reading)[0]!
  }

  #gapTo(zones: string[], offset = this.#claimed): number {
    const offsets = zones.flatMap((it) => offsetsAround(it, this.#reading))
    return Math.min(...offsets.map((it) => Math.abs(it - offset)))
  }

  #shown(): { at: string; clock: string; clockField: string } {
    const { zone, zoneField, offsetField } = this.moment
    const offset = formatOffset(this.#claimed)
    return {
      at: `${this.point.longitude}, ${this.point.latitude}`,
      clock: zone ? `${zone} (${offset})` : offset,
      clockField: (zoneField ?? offsetField)!,
    }
  }

  #where(zone: string): Localized {
    const name = `${zone} (${formatOffset(this.#offsetOf(zone))})`
    return isAtSea(zone) ? { en: 'at sea', zh: '海上' } : { en: `in ${name}`, zh: ` ${name}` }
  }

  #aboutClock(isCertain: boolean, advice: Localized): Mismatch {
    const { longitude, latitude } = this.moment.fields
    const { at, clock, clockField } = this.#shown()
    const where = this.#where(this.#local)
    return {
      field: clockField,
      isCertain,
      words: {
        en: `gives ${clock}, but ${longitude} and ${latitude} (${at}) lie ${where.en}. ${advice.en}`,
        zh: `填的是 ${clock}，但 ${longitude} 和 ${latitude} (${at}) 位于${where.zh}。${advice.zh}`,
      },
    }
  }
}

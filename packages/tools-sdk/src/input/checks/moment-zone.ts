import { isBlank, joinWords, type Localized } from '@ae/contract'
import { MINUTE } from '../values/calendar.ts'
import { hasSureZones, isLocalMeanTime, minutesOf, type Moment } from '../values/moment.ts'
import { summerTimeMinutes } from '../values/summer-time.ts'
import {
  formatOffset,
  isSameOffset,
  isXinjiangTime,
  isZone,
  offsetAt,
  offsetsAround,
  runTogether,
} from '../values/zones.ts'
import { mayBeRange } from '../values/written.ts'
import { doubtAt, issueAt, issueOrDoubt, type Finding } from './checker.ts'

/** What a moment's zones and offsets say against each other. */
export function zoneContradictions(moment: Moment): Finding[] {
  const { fields, given, written, zone, offset, reading } = moment
  const inText = minutesOf(written.offset)
  if (inText && offset !== undefined && inText !== offset) {
    return issueAt(
      fields.offset!,
      `is ${offset}, but ${fields.text} ends in ${written.offset}: give only the one that is right`,
    )
  }
  if (!zone || reading === undefined) return []
  const second = given('zoneAlias')
  if (isZone(second) && second !== zone && offsetAt(zone, reading) !== offsetAt(second, reading)) {
    return issueAt(
      fields.zoneAlias!,
      `is ${second}, but ${fields.zone} is ${zone}: give only the one that is right`,
    )
  }
  return offset === undefined ? [] : offsetAgainstZone(moment, zone, offset, reading)
}

function offsetAgainstZone(
  moment: Moment,
  zone: string,
  offset: number,
  reading: number,
): Finding[] {
  const { fields, written, offsetField } = moment
  const real = moment.isOnTheClock ? offsetsAround(zone, reading) : [offsetAt(zone, reading)]
  if (real.some((it) => isSameOffset(it, offset))) return []
  if (!hasSureZones(moment) && isLocalMeanTime(moment, offset)) return []

  const shown = offsetField === fields.text ? written.offset : offset
  const claim = offsetField === fields.text ? `ends in ${shown}` : `is ${shown}`
  const minutes = real.map((it) => String(Math.round(it)))
  const isStandard = isSameOffset(real[0]! - summerTimeMinutes(zone, reading), offset)
  const [why, whyZh] = isStandard
    ? [
        `, on summer time, so ${shown} is right only if the clock time was already set back`,
        `（夏令时），只有钟表时间已经回拨，${shown} 才对`,
      ]
    : ['', '']
  const advice = endsLikeRange(moment)
    ? ONE_TIME
    : { en: 'Give the zone or the offset, not both', zh: '时区和时差请只填一个' }
  // A tool that can set summer time back may well be given a time that already was.
  const isCertain = hasSureZones(moment) && !(isStandard && fields.applyDst)
  return issueOrDoubt(isCertain, offsetField!, {
    en: `${claim}, but at that time the offset of ${zone} in minutes was ${joinWords(minutes, 'or')}${why}. ${advice.en}`,
    zh: `填的是 ${shown}，但当时 ${zone} 与 UTC 相差 ${minutes.join(' 或 ')} 分钟${whyZh}。${advice.zh}`,
  })
}

const ONE_TIME: Localized = {
  en: 'If that is a range of hours, give one time',
  zh: '若写的是时间段，请只填一个时刻',
}

const endsLikeRange = ({ fields, offsetField, given }: Moment): boolean =>
  offsetField === fields.text && mayBeRange(given('text'))

const rangeDoubts = ({ fields, written }: Moment): Finding[] =>
  doubtAt(fields.text!, {
    en: `ends in ${written.offset}, which stands for a UTC offset. ${ONE_TIME.en}`,
    zh: `末尾的 ${written.offset} 表示 UTC 时差。${ONE_TIME.zh}`,
  })

/** Births are recorded by the local clock, and programs end any time in Z. */
export function utcBirthDoubts(moment: Moment): Finding[] {
  const { fields, written, separate, zone, offset, reading } = moment
  const isInUtc = moment.spelling === 'text' && written.offset && !minutesOf(written.offset)
  // Separate fields say which of the two is meant.
  if (!moment.isBirth || !isInUtc || separate.time || reading === undefined) return []
  const ahead = zone ? offsetAt(zone, reading) : offset
  if (!ahead) return []
  const there = new Date(reading + ahead * MINUTE).toISOString().slice(0, 16).replace('T', ' ')
  const clock = zone ?? formatOffset(ahead)
  return doubtAt(fields.text!, {
    en: `ends in ${written.offset}, so it is in UTC, and in ${clock} that was ${there}. Give the local clock time, with no ${written.offset}`,
    zh: `以 ${written.offset} 结尾，即 UTC 时间，合 ${clock} 的 ${there}。请填当地钟表时间，不带 ${written.offset}`,
  })
}

/** A zone or an offset that is doubtful in itself, or by its absence. */
export function zoneDoubts(moment: Moment): Finding[] {
  const { zone, zoneField, offset, point } = moment
  if (zone && isXinjiangTime(zone)) {
    return doubtAt(zoneField!, {
      en: `is ${zone}, which is Xinjiang time (UTC+6). Clocks and records there often keep Beijing time, two hours ahead: if this one did, give Asia/Shanghai`,
      zh: `${zone} 是新疆时间 (UTC+6)。当地的钟表和记录常用北京时间，两者相差两小时；若记的是北京时间，请填 Asia/Shanghai`,
    })
  }
  // Coordinates that did not fit would have been found before this.
  if (zone) return point ? [] : invertedSignDoubts(zone, zoneField!)
  if (!point && endsLikeRange(moment)) return rangeDoubts(moment)
  return offset === undefined ? missingZoneDoubts(moment) : oddOffsetDoubts(moment, offset)
}

/** The Etc zones count westwards. Whoever writes Etc/GMT-8 here most likely knows, and means Beijing. */
function invertedSignDoubts(zone: string, field: string): Finding[] {
  const hours = Number(/^Etc\/GMT([+-]\d+)$/.exec(zone)?.[1] ?? 0)
  if (hours === 0 || hours === -8) return []
  const [real, meant] = [formatOffset(-hours * 60), formatOffset(hours * 60)]
  const [name, nameZh] =
    hours === 8 ? ['Asia/Shanghai', ' Asia/Shanghai'] : ["the place's own zone", '当地的时区名']
  return doubtAt(field, {
    en: `is ${zone}, which means ${real}: the sign in these names is reversed. If ${meant} was meant, give ${name}`,
    zh: `${zone} 表示 ${real}，这类名称的正负号与习惯相反。若指 ${meant}，请填${nameZh}`,
  })
}

function missingZoneDoubts({ fields, given, date, time, written, spelling }: Moment): Finding[] {
  const isStated =
    !!written.offset ||
    [given('zone'), given('zoneAlias'), given('offset')].some((it) => !isBlank(it))
  if (!date || !time || isStated) return []
  if (fields.zone) {
    return doubtAt(fields.zone, {
      en: 'is not given, and AE does not say what it then assumes. Give the zone of the clock, such as Asia/Shanghai for Beijing time',
      zh: '未填写时区，AE 没有说明此时按哪个时区计算。请填写钟表所用的时区，北京时间为 Asia/Shanghai',
    })
  }
  if (!fields.needsOffset || spelling !== 'text') return []
  return doubtAt(fields.text!, {
    en: 'has no UTC offset, and AE does not say in which zone it then reads it. End it in one, such as +08:00 for Beijing time',
    zh: '没有带 UTC 时差，AE 没有说明此时按哪个时区理解。请在末尾加上时差，北京时间为 +08:00',
  })
}

/** Every standard time is a whole number of quarters of an hour from UTC. */
function oddOffsetDoubts(moment: Moment, offset: number): Finding[] {
  const { fields, offsetField, point } = moment
  // One of up to 14 is refused as hours, and one with coordinates was held against them.
  if (offset % 15 === 0 || Math.abs(offset) <= 14 || offsetField !== fields.offset) return []
  const meant = runTogether(offset)
  if (isLocalMeanTime(moment, offset) || (!hasSureZones(moment) && (point || !meant))) return []
  return doubtAt(offsetField!, {
    en: `is ${offset}, which counts minutes and so is ${formatOffset(offset)}, the standard time of no place. ${meant ? `For ${formatOffset(meant)} give ${meant}` : 'Check it'}`,
    zh: `${offset} 按分钟计，即 ${formatOffset(offset)}，没有地方使用这个标准时。${meant ? `若指 ${formatOffset(meant)}，请填 ${meant}` : '请核对'}`,
  })
}

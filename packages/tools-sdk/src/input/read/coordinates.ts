import { readNumber, withDigits } from './numbers.ts'
import { cause, plain, type Cause } from './plain.ts'

type Axis = 'longitude' | 'latitude'

const COMPASS: Record<string, [Axis, sign: number]> = {
  e: ['longitude', 1],
  w: ['longitude', -1],
  n: ['latitude', 1],
  s: ['latitude', -1],
  东: ['longitude', 1],
  西: ['longitude', -1],
  北: ['latitude', 1],
  南: ['latitude', -1],
}
const POINT = /east|west|north|south|[东西]经?|[南北]纬?|(?<![a-z])[ewns](?![a-z])/
const NUMBER = String.raw`\d{1,3}(?:\.\d+)?`
const ANGLE = RegExp(
  String.raw`^(?<sign>[+-]?) ?(?<degrees>${NUMBER})(?:[°: ]+(?:(?<minutes>${NUMBER})(?:[': ]+(?:(?<seconds>${NUMBER}) ?"?)?)?)?)?$`,
)

/** Decimal degrees, from `120°10′E`, `东经120度10分`, `N 30.27` or an astrologer's `87w38`. */
export function readCoordinate(raw: string, axis: Axis): number | Cause | undefined {
  const decimal = readNumber(raw)
  if (decimal !== undefined) return decimal
  const text = withDigits(plain(raw))
    .replace(axis === 'longitude' ? /^经度:?/ : /^纬度:?/, '')
    .replace(/[度º˚]|deg(?:rees?)?/g, '°')
    .replace(/[分′’‘´]/g, "'")
    .replace(/[秒″”“]|''/g, '"')
  if (/^[+-]?\d+,\d+$/.test(text)) return cause('decimal_comma')
  if (/^[+-]?[\d.]+e[+-]\d+$/.test(text)) return cause('rounded_number')

  const point = POINT.exec(text)?.[0]
  const groups = ANGLE.exec(text.replace(POINT, ' ').trim())?.groups
  if (!groups) return undefined

  const { sign, degrees, minutes, seconds } = groups
  // With no mark between them, 120 16 may be 120.16; and 1e2 is a power of ten.
  const isUnmarked = /^\d+e\d$/.test(text) || (minutes && !point && !/[°:]/.test(text))
  if (isUnmarked || (minutes && degrees!.includes('.')) || (seconds && minutes!.includes('.')))
    return undefined
  if (Number(minutes) >= 60 || Number(seconds) >= 60) return cause('angle_minutes')

  const [pointAxis, direction] = point ? COMPASS[point[0]!]! : [axis, sign === '-' ? -1 : 1]
  if (pointAxis !== axis) return cause('wrong_axis', { axis: pointAxis })
  if (sign && direction !== Number(`${sign}1`)) return cause('sign_against_compass')

  const angle = Number(degrees) + Number(minutes ?? 0) / 60 + Number(seconds ?? 0) / 3600
  // Six places are a tenth of a metre.
  return direction * (minutes ? Number(angle.toFixed(6)) : angle) + 0
}

// The string formats that JSON Schema defines, each from its RFC's grammar. zod's own are stricter,
// and would refuse what the contract allows: `a=b@example.com`, `urn:uuid:…`, a lower-case `t`.
import * as z from 'zod/mini'

const matching = (source: string): ((text: string) => boolean) => {
  const whole = RegExp(`^(?:${source})$`, 'i')
  return (text) => whole.test(text)
}

const isDate = (text: string): boolean => z.regexes.date.test(text)

const TIME =
  /^([01]\d|2[0-3]):([0-5]\d):([0-5]\d|60)(?:\.\d+)?(?:z|([+-])([01]\d|2[0-3])(?::?([0-5]\d))?)$/i

function isTime(text: string): boolean {
  const [, hour, minute, second, sign, hoursOff = 0, minutesOff = 0] = TIME.exec(text) ?? []
  if (second !== '60') return second !== undefined
  // A leap second is the last of a day in UTC.
  const offset = (sign === '-' ? -1 : 1) * (Number(hoursOff) * 60 + Number(minutesOff))
  return (Number(hour) * 60 + Number(minute) + 1 - offset) % 1440 === 0
}

const isIpv6 = (text: string): boolean =>
  /^[\da-f:.]+$/i.test(text) && URL.canParse(`x://[${text}]`)

const ESCAPED = String.raw`%[\da-f]{2}`
const uriChars = (extra: string): string => String.raw`(?:[\w.~!$&'()*+,;=${extra}-]|${ESCAPED})`
const AUTHORITY = String.raw`//(?:${uriChars(':')}*@)?(?:\[[\da-f:.]+\]|${uriChars('')}*)(?::\d*)?`
const SCHEME = String.raw`[a-z][a-z\d+.-]*:`
const PATH = `(?:${AUTHORITY}(?=[/?#]|$))?${uriChars(':@/')}*`
const QUERY = String.raw`(?:\?${uriChars(':@/?')}*)?(?:#${uriChars(':@/?')}*)?`

const LABEL = String.raw`[a-z\d](?:[a-z\d-]{0,61}[a-z\d])?`
const ATOM = "[\\w!#$%&'*+/=?^`{|}~-]+"
const POINTER = '(?:/(?:[^~/]|~[01])*)*'
const VARIABLE = String.raw`(?:\w|${ESCAPED})+(?::[1-9]\d{0,3}|\*)?`

function isRegex(text: string): boolean {
  try {
    return RegExp(text) instanceof RegExp
  } catch {
    return false
  }
}

export type Format =
  | 'byte'
  | 'date'
  | 'date-time'
  | 'duration'
  | 'email'
  | 'hostname'
  | 'ipv4'
  | 'ipv6'
  | 'json-pointer'
  | 'regex'
  | 'relative-json-pointer'
  | 'time'
  | 'uri'
  | 'uri-reference'
  | 'uri-template'
  | 'url'
  | 'uuid'

export const formats: Record<Format, (text: string) => boolean> = {
  byte: (text) => text.length % 4 === 0 && /^[a-z\d+/]*={0,2}$/i.test(text),
  date: isDate,
  'date-time': (text) =>
    isDate(text.slice(0, 10)) && /[t\s]/i.test(text.charAt(10)) && isTime(text.slice(11)),
  duration: (text) =>
    /^P(\d+W|(?=.)(\d+Y)?(\d+M)?(\d+D)?(T(?=.)(\d+H)?(\d+M)?(\d+S)?)?)$/.test(text),
  email: matching(String.raw`${ATOM}(?:\.${ATOM})*@${LABEL}(?:\.${LABEL})+`),
  hostname: matching(String.raw`(?=.{1,253}\.?$)${LABEL}(?:\.${LABEL})*\.?`),
  ipv4: (text) => z.regexes.ipv4.test(text),
  ipv6: isIpv6,
  'json-pointer': matching(POINTER),
  regex: isRegex,
  'relative-json-pointer': matching(String.raw`(?:0|[1-9]\d*)(?:#|${POINTER})`),
  time: isTime,
  uri: matching(`${SCHEME}(?=[^?#])${PATH}${QUERY}`),
  'uri-reference': matching(`(?:${SCHEME})?${PATH}${QUERY}`),
  'uri-template': matching(
    String.raw`(?:[^\0- "'<>%\\^\x60{|}]|${ESCAPED}|\{[+#./;?&=,!@|]?${VARIABLE}(?:,${VARIABLE})*\})*`,
  ),
  url: (text) => /^(https?|ftp):\/\/\S+$/i.test(text) && URL.canParse(text),
  uuid: matching(String.raw`(?:urn:uuid:)?[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}`),
}

import type { ClockForm, Field } from '@ae/contract'

const PLAIN = { separator: ' ', seconds: 'never', offset: 'never' } as const
const RFC_3339 = { separator: 'T', seconds: 'always', offset: 'always' } as const
const BY_FORMAT: Record<string, ClockForm> = {
  date: { date: true, time: false, ...PLAIN },
  time: { date: false, time: true, ...RFC_3339 },
  'date-time': { date: true, time: true, ...RFC_3339 },
}

/** Learns how a field wants dates and times written, by trying samples on its pattern. */
export function clockFormOf({ format, pattern }: Field): ClockForm | undefined {
  if (format) return BY_FORMAT[format]
  if (!pattern) return undefined
  const accepts = (sample: string): boolean => RegExp(pattern, 'u').test(sample)
  // A loose pattern, such as "digits and dashes", takes a date without meaning one.
  if (['2027-05-09-1', '1-2027-05-09', '10:15:', '1:10:15'].some(accepts)) return undefined

  for (const start of ['2027-05-09 ', '2027-05-09T', '']) {
    const endings = ['', ':30', '+08:00', ':30+08:00'].filter((it) => accepts(`${start}10:15${it}`))
    if (endings.length === 0) continue
    const use = (part: string): ClockForm['seconds'] => {
      if (endings.every((ending) => ending.includes(part))) return 'always'
      return endings.some((ending) => ending.includes(part)) ? 'optional' : 'never'
    }
    const separator = start.endsWith('T') ? 'T' : ' '
    return { date: start !== '', time: true, separator, seconds: use(':30'), offset: use('+') }
  }
  return accepts('2027-05-09') ? BY_FORMAT.date : undefined
}

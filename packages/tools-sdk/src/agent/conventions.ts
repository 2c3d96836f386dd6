import { invalidArgument } from '../errors/error.ts'
import { HINTS } from '../errors/hints.ts'
import { API_VERSION } from '../generated/specs.ts'
import { HOUR } from '../input/values/calendar.ts'

const BEIJING_OFFSET_MS = 8 * HOUR
const WEEKDAYS = ['Sunday', 'Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday']

/** What a model should know about all the tools, with the present time: AE never reads a clock. */
export function describeConventions(now: Date = new Date()): string {
  const beijing = new Date(now instanceof Date ? now.getTime() + BEIJING_OFFSET_MS : NaN)
  if (Number.isNaN(beijing.getTime()))
    throw invalidArgument('time', [{ path: 'now', message: 'now must be a valid Date' }])
  const clock = beijing.toISOString().slice(0, 16).replace('T', ' ')
  const errors = Object.entries(HINTS).map(([code, hint]) => `- ${code}: ${hint}`)

  return `Now in Beijing (UTC+8): ${clock}, ${WEEKDAYS[beijing.getUTCDay()]}. The service has no clock, no default place and no default time zone, so pass each of them.

## Never invent an input
A slightly wrong input gives a plausible wrong chart.
- If the birth hour is unknown, ask. Never assume one, not even noon or midnight.
- If the birth time is only roughly known, or was given as a two-hour period, say so in the answer, and say that the chart may change with it.
- Ask whether a date is Gregorian (solar) or lunar, and where the birth was, unless that is clear.
- Coin tosses, line values and casting numbers come from the user.
- So do record_id, anxing_code and dataset_key. A guessed record_id may be another person's chart.

## Field conventions
- Dates are YYYY-MM-DD, and times are HH:mm on a 24-hour clock. Leave out what you do not use.
- A birth time is the clock reading at the place of birth, never converted by you. Always say which clock, in one way only: an IANA timezone_id such as Asia/Shanghai (best), or an offset, not both.
- An offset is in minutes: UTC+8 is 480. East and north are positive.
- The almanac, date selection, Da Liu Ren and Tai Yi use Beijing time. casting_time is the local clock.
- A lunar date always comes with is_leap_month. A leap month is its positive number with is_leap_month true.
- Schools differ on split_zi_hour (births at 23:00-23:59), apply_dst and use_true_time. Ask where it matters, and say what you used.
- apply_dst matters for any birth during summer time. Many countries have it or had it, and so did Hong Kong, Macau, Taiwan and mainland China in various years.

## Results
- They are reference material, not prediction, nor medical, legal or investment advice.
- Report only what the tool returned. Add no score, ranking or percentage, no date of an event and no health outcome. Never compute a chart yourself.
- Quote the calculation version, and do not mix versions.
- These tools follow api_version ${API_VERSION}. If a result has another, tell the user that the fields may have changed.

## Quota
By default 200 calls a day and 30 a minute. Input that is refused before sending uses none. Some tools need a paid plan, and say so.

## Privacy
Arguments, birth data included, go to the Ancient Echoes service. These tools store nothing, but the host's logs may hold the arguments. Leave out names that are not needed, and never ask for the key in the conversation.

## Error codes
${errors.join('\n')}
- http_<status>: A gateway answered in place of the service. Try later.`
}

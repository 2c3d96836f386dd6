import { momentsOf, type Field, type MomentFields, type MomentRole } from '@ae/contract'
import type { Model } from '../model/types.ts'
import { literal } from './text.ts'

const DATE_AND_TIME: MomentRole[] = ['year', 'month', 'day', 'hour', 'minute']

/** The roles that a birth can fill. A school's choices are not among them. */
const ROLES: MomentRole[] = [
  'text',
  ...DATE_AND_TIME,
  'calendar',
  'leap',
  'zone',
  'offset',
  'sex',
  'place',
  'longitude',
  'latitude',
]

/** What `birth(…).for(tool)` gives for each tool that takes a birth. */
export function emitBirthTypes({ tools }: Model): string {
  const entries = tools.flatMap(({ name, input }) => {
    const moment = momentsOf(input).find(({ birth }) => birth)
    return moment ? `${literal(name)}: {\n${membersOf(moment, input).join('\n')}\n}` : []
  })
  return `/** The fields that a birth determines, by tool. */
    export interface BirthFieldsByTool { ${entries.join('\n')} }`
}

function membersOf(moment: MomentFields, input: Field): string[] {
  const fixed = Object.entries(moment.birth!).map(
    ([name, it]) => `${literal(name)}: ${literal(it)}`,
  )
  const filled = ROLES.flatMap((role) => {
    const name = moment[role]
    if (!name) return []
    const field = input.fields![name]!
    // Where there is a string too, the calendar decides which of the two is filled.
    const isCertain =
      field.required || role === 'calendar' || (DATE_AND_TIME.includes(role) && !moment.text)
    return `${literal(name)}${isCertain ? '' : '?'}: ${typeOf(field)}`
  })
  return [...fixed, ...filled]
}

const typeOf = ({ type, values }: Field): string =>
  values?.map(literal).join(' | ') ?? (type === 'integer' ? 'number' : type)

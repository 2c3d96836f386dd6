import type { Literal } from './values.ts'

/**
 * Each kind of check, and what an annotation gives for it. A `field` names a field of the object
 * that has the check, and `lines[].position` names a field of every item. The `Check` type and the
 * generator's reading of the annotations both come from this table.
 */
export const CHECK_KINDS = {
  moment: {
    text: 'field?',
    year: 'field?',
    month: 'field?',
    day: 'field?',
    hour: 'field?',
    minute: 'field?',
    calendar: 'field?',
    zone: 'field?',
    zoneAlias: 'field?',
    offset: 'field?',
    applyDst: 'field?',
  },
  'written-moment': { field: 'field' },
  zone: { field: 'field' },
  offset: { field: 'field', zone: 'field?' },
  'leap-month': { month: 'field', leap: 'field', calendar: 'field?' },
  'year-range': { field: 'field', from: 'year', to: 'year' },
  'almanac-term': { field: 'field' },
  pillars: { field: 'field' },
  sexagenary: { stem: 'field', branch: 'field' },
  distinct: { field: 'field' },
  ordered: { start: 'field', end: 'field' },
  'needs-one': { fields: 'fields' },
  'one-profile': { fields: 'fields' },
} as const

type Kinds = typeof CHECK_KINDS

export interface SettingTypes {
  field: string
  'field?': string
  fields: string[]
  year: number
}

type Settings<Row extends Record<string, keyof SettingTypes>> = {
  -readonly [
    Name in keyof Row as Row[Name] extends `${string}?` ? never : Name
  ]: SettingTypes[Row[Name]]
} & {
  -readonly [
    Name in keyof Row as Row[Name] extends `${string}?` ? Name : never
  ]?: SettingTypes[Row[Name]]
}

/** A check of what one object means. `unless` gives the values that switch it off. */
export type Check = {
  [Kind in keyof Kinds]: { kind: Kind; unless?: Record<string, Literal> } & Settings<Kinds[Kind]>
}[keyof Kinds]

/** The fields that together say when and where something happened. */
export type MomentFields = Settings<Kinds['moment']>

/** The fields that a check reads. */
export function fieldsOfCheck({ kind, unless = {}, ...settings }: Check): string[] {
  const row: Record<string, string> = CHECK_KINDS[kind]
  const named = Object.entries(settings).filter(([name]) => row[name]!.startsWith('field'))
  return [...named.flatMap(([, it]) => it as string | string[]), ...Object.keys(unless)]
}

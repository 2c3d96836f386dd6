// Each code of a problem with an input, and the values that its sentence needs. A member that names
// a field does so as on the wire. docs/errors.md lists the codes from the comments here.
import type { BareRule, Field, Literal, Localized } from '@ae/contract'
import type { Impossibility } from '../input/values/calendar.ts'
import type { PillarFault } from '../input/values/pillars.ts'
import type { Clock } from '../input/values/zones.ts'

/** For a code that needs no value of its own. */
export type None = Record<never, never>

export interface FormParams {
  /** No tool has that name. */
  unknown_tool: { name: unknown; nearest?: string }
  /** The tool takes no birth. */
  takes_no_birth: None
  /** The input is past a limit on its size. */
  too_large: { unit: 'characters' | 'values' | 'levels'; most: number }
  /** The input cannot be written as JSON. */
  not_json: { reason?: string }
  /** A value is missing: a required one, one that a `rule` asks for, or a part of a birth. */
  missing: { expected?: Field; rule?: BareRule; fields?: string[] }
  /** A value has the wrong type or form, or is outside its limits. */
  invalid_value: Unread & { hint?: string }
  /** The tool has no such field, or a birth no such part. */
  unknown_field: { nearest?: string; known?: string[] }
  /** A rule across fields is broken. */
  broken_rule: { rule: BareRule }
  /** An item is given twice. */
  repeated_item: { value: unknown }
  /** An object has too many fields, or too few. */
  field_count: { count: number; least?: number; most?: number }
  /** A name in a map is not allowed. */
  invalid_name: { name: string; expected: Field }
  /** A value must fit exactly one of several forms, and does not. */
  unclear_form: { forms?: string }
  /** No tool has a field of a default's name. */
  unknown_default: { nearest?: string }
}

/** A value that was not read. A field says what it `expected`; a part of a birth does not. */
export interface Unread {
  value: unknown
  expected?: Field
}

/** Words that made a claim about a birth, and where they stood. */
export interface Quotation {
  field: string
  words: string
  source: 'cell' | 'heading' | 'above' | 'remark' | 'default'
}

/** Why a text was not read. Each also has the members of `Unread`. */
export interface CauseParams {
  /** Some of its words were not understood. */
  unread_words: { words: string[] }
  /** Two things that were said of one birth differ. */
  claims_differ: {
    about: 'calendar' | 'leap' | 'date' | 'time' | 'zone' | 'sex'
    one: Quotation
    other: Quotation
  }
  /** The text means a value for another field, and the call gives a different one. */
  field_differs: { other: string; means: Literal; given: unknown }
  /** The text says something that the tool has no field for. */
  no_field_for: { role: string }
  /** The year has no century. */
  short_year: None
  /** The year is given only by its name, such as 甲戌. */
  cycle_year: None
  /** A year's name is not that of its number. */
  year_name_differs: { year: number; name: string }
  /** A month has a minus sign, which some programs write for a leap month. */
  signed_month: None
  /** The day and the month could be either way round. */
  ambiguous_day_month: None
  /** A part of the date or the time is not in the text. */
  incomplete_text: { lacks: 'date' | 'year' | 'month' | 'day' | 'time' | 'minute' | 'offset' }
  /** The text has a date or a time that its field does not take. */
  surplus_text: { takes: 'date' | 'time' }
  /** It is a range of dates. */
  date_range: None
  /** It may be a spreadsheet's count of days. */
  date_serial: None
  /** It is a `Date`, whose day depends on the zone. */
  date_object: None
  /** The date is written as lunar dates are, and names no calendar. */
  may_be_lunar: None
  /** The date is in a calendar that the tool does not take. */
  wrong_calendar: { takes: 'solar' | 'lunar' }
  /** The date falls on another day of the week. */
  weekday_differs: None
  /** A word such as 今天 was given to a step that does not read the clock. */
  needs_clock: None
  /** The time may lie in either of two 时辰. */
  time_range: None
  /** The time is not known. */
  time_unknown: None
  /** The time may be in the morning or the afternoon. */
  ambiguous_half_of_day: None
  /** The time may be on either side of midnight. */
  ambiguous_midnight: None
  /** 子时 lies on both sides of midnight. */
  ambiguous_zi_hour: None
  /** A minute such as the 二 of 两点二 may count tens or fives. */
  ambiguous_minute: None
  /** That part of the day has no such hour. */
  no_such_hour: None
  /** A time has a decimal point. */
  decimal_time: None
  /** The tool works by the minute, and the time is a span. */
  time_too_coarse: None
  /** The time has seconds, and the field has none. */
  time_too_precise: None
  /** The time is in another zone than the field's. */
  never_shifted: None
  /** An abbreviation such as CST names several zones. */
  zone_abbreviation: None
  /** The zone changed its offset around that day. */
  offset_uncertain: { zone: string }
  /** A zone is written with an offset that it does not always have. */
  offset_not_of_zone: { zone: string }
  /** An offset may be minutes, or hours and minutes. */
  ambiguous_offset: None
  /** A sex is given as a number. */
  sex_as_number: None
  /** A coordinate has a comma. */
  decimal_comma: None
  /** A coordinate is in a spreadsheet's scientific form. */
  rounded_number: None
  /** A coordinate's minutes or seconds pass 59. */
  angle_minutes: None
  /** A longitude stands for the latitude, or the other way round. */
  wrong_axis: { axis: 'longitude' | 'latitude' }
  /** A coordinate's sign and its compass point disagree. */
  sign_against_compass: None
}

export interface DateParams {
  /** The date or the time does not exist. */
  no_such_moment: { value: unknown; why: Impossibility }
  /** Separate fields make a Gregorian date that does not exist. */
  no_such_date: { date: string; why: Impossibility; calendar?: string }
  /** The lunar month has no such day. */
  no_such_lunar_day: {
    day: number
    of?: { year: number; month: number; isLeap: boolean; days: number; leapMonth: number }
    /** The field that would pick the month's twin, which has that day. */
    leap?: string
    calendar?: string
  }
  /** The year has no such leap month. */
  no_such_leap_month: { year: number; month: number; leapMonth: number }
  /** A leap month is given as a negative number. */
  negative_month: { value: number; leap: string }
  /** A Gregorian date is marked as in a leap month. */
  leap_in_gregorian: { calendar: string }
  /** The year has that month twice, and nothing says which is meant. */
  leap_unstated: { year: number; month: number; neededBy?: string }
  /** The year is outside what the tool covers. */
  year_out_of_range: { year: number; from: number; to: number }
  /** No living person was born in that year. */
  unlikely_birth_year: {
    year: number
    guesses: { kind: 'century' | 'roc' | 'buddhist' | 'slip'; year: number }[]
  }
  /** A date and time in one string differ from the separate fields. */
  two_dates: { text: string; written: string; separate?: string; value?: number }
  /** The time is midnight, as a spreadsheet writes a date with no time. */
  midnight: None
  /** Summer time or true solar time moves an approximate time into another 时辰 or day. */
  period_moved: { from: number; to: number; summer: number; solar: number }
  /** A moment marked as the present is over a day from the clock. */
  stale_snapshot: { source: string; given: string; now: string }
  /** A remark on a heading was not understood. */
  unread_heading: { heading: string; words: string[] }
  /** A note or a title may say something of the birth, and was not used. */
  unused_remark: {
    words: string
    source: Quotation['source']
    about: 'lunar' | 'half' | 'zone'
    zone?: string
  }
}

export interface ZoneParams {
  /** No time zone has that name, or it is misspelt. */
  unknown_zone: { value: string; spelling?: string; isAbbreviation?: boolean }
  /** An offset counts hours, where minutes are wanted. */
  offset_in_hours: { value: number }
  /** An offset is no place's standard time. */
  unusual_offset: { value: number; meant?: number }
  /** Two fields give different zones or offsets. */
  two_zones: { value: Literal; other: string; otherValue: string; isEnding?: boolean }
  /** The zone did not have that offset then. */
  offset_against_zone: {
    value: Literal
    zone: string
    offsets: number[]
    isStandard: boolean
    mayBeRange: boolean
  }
  /** What follows the time is read as an offset, and may be the end of a range. */
  offset_or_range: { ending: string }
  /** A birth is given in UTC, beside a local zone. */
  birth_in_utc: { ending: string; clock: Clock; local: string }
  /** The zone is Xinjiang time, where Beijing time is often meant. */
  xinjiang_time: { zone: string }
  /** An `Etc/GMT` zone has its sign reversed. */
  reversed_zone_sign: { zone: string; hours: number }
  /** The moment has no zone or offset, and AE does not say what it assumes. */
  zone_unstated: { isOffset?: boolean }
  /** The clocks skipped that time. */
  time_skipped: ClockChange
  /** The clocks showed that time twice. */
  time_repeated: ClockChange
  /** Summer time can change the chart, and no choice was made. */
  summer_time_unstated: { zone: string; standard: number; isSure: boolean }
}

interface ClockChange {
  time: string
  zone: string
  offsetField?: string
  before: number
  after: number
}

/** A pair of coordinates, and their fields. */
interface Pair {
  longitude: number
  latitude: number
  fields: [longitude: string, latitude: string]
}

export type SlipKind = 'east' | 'north' | 'swap' | 'both'

export interface PlaceParams {
  /** No place of that name is known. */
  unknown_place: { value: string }
  /** Several places have that name. */
  ambiguous_place: { value: string; candidates: Localized[] }
  /** The place is too wide to give coordinates. */
  place_too_wide: { value: string }
  /** The place's coordinates are too rough for this chart. */
  coarse_place: { place: Localized; withinDegrees: number; byMinute: boolean }
  /** The coordinates lie outside the place that is named. */
  point_outside_place: Pair & { placeField: string; place: Localized; at: [number, number] }
  /** The zone kept another time than the place, the country or the region that is named. */
  zone_not_of_place: { clock: Clock; placeField: string; value: unknown; zone?: string }
  /** The place's zone was used, since the default one kept another time. */
  default_zone_replaced: { place: Localized; used: Clock; replaced: Clock }
  /** The coordinates are 0, and were probably never filled in. */
  zero_coordinates: { other?: string }
  /** The latitude is past 90, and fits as a longitude. */
  swapped_coordinates: Pair
  /** The coordinates lie where a flipped sign or a swap would explain the zone. */
  slip_in_point: Pair & { slip: SlipKind; where: Clock; clockField: string; clock: Clock }
  /** The clocks at the coordinates kept another time. */
  zone_not_of_point: Pair & {
    clock: Clock
    where: Clock
    meant?: Literal
    orSignOf?: string
    isSummer?: boolean
  }
  /** The result depends on a place, and none is given. */
  place_unstated: { latitude: string; year: string }
  /** Default coordinates stand beside a place that the call names. */
  default_point: { longitude: number; placeField: string; value: unknown }
  /** A default of UTC+8 stands beside a birth overseas. */
  default_zone_overseas: { placeField: string }
}

export interface OtherParams {
  /** The almanac lists that activity on no day. */
  unknown_activity: { value: string; meant: string[] }
  /** A stem and a branch are no pair of the sixty. */
  no_such_pair: { stem: string; fault: PillarFault }
  /** No moment has those four pillars. */
  no_such_pillars: { fault: PillarFault; meant?: string }
  /** The text does not read as four pillars. */
  unread_pillars: { value: string }
  /** The pillars are marked with the other sex. */
  pillars_sex_differs: { sex: string }
  /** An end is before its start. */
  out_of_order: { value: number; start: string; startValue: number }
  /** Two fields that seem to mean the same differ. */
  synonyms_differ: { value: unknown; other: string; otherValue: unknown }
  /** More than one chart is the profile. */
  two_profiles: { other: string }
  /** A search has nothing to search in, or for. */
  nothing_to_search: { fields: string[]; unless: Record<string, Literal> }
  /** A text holds markup from a model's tool call. */
  leftover_markup: { tag: string }
}

// The contract's conditions, for the compiler. A verdict is true, false, or `boolean` when the
// types cannot know; only a plain false refuses a call.

export type Rule<Sentence extends string, Holds> = { sentence: Sentence; holds: Holds }

export type Given<Fields> = { given: Fields }
export type Is<Field, Values> = { field: Field; is: Values }
export type NonEmpty<Field> = { nonEmpty: Field }
/** A range or a pattern, which only run time can judge. */
export type Bounded<Field> = { bounded: Field }
export type Each<Field, Holds> = { each: Field; holds: Holds }
export type Inside<Field, Holds> = { inside: Field; holds: Holds }
export type All<Parts> = { all: Parts }
export type One<Parts> = { one: Parts }
export type Not<Holds> = { not: Holds }
export type Any<Parts> = Not<All<{ [Index in keyof Parts]: Not<Parts[Index]> }>>
export type Implies<When, Must> = Not<All<[When, Not<Must>]>>

/** Distributes over a union of inputs, so that one which may be valid is allowed. */
// prettier-ignore
export type Verdict<Input, Holds> = Input extends unknown
  ? Holds extends Given<infer Fields> ? Every<{ [Index in keyof Fields]: IsGiven<At<Input, Fields[Index]>> }>
  : Holds extends Is<infer Field, infer Values> ? IsAmong<At<Input, Field>, Values>
  : Holds extends NonEmpty<infer Field> ? Negated<IsAmong<At<Input, Field>, '' | undefined>>
  : Holds extends Bounded<infer Field> ? IsGiven<At<Input, Field>> | false
  : Holds extends Each<infer Field, infer Inner> ? ItemsVerdict<At<Input, Field>, Inner>
  : Holds extends Inside<infer Field, infer Inner> ? ObjectVerdict<At<Input, Field>, Inner>
  : Holds extends All<infer Parts> ? Every<{ [Index in keyof Parts]: Verdict<Input, Parts[Index]> }>
  : Holds extends One<infer Parts> ? ExactlyOne<{ [Index in keyof Parts]: Verdict<Input, Parts[Index]> }>
  : Holds extends Not<infer Inner> ? Negated<Verdict<Input, Inner>>
  : boolean
  : never

type At<Input, Field> = Field extends keyof Input ? Input[Field] : undefined

type Negated<Truth> = Truth extends true ? false : true

type IsGiven<Value> = Value extends undefined ? false : true

/** A value wider than the choices, such as `string`, may be one of them. */
// prettier-ignore
type IsAmong<Value, Values> =
  Value extends Values ? true : [Extract<Values, Value>] extends [never] ? false : boolean

type ObjectVerdict<Value, Holds> = Value extends object ? Verdict<Value, Holds> : true

type ItemsVerdict<Items, Holds> = Items extends readonly unknown[]
  ? Every<{ [Index in keyof Items]: ObjectVerdict<Items[Index], Holds> }>
  : true

// prettier-ignore
type Every<Truths> =
  Truths extends readonly [infer First, ...infer Rest] ? First extends true ? Every<Rest> : false
  : Truths extends readonly (infer Item)[] ? [Item] extends [never] ? true : Item
  : boolean

// prettier-ignore
type ExactlyOne<Truths, Found = false> =
  Truths extends readonly [infer First, ...infer Rest]
    ? First extends true ? Found extends true ? false : ExactlyOne<Rest, true> : ExactlyOne<Rest, Found>
    : Found

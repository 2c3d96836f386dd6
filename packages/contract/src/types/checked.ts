import type { Rule, Verdict } from './conditions.ts'

/** What the generator writes of a tool for the compiler. */
interface ToolType {
  input: unknown
  rules: unknown
}

/**
 * An input type as the compiler sees it once it was built in a variable, where `'solar'` has become
 * `string` and `true` has become `boolean`. The choices stay in the union, for autocomplete.
 */
// prettier-ignore
export type Loose<T> =
  T extends string ? T | (string & {})
  : T extends number ? T | (number & {})
  : T extends boolean ? boolean
  : T extends readonly (infer Item)[] ? readonly Loose<Item>[]
  : T extends object ? string extends keyof T ? Open<T> : { [Field in keyof T]: Loose<T[Field]> }
  : T

/** Without the index signature, which a value of an interface type could not satisfy. */
type Open<T> = object & {
  [Field in keyof T as string extends Field ? never : Field]: Loose<T[Field]>
}

/**
 * An input that the types cannot prove wrong. For one that they can, it is the broken rule's
 * sentence, which the compiler's error then quotes.
 */
// The first branch is there for inference.
export type Checked<Tool extends ToolType, Input> = [Input] extends [never]
  ? Input
  : Unless<IsWrong<Tool, Input>, Input & Loose<Tool['input']>> | Quoted<Problems<Tool, Input>>

// Written in place, this costs a compiler that checks our declarations several seconds.
type Quoted<Sentences> = `${Sentences & string}`

/**
 * `Type`, or `never` if `Fact` is true. The compiler accepts no value for a conditional type that a
 * caller's own type parameter leaves undecided, but it does for this lookup.
 */
export type Unless<Fact, Type> = { allowed: Type }[[Fact] extends [true] ? never : 'allowed']

type IsWrong<Tool extends ToolType, Input> = 0 extends 1 & Input
  ? false
  : [Problems<Tool, Input>] extends [never]
    ? false
    : true

type Problems<Tool extends ToolType, Input> =
  BrokenRules<Input, Tool['rules']> | Misfits<Input, Tool['input'], 'input'>

// prettier-ignore
type BrokenRules<Input, Rules> =
  Rules extends Rule<infer Sentence, infer Holds> ? true extends Verdict<Input, Holds> ? never : Sentence : never

/** What `Loose` and inference let through: a literal outside the choices, and an unknown field. */
// prettier-ignore
type Misfits<Value, Wanted, Name extends string> =
  unknown extends Value | Wanted ? never
  : [Extract<Value, Wanted> | Extract<Wanted, Value>] extends [never]
    ? [Value] extends [string | number | boolean]
      ? string extends Value ? never : `${Name} cannot be ${Value}`
      : InnerMisfits<Value, NonNullable<Wanted>, Name>
    : InnerMisfits<Value, NonNullable<Wanted>, Name>

// prettier-ignore
type InnerMisfits<Value, Wanted, Name extends string> =
  Value extends readonly (infer Item)[] ? [ItemOf<Wanted>] extends [never] ? never : Misfits<Item, ItemOf<Wanted>, Name>
  : Value extends string | number ? never
  : Value extends object ? {
      [Field in keyof Value & string]-?: Field extends FieldOf<Wanted>
        ? Misfits<Value[Field], ValueOf<Wanted, Field>, Field> | WrongEntry<Value[Field], Wanted, Field>
        : Value[Field] extends undefined ? never : `There is no field ${Field}`
    }[keyof Value & string]
  : never

/** `Loose` says nothing of a map's values, so here their whole type is held. */
// prettier-ignore
type WrongEntry<Value, Wanted, Name extends string> =
  string extends FieldOf<Wanted>
    ? unknown extends Value ? never
    : [Value] extends [Loose<ValueOf<Wanted, Name>> | undefined] ? never : `${Name} cannot have this type`
  : never

// `keyof` alone gives only the fields that all the forms of a union share.
type FieldOf<Wanted> = Wanted extends object ? keyof Wanted : never
// prettier-ignore
type ValueOf<Wanted, Field> = Wanted extends object ? Field extends keyof Wanted ? Wanted[Field] : never : never
type ItemOf<Wanted> = Wanted extends readonly (infer Item)[] ? Item : never

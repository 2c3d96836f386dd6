import { isBlank, isObject, own, parseJson, quote, type Field } from '@ae/contract'
import { findTool } from './catalogue.ts'
import { sizeProblem } from './values/size-limit.ts'
import type { ToolInput, ToolName } from '../generated/tool-types.ts'
import { fillDefaults, type Defaults } from './defaults.ts'
import type { Note } from './fields/notes.ts'
import { repair } from './fields/repair.ts'

export interface Normalized<Input> {
  /** Typed so that it can be passed on, but not yet validated: the call, or `checkInput`, does that. */
  input: Input
  notes: Note[]
}

/**
 * Repairs how an input is spelled, never what it means: `"1994"` becomes `1994`, and `2027年5月9日`
 * becomes `2027-05-09`. What it cannot read for certain it leaves as it is, for the call to refuse.
 * It never throws, and does not change its argument.
 *
 * @example
 * const { input } = normalizeInput('almanac.get_day', { date: '2027/5/9' })
 * await ae.almanac.getDay(input)
 */
export function normalizeInput<Name extends ToolName | (string & {})>(
  name: Name,
  loose: unknown,
  options?: { defaults?: Defaults | null },
): Normalized<Name extends ToolName ? ToolInput<Name> : unknown> {
  const tool = findTool(name)
  const notes: Note[] = []
  if (!tool || sizeProblem(loose)) return { input: loose as never, notes }

  const spec = tool.input
  let input = repair(isBlank(loose) ? {} : loose, spec, '', notes)
  for (let wrapper; (wrapper = wrapperOf(input, spec));) {
    notes.push({
      path: '',
      kind: 'spelling',
      message: `took the fields out of the wrapper ${quote(wrapper.name)}`,
    })
    input = repair(wrapper.content, spec, '', notes)
  }

  if (isObject(input)) notes.push(...fillDefaults(input, tool, options?.defaults))
  return { input: input as never, notes }
}

/** An object's only member, if that is no field itself but holds fields: `{ arguments: { … } }`. */
function wrapperOf(input: unknown, spec: Field): { name: string; content: unknown } | undefined {
  const [only, ...others] = isObject(input) ? Object.entries(input) : []
  if (!only || others.length > 0 || own(spec.fields, only[0])) return undefined
  const content = typeof only[1] === 'string' ? parseJson(only[1]) : only[1]
  const holdsFields = isObject(content) && Object.keys(content).some((key) => own(spec.fields, key))
  return holdsFields && !sizeProblem(content) ? { name: only[0], content } : undefined
}

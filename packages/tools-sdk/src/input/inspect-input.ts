import { isObject, type Issue, type Locale } from '@ae/contract'
import { findTool } from './catalogue.ts'
import { examine } from './check-input.ts'
import type { Doubt } from './checks/checker.ts'
import { defaultDoubts } from './checks/defaults.ts'
import type { Fact } from './facts/fact.ts'
import { factsOf } from './facts/facts.ts'
import { sizeProblem } from './values/size-limit.ts'
import type { Note } from './fields/notes.ts'

export interface InspectOptions {
  /** The language of the warnings and the facts. Default: `en`. */
  locale?: Locale
  /** From `normalizeInput` or `birth`. With them, it tells what came from a repair or from `defaults`. */
  notes?: readonly Note[]
}

export interface Inspection {
  /** What a call would be refused for, as `checkInput` gives it. */
  issues: Issue[]
  /** What is doubtful. It would be sent, so a person should check it. */
  warnings: Issue[]
  /** The input in words, covering every field. */
  facts: Fact[]
}

/**
 * Says what an input means, and what is wrong or doubtful in it, with no key and no request.
 *
 * @example
 * const { facts, warnings } = inspectInput('bazi.calculate_chart', input, { locale: 'zh' })
 * console.log(formatFacts(facts)) // 女 · 公历 1994年10月12日 14:05 · 北京时间 (UTC+8) · …
 */
export function inspectInput(name: string, input: unknown, options?: InspectOptions): Inspection {
  const locale = localeOf(options)
  const notes: Note[] = Array.isArray(options?.notes)
    ? options.notes.filter((note) => typeof note?.path === 'string')
    : []
  const { issues, doubts } = examine(name, input)
  const spec = findTool(name)?.input
  if (!spec || !isObject(input) || sizeProblem(input)) return { issues, warnings: [], facts: [] }

  const defaulted = notes.filter(({ kind }) => kind === 'default').map(({ path }) => path)
  const repaired = notes.filter(({ kind }) => kind !== 'default').map(({ path }) => path)
  const allDoubts: Doubt[] = [
    ...notes.flatMap(({ path, warning }) =>
      typeof warning?.[locale] === 'string' ? { path, words: warning } : [],
    ),
    ...doubts,
    ...defaultDoubts(spec, input, defaulted).filter(
      // A field that another message names has been doubted already.
      ({ path }) => !doubts.some((it) => namesField(it.words.en, path)),
    ),
  ]
  return {
    issues: issues.map((issue) => blamingDefaults(issue, defaulted, 'en')),
    warnings: allDoubts.map(({ path, words }) =>
      blamingDefaults({ path, message: words[locale] }, defaulted, locale),
    ),
    facts: factsOf(spec, input, locale).map((fact) => {
      const isAmong = (paths: string[]): boolean => fact.paths.some((it) => paths.includes(it))
      if (isAmong(defaulted)) return { ...fact, source: 'default' }
      return isAmong(repaired) ? { ...fact, source: 'repair' } : fact
    }),
  }
}

/** It takes a whole tag too, such as zh-CN. */
export const localeOf = (options?: { locale?: Locale }): Locale =>
  typeof options?.locale === 'string' && /^zh\b/i.test(options.locale) ? 'zh' : 'en'

const namesField = (message: string, field: string): boolean => message.split(/\W+/).includes(field)

/** A caller who never gave a field cannot tell why a message names it. */
function blamingDefaults({ path, message }: Issue, defaulted: string[], locale: Locale): Issue {
  // Only the fields of the input itself have defaults.
  const isNested = /[.[]/.test(path)
  const names = defaulted.filter((it) => it === path || (!isNested && namesField(message, it)))
  if (names.length === 0) return { path, message }
  const source = {
    en: ` (${names.join(', ')} came from defaults, not from this call)`,
    zh: `（${names.join('、')} 来自默认值 defaults，并非本次调用所填）`,
  }
  return { path, message: message + source[locale] }
}

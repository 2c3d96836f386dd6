import type { Locale, Localized } from '@ae/tools-sdk'

type Section = Record<string, string | ((...values: never[]) => string)>

/** Where a sentence takes text, it also takes text in both languages. */
type Values<Taken> = {
  [At in keyof Taken]: string extends Taken[At] ? Taken[At] | Localized : Taken[At]
}

type InBoth<Words> = {
  [Name in keyof Words]: Words[Name] extends (...values: infer Taken) => string
    ? (...values: Extract<Values<Taken>, unknown[]>) => Localized
    : Localized
}

const isLocalized = (value: unknown): value is Localized =>
  typeof value === 'object' && value !== null && 'en' in value && 'zh' in value

/** Joins a section's English and Chinese, which must have the same shape. */
export function inBoth<Words extends Section>(en: Words, zh: NoInfer<Words>): InBoth<Words> {
  const sections: Record<Locale, Section> = { en, zh }
  function word(name: string, locale: Locale, values: unknown[]): string {
    const words = sections[locale][name]!
    if (typeof words === 'string') return words
    return words(...(values.map((it) => (isLocalized(it) ? it[locale] : it)) as never[]))
  }
  const entries = Object.keys(en).map((name) => {
    const both = (...values: unknown[]): Localized => ({
      en: word(name, 'en', values),
      zh: word(name, 'zh', values),
    })
    return [name, typeof en[name] === 'string' ? both() : both]
  })
  return Object.fromEntries(entries) as InBoth<Words>
}

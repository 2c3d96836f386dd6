// The plugin's own words, for the card, the Settings page and the command. Both halves bundle them.
import type { Locale } from '@ae/tools-sdk'
import { en, type Words } from './en.ts'
import { zh } from './zh.ts'

export type { Words }

export const WORDS: Record<Locale, Words> = { en, zh }

export const inEachLocale = <Value>(make: (locale: Locale) => Value): Record<Locale, Value> => ({
  en: make('en'),
  zh: make('zh'),
})

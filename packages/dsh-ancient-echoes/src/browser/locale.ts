import type { Locale } from '@ae/tools-sdk'
import { createContext, useContext, type Context } from 'react'
import { WORDS, type Words } from '../words/index.ts'
import type { ClientContext, Translate } from './dsh.ts'

export const NAMESPACE = 'ancient-echoes'

export const LocaleContext: Context<Locale> = createContext<Locale>('en')

export const useLocale = (): Locale => useContext(LocaleContext)

export const useWords = (): Words => WORDS[useLocale()]

export const localeOf = (t: Translate): Locale => (t('locale') === 'zh' ? 'zh' : 'en')

/** dsh's dictionary is asked for one word, the language. That follows a switch, and its fallbacks. */
export function addLocale(ctx: ClientContext): void {
  ctx.effect(() => ctx.locale.register(NAMESPACE, { en: { locale: 'en' }, zh: { locale: 'zh' } }))
}

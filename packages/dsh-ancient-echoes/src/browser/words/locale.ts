import type { Locale } from '@ae/tools-sdk'
import { createContext, useContext, type Context } from 'react'
import type { ClientContext } from '../dsh.ts'
import { en, type Words } from './en.ts'
import { zh } from './zh.ts'

export const NAMESPACE = 'ancient-echoes'

export const LocaleContext: Context<Locale> = createContext<Locale>('en')

export const useLocale = (): Locale => useContext(LocaleContext)

export const useWords = (): Words => ({ en, zh })[useLocale()]

/** dsh's dictionary is asked for one word, the language. That follows a switch, and its fallbacks. */
export function addLocale(ctx: ClientContext): void {
  ctx.effect(() => ctx.locale.register(NAMESPACE, { en: { locale: 'en' }, zh: { locale: 'zh' } }))
}

import type { ClientContext } from '../dsh.ts'
import base from './base.css'
import card from './card.css'
import data from './data.css'
import settings from './settings.css'

export function addStyles(ctx: ClientContext): void {
  ctx.effect(() => {
    const style = document.createElement('style')
    style.textContent = [base, card, data, settings].join('\n')
    document.head.append(style)
    return () => style.remove()
  })
}

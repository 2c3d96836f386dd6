import type { Locale } from '@ae/tools-sdk'
import type { Context } from '@deepseek-ai/cordis'
import type { Usage } from './settings/protocol.ts'
import { Store } from './store.ts'

const BEIJING_OFFSET_MS = 8 * 3_600_000

const dayInBeijing = (): string =>
  new Date(Date.now() + BEIJING_OFFSET_MS).toISOString().slice(0, 10)

const callsToday = ({ day, calls }: Record<string, unknown>): number =>
  day === dayInBeijing() && Number.isInteger(calls) ? Math.max(0, calls as number) : 0

/**
 * What the plugin notes for itself: today's calls, a spent quota, and the UI's language. It is
 * written often, so it is kept apart from what the user saved.
 */
export class Activity {
  readonly #store: Store
  readonly #listeners = new Set<() => void>()

  constructor(ctx: Context) {
    this.#store = new Store(ctx, 'ancient_echoes_activity', () => {
      for (const listener of this.#listeners) listener()
    })
  }

  async usage(): Promise<Usage> {
    await this.#store.opened()
    const { spentUntil } = this.#store.value
    const isSpent = typeof spentUntil === 'number' && spentUntil > Date.now() && spentUntil < 8e15
    return { calls: callsToday(this.#store.value), spentUntil: isSpent ? spentUntil : null }
  }

  /** The language that a page last reported, or else the system's: dsh tells a command neither. */
  get locale(): Locale {
    const tag = this.#store.value.locale ?? Intl.DateTimeFormat().resolvedOptions().locale
    return String(tag).startsWith('zh') ? 'zh' : 'en'
  }

  /** Gives the function that stops the listening. */
  onChange(listener: () => void): () => void {
    this.#listeners.add(listener)
    return () => void this.#listeners.delete(listener)
  }

  countCall(): void {
    void this.#note((value) => ({ ...value, day: dayInBeijing(), calls: callsToday(value) + 1 }))
  }

  set(name: 'spentUntil' | 'locale', to: number | Locale | null): Promise<void> {
    return this.#note((value) => ((value[name] ?? null) === to ? value : { ...value, [name]: to }))
  }

  /** None of this is worth failing a call for. */
  #note(change: Parameters<Store['update']>[0]): Promise<void> {
    return this.#store.update(change).catch(() => {})
  }
}

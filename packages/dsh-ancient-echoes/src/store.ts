import type { Context } from '@deepseek-ai/cordis'
import { hideKeys } from '@ae/tools-sdk'
import type { StoreState } from './settings/protocol.ts'

type Stored = Record<string, unknown>

interface Domain {
  global: { get(): Stored; set(value: Stored): Promise<void> }
  close(): Promise<void>
}

/** The part of dsh's `storageDomain` service that is used here. */
interface StorageDomain {
  open(spec: object): Promise<Domain>
}

/** dsh refuses to open another version, so add members rather than raise this. */
const VERSION = 1

// With a real schema, one bad member would lock out all the others. Each reader checks its own.
const ANY_OBJECT = { parse: (stored: unknown): Stored => ({ ...Object(stored) }) }

/** One object that dsh keeps across restarts. Where it cannot be read, it is empty. */
export class Store {
  readonly name: string
  value: Stored = {}
  state: StoreState = 'absent'
  readonly #ctx: Context
  readonly #onChange: () => void
  #storage: StorageDomain | undefined
  #domain: Domain | undefined
  /** Opening, writing and closing take turns. */
  #last: Promise<unknown> = Promise.resolve()

  constructor(ctx: Context, name: string, onChange: () => void = () => {}) {
    this.#ctx = ctx
    this.name = name
    this.#onChange = onChange
    ctx.inject(['storageDomain'], (scope) => {
      scope.effect(() => {
        this.#storage = scope.get('storageDomain') as StorageDomain
        void this.opened()
        // A name can be open only once, and a reload of the config opens it again.
        return () => this.#inTurn(() => this.#close())
      })
    })
  }

  /** Waits for the stored value. One that was unreadable is tried again, since it may be mended. */
  opened(): Promise<void> {
    return this.#inTurn(() => this.#open())
  }

  /** Rejects if dsh cannot write. With no store, the change lasts until dsh stops. */
  update(change: (value: Stored) => Stored): Promise<void> {
    return this.#inTurn(async () => {
      const value = change(this.value)
      if (value === this.value) return
      await this.#domain?.global.set(value)
      this.#take(value)
    })
  }

  async #open(): Promise<void> {
    if (this.#domain || !this.#storage) return
    try {
      const global = { schema: ANY_OBJECT, initial: {} }
      const spec = { name: this.name, version: VERSION, global, tables: {} }
      this.#domain = await this.#storage.open(spec)
      this.state = 'open'
      this.#take(this.#domain.global.get())
    } catch (error) {
      if (this.state !== 'unreadable')
        this.#ctx.logger.warn('dsh-ancient-echoes: %s', hideKeys(String(error)))
      this.state = 'unreadable'
    }
  }

  async #close(): Promise<void> {
    const domain = this.#domain
    this.#storage = this.#domain = undefined
    this.state = 'absent'
    await domain?.close()
  }

  #take(value: Stored): void {
    this.value = value
    this.#onChange()
  }

  #inTurn(work: () => Promise<void>): Promise<void> {
    const done = this.#last.then(work)
    this.#last = done.catch(() => {})
    return done
  }
}

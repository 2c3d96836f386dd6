// The parts of dsh's web client that this half uses, as 0.1 and 0.2 both have them.
import type { ComponentType } from 'react'

/** A tool's row. Only a finished one has `kind`. */
export interface Block {
  kind?: 'tool-result'
  callId?: string
  /** When it was logged, and for a finished row when its call was. */
  time?: number
  callTime?: number | null
  argsRaw?: string
  call?: { argsRaw: string } | null
  content?: readonly { type: string; text?: string }[]
  isError?: boolean
  error?: { code: string }
  meta?: unknown
}

export interface Turn {
  data: { get(key: string): unknown }
}

/** What the slot under an answer is given. */
export interface TurnTail {
  turn: Turn
  /** Only in dsh 0.1. */
  matched?: unknown
  openFile(path: string): void
}

export interface SessionEvent {
  type: string
  surfaceOp?: unknown
  data?: { turn?: number; meta?: unknown }
}

/** Gathers a session's events into a value for each turn. */
export interface EventFold {
  kind: string
  match(event: SessionEvent): { id: string; role: 'start' | 'update' } | null
  start(): object
  update(): object
  buildLocationData(context: { matches: { event: SessionEvent }[] }, scope: string): object | null
}

interface EventRegistry {
  register(fold: EventFold): unknown
}

export type Translate = (key: string) => string

export interface Rpc {
  call(
    channel: string,
    endpoint: string,
    payload: unknown,
  ): Promise<{ ok: boolean; value?: unknown }>
}

export interface ClientContext {
  inject(services: string[], feature: (ctx: ClientContext) => void | Promise<void>): unknown
  effect(start: () => () => void): unknown
  connection: { rpc: Rpc }
  locale: {
    register(namespace: string, words: Record<string, Record<string, string>>): () => void
    bind(namespace: string): Translate
    subscribe(listener: () => void): () => void
  }
  slots: {
    inject(slot: string, fill: () => unknown): () => void
    register<Props>(options: object, component: ComponentType<Props>): unknown
  }
  /** dsh 0.1 */
  conversationEvents: EventRegistry
  /** dsh 0.2 */
  uiConversation: { events: EventRegistry }
}

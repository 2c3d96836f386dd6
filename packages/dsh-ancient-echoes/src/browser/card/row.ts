import { META_VERSION, type CardMeta } from '../../card/protocol.ts'
import type { Block } from '../dsh.ts'
import { readFailure, type Failure } from './read-failure.ts'

export type Row =
  | { state: 'running' }
  | { state: 'failed'; failure: Failure }
  | { state: 'done'; meta: CardMeta }
  /** The guide, a call from Code Mode, or one that another version of the plugin logged. */
  | { state: 'text'; text: string }

export const readMeta = (meta: unknown): CardMeta | undefined =>
  (meta as Partial<CardMeta> | undefined)?.ae === META_VERSION ? (meta as CardMeta) : undefined

export const textOf = ({ content = [] }: Block): string =>
  content.map(({ text }) => text ?? '').join('\n')

export const argsOf = (block: Block): string => block.call?.argsRaw ?? block.argsRaw ?? ''

export function readRow(block: Block): Row {
  if (!block.kind) return { state: 'running' }
  if (block.isError) {
    return { state: 'failed', failure: readFailure(textOf(block), block.error?.code) }
  }
  const meta = readMeta(block.meta)
  return meta ? { state: 'done', meta } : { state: 'text', text: textOf(block) }
}

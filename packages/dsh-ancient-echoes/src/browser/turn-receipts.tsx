import type { ReactNode } from 'react'
import type { Receipts } from '../card/protocol.ts'
import { Warnings } from './card/receipt.tsx'
import { readMeta } from './card/row.ts'
import type { ClientContext, EventFold, Turn, TurnTail } from './dsh.ts'
import { Icon } from './icon.tsx'
import { ProducedFiles } from './produced-files.tsx'
import { fillSlot } from './slot.tsx'
import { NAMESPACE, useLocale, useWords } from './words/locale.ts'

/** A throw in this fold stops the chat's history from loading, so it assumes nothing of an event. */
export const birthsByTurn: EventFold<{ turn?: number; calls: Receipts[] }> = {
  kind: NAMESPACE,
  match({ type, data, surfaceOp }) {
    const id = String(data?.turn)
    if (type === 'turn/start') return { id, role: 'start' }
    // Compaction logs a result again, with another surfaceOp.
    const hasBirth = surfaceOp === 'append' && readMeta(data?.meta)?.receipts?.en?.births?.length
    return hasBirth ? { id, role: 'update' } : null
  },
  start: (_, { event }) => ({ turn: event.data?.turn, calls: [] }),
  update({ state }, { event }) {
    const meta = readMeta(event.data?.meta)
    return meta ? { ...state, calls: [...state.calls, meta.receipts] } : state
  },
  buildLocationData: ({ state }, scope) =>
    scope === 'turn' && state
      ? { kind: 'turn', turn: state.turn, key: NAMESPACE, value: state.calls }
      : null,
}

const callsOf = (turn: Turn): Receipts[] => (turn.data.get(NAMESPACE) as Receipts[]) ?? []

/** Each birth that a turn sent, under the answer, where people look. */
export function TurnReceipts({ turn }: { turn: Turn }): ReactNode {
  const locale = useLocale()
  const words = useWords()
  // Several tools are often asked about the same people, so no line is shown twice.
  const groups: { births: string[]; warnings: string[] }[] = []
  for (const { births, warnings } of callsOf(turn).map((it) => it[locale])) {
    const unseen = births.filter((birth) => !groups.some((it) => it.births.includes(birth)))
    if (unseen.length > 0) groups.push({ births: unseen, warnings: [] })
    const last = groups.findLast((it) => it.births.some((birth) => births.includes(birth)))
    last?.warnings.push(...warnings.filter((it) => !last.warnings.includes(it)))
  }
  if (groups.length === 0) return null

  return (
    <aside className="ae ae-tail" aria-label={words.checkBirths}>
      <h4>
        <Icon name="mark" />
        {words.checkBirths}
      </h4>
      {groups.map(({ births, warnings }) => (
        <div key={births[0]}>
          {births.map((birth, index) => (
            <p key={index}>{birth}</p>
          ))}
          <Warnings warnings={warnings} />
        </div>
      ))}
    </aside>
  )
}

export function addTurnReceipts(ctx: ClientContext): void {
  const options = {
    name: 'conversation.chat.turnTail',
    id: NAMESPACE,
    // Otherwise dsh 0.1 would hide the births whenever the turn wrote a file.
    priority: -1,
    select: ({ turn }: { turn: Turn }) => (callsOf(turn).length > 0 ? true : null),
  }
  fillSlot(ctx, options, (props: TurnTail) => (
    <>
      <TurnReceipts {...props} />
      <ProducedFiles {...props} />
    </>
  ))
}

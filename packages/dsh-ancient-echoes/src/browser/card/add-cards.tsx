import { useCallback, type ReactNode } from 'react'
import { CARD_CHANNEL, type CardEndpoints } from '../../card/protocol.ts'
import type { Block, ClientContext } from '../dsh.ts'
import { connect, useAnswer } from '../host.ts'
import { fillSlot } from '../slot.tsx'
import { Card } from './card.tsx'
import { argsOf, readMeta, textOf } from './row.ts'

interface SlotProps {
  toolName: string
  block: Block
  inspect?: () => void
}

function PlainRow({ toolName, block }: SlotProps): ReactNode {
  return (
    <details className="ae ae-plain">
      <summary>{toolName}</summary>
      <pre>{`${argsOf(block)}\n\n${textOf(block)}`}</pre>
    </details>
  )
}

/** dsh picks a row's view by the exact name of its tool, and only the host half knows the prefix. */
export async function addCards(ctx: ClientContext): Promise<void> {
  const ask = connect<CardEndpoints>(ctx.connection.rpc, CARD_CHANNEL)

  for (const [name, title] of Object.entries(await ask('titles'))) {
    function ToolRow({ block, inspect }: SlotProps): ReactNode {
      const args = readMeta(block.meta) ? '' : argsOf(block)
      const described = useAnswer(
        useCallback(async () => (args ? ask('describe', { name, args }) : null), [args]),
      )
      return <Card block={block} title={title} described={described} inspect={inspect} />
    }
    fillSlot(ctx, { name: 'tool.call.toolview', key: name }, ToolRow, PlainRow)
  }
}

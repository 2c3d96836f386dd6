import type { ReactNode } from 'react'
import type { TurnTail } from '../dsh.ts'
import { useWords } from '../locale.ts'

/** dsh 0.1 has room for one entry under an answer, so ours carries the list that it displaces. */
export function ProducedFiles({ turn, matched, openFile }: TurnTail): ReactNode {
  const words = useWords().card
  const { produced = [] } = (turn.data.get('deliverables') ?? {}) as {
    produced?: { path: string }[]
  }
  if (!matched || produced.length === 0) return null
  return (
    <div className="ae ae-produced">
      <span className="ae-quiet">{words.produced}</span>
      {[...new Set(produced.map(({ path }) => path))].map((path) => (
        <button
          key={path}
          type="button"
          className="ae-button"
          title={path}
          onClick={() => openFile(path)}
        >
          {path.split(/[\\/]/).at(-1)}
        </button>
      ))}
    </div>
  )
}

import type { ReactNode } from 'react'
import type { Receipt } from '../../card/protocol.ts'
import { Icon } from '../icon.tsx'
import { useWords } from '../words/locale.ts'

export function Warnings({ warnings }: { warnings: string[] }): ReactNode {
  if (warnings.length === 0) return null
  return (
    <ul className="ae-warnings">
      {warnings.map((warning, index) => (
        <li key={index}>
          <Icon name="warning" />
          <span>{warning}</span>
        </li>
      ))}
    </ul>
  )
}

interface Props {
  receipt: Receipt
  /** Only `meta` records what was sent. Any other receipt is read from the arguments today. */
  isLogged: boolean
  showsRefusals: boolean
}

export function ReceiptSection({ receipt, isLogged, showsRefusals }: Props): ReactNode {
  const words = useWords()
  const { facts, warnings, leftOut } = receipt
  if (facts.length + warnings.length + leftOut === 0) return null
  const sources = {
    repair: words.repaired,
    default: isLogged ? words.fromDefaults : words.fromDefaultsNow,
  }
  return (
    <section className="ae-receipt">
      <h4>{isLogged ? words.sent : words.asked}</h4>
      <dl className="ae-pairs">
        {facts.map(({ label, value, source, isRefused }, index) => (
          <div key={index}>
            <dt>{label}</dt>
            <dd>
              <span>{value}</span>
              {source && <span className="ae-badge">{sources[source]}</span>}
              {showsRefusals && isRefused && (
                <span className="ae-badge ae-bad">{words.refused}</span>
              )}
            </dd>
          </div>
        ))}
      </dl>
      {leftOut > 0 && <p className="ae-quiet">{words.itemsLeftOut(leftOut)}</p>}
      <Warnings warnings={warnings} />
    </section>
  )
}

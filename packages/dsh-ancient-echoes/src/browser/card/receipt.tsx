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
  heading: string
  receipt: Receipt
  showsRefusals?: boolean
}

export function ReceiptSection({ heading, receipt, showsRefusals }: Props): ReactNode {
  const words = useWords()
  const { facts, warnings, leftOut } = receipt
  if (facts.length + warnings.length + leftOut === 0) return null
  return (
    <section className="ae-receipt">
      <h4>{heading}</h4>
      <dl className="ae-pairs">
        {facts.map(({ label, value, source, isRefused }, index) => (
          <div key={index}>
            <dt>{label}</dt>
            <dd>
              {value}
              {source && <span className="ae-badge">{words.sources[source]}</span>}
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

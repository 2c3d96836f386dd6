import type { Localized } from '@ae/tools-sdk'
import { useState, type ReactNode } from 'react'
import type { Receipt, Receipts } from '../../card/protocol.ts'
import { Data } from '../data/data.tsx'
import type { Block } from '../dsh.ts'
import { Icon } from '../icon.tsx'
import { FAILURES } from '../words/failures.ts'
import { useLocale, useWords } from '../words/locale.ts'
import { FailureNotice } from './failure.tsx'
import { Footer } from './footer.tsx'
import { ReceiptSection } from './receipt.tsx'
import { readRow, type Row } from './row.ts'

interface Props {
  block: Block
  /** The tool's own, for when there is no receipt. */
  title: Localized
  /** The arguments in words, for a row that has no `meta`. */
  described?: Receipts | null
  inspect?: () => void
}

export function Card({ block, title, described, inspect }: Props): ReactNode {
  const locale = useLocale()
  const [isOpen, setIsOpen] = useState(false)
  const row = readRow(block)
  const receipt = (row.state === 'done' ? row.meta.receipts : described)?.[locale]
  return (
    <div className="ae ae-card" data-state={row.state} lang={locale === 'zh' ? 'zh-CN' : 'en'}>
      <button
        type="button"
        className="ae-head"
        aria-expanded={isOpen}
        onClick={() => setIsOpen(!isOpen)}
      >
        <Icon name="mark" />
        <span className="ae-line">
          <span className="ae-title">{receipt?.title ?? title[locale]}</span>
          {receipt?.subject && <span className="ae-subject">{receipt.subject}</span>}
          <Status row={row} receipt={receipt} />
        </span>
        <Icon name="chevron" />
      </button>
      {isOpen && (
        <div className="ae-body">
          <CardBody row={row} receipt={receipt} />
          <Footer row={row} inspect={inspect} />
        </div>
      )}
    </div>
  )
}

interface PartProps {
  row: Row
  receipt?: Receipt
}

function Status({ row, receipt }: PartProps): ReactNode {
  const locale = useLocale()
  const words = useWords()
  if (row.state === 'running') return <span className="ae-badge">{words.running}</span>
  if (row.state === 'failed') {
    const { kind } = row.failure
    if (kind === 'stopped') return <span className="ae-badge">{words.stopped}</span>
    return <span className="ae-badge ae-bad">{words.failed(FAILURES[kind][locale][0])}</span>
  }
  if (!receipt?.warnings.length) return null
  return (
    <span className="ae-badge ae-doubt">
      <Icon name="warning" />
      {words.warnings(receipt.warnings.length)}
    </span>
  )
}

function CardBody({ row, receipt }: PartProps): ReactNode {
  const words = useWords()
  return (
    <>
      {row.state === 'failed' && <FailureNotice failure={row.failure} />}
      {receipt && (
        <ReceiptSection
          receipt={receipt}
          isLogged={row.state === 'done'}
          showsRefusals={row.state === 'failed'}
        />
      )}
      {row.state === 'done' && (
        <section>
          <h4>{words.result}</h4>
          <Data value={row.meta.result.data} isShortened={row.meta.isShortened} />
        </section>
      )}
      {row.state === 'text' && (
        <section>
          <h4>{words.result}</h4>
          <pre tabIndex={0}>{row.text}</pre>
        </section>
      )}
    </>
  )
}

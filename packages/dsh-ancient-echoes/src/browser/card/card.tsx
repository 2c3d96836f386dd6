import { findTool } from '@ae/tools-sdk'
import { useState, type ReactNode } from 'react'
import type { CardMeta, Description } from '../../card/protocol.ts'
import { wordFailure } from '../../words/failure.ts'
import { Data } from '../data/data.tsx'
import { Fold } from '../data/folds.tsx'
import { Icon } from '../icon.tsx'
import { useLocale, useWords } from '../locale.ts'
import { FailureNotice } from './failure.tsx'
import { labelOf, nextStepFor, problemsOf, rowsOf, type ReceiptRow } from './faults.ts'
import { Footer } from './footer.tsx'
import { ReceiptSection } from './receipt.tsx'
import type { Row } from './row.ts'

export const GUIDE = 'ancient_echoes_guide'

const MOST_NAMED = 3

interface Props {
  row: Row
  /** The tool's name, without any prefix. */
  name: string
  /** For a row that has no `meta`. */
  described?: Description | null
  /** Set while a running call waits for the quota. */
  waitsUntil?: number | null
  inspect?: () => void
}

export function Card(props: Props): ReactNode {
  const { row, name, described } = props
  const locale = useLocale()
  const [isOpen, setIsOpen] = useState(false)
  const receipt = (row.state === 'done' ? row.meta : described)?.receipts[locale]
  const title = receipt?.title ?? findTool(name)?.title[locale] ?? 'Ancient Echoes'
  const rows = useRows(props)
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
          <span className="ae-title">{title}</span>
          {receipt?.subject && <span className="ae-subject">{receipt.subject}</span>}
          <Status {...props} rows={rows} warnings={receipt?.warnings.length ?? 0} />
        </span>
        <Icon name="chevron" />
      </button>
      {isOpen && <CardBody {...props} />}
    </div>
  )
}

function useRows({ row, name, described }: Props): ReceiptRow[] {
  const locale = useLocale()
  const facts = (row.state === 'done' ? row.meta : described)?.receipts[locale].facts
  if (row.state !== 'failed') return facts ?? []
  const { data } = row.failure
  const label = (path: string): string | undefined => labelOf(described?.tool ?? name, path, locale)
  return rowsOf(facts, data, problemsOf(data, described), label)
}

function Status({
  row,
  rows,
  warnings,
  waitsUntil,
}: Props & { rows: ReceiptRow[]; warnings: number }): ReactNode {
  const locale = useLocale()
  const { card: words, comma } = useWords()
  if (row.state === 'running') {
    if (!waitsUntil) return <span className="ae-badge">{words.running}</span>
    return <span className="ae-badge ae-doubt">{words.waiting(waitsUntil)}</span>
  }
  if (row.state === 'failed') {
    const { data } = row.failure
    if (data.code === 'stopped') return <span className="ae-badge">{words.stopped}</span>
    const named = (fault: ReceiptRow['fault'], say: (labels: string) => string): string[] => {
      const labels = rows.filter((it) => it.fault === fault).map((it) => it.label)
      const first = labels.slice(0, MOST_NAMED).join(comma)
      return first ? [say(labels.length > MOST_NAMED ? words.andOthers(first) : first)] : []
    }
    const faults = [...named('missing', words.missing), ...named('refused', words.wrong)]
    const cause = faults.join(words.and) || wordFailure(data, locale).cause
    return <span className="ae-badge ae-bad ae-cause">{words.failed(cause)}</span>
  }
  if (warnings === 0) return null
  return (
    <span className="ae-badge ae-doubt">
      <Icon name="warning" />
      {words.warnings(warnings)}
    </span>
  )
}

export function CardBody(props: Props): ReactNode {
  const { row, name, described, inspect } = props
  const words = useWords()
  const locale = useLocale()
  const receipt = (row.state === 'done' ? row.meta : described)?.receipts[locale]
  const rows = useRows(props)
  return (
    <div className="ae-body">
      {row.state === 'failed' && (
        <FailureNotice
          {...row.failure}
          problems={problemsOf(row.failure.data, described)}
          next={nextStepFor(rows, described?.tool ?? name, words)}
        />
      )}
      <ReceiptSection {...receipt} rows={rows} isLogged={row.state === 'done'} />
      {row.state === 'done' && <Result {...row.meta} />}
      {row.state === 'text' && <ModelText text={row.text} isGuide={name === GUIDE} />}
      <Footer row={row} inspect={inspect} />
    </div>
  )
}

/** It is in English. The guide's holds no result, so it starts folded. */
function ModelText({ text, isGuide }: { text: string; isGuide: boolean }): ReactNode {
  const words = useWords().card
  const original = <pre tabIndex={0}>{text}</pre>
  return isGuide ? (
    <section className="ae-guide">
      <p>{words.guide}</p>
      <Fold label={words.original}>{original}</Fold>
    </section>
  ) : (
    <section>
      <h4>{words.original}</h4>
      {original}
    </section>
  )
}

function Result({ result, isShortened, wholeAt }: CardMeta): ReactNode {
  const { card: words, sentences } = useWords()
  return (
    <section className="ae-result">
      <h4>{words.result}</h4>
      {isShortened && (
        <p className="ae-quiet">
          {sentences([words.shortened, wholeAt ? words.wholeAt : words.askForLess])}{' '}
          {wholeAt && <code>{wholeAt}</code>}
        </p>
      )}
      <Data value={result.data} isShortened={isShortened} />
    </section>
  )
}

// The values that stand within a line.
import { Fragment, type ReactNode } from 'react'
import { useWords } from '../locale.ts'
import { Prose } from './folds.tsx'
import { CutText, isProse, type Entry, type Members } from './shape.ts'

export function Scalar({ value }: { value: unknown }): ReactNode {
  const words = useWords().data
  if (value instanceof CutText) return <Prose text={value.kept} leftOut={value.leftOut} />
  if (value === null) return <span className="ae-quiet">—</span>
  if (value === '') return <span className="ae-quiet">{words.empty}</span>
  if (typeof value === 'boolean') return value ? words.yes : words.no
  return isProse(value) ? <Prose text={value as string} leftOut={0} /> : String(value)
}

const separated = (parts: ReactNode[], separator: string): ReactNode =>
  parts.map((part, index) => (
    <Fragment key={index}>
      {index > 0 && separator}
      {part}
    </Fragment>
  ))

/** A word, or a few of them. */
function Few({ value }: { value: unknown }): ReactNode {
  const { comma } = useWords()
  if (!Array.isArray(value)) return <Scalar value={value} />
  if (value.length === 0) return <Scalar value="" />
  return separated(
    value.map((item) => <Scalar value={item} />),
    comma,
  )
}

/** Short members in a line, each after its name. */
export function Labelled({
  entries,
  draw = (value) => <Few value={value} />,
}: {
  entries: Entry[]
  draw?: (value: unknown) => ReactNode
}): ReactNode {
  return (
    <dl className="ae-inline">
      {entries.map(([key, value]) => (
        <div key={key}>
          <dt>{key}</dt>
          <dd>{draw(value)}</dd>
        </div>
      ))}
    </dl>
  )
}

export const Legend = ({ names }: { names: string[] }): ReactNode => (
  <small className="ae-legend">{names.join(' · ')}</small>
)

const isNothing = (value: unknown): boolean =>
  value === null || value === '' || (Array.isArray(value) && value.length === 0)

/** Small records, each as its values in the order of a legend. */
export function Tuples({ records, legend }: { records: Members[]; legend: string[] }): ReactNode {
  return (
    <ol className="ae-chips">
      {records.map((record, index) => {
        const values = legend.map((name) => (Object.hasOwn(record, name) ? record[name] : null))
        const said = values.slice(0, values.findLastIndex((it) => !isNothing(it)) + 1 || 1)
        return (
          <li key={index} title={legend.slice(0, said.length).join(' · ')}>
            {separated(
              said.map((value) => <Few value={isNothing(value) ? null : value} />),
              ' · ',
            )}
          </li>
        )
      })}
    </ol>
  )
}

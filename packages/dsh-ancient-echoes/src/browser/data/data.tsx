import { useMemo, type ReactNode } from 'react'
import { useWords } from '../locale.ts'
import { ExpandAll, Fold, usePage } from './folds.tsx'
import { Labelled, Legend, Scalar, Tuples } from './inline.tsx'
import {
  arePassages,
  columnsOf,
  hasLongText,
  isInline,
  isProse,
  isScalar,
  isSmallRecord,
  isWordList,
  leftOut,
  legendOf,
  legendOfColumn,
  withoutMarks,
  type Entry,
  type Members,
} from './shape.ts'

/** From this depth on, a container starts folded, unless it is small or leads to a passage. */
const FOLD_DEPTH = 3
const DEEPEST_PASSAGE = 5

/** Any JSON, laid out to be read. */
export function Data({ value, isShortened }: { value: unknown; isShortened: boolean }): ReactNode {
  const shown = useMemo(() => (isShortened ? withoutMarks(value) : value), [value, isShortened])
  return (
    <div className="ae-data">
      <ExpandAll>
        <Value value={shown} depth={0} />
      </ExpandAll>
    </div>
  )
}

function Value({ value, depth }: { value: unknown; depth: number }): ReactNode {
  const words = useWords().data
  if (isScalar(value)) return <Scalar value={value} />

  const entries = Object.entries(value as object)
  const size = entries.length + leftOut(value as object)
  if (size === 0) return <span className="ae-quiet">{words.empty}</span>
  if (depth > 0 && isSmallRecord(value)) return <Labelled entries={entries} />
  const legend = depth >= FOLD_DEPTH && legendOf(value)
  if (legend) {
    return (
      <>
        <Legend names={legend} />
        <Tuples records={value as Members[]} legend={legend} />
      </>
    )
  }

  const whole = <Container value={value as object} entries={entries} depth={depth} />
  const isOpen = depth < FOLD_DEPTH || (depth < DEEPEST_PASSAGE && hasLongText(value))
  if (isOpen || isWordList(value)) return whole
  return <Fold label={Array.isArray(value) ? words.items(size) : words.fields(size)}>{whole}</Fold>
}

interface PartProps {
  entries: Entry[]
  isList: boolean
  depth: number
}

function Container({
  value,
  entries,
  depth,
}: Omit<PartProps, 'isList'> & { value: object }): ReactNode {
  const words = useWords().data
  const [shown, more] = usePage(entries)
  const values = Object.values(value)
  const isList = Array.isArray(value)
  const part = { entries: shown, isList, depth: depth + 1 }
  const missing = leftOut(value)

  function layout(): ReactNode {
    if (arePassages(values, isList)) return <Passages {...part} />
    const columns = columnsOf(values)
    if (columns) return <Table {...part} columns={columns} />
    if (!isList) return <Pairs {...part} />
    return <Items {...part} className={isWordList(values) ? 'ae-chips' : 'ae-items'} />
  }
  return (
    <>
      {layout()}
      {more || (missing > 0 && <p className="ae-quiet">{words.itemsLeftOut(missing)}</p>)}
    </>
  )
}

function Pairs({ entries, depth }: Omit<PartProps, 'isList'>): ReactNode {
  return (
    <dl className="ae-pairs">
      {entries.map(([key, value]) => (
        <div key={key} className={isInline(value) ? undefined : 'ae-nested'}>
          <dt>{key}</dt>
          <dd>
            <Value value={value} depth={depth} />
          </dd>
        </div>
      ))}
    </dl>
  )
}

function Items({ entries, depth, className }: PartProps & { className: string }): ReactNode {
  return (
    <ol className={className}>
      {entries.map(([key, value]) => (
        <li key={key}>
          <Value value={value} depth={depth} />
        </li>
      ))}
    </ol>
  )
}

/** Records with long text, each under a heading of its short members. */
function Passages({ entries, isList, depth }: PartProps): ReactNode {
  const isShort = ([, value]: Entry): boolean => isInline(value) && !isProse(value)
  return (
    <ol className="ae-passages">
      {(entries as [string, Members][]).map(([key, record]) => {
        const members = Object.entries(record)
        return (
          <li key={key}>
            <header>
              <b>{isList ? Number(key) + 1 : key}</b>
              <Labelled
                entries={members.filter(isShort)}
                draw={(value) => <Value value={value} depth={depth} />}
              />
            </header>
            <Pairs entries={members.filter((it) => !isShort(it))} depth={depth + 1} />
          </li>
        )
      })}
    </ol>
  )
}

/** Like objects, one a row. Those of an object keep their names in a first column. */
function Table({ entries, isList, columns }: PartProps & { columns: string[] }): ReactNode {
  const rows = entries as [string, Members][]
  const legends = columns.map((column) => legendOfColumn(rows.map(([, row]) => row[column])))
  const cell = (value: unknown, legend: string[] | undefined): ReactNode =>
    legend && legendOf(value) ? (
      <Tuples records={value as Members[]} legend={legend} />
    ) : (
      <Value value={value} depth={FOLD_DEPTH} />
    )
  return (
    <div className="ae-table" tabIndex={0}>
      <table>
        <thead>
          <tr>
            {!isList && <td />}
            {columns.map((column, at) => (
              <th key={column} scope="col">
                {column}
                {legends[at] && <Legend names={legends[at]} />}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(([key, row]) => (
            <tr key={key}>
              {!isList && <th scope="row">{key}</th>}
              {columns.map((column, at) => (
                <td key={column}>{Object.hasOwn(row, column) && cell(row[column], legends[at])}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  )
}

import { createContext, useContext, type ReactNode } from 'react'
import { useWords } from '../words/locale.ts'
import { Fold, Prose, usePage } from './folds.tsx'
import {
  columnsOf,
  entriesOf,
  isInline,
  isProse,
  isScalar,
  keptText,
  type Entry,
  type Members,
} from './shape.ts'

/** From this depth on, a container starts folded. */
const FOLD_DEPTH = 3

const Shortened = createContext(false)

/** Any JSON, laid out to be read. */
export function Data({ value, isShortened }: { value: unknown; isShortened: boolean }): ReactNode {
  const words = useWords()
  return (
    <div className="ae-data">
      {isShortened && <p className="ae-quiet">{words.shortened}</p>}
      <Shortened.Provider value={isShortened}>
        <Value value={value} depth={0} />
      </Shortened.Provider>
    </div>
  )
}

function Value({ value, depth }: { value: unknown; depth: number }): ReactNode {
  const words = useWords()
  const isShortened = useContext(Shortened)
  if (isScalar(value)) return <Scalar value={value} />

  const [entries, leftOut] = entriesOf(value as object, isShortened)
  const size = entries.length + leftOut
  if (size === 0) return <span className="ae-quiet">{words.empty}</span>

  const isList = Array.isArray(value)
  const whole = <Container entries={entries} isList={isList} leftOut={leftOut} depth={depth} />
  if (depth < FOLD_DEPTH || isInline(value)) return whole
  return <Fold label={isList ? words.items(size) : words.fields(size)}>{whole}</Fold>
}

function Scalar({ value }: { value: unknown }): ReactNode {
  const words = useWords()
  const isShortened = useContext(Shortened)
  if (value === null) return <span className="ae-quiet">—</span>
  if (value === '') return <span className="ae-quiet">{words.empty}</span>
  if (typeof value === 'boolean') return value ? words.yes : words.no
  const [text, leftOut] = keptText(String(value), isShortened)
  return isProse(text) || leftOut > 0 ? <Prose text={text} leftOut={leftOut} /> : text
}

interface PartProps {
  entries: Entry[]
  isList: boolean
  depth: number
}

function Container({
  entries,
  isList,
  depth,
  leftOut,
}: PartProps & { leftOut: number }): ReactNode {
  const words = useWords()
  const [shown, more] = usePage(entries)
  const values = entries.map(([, value]) => value)
  const columns = columnsOf(values)
  const part = { entries: shown, isList, depth: depth + 1 }
  const Layout = isList ? (isInline(values) ? Chips : Items) : Pairs
  return (
    <>
      {columns ? <Table {...part} columns={columns} /> : <Layout {...part} />}
      {more || (leftOut > 0 && <p className="ae-quiet">{words.itemsLeftOut(leftOut)}</p>)}
    </>
  )
}

function Pairs({ entries, depth }: PartProps): ReactNode {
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

const listOf =
  (className: string) =>
  ({ entries, depth }: PartProps): ReactNode => (
    <ol className={className}>
      {entries.map(([key, value]) => (
        <li key={key}>
          <Value value={value} depth={depth} />
        </li>
      ))}
    </ol>
  )
const Chips = listOf('ae-chips')
const Items = listOf('ae-items')

/** Like objects, one a row. Those of an object keep their names in a first column. */
function Table({ entries, isList, columns }: PartProps & { columns: string[] }): ReactNode {
  return (
    <div className="ae-table" tabIndex={0}>
      <table>
        <thead>
          <tr>
            {!isList && <td />}
            {columns.map((column) => (
              <th key={column} scope="col">
                {column}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {(entries as [string, Members][]).map(([key, row]) => (
            <tr key={key}>
              {!isList && <th scope="row">{key}</th>}
              {columns.map((column) => (
                <td key={column} data-column={column}>
                  {Object.hasOwn(row, column) && <Value value={row[column]} depth={FOLD_DEPTH} />}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  )
}

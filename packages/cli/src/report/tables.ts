// AE publishes no shape for a result, so it is laid out by its shape alone, and never by its names.
import { isObject } from '@ae/contract'

/**
 * Whose result it is from, its number in each list that it is inside, and then its values by the
 * column's index, with holes. One flat array, since there may be a million.
 */
export type TableRow = [line: number, client: string, ...(string | number)[]]

/** The single values of the results, or the items of one list in them. */
export interface Table {
  /** `palaces.stars`. It is empty for the single values, and for a result that is itself a list. */
  path: string
  /** The path of each list that its rows are inside, its own last. */
  lists: string[]
  /** By path within a row. An item that is no record has the empty one. */
  columns: Map<string, number>
  rows: TableRow[]
  inner: Map<string, Table>
}

export interface ValueWords {
  yes: string
  no: string
  list(items: string[]): string
}

const LONGEST_INLINE = 30

export const newTable = (path = '', lists: string[] = []): Table => ({
  path,
  lists,
  columns: new Map(),
  rows: [],
  inner: new Map(),
})

/** A table and all inside it, the outer ones first. */
export function allTables(table: Table): Table[] {
  const tables = [table]
  for (const { inner } of tables) for (const it of inner.values()) tables.push(it)
  return tables
}

const isSingle = (value: unknown): boolean => typeof value !== 'object' || value === null
const joined = (path: string, more: string): string =>
  path && more ? `${path}.${more}` : path + more

/** Adds a row for a result or an item, and rows in further tables for each list of records in it. */
export function addRow(table: Table, item: unknown, lead: TableRow, words: ValueWords): void {
  const cells: (string | number)[] = []
  const textOf = (value: unknown): string =>
    typeof value === 'boolean' ? (value ? words.yes : words.no) : String(value ?? '')

  function set(column: string, value: string | number): void {
    if (!table.columns.has(column)) table.columns.set(column, table.columns.size)
    cells[table.columns.get(column)!] = value
  }

  function addItems(column: string, items: unknown[]): void {
    if (!table.inner.has(column)) {
      const path = joined(table.path, column)
      table.inner.set(column, newTable(path, [...table.lists, path]))
    }
    items.forEach((it, at) => addRow(table.inner.get(column)!, it, [...lead, at + 1], words))
  }

  function add(column: string, value: unknown): void {
    if (isObject(value)) {
      for (const [name, member] of Object.entries(value)) {
        // In quotes, a name with a dot cannot take the column of a nested one.
        add(joined(column, name === '' || name.includes('.') ? `"${name}"` : name), member)
      }
    } else if (!Array.isArray(value)) {
      // A spreadsheet would round a longer number.
      set(column, typeof value === 'number' && Math.abs(value) < 1e15 ? value : textOf(value))
    } else if (!value.every(isSingle)) {
      addItems(column, value)
    } else if (value.length > 0) {
      const texts = value.map(textOf)
      const isShort = texts.every(({ length }) => length <= LONGEST_INLINE)
      set(column, isShort ? words.list(texts) : texts.join('\n'))
    }
  }
  add('', item)
  table.rows.push(lead.concat(cells) as TableRow)
}

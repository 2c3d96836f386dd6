import { inspectInput, normalizeInput } from '../../src/index.ts'
import { exampleWith } from './inputs.ts'

export const BAZI = 'bazi.calculate_chart'
export const ASTROLOGY = 'astrology.calculate_chart'
export const ZIWEI = 'ziwei.calculate_chart'

/** What becomes of a tool's example with some fields changed. */
export function spell(tool, changes, defaults?) {
  const { input, notes } = normalizeInput(tool, exampleWith(tool, changes), { defaults })
  return { input, notes, ...inspectInput(tool, input, { notes }) }
}

/** A table with one row for each of the texts that stand between bars. */
export const rows = (table) =>
  table.flatMap(([field, texts, expected]) =>
    texts.split('|').map((text) => [field, text, expected]),
  )

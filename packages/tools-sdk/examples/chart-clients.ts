// Charts each client in a UTF-8 CSV whose columns are `client` and fields of bazi.calculate_chart.
// Results are appended as JSON Lines, and a rerun skips the rows that are done.
import {
  AncientEchoes,
  AncientEchoesError,
  checkInput,
  formatError,
  normalizeInput,
  tools,
} from '@ae/tools-sdk'
import { parse, type Info } from 'csv-parse/sync'
import { createHash } from 'node:crypto'
import { appendFileSync, readFileSync } from 'node:fs'

const TOOL = 'bazi.calculate_chart'
const defaults = { input_mode: 'birth', cast_time_source: 'birth' }

const [csvPath, outPath] = process.argv.slice(2)
if (!csvPath || !outPath) stop('Usage: chart-clients.ts <clients.csv> <charts.jsonl>')

const rows = readRows(csvPath).flatMap(({ record: { client, ...cells }, info }) => {
  const { input } = normalizeInput(TOOL, cells, { defaults })
  const problems = info.error ? [info.error] : checkInput(TOOL, input)
  for (const { message } of problems) complain(`Line ${info.lines}: ${message}`)
  // By content, so that a corrected row is charted again and a moved one is not.
  const content = JSON.stringify([client, Object.entries(input).sort()])
  const id = createHash('sha256').update(content).digest('hex').slice(0, 16)
  return problems.length > 0 ? [] : [{ id, client, input, line: info.lines }]
})

if (rows.length === 0) stop(`${csvPath} has no row that can be charted.`)

// 'a+' creates the file, so a path that cannot be written fails before a call is spent.
const written = readFileSync(outPath, { encoding: 'utf8', flag: 'a+' })
if (written && !written.endsWith('\n')) appendFileSync(outPath, '\n')
// The id ends its line, so a line that a crash cut short does not count as done.
const undone = rows.filter(({ id }) => !written.includes(`"id":"${id}"}`))
const todo = [...new Map(undone.map((row) => [row.id, row])).values()]
console.log(`${todo.length} to chart, ${rows.length - todo.length} done before or repeated.`)

const ae = new AncientEchoes({
  onEvent: (event) =>
    event.type === 'wait' &&
    console.log(`Waiting ${Math.ceil(event.waitMs / 1000)} s for the quota`),
})
for (const [index, { id, client, input, line }] of todo.entries()) {
  try {
    const result = await ae.bazi.calculateChart(input)
    appendFileSync(outPath, `${JSON.stringify({ client, ...result, id })}\n`)
    console.log(`${index + 1}/${todo.length} ${client ?? `line ${line}`}`)
  } catch (error) {
    if (!(error instanceof AncientEchoesError)) throw error
    // A 400 is about this row. Anything else, such as the day's quota, would stop the next one too.
    if (error.status === 400) complain(`Line ${line}: ${error.message}`)
    else stop(`${formatError(error)}\n${todo.length - index} left: run this again to carry on.`)
  }
}

function readRows(
  path: string,
): { record: Record<string, string>; info: Info & { error?: Error } }[] {
  try {
    const text = new TextDecoder('utf-8', { fatal: true }).decode(readFileSync(path))
    return parse(text, {
      columns: (headings: string[]) => headings.map(columnFor),
      delimiter: /[,;\t]/.exec(text)?.[0],
      record_delimiter: ['\r\n', '\n', '\r'],
      group_columns_by_name: true,
      relax_column_count: true,
      skip_records_with_empty_values: true,
      trim: true,
      info: true,
    }) as never
  } catch (error) {
    stop(`Cannot read ${path} as a CSV file in UTF-8: ${(error as Error).message}`)
  }
}

function columnFor(heading: string): string | false {
  const name = heading.trim().toLowerCase().replaceAll(' ', '_')
  if (name === 'client' || Object.hasOwn(tools[TOOL].input.fields!, name)) return name
  if (name) console.error(`Ignoring the column "${heading}": it is no field of ${TOOL}.`)
  return false
}

function complain(message: string): void {
  console.error(message)
  process.exitCode = 1
}

function stop(message: string): never {
  complain(message)
  process.exit()
}

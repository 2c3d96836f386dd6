import { AncientEchoes, toolNames } from '@ae/tools-sdk'
import { parseArgs } from 'node:util'
import { smoke, type Outcome } from '../smoke.ts'

const { values } = parseArgs({
  options: {
    billed: { type: 'boolean' },
    records: { type: 'boolean' },
    'record-id': { type: 'string' },
    'dataset-key': { type: 'string' },
  },
})
const options = {
  ...values,
  recordId: Number(values['record-id']),
  datasetKey: values['dataset-key'],
}
const ae = new AncientEchoes({
  onEvent: (event) =>
    event.type === 'wait' &&
    console.error(`Waiting ${Math.ceil(event.waitMs / 1000)} s for the quota`),
})

const outcomes: Outcome[] = []
for await (const outcome of smoke(ae, options)) {
  console.error(`${outcomes.push(outcome)}/${toolNames.length} ${outcome.tool}: ${outcome.result}`)
}

const width = Math.max(...toolNames.map((name) => name.length))
for (const { tool, result, note } of [
  { tool: 'Tool', result: 'Result', note: 'Note' },
  ...outcomes,
]) {
  console.log(`${tool.padEnd(width)}  ${result.padEnd(8)}  ${note}`.trimEnd())
}
const count = (result: Outcome['result']): number =>
  outcomes.filter((it) => it.result === result).length
console.log(
  `\n${count('accepted')} accepted, ${count('failed')} failed, ${count('skipped')} skipped`,
)
if (count('failed') > 0) process.exitCode = 1

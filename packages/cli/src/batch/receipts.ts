import { birthPartsOf, formatFacts, type Fact, type Localized } from '@ae/tools-sdk'
import { alignColumns } from '../table.ts'
import type { Terminal } from '../terminal.ts'
import { warningLine } from '../wording.ts'
import type { GoodRow, Plan } from './plan.ts'
import { nameOf } from './report.ts'

const STATES: Record<GoodRow['state'], Localized> = {
  new: { en: 'to send', zh: '待发送' },
  done: { en: 'done', zh: '已完成' },
  repeated: { en: 'repeated', zh: '重复' },
}

const isSame = (one: Fact, other: Fact): boolean =>
  one.label === other.label && one.phrase === other.phrase

/** What every row has alike, such as a school's choices. A birth always stays whole in its row. */
function sharedFacts({ tool, good }: Plan): Fact[] {
  const ofBirth = birthPartsOf(tool.name).flatMap(({ fields }) => fields)
  const isSetting = ({ paths, source }: Fact): boolean =>
    tool.takesBirth ? !paths.some((path) => ofBirth.includes(path)) : source === 'default'
  const candidates = good.length > 1 ? good[0]!.facts.filter(isSetting) : []
  return candidates.filter((fact) =>
    good.every(({ facts }) => facts.some((it) => isSame(it, fact))),
  )
}

/** The dry run's table: each row's receipt, and its warnings below it. */
export function reportReceipts(terminal: Terminal, plan: Plan): void {
  const shared = sharedFacts(plan)
  const receiptOf = ({ facts }: GoodRow): string =>
    formatFacts(facts.filter((fact) => !shared.some((it) => isSame(it, fact))))
  const headings = [
    { en: plan.kind === 'text' ? 'Line' : 'Row', zh: '行' },
    { en: 'Client', zh: '姓名' },
    { en: 'State', zh: '状态' },
    { en: 'Receipt', zh: '发送内容' },
  ]
  const rows = plan.good.flatMap((row) => [
    [String(row.line), nameOf(row), STATES[row.state], receiptOf(row)],
    ...row.warnings.map(({ message }) => ['', '', '', warningLine(message)]),
  ])
  const cells = [headings, ...rows].map((row) => row.map((cell) => terminal.word(cell)))
  for (const line of alignColumns(cells)) terminal.result(line)
  if (shared.length === 0) return
  const receipt = formatFacts(shared)
  terminal.result({ en: `In every row: ${receipt}`, zh: `各行相同：${receipt}` })
}

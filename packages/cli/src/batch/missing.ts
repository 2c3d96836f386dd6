import { fieldAt, own } from '@ae/contract'
import { birthPartsOf, type Localized, type Tool } from '@ae/tools-sdk'
import type { Text } from '../refusal.ts'
import { stepsOf } from '../request/paths.ts'
import { PIECES } from '../request/pieces.ts'
import { alignColumns } from '../table.ts'
import type { Terminal } from '../terminal.ts'
import { CHINESE_NAMES } from '../wording.ts'
import type { Plan } from './plan.ts'

const ZONE_FORMS: Localized = {
  en: 'a name such as Asia/Shanghai, or an offset such as +08:00',
  zh: '时区，如 Asia/Shanghai（北京时间）或 +08:00',
}

/** What differs from client to client, and so wants a column rather than one value for all. */
const PERSONAL = ['date', 'time', 'sex', 'longitude', 'latitude']
const PARTS = [...PERSONAL, 'zone']

/** The part of a birth that a field or a piece belongs to, or else the name as it is. */
function subjectOf(tool: Tool, name: string): string {
  if (!tool.takesBirth) return name
  if (name.startsWith('lunar')) return 'date'
  const owner = birthPartsOf(tool.name).find(
    ({ part, fields }) => PARTS.includes(part) && fields.includes(name),
  )
  return owner?.part ?? own(PIECES, name) ?? name
}

/** What rows lack because the list has no column for it, with the first message about each. */
export function unsuppliedIn({ tool, layout, bad }: Plan): Map<string, Text> {
  const names = layout.columns.map(({ meaning }) => meaning.name)
  const isSupplied = (lack: string): boolean =>
    names.some((name) =>
      // A list with an hour and no minute needs to hear of the minute.
      PARTS.includes(lack)
        ? subjectOf(tool, name) === lack
        : name === lack || name.startsWith(`${lack}.`),
    )
  const lacks = new Map<string, Text>()
  for (const { lacks: name, message } of bad.flatMap(({ problems }) => problems)) {
    if (name && !lacks.has(name)) lacks.set(name, message)
  }
  return new Map([...lacks].filter(([name]) => !isSupplied(name)))
}

/** Says once which `--set` or column is missing. */
export function adviceOn(plan: Plan, terminal: Terminal): Text[] {
  const { tool, bad } = plan
  const unsupplied = unsuppliedIn(plan)
  const lacking = (isLack: (name: string) => boolean): number =>
    bad.filter(({ problems }) => problems.some(({ lacks }) => lacks && isLack(lacks))).length

  const fixes = new Map(
    [...unsupplied].map(([name, message]) => {
      const [fix, meaning] = fixFor(plan, name, message)
      return [`  ${terminal.word(fix)}`, terminal.word(meaning)]
    }),
  )
  const rows = lacking((name) => unsupplied.has(name))
  const hasBlankZone = lacking((name) => !unsupplied.has(name) && subjectOf(tool, name) === 'zone')
  return [
    rows > 0 && {
      en: `${rows === 1 ? '1 row needs' : `${rows} rows need`} what no column gives. Nothing is assumed, so add:`,
      zh: `有 ${rows} 行需要名单里没有的信息。这些不能替你假定，请加上：`,
    },
    ...alignColumns([...fixes]),
    hasBlankZone > 0 && {
      en: 'If those without one share a zone, add --set zone=…',
      zh: '没填时区的行若同属一个时区，可加上 --set zone=…',
    },
  ].filter((line) => line !== false)
}

function fixFor({ tool, layout }: Plan, name: string, message: Text): [fix: Text, meaning: Text] {
  const subject = subjectOf(tool, name)
  if (subject === 'zone') return ['--set zone=…', ZONE_FORMS]
  if (tool.takesBirth && PERSONAL.includes(subject)) {
    const hasRest = layout.columns.some(({ meaning }) => subjectOf(tool, meaning.name) === subject)
    const [en, zh] = hasRest ? [name, name] : [subject, CHINESE_NAMES[subject]]
    const forAll = /date|time/.test(en) ? '' : `--set ${en}=…`
    return [
      { en: `a column "${en}"`, zh: `一列“${zh}”` },
      forAll && { en: `or, if all share one, ${forAll}`, zh: `若各行相同，也可用 ${forAll}` },
    ]
  }

  const field = fieldAt(tool.input, stepsOf(name))
  const choices = field?.type === 'boolean' ? [true, false] : field?.values
  // A field that is required only by a rule is best explained by that rule.
  if (!field || !(choices || field.required)) return [`--set ${name}=…`, message]
  const about = field.brief ?? field.label?.en ?? ''
  const meanings = choices?.flatMap((it) => own(field.label?.values, String(it))?.zh ?? []) ?? []
  return [
    `--set ${name}=${choices?.join('|') ?? '…'}`,
    {
      en: choices ? about : `${field.expects}. ${about}`,
      zh: meanings.join('｜') || (field.label?.zh ?? about),
    },
  ]
}

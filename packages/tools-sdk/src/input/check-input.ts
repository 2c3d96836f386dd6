import { nearest, quote, type Issue } from '@ae/contract'
import { leftoverMarkup } from './checks/markup.ts'
import { findInMeaning, type Findings } from './checks/run-checks.ts'
import { findContract, toolNames } from './contracts.ts'
import { explain, MAX_ISSUES } from './explain.ts'
import { sizeProblem } from './values/size-limit.ts'

/** Lists the problems for which a call would be refused, with no key and no I/O. Empty if none. */
export const checkInput = (name: string, input: unknown): Issue[] => examine(name, input).issues

/** What is certainly wrong with an input, and what is doubtful. */
export function examine(name: string, input: unknown): Findings {
  const tool = findContract(name)
  if (!tool) return { issues: [unknownTool(name)], doubts: [] }
  const oversize = sizeProblem(input)
  if (oversize) return { issues: [{ path: '', message: oversize }], doubts: [] }

  const { issues: pastSchema, doubts } = findInMeaning(tool.input, input)
  doubts.push(...leftoverMarkup(input))
  const { error } = tool.schema.safeParse(input)
  if (!error && pastSchema.length === 0) return { issues: [], doubts }

  // A check knows more about a field than its schema does, so its word comes first.
  const fromSchema = (error?.issues ?? [])
    .slice(0, MAX_ISSUES)
    .flatMap((issue) => explain(issue, tool.input, input))
    .filter(({ path }) => !pastSchema.some((issue) => issue.path === path))
  const distinct = new Map(
    [...fromSchema, ...pastSchema].map((it) => [`${it.path} ${it.message}`, it]),
  )
  const issues = [...distinct.values()].slice(0, MAX_ISSUES)
  return { issues, doubts: doubts.filter(({ path }) => !issues.some((it) => it.path === path)) }
}

export function unknownTool(name: unknown): Issue {
  const suggestion = typeof name === 'string' && nearest(name, toolNames)
  const advice = suggestion ? `; the nearest is ${suggestion}` : ''
  return { path: '', message: `there is no tool ${quote(name)}${advice}` }
}

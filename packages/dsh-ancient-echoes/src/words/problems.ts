import { describeProblem, type Issue, type Locale } from '@ae/tools-sdk'
import type { ProblemData } from '../card/failure-line.ts'
import { WORDS, type Words } from './index.ts'

/** A problem for a person: one of the plugin's own, or the SDK's. */
export function wordProblem(problem: ProblemData, locale: Locale): string {
  const { problems } = WORDS[locale]
  const { path, code = '' } = problem
  return Object.hasOwn(problems, code)
    ? problems[code as keyof Words['problems']](path)
    : describeProblem({ message: code, params: {}, ...problem } as Issue, locale)
}

import type { ReactNode } from 'react'
import { FAILURES } from '../words/failures.ts'
import { useLocale, useWords } from '../words/locale.ts'
import type { Failure } from './read-failure.ts'

export function FailureNotice({ failure }: { failure: Failure }): ReactNode {
  const words = useWords()
  const [cause, nextStep] = FAILURES[failure.kind][useLocale()]
  const wait = failure.wait?.replace(/s|min|h/g, (unit) => words.units[unit as 's' | 'min' | 'h'])
  return (
    <div className="ae-failure" data-kind={failure.kind}>
      <strong>{cause}</strong>
      <p>
        {nextStep} {wait && <b>{words.wait(wait)}</b>}
      </p>
      {failure.details && (
        <p className="ae-details">
          <span>{words.details}</span> {failure.details}
        </p>
      )}
    </div>
  )
}

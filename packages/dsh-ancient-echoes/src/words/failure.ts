import { describeError, type Locale } from '@ae/tools-sdk'
import type { FailureData } from '../card/failure-line.ts'
import { WORDS, type Words } from './index.ts'

/** A failure's cause and next step: the SDK's words, but for what only happens in dsh. */
export function wordFailure(failure: FailureData, locale: Locale): { cause: string; next: string } {
  const { failures, key } = WORDS[locale]
  const { code, status, sent } = failure
  // A service may send any code, ours included.
  if (status === undefined && Object.hasOwn(failures, code)) {
    const kind = code === 'stopped' && sent === false ? 'stopped_unsent' : code
    const [cause, next] = failures[kind as keyof Words['failures']]
    return { cause, next }
  }
  const { origin = 'store', name = '' } = failure.key ?? {}
  return describeError(failure, locale, { setKey: key.howToSet[origin](name) })
}

import { quote, type Localized } from '@ae/contract'

/** One thing that `normalizeInput` or `birth` did. */
export interface Note {
  path: string
  /**
   * `spelling` is the same value, written properly. `word` is another word for the same thing, and
   * `default` a value from `defaults`: whoever reads the result should hear of those two.
   */
  kind: 'spelling' | 'word' | 'default'
  message: string
  /** Set when the person should check the repair. `inspectInput` lists it among the warnings. */
  warning?: Localized
}

/** How a value was read. */
export interface Manner {
  /** It was another word for the thing, not another spelling. */
  isWord?: boolean
  /** What was done, where "read this as that" would not say it. */
  account?: string
  /** What the person should check, given the field's path. */
  warn?: (path: string) => Localized
}

export function repairNote(
  path: string,
  from: unknown,
  to: unknown,
  { isWord, account, warn }: Manner = {},
): Note {
  return {
    path,
    kind: isWord || warn ? 'word' : 'spelling',
    message: `${path || 'the input'}: ${account ?? `read ${quote(from)} as ${quote(to)}`}`,
    ...(warn && { warning: warn(path) }),
  }
}

import type { DocumentNode } from '../document/node.ts'
import { caseless } from './caseless.ts'

const POSIX_CLASSES: Record<string, string> = {
  alnum: '0-9A-Za-z',
  alpha: 'A-Za-z',
  ascii: String.raw`\x00-\x7F`,
  blank: String.raw`\t `,
  digit: '0-9',
  graph: '!-~',
  lower: 'a-z',
  print: ' -~',
  punct: '!-/:-@\\[-`{-~',
  space: String.raw`\t\n\v\f\r `,
  upper: 'A-Z',
  word: String.raw`\w`,
  xdigit: '0-9A-Fa-f',
}

const ESCAPE = String.raw`\\[pPx]\{[^}]*\}|\\[pP]\w|\\.`
const CLASS = String.raw`\[\^?\]?(?:\[:\w+:\]|${ESCAPE}|[^\]\\])*\]`
const OUTSIDE_A_CLASS = RegExp(String.raw`${CLASS}|${ESCAPE}|\(\?P<\w+>|\{\d+,?\d*\}|[{}\]]`, 'gs')
const INSIDE_A_CLASS = RegExp(String.raw`\[:(\w+):\](-?)|(\\[dsw])-|(?:${ESCAPE})|\]`, 'gis')

function compiles(pattern: string): boolean {
  try {
    return RegExp(pattern, 'u') instanceof RegExp
  } catch {
    return false
  }
}

/** A pattern that JavaScript can run: as it is written or, failing that, as Go means it. */
export function readPattern(node: DocumentNode, pattern: string = node.string()): string {
  // Go and JavaScript differ on the other case of a negated class such as `\PL`.
  const flag = pattern.startsWith('(?i)') && !pattern.includes('\\P') ? '(?i)' : ''
  const source = pattern.slice(flag.length)
  const readable = (flag ? [fromGo(source)] : [source, fromGo(source)]).find(compiles)
  if (readable === undefined) node.unsupported('that is no JavaScript regular expression')
  return flag && readable ? caseless(readable) : (readable ?? '')
}

const fromGo = (pattern: string): string =>
  pattern.replace(OUTSIDE_A_CLASS, (token) => {
    if (token.startsWith('[')) return `[${token.slice(1, -1).replace(INSIDE_A_CLASS, inClass)}]`
    if (token.startsWith('(')) return '('
    if (token.length === 1) return `\\${token}`
    if (token.startsWith('{')) return token
    return { '\\A': '^', '\\z': '$' }[token] ?? escapeFromGo(token)
  })

function inClass(token: string, posix?: string, dash?: string, shorthand?: string): string {
  // After a class, as in `[\w-.]`, Go takes a dash as itself.
  if (posix) return (POSIX_CLASSES[posix] ?? token) + (dash && '\\-')
  if (shorthand) return `${shorthand}\\-`
  if (token === ']' || token === '\\-') return `\\${token.at(-1)}`
  return escapeFromGo(token)
}

function escapeFromGo(escape: string): string {
  const [, letter, name] = /^\\([pPx])\{?([^}]+)/.exec(escape) ?? []
  if (letter === 'x') return `\\u{${name}}`
  // Go names a script as it names a category: \p{Han}.
  if (letter) return [`\\${letter}{${name}}`].find(compiles) ?? `\\${letter}{Script=${name}}`
  // Go lets any punctuation be escaped.
  return compiles(escape) || /[a-z\d]/i.test(escape) ? escape : escape.slice(1)
}

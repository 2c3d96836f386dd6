// Text from the document passes through here on its way into code or Markdown, and stays text.

export const GENERATED = 'Generated from openapi/ by `pnpm generate`. Do not edit.'

export const literal = (value: unknown): string => JSON.stringify(value)

/** A regular expression literal. `source` escapes slashes and line breaks. */
export const regex = (pattern: string): string => `/${RegExp(pattern, 'u').source}/u`

const oneLine = (text: string): string => text.replace(/[\s\p{Cc}]+/gu, ' ').trim()

/** Text that can neither close a comment nor start a JSDoc tag. */
export const commentText = (text: string): string =>
  oneLine(text)
    .replaceAll('*/', '*\\/')
    .replace(/(?<![\w\\])@/g, '\\@')

/** Text that Markdown shows as it is, in a table cell too. Code spans of plain words stay code. */
export const markdownText = (text: string): string =>
  oneLine(text)
    .replace(/(?<!`)`[\w()]+`(?!`)|[\\`*[\]<>|&~$]|(?<![\p{L}\d])_|_(?![\p{L}\d])/gu, (match) =>
      match.length > 1 ? match : `\\${match}`,
    )
    .replace(/^(\d*)([#+=.)-])/, '$1\\$2')

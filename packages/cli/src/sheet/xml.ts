// A workbook's XML is written by programs, and the few attributes wanted here need no parser.

export const attribute = (tag: string, name: string): string | undefined =>
  RegExp(`(?:^|\\s)${name}="([^"]*)"`).exec(tag)?.[1]

export const tagsIn = (xml: string, name: string): string[] =>
  xml.match(RegExp(`<(?:\\w+:)?${name}\\b[^<]*`, 'g')) ?? []

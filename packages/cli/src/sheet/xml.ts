import { SaxesParser } from 'saxes'

export interface Element {
  /** Without its prefix, as are the attributes' names: programs differ in those. */
  name: string
  attributes: Record<string, string | undefined>
  /** Its own text, and not that of the elements inside it. */
  text: string
  parent: Element | undefined
}

const withoutPrefix = (name: string): string => name.slice(name.indexOf(':') + 1)

/** Gives each element as it closes, and keeps none. Throws if the XML is not well formed. */
export function eachElement(xml: string, visit: (element: Element) => void): void {
  let current: Element | undefined
  const addText = (text: string): void => void (current && (current.text += text))
  const parser = new SaxesParser({ position: false, xmlns: false })
  parser.on('opentag', ({ name, attributes }) => {
    for (const key in attributes) attributes[withoutPrefix(key)] ??= attributes[key]!
    current = { name: withoutPrefix(name), attributes, text: '', parent: current }
  })
  parser.on('text', addText)
  parser.on('cdata', addText)
  parser.on('closetag', () => {
    visit(current!)
    current = current!.parent
  })
  if (xml !== '') parser.write(xml).close()
}

/** Every element of a small part. */
export function elementsOf(xml: string): Element[] {
  const elements: Element[] = []
  eachElement(xml, (element) => elements.push(element))
  return elements
}

export const isOn = (flag: string | undefined): boolean => flag === '1' || flag === 'true'

/** A workbook writes what XML cannot hold as `_x001B_`, and so must escape that form too. */
export const escapeCodes = (text: string): string =>
  text.replace(
    /(?![\t\n])[\p{Cc}\p{Cs}\ufffe\uffff]|_(?=x[\da-f]{4}_)/giu,
    (char) => `_x${char.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}_`,
  )

export const unescapeCodes = (text: string): string =>
  text.replace(/_x([\da-fA-F]{4})_/g, (_, code: string) => String.fromCharCode(parseInt(code, 16)))

// Go's `(?i)`. A pattern in the model carries no flags, so each letter gets its other cases instead.

/** A class, an escape, or any one character. */
const ATOM = /\[(?:\\.|[^\]\\])*\]|\\[pu]\{[^}]*\}|\\x..|\\.|[^]/gu
const LAST_LETTER_WITH_A_CASE = 0x1e943

/** A JavaScript pattern that matches, with no flag, what `pattern` matches in any case. */
export function caseless(pattern: string): string {
  const letters = Array.from({ length: LAST_LETTER_WITH_A_CASE + 1 }, (_, code) =>
    String.fromCodePoint(code),
  ).filter((it) => it.toLowerCase() !== it.toUpperCase())

  return pattern.replace(ATOM, (atom) => {
    if (!/^(\[|\\[puwx]|\p{Cased})/u.test(atom)) return atom
    const [, not = '', members = atom] = /^\[(\^?)(.*)\]$/s.exec(atom) ?? []
    const [exact, loose] = [RegExp(`[${members}]`, 'u'), RegExp(`[${members}]`, 'iu')]
    const others = asRanges(letters.filter((it) => loose.test(it) && !exact.test(it)))
    // A dash at the start would now make a range.
    return others ? `[${not}${others}${members.replace(/^-/, '\\-')}]` : atom
  })
}

/** `A-Z` for the 26 of them. */
function asRanges(letters: string[]): string {
  const codes = new Set(letters.map((it) => it.codePointAt(0)!))
  const isInside = (code: number): boolean => codes.has(code - 1) && codes.has(code + 1)
  const marks = [...codes].map((code) => (isInside(code) ? '-' : String.fromCodePoint(code)))
  return marks.join('').replace(/-+/g, '-')
}

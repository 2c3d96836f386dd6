/** Ends at a full stop before a space, unless that is in quotes or belongs to "e.g.". */
const SENTENCE = /(?:"(?:[^"\\]|\\.)*"|e\.g\.|.)+?(?:(?<=\.) +|$)/gu

/** Keeps only the first of each sentence, in a text whose parts were written apart. */
export function withoutRepeats(text: string): string {
  let said = ' '
  const isNew = (sentence: string): boolean => {
    const words = `${sentence.trim().replace(/\.$/, '')}. `
    if (said.includes(` ${words}`)) return false
    said += words
    return true
  }
  return text
    .split('\n')
    .flatMap((line) => {
      const bullet = line.startsWith('- ') ? '- ' : ''
      const sentences = line.slice(bullet.length).match(SENTENCE)
      if (!sentences) return line
      const kept = sentences.filter(isNew).join('').trimEnd()
      return kept ? bullet + kept : []
    })
    .join('\n')
}

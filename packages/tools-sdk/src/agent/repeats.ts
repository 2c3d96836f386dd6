/** Ends at a full stop before a space, unless that is in quotes or belongs to "e.g.". */
const SENTENCE = /(?:"(?:[^"\\]|\\.)*"|e\.g\.|.)+?(?:(?<=\.) +|$)/gsu

/** What a refusal puts before a rule that a tool's page states bare. */
const LEAD_IN = /^(?:invalid_argument: invalid input for \S+: )?(?:in )?/

/** Keeps only the first of each sentence, in a refusal whose parts were written apart. */
export function withoutRepeats(text: string): string {
  const said = new Set<string>()
  const isNew = (sentence: string): boolean => {
    const words = sentence.trim().toLowerCase().replace(LEAD_IN, '').replace(/\.$/, '')
    return !said.has(words) && Boolean(said.add(words))
  }
  const lines = text.split('\n').flatMap((line) => {
    const bullet = line.startsWith('- ') ? '- ' : ''
    const sentences = line.slice(bullet.length).match(SENTENCE)
    if (!sentences) return line
    const kept = sentences.filter(isNew).join('').trimEnd()
    return kept ? bullet + kept : []
  })
  const headsNothing = (line: string, at: number): boolean =>
    /^\w+:$/.test(line) && !lines[at + 1]?.startsWith('- ')
  return lines.filter((line, at) => !headsNothing(line, at)).join('\n')
}

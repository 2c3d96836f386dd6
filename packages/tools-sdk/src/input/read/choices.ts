import type { Field, Literal } from '@ae/contract'
import { CHOICE_WORDS } from './words/choices.ts'
import { BRANCHES } from '../values/pillars.ts'
import { readBranch, readStem } from './pillars.ts'
import { plain, readGlossed, runTogether, vocabulary } from './plain.ts'

const ANIMALS = '鼠牛虎兔龙蛇马羊猴鸡狗猪'
const valuesCalled = vocabulary(CHOICE_WORDS)

/** The one choice that a text names. `isWord` if it does so by another word, not another spelling. */
export function readChoice(
  text: string,
  choices: readonly string[],
): { value: string; isWord: boolean } | undefined {
  if (choices.includes(text)) return { value: text, isWord: false }
  const respelt = (word: string): string[] =>
    choices.filter((choice) => runTogether(choice) === runTogether(word))
  const value = readGlossed(text, (word) => {
    const same = respelt(word)
    const meant = new Set(
      same.length > 0 ? same : meaningsOf(word).filter((it) => choices.includes(it)),
    )
    return meant.size === 1 ? [...meant][0] : undefined
  })
  return value === undefined ? undefined : { value, isWord: respelt(text).length === 0 }
}

/** The one value whose label, in either language, is this text: 用真太阳时. */
export function readLabel(text: string, { type, label }: Field): { value: Literal } | undefined {
  if (!label?.values) return undefined
  const word = runTogether(text)
  const [match, rival] = Object.entries(label.values).filter(([, { en, zh }]) =>
    [en, zh].some((it) => runTogether(it) === word),
  )
  return match && !rival
    ? { value: type === 'string' ? match[0] : (JSON.parse(match[0]) as Literal) }
    : undefined
}

function meaningsOf(text: string): string[] {
  // 属狗, 狗年, year of the dog, 辰时, 亥将, 甲木
  const core = plain(text).replace(
    /^(?:(?:生肖|属相):? ?)?属?(?:year of the )?(.+?)[年月日时将木火土金水]?$/,
    '$1',
  )
  const branch = readBranch(core[0] ?? '')
  const animal = branch && ANIMALS[BRANCHES.indexOf(branch)]
  const isBranch = core.length === 1 || core.slice(1) === animal
  return [
    ...valuesCalled(text),
    ...(core === plain(text) ? [] : [core, ...valuesCalled(core)]),
    ...(isBranch ? [branch, animal] : []),
    readStem(core),
  ].filter((value) => value !== undefined)
}

import type { Place } from '../input/values/place.ts'
import type { Area } from './gazetteer.ts'

/** From the area outwards. Taiwan, Hong Kong and Macau, which keep their own time, end the line. */
function lineOf(area: Area): Area[] {
  const { parent } = area
  const isLast = !parent || (parent.en === 'China' && area.zones[0] !== parent.zones[0])
  return isLast ? [area] : [area, ...lineOf(parent)]
}

/** 大阪府大阪 and "Singapore, Singapore" say nothing twice. */
const once = (names: string[]): string[] => names.filter((name, index) => name !== names[index - 1])

export function fullName(area: Area): Place['name'] {
  const line = lineOf(area)
  const en = once(line.map((it) => it.en))
  const country = line.at(-1)!
  if (!area.zh) return { en: en.join(', '), zh: `${country.zh} ${en.slice(0, -1).join(', ')}` }
  const isMainland = country.en === 'China'
  const isNeeded = (it: Area): boolean =>
    it === area ||
    (isMainland
      ? it !== country
      : it.kind !== 'region' || it === country || !it.zh.startsWith(area.zh))
  return {
    en: en.join(', '),
    zh: once(
      line
        .filter(isNeeded)
        .map((it) => it.zh)
        .filter(Boolean),
    )
      .reverse()
      .join(''),
  }
}

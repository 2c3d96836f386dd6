import type { Place } from '../input/values/place.ts'
import { isInChina, isMainland, type Area } from './areas.ts'

/** From the area outwards. Taiwan, Hong Kong and Macau end the line. */
function lineOf(area: Area): Area[] {
  const { parent } = area
  return !parent || isMainland(parent) !== isMainland(area) ? [area] : [area, ...lineOf(parent)]
}

/** "Singapore, Singapore" says nothing twice. */
const once = (names: string[]): string[] => names.filter((name, index) => name !== names[index - 1])

export function fullName(area: Area): Place['name'] {
  const line = lineOf(area)
  const en = once(line.map((it) => it.en))
  const outermost = line.at(-1)!
  if (!area.zh)
    return { en: en.join(', '), zh: `${outermost.zh} ${en.slice(0, -1).join(', ') || area.en}` }
  // 四川省 needs no 中国 before it, nor 大阪 its 大阪府, nor 香港岛 its 香港.
  const goesWithoutSaying = (outer: Area): boolean =>
    isInChina(area)
      ? outer.kind === 'country'
      : outer.kind === 'region' && outer.zh.startsWith(area.zh)
  const zh = line
    .filter((it) => it === area || (it.zh && !goesWithoutSaying(it) && !area.zh.startsWith(it.zh)))
    .map((it) => it.zh)
  return { en: en.join(', '), zh: once(zh).reverse().join('') }
}

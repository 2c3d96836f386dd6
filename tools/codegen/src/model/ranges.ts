import { isWithin, type Field } from '@ae/contract'
import { worded } from './unions.ts'

/** A number that must be none of `gaps`, as the ranges that are left of it. */
export function rangesBetween(gaps: number[], form: Field): Field[] {
  const cuts = [...new Set(gaps)].filter((it) => isWithin(it, form)).sort((a, b) => a - b)
  const ranges = [undefined, ...cuts].map((above, index) => {
    const below = cuts[index]
    const { minimum, exclusiveMinimum, maximum, exclusiveMaximum, ...rest } = form
    const lower = above === undefined ? { minimum, exclusiveMinimum } : { exclusiveMinimum: above }
    const upper = below === undefined ? { maximum, exclusiveMaximum } : { exclusiveMaximum: below }
    const bounds = Object.entries({ ...lower, ...upper }).filter(([, it]) => it !== undefined)
    return worded({ ...rest, ...Object.fromEntries(bounds) })
  })
  return ranges.filter(hasRoom)
}

function hasRoom({ type, minimum, maximum, exclusiveMinimum, exclusiveMaximum }: Field): boolean {
  const [above, below] = [exclusiveMinimum ?? -Infinity, exclusiveMaximum ?? Infinity]
  if (type === 'integer' && Math.floor(above) + 1 >= below) return false
  return (minimum ?? above) < below && above < (maximum ?? below)
}

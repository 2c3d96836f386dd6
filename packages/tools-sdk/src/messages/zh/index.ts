import type { Catalogue } from '../problem.ts'
import { dates } from './dates.ts'
import { form, others } from './form.ts'
import { places } from './places.ts'
import { reading } from './reading.ts'
import { zones } from './zones.ts'

export const chinese: Catalogue = {
  sentences: { ...form, ...reading, ...dates, ...zones, ...places, ...others },
  frame(sentence, { within, defaults }, { name, names }) {
    const blame = defaults && `（${names(defaults, 'and')}来自默认值，不是这次填的）`
    return `${within ? `${name(within)}：` : ''}${sentence}${blame ?? ''}`
  },
}

import type { Catalogue } from '../problem.ts'
import { dates } from './dates.ts'
import { form, others } from './form.ts'
import { places } from './places.ts'
import { reading } from './reading.ts'
import { zones } from './zones.ts'

export const english: Catalogue = {
  sentences: { ...form, ...reading, ...dates, ...zones, ...places, ...others },
  frame(sentence, { within, defaults }, { name }) {
    const blame =
      defaults && ` (${defaults.map(name).join(', ')} came from defaults, not from this call)`
    return `${within ? `in ${name(within)}: ` : ''}${sentence}${blame ?? ''}`
  },
}

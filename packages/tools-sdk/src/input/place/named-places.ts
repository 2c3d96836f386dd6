// We carry no gazetteer. These are the countries, and the cities that name a zone, as Intl has them.
import { isZone } from '../moment/zones.ts'

const ALSO_CALLED: Record<string, string> = {
  usa: 'US',
  america: 'US',
  'united states of america': 'US',
  uk: 'GB',
  england: 'GB',
  scotland: 'GB',
  britain: 'GB',
  korea: 'KR',
  澳洲: 'AU',
  美國: 'US',
  英國: 'GB',
  德國: 'DE',
  法國: 'FR',
  韓國: 'KR',
  泰國: 'TH',
}

type Region = Intl.Locale & { getTimeZones?(): string[]; timeZones?: string[] }

function zonesOfRegion(code: string): string[] {
  const region: Region = new Intl.Locale('und', { region: code })
  return region.getTimeZones?.() ?? region.timeZones ?? []
}

const spelling = (name: string): string =>
  name.toLowerCase().replaceAll('.', '').replaceAll('_', ' ').trim()

let places: Map<string, string[]> | undefined

function listPlaces(): Map<string, string[]> {
  const found = new Map<string, string[]>()
  const letters = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ']
  const namers = ['en', 'zh'].map((it) => new Intl.DisplayNames(it, { type: 'region' }))
  for (const code of letters.flatMap((first) => letters.map((second) => first + second))) {
    const zones = zonesOfRegion(code)
    if (zones.length === 0) continue
    for (const zone of zones) found.set(spelling(zone.split('/').at(-1)!), [zone])
    for (const namer of namers) found.set(spelling(namer.of(code)!), zones)
    // Only where a country has several zones does Intl call them by a city in Chinese.
    for (const timeZone of zones.length > 1 ? zones : []) {
      const parts = new Intl.DateTimeFormat('zh', {
        timeZone,
        timeZoneName: 'shortGeneric',
      }).formatToParts(0)
      const city = parts.find(({ type }) => type === 'timeZoneName')!.value.replace(/时间$/, '')
      if (!found.has(city)) found.set(city, [timeZone])
    }
  }
  for (const [name, code] of Object.entries(ALSO_CALLED)) found.set(name, zonesOfRegion(code))
  return found
}

/** The zones of every country and city that a text names. Empty when it names none that we know. */
export function zonesNamedIn(text: string): string[] {
  const known = (places ??= listPlaces())
  return text
    .slice(0, 200)
    .split(/[,，、/·()（）]/)
    .map(spelling)
    .flatMap((part) => {
      // Chinese runs from the country to the town, with no comma.
      const length = /^\p{Script=Han}/u.test(part) ? Math.min(part.length, 10) : 0
      const starts = Array.from({ length }, (_, cut) => part.slice(0, length - cut))
      return [part, ...starts].map((it) => known.get(it)).find(Boolean) ?? []
    })
    .filter(isZone)
}

/** The same for the name of a country, which may be its two-letter code. */
export const zonesOfCountry = (text: string): string[] =>
  /^(?!UK)[A-Z]{2}$/.test(text) ? zonesOfRegion(text).filter(isZone) : zonesNamedIn(text)

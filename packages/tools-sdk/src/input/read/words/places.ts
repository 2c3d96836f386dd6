// For a caller with no `findPlace`: the countries, and the cities that name a zone, as Intl has them.
import { toSimplified } from '@ae/contract'
import { isZone } from '../../values/zones.ts'

/** Other names of countries, and places where many births are, by region or by zone. */
const ALSO_CALLED: Record<string, string> = {
  CN:
    'beijing, peking, 中国, guangzhou, shenzhen, hangzhou, chengdu, 北京, 上海, 天津, 重庆, ' +
    '河北, 山西, 辽宁, 吉林, 黑龙江, 江苏, 浙江, 安徽, 福建, 江西, 山东, 河南, 湖北, 湖南, 广东, 广西, ' +
    '海南, 四川, 贵州, 云南, 陕西, 甘肃, 青海, 宁夏, 新疆, 西藏, 内蒙古, 石家庄, 太原, 沈阳, 大连, 长春, ' +
    '哈尔滨, 南京, 苏州, 杭州, 宁波, 合肥, 福州, 厦门, 南昌, 济南, 青岛, 郑州, 武汉, 长沙, 广州, 深圳, ' +
    '南宁, 成都, 贵阳, 昆明, 西安, 兰州',
  US: 'usa, america, 美国, united states of america',
  GB: 'uk, england, scotland, britain, 英国, 伦敦',
  JP: 'osaka, 东京, 大阪',
  KR: 'korea, 韩国, 首尔',
  AU: '澳洲, 雪梨',
  FR: '法国, 巴黎',
  DE: '德国, 柏林',
  TH: '泰国, 曼谷',
  'America/New_York': 'boston, new york city, nyc, 纽约, 波士顿, 华盛顿',
  'America/Chicago': 'houston, 休斯顿',
  'America/Los_Angeles': 'san francisco, seattle, california, 洛杉矶, 旧金山, 西雅图, 加州',
}

type Region = Intl.Locale & { getTimeZones?(): string[]; timeZones?: string[] }

function zonesOfRegion(code: string): string[] {
  const region: Region = new Intl.Locale('und', { region: code })
  return region.getTimeZones?.() ?? region.timeZones ?? []
}

const spelling = (name: string): string =>
  toSimplified(name).toLowerCase().replaceAll('.', '').replaceAll('_', ' ').trim()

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
  for (const [place, names] of Object.entries(ALSO_CALLED)) {
    const zones = place.includes('/') ? [place] : zonesOfRegion(place)
    for (const name of names.split(', ')) found.set(name, zones)
  }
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

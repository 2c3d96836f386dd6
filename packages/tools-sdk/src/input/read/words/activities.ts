import { toHalfWidth, toSimplified } from '@ae/contract'
import { isAlmanacTerm } from '../../values/almanac-terms.ts'

/**
 * Almanac terms, and the everyday words that mean them. The table is model-labelled: no
 * practitioner has reviewed it. Under several terms, the caller has to choose.
 */
const EVERYDAY_WORDS: Record<string, string> = {
  嫁娶: '结婚, 婚礼, 办婚礼, 婚嫁, 成亲, 娶亲, 出嫁, wedding, marriage, marry, get married, getting married',
  '订盟 纳采': '订婚, 定亲, 订亲, engagement, get engaged, betrothal',
  '嫁娶 订盟 纳采': '领证, 登记结婚, 结婚登记, marriage registration',
  纳采: '提亲, 送彩礼, 下聘',
  '纳采 订盟': '求婚, propose, proposal',
  求嗣: '求子, 备孕, conceive, pray for a child',
  进人口: '收养, 领养孩子, adopt a child',

  移徙: '搬家, 搬迁, 迁居, moving, move, move house, moving house, relocate, relocation',
  入宅: '乔迁, 入住, 入住新房, 搬进新家, move in, moving in, housewarming',
  修造: '装修, 翻修, 翻新, renovate, renovation, remodel',
  动土: '破土动工, groundbreaking, break ground',
  '动土 起基 盖屋': '建房, 盖房, 盖房子, 造屋, 动工, 奠基, 起基动土, build a house, construction',
  '拆卸 破屋 坏垣': '拆房, 拆迁, 拆除, 破屋坏垣, demolition, demolish',
  安床: '装床, 搬床, 换床, install a bed, set up a bed',
  安门: '装门, install a door',
  作灶: '安灶, 装灶, install a stove',
  扫舍: '打扫, 大扫除, cleaning, clean the house, house cleaning',
  掘井: '打井, 挖井, dig a well',

  开市: '开业, 开张, 开店, opening, grand opening, open a business, open a shop, business opening, start a business',
  '开市 动土': '开工, start work',
  立券: '签约, 签合同, 签订合同, contract, sign a contract, contract signing',
  交易: '买卖, 做买卖, trade, trading',
  '立券 交易': '立券交易, 过户, close a deal',
  '置产 交易 立券': '买房, 购房, buy a house, buy a home, buy property',
  '交易 纳财': '买车, 提车, 购车, buy a car',
  '纳财 开市 交易': '求财, 投资, seek wealth, invest',
  纳财: '收账, 收款, collect payment',
  挂匾: '挂牌, 挂招牌, hang a sign',
  安机械: '安装机器, 安装设备, install machinery',
  赴任: '入职, 上任, 就职, start a job, start a new job, new job, take office',
  入学: '上学, 开学, start school, enrol, enroll',
  习艺: '拜师, 学艺, apprenticeship',
  词讼: '打官司, 诉讼, 起诉, lawsuit, litigation',

  出行: '旅游, 旅行, 出游, 出差, 出远门, travel, travelling, traveling, trip, journey',
  会亲友: '聚会, 请客, 探亲, 访友, 会友, party, gathering, meet friends, visit relatives',
  理发: '剪发, 剪头发, 剃头, haircut, cut hair',
  沐浴: '洗澡, bath, bathing',
  '求医 治病':
    '看病, 就医, 看医生, 手术, 做手术, 求医疗病, see a doctor, surgery, medical treatment',
  针灸: 'acupuncture',
  栽种: '种树, 种植, 种花, 播种, plant, planting',
  纳畜: '养宠物, 买宠物, 领养宠物, get a pet, adopt a pet',
  取渔: '钓鱼, 捕鱼, fishing',

  祭祀: '祭祖, 拜神, 祭拜, 扫墓, 上坟, worship, ancestor worship, tomb sweeping',
  祈福: '许愿, 求福, pray, prayer',
  酬神: '还愿',
  开光: 'consecration',
  安葬: '下葬, 埋葬, 落葬, burial, bury',
  '安葬 入殓 移柩': '葬礼, 丧事, 出殡, 火化, funeral, cremation',
  '启钻 修坟': '迁坟, move a grave',
}

const spelling = (word: string): string =>
  toSimplified(toHalfWidth(word))
    .trim()
    .toLowerCase()
    .replace(/[\s_-]+/g, ' ')

/** The almanac terms that a word can mean: itself if it is one, and none if it is unknown. */
export function termsFor(word: string): string[] {
  const wanted = spelling(word)
  const unspaced = wanted.replaceAll(' ', '')
  if (isAlmanacTerm(unspaced)) return [unspaced]
  const entry = Object.entries(EVERYDAY_WORDS).find(([, words]) =>
    words.split(', ').includes(wanted),
  )
  return entry?.[0].split(' ') ?? []
}

import type { OptionKind, OptionWords } from '../en/options.ts'

const KINDS: Record<OptionKind, string> = {
  anything: '任意值',
  boolean: ' true 或 false',
  function: '一个函数',
  duration: '毫秒数，大于 0 且小于 2^31',
  count: '不小于 0 的整数',
  size: '大于 0 的整数',
  cap: '大于 0 的整数',
  url: '以 http 或 https 开头的网址，如 https://www.ancientechoes.ai，不能带密码、? 或 #',
  secret: '一段文字',
  keySource: '一段文字或一个函数',
  variable: '凭据的名称（不是密钥本身），如 ANCIENT_ECHOES_TOKEN：只用字母、数字和 _，不以数字开头',
  header: '一行 ASCII 文字',
  signal: '一个 AbortSignal',
  rateLimit: ' false，或 { calls, perMs } 且两者都大于 0',
  client: '一个 AncientEchoes 客户端',
  tools: ' core、all、on-demand 之一，或工具名称的列表',
  prefix: '只含字母、数字、_ 和 - 的文字',
  finder: '一个函数，或带有加载函数的 { load }',
  advice: '一个对象，可含文字 key、enableTool 和函数 setDefault',
}

export const optionProblems: OptionWords = {
  options_not_an_object: ({ options }) =>
    `配置应当是一组“名称: 值”，可用的名称有：${options.join('、')}`,
  unknown_option: ({ option, options, nearest }) =>
    `没有名为“${option}”的配置项。${nearest ? `是不是 ${nearest}？` : `可用的有：${options.join('、')}`}`,
  invalid_option: ({ option, expects, value }) =>
    `配置项 ${option} ${value === undefined ? '' : `现在是 ${value}，但`}应当是${KINDS[expects]}`,
}

import type { Words } from './en.ts'

export const zh: Words = {
  running: '正在调用…',
  failed: (cause) => `失败：${cause}`,
  stopped: '已停止',
  warnings: (n) => `${n} 条提醒`,
  sent: '发送的内容',
  asked: '请求的内容',
  result: '结果',
  repaired: '已改写',
  fromDefaults: '来自默认值',
  fromDefaultsNow: '来自当前默认值',
  refused: '有误',
  checkBirths: '请核对已发送的出生信息',

  wait: (time) => `请在 ${time}后再试。`,
  units: { s: '秒', min: '分钟', h: '小时' },
  details: '原始信息',

  calculation: '算法版本',
  requestId: '请求编号',
  code: '错误码',
  unknown: '未注明',
  copy: '复制 JSON',
  copyShortened: '复制 JSON（节选）',
  copied: '已复制',
  copyFailed: '复制失败',
  inspect: '查看记录',
  shortened: '结果太长，这里只保留了一部分，省略之处以“…”标出。',

  yes: '是',
  no: '否',
  empty: '空',
  items: (n) => `${n} 项`,
  fields: (n) => `${n} 个字段`,
  showMore: (n) => `显示更多（还有 ${n} 项）`,
  showAll: '展开全文',
  itemsLeftOut: (n) => `… 另有 ${n} 项已省略`,
  charactersLeftOut: (n) => `… 另有 ${n} 字已省略`,

  unreachable: '插件没有响应。请在运行 dsh 的电脑上通过 localhost 打开，再刷新页面。',
  key: 'API 密钥',
  keySet: '已设置',
  keyNotSet: '未设置',
  keyOrigins: {
    store: () => '保存在 dsh 的凭据中。',
    'env-file': (name) => `来自 .env 文件中的 ${name}。要移除它，请删掉那一行并重启 dsh。`,
    environment: (name) =>
      `来自启动 dsh 时的环境变量 ${name}，它优先于这里保存的密钥。要在本页管理密钥，请去掉该变量并重启 dsh。`,
    config: () =>
      '来自插件配置中的 apiKey，它优先于这里保存的密钥。要在本页管理密钥，请删掉那一行。',
  },
  keyPlaceholder: 'sk-… 或 lxd_…',
  getKey: '到 Ancient Echoes 获取密钥',
  save: '保存',
  remove: '移除',
  keyOutcomes: {
    saved: '已保存，下一次调用即生效。',
    removed: '已移除保存的密钥。',
    remains: '已移除保存的密钥，现在生效的是上面所说的那一个。',
    shadowed: '已保存，但未生效：上面所说的密钥优先。',
    'not-a-key': '未保存：密钥以 sk- 或 lxd_ 开头，中间没有空格。请重新复制。',
    'no-store': '当前配置无法保存密钥。请把它写入 $DSH_HOME/.env，再重启 dsh。',
    'read-only': '未作改动：环境变量里有密钥时，dsh 不允许修改。',
    failed: '未作改动：dsh 无法写入凭据，原因见 dsh 的日志。',
  },

  defaults: '默认值（defaults）',
  defaultsHelp:
    '调用漏填某个字段时用它补上。请写在 $DSH_HOME/profiles/web/cordis.patch.yml 的 defaults 下。',
  noDefaults: '尚未设置。紫微排盘需要 anxing_code（安星码），查古籍需要 dataset_key。',
  badDefault: '此项有误，未生效，要用到它的调用会被拦下。请在配置中改正：',

  libraries: '资料库',
  librariesHelp: 'dataset_key 可选的资料库。列出它们，也就验证了密钥。',
  listLibraries: '列出资料库',
  keyWorks: '密钥可用。',
}

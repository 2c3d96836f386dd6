import type { ErrorCode, Locale } from '@ae/tools-sdk'

/** The members of a union that are single words, so that a new error code must get its words here. */
type Literals<Union> = Union extends `http_${number}` ? never : string extends Union ? never : Union

/** Failures that the code alone does not tell apart, or that have no code. */
type Situation =
  | 'stopped'
  | 'unexpected_error'
  | 'ended_by_dsh'
  | 'no_key'
  | 'refused'
  | 'needs_default'
  | 'not_found'
  | 'outage'
  | 'other'

export type FailureKind = Literals<ErrorCode> | Situation

type Advice = Record<Locale, [cause: string, nextStep: string]>

const WRONG_KEY: Advice = {
  en: ['The key was not accepted', 'Save a current key in Settings › Ancient Echoes.'],
  zh: ['密钥无效', '请在“设置 › Ancient Echoes”中保存有效的密钥。'],
}

/** For the person. The model reads the SDK's hints. */
export const FAILURES: Record<FailureKind, Advice> = {
  stopped: {
    en: [
      'The call was stopped',
      'Ask again if you still want it. If it had been sent, it may count against your quota.',
    ],
    zh: ['调用已停止', '如果仍需要结果，请再问一次。若请求已经发出，可能已计入额度。'],
  },
  refused: {
    en: [
      'The input did not pass the checks',
      'Nothing was sent and no quota was used. Give the model the missing or corrected details.',
    ],
    zh: ['输入未通过检查', '请求没有发出，也未占用额度。请把缺少的或正确的信息告诉模型。'],
  },
  needs_default: {
    en: [
      'A value is missing or wrong',
      'Nothing was sent. Tell the model the value, or set it under defaults: see Settings › Ancient Echoes.',
    ],
    zh: [
      '有一项取值缺失或有误',
      '请求没有发出。请把该值告诉模型，或写入默认值（defaults），详见“设置 › Ancient Echoes”。',
    ],
  },
  invalid_argument: {
    en: [
      'The service refused the input',
      'Check the details below, and ask again with them corrected.',
    ],
    zh: ['服务不接受这组输入', '请核对下面的内容，改正后再问一次。'],
  },
  tool_invocation_failed: {
    en: [
      'The service could not calculate this',
      'The input is the usual cause. Check the details below, and ask again.',
    ],
    zh: ['服务无法完成这次计算', '多半是输入有误。请核对下面的内容，再问一次。'],
  },
  no_key: {
    en: ['No usable key is set', 'Save your key in Settings › Ancient Echoes, and ask again.'],
    zh: ['还没有可用的密钥', '请在“设置 › Ancient Echoes”中保存密钥，再问一次。'],
  },
  unauthorized: WRONG_KEY,
  tool_authentication_required: WRONG_KEY,
  tool_scope_required: {
    en: [
      'The key may not use tools',
      'Issue a key with the scopes tools:read and tools:invoke, and save it in Settings › Ancient Echoes.',
    ],
    zh: [
      '密钥没有调用工具的权限',
      '请重新签发带有 tools:read 和 tools:invoke 权限的密钥，并在“设置 › Ancient Echoes”中保存。',
    ],
  },
  tool_entitlement_required: {
    en: [
      'Your plan lacks this tool',
      'It needs another Ancient Echoes plan. No other tool gives the same result.',
    ],
    zh: ['当前套餐不含此工具', '需要在 Ancient Echoes 升级套餐；其他工具不能代替它。'],
  },
  tool_quota_exceeded: {
    en: [
      'The quota is used up',
      'Wait before asking again. An account gets 30 calls a minute and 200 a day by default.',
    ],
    zh: ['额度已用完', '请稍后再问。每个账号默认每分钟 30 次、每天 200 次。'],
  },
  rag_service_unavailable: {
    en: [
      'The library is unavailable',
      'Try later. Any quotation in this answer did not come from this call.',
    ],
    zh: ['资料库暂时不可用', '请稍后再试。回答里如有引文，并非出自这次调用。'],
  },
  search_not_run: {
    en: [
      'The search did not run',
      'The library may still hold the passage. Check dataset_key, or try later.',
    ],
    zh: ['检索没有执行', '这不表示资料库里没有相关内容。请检查 dataset_key，或稍后再试。'],
  },
  timeout: {
    en: [
      'No answer came in time',
      'Try later, or raise timeoutMs in the plugin’s config. The call may have counted.',
    ],
    zh: ['等待超时', '请稍后再试，或调大插件配置中的 timeoutMs。这次调用可能已计入额度。'],
  },
  network_error: {
    en: [
      'The service could not be reached',
      'Check your connection, any proxy, and baseUrl in the plugin’s config.',
    ],
    zh: ['无法连接到服务', '请检查网络、代理，以及插件配置中的 baseUrl。'],
  },
  invalid_response: {
    en: [
      'Something other than the service answered',
      'Check baseUrl and any proxy, and whether this network wants you to sign in.',
    ],
    zh: ['收到的不是服务的应答', '请检查 baseUrl 和代理，以及当前网络是否需要先登录。'],
  },
  response_too_large: {
    en: ['The answer is too large', 'Ask for less, such as a shorter period or fewer passages.'],
    zh: ['返回的内容过大', '请缩小范围，比如缩短时间段或减少条数。'],
  },
  unexpected_redirect: {
    en: [
      'The service points to another address',
      'The key was not sent there. If you trust that address, make it the baseUrl.',
    ],
    zh: ['服务要求跳转到别的地址', '密钥没有发往该地址。如果确认它可信，请把它设为 baseUrl。'],
  },
  not_found: {
    en: [
      'The service has no such tool',
      'It may be switched off. Check baseUrl, and update the plugin.',
    ],
    zh: ['服务上找不到此工具', '它可能已经下线。请检查 baseUrl，并更新插件。'],
  },
  outage: {
    en: ['The service or a gateway is failing', 'Your input is not the cause. Try later.'],
    zh: ['服务或网关出现故障', '这与你的输入无关，请稍后再试。'],
  },
  unexpected_error: {
    en: [
      'The plugin has a fault',
      'Your input is not the cause. Update the plugin, or report the details below.',
    ],
    zh: ['插件自身出错', '这与你的输入无关。请更新插件，或反馈下面的原始信息。'],
  },
  ended_by_dsh: {
    en: [
      'dsh did not complete the call',
      'The details below say why. Ask again once that is settled.',
    ],
    zh: ['dsh 没有完成这次调用', '原因见下面的原始信息，处理后请再问一次。'],
  },
  other: {
    en: [
      'The call did not succeed',
      'If it happens again, give Ancient Echoes the code and the request id below.',
    ],
    zh: ['调用没有成功', '如果再次出现，请把下面的错误码和请求编号告诉 Ancient Echoes。'],
  },
}

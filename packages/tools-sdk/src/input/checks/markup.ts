import { joinPath, quote } from '@ae/contract'
import { doubtAt, type Doubt } from './checker.ts'

/** The tags and tokens in which models write their calls. */
const MARKUP =
  /<\/?(?:\w{1,20}:)?(?:parameters?|invoke|function|function_calls?|tool_calls?|tool_use|arguments|arg_key|arg_value)[\s=>]|<\/?\s?[|｜][^<>]{1,60}>|[|｜]DSML[|｜]|\[TOOL_CALLS\]/i

/** Finds the strings into which a model's call has leaked, and which may have swallowed other fields. */
export function leftoverMarkup(value: unknown, path = '', name = ''): Doubt[] {
  if (typeof value === 'object' && value !== null) {
    return Object.entries(value).flatMap(([key, it]) =>
      typeof it === 'string' || typeof it === 'object'
        ? leftoverMarkup(it, joinPath(path, Array.isArray(value) ? Number(key) : key), key)
        : [],
    )
  }
  if (typeof value !== 'string') return []
  const hasStrayEnd = value.includes(`</${name}>`) && !value.includes(`<${name}>`)
  const tag = MARKUP.exec(value)?.[0].trim() ?? (hasStrayEnd && `</${name}>`)
  if (!tag) return []
  return doubtAt(path, {
    en: `holds ${quote(tag)}, which looks like markup left over from a tool call. Take it out, and check that no other field was lost in it`,
    zh: `含有 ${quote(tag)}，像是工具调用残留的标记。请删去，并确认没有别的字段混在其中`,
  })
}

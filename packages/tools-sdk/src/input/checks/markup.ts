import { joinPath } from '@ae/contract'
import { doubt, type Finding } from '../../messages/problem.ts'

/** The tags and tokens in which models write their calls. */
const MARKUP =
  /<\/?(?:\w{1,20}:)?(?:parameters?|invoke|function|function_calls?|tool_calls?|tool_use|arguments|arg_key|arg_value)[\s=>]|<\/?\s?[|｜][^<>]{1,60}>|[|｜]DSML[|｜]|\[TOOL_CALLS\]/i

/** Finds the strings into which a model's call has leaked, and which may have swallowed other fields. */
export function leftoverMarkup(value: unknown, path = '', name = ''): Finding[] {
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
  return tag ? doubt('leftover_markup', path, { tag }) : []
}

const WRAPPING = /^[\s"'`<“”‘’「]+|[\s"'`>“”‘’」]+$/g
const ASSIGNMENT = /^(?:export\s+|set\s+|\$env:)?(?!lxd_)[A-Z_]\w*\s*[=:：]/i
const KEY = /^(?:sk-|lxd_)(?=.*[A-Za-z\d])[!-~]+$/

/**
 * The key in what a person pasted, which may keep its quotes, backticks, `NAME=` or `Bearer`.
 * Undefined for anything that does not start as AE's keys do.
 */
export function readPastedKey(pasted: string): string | undefined {
  const key = pasted
    // Chat apps add invisible marks to copied text.
    .replace(/\p{Cf}/gu, '')
    .replace(WRAPPING, '')
    .replace(ASSIGNMENT, '')
    .replace(WRAPPING, '')
    .replace(/^Bearer\s+/i, '')
  return KEY.test(key) ? key : undefined
}

import type { Rolldown } from 'tsdown'

/**
 * The `buildEnd` hook of a plugin that picks modules by their paths. It fails the build unless each
 * pattern met one, since a rename would otherwise switch the plugin off in silence.
 */
export const mustMatch = (...patterns: RegExp[]): Rolldown.Plugin['buildEnd'] =>
  function (failure) {
    if (failure) return
    const ids = [...this.getModuleIds()]
    const unmatched = patterns.filter((pattern) => !ids.some((id) => pattern.test(id)))
    if (unmatched.length > 0) {
      this.error(`No module matches ${unmatched.join(' or ')}. Was a file renamed?`)
    }
  }

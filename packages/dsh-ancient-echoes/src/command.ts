import { KEYS_URL, type Locale } from '@ae/tools-sdk'
import type { Context } from '@deepseek-ai/cordis'
import type { CommandDefinition, CommandResult } from '@deepseek-ai/dsh-commands'
import type { Parts } from './parts.ts'
import type { KeyOutcome, Listing, Status } from './settings/protocol.ts'
import { settingsHandlers } from './settings/serve-settings.ts'
import { wordFailure } from './words/failure.ts'
import { WORDS } from './words/index.ts'
import { wordProblem } from './words/problems.ts'

const CARRIED_OUT: readonly KeyOutcome[] = ['saved', 'shadowed', 'removed', 'remains']
/** These speak of the key that is in use, so where that comes from is said after them. */
const ABOUT_ANOTHER: readonly KeyOutcome[] = ['shadowed', 'remains', 'read-only']

/** dsh keeps a command's description as it was registered, so a switch of language registers it again. */
export function addCommand(ctx: Context, parts: Parts): void {
  ctx.inject(['commands'], (scope) => {
    let current: { locale: Locale; unregister(): void } | undefined
    function register(): void {
      const { locale } = parts.activity
      if (current?.locale === locale) return
      current?.unregister()
      current = { locale, unregister: scope.commands.register(commandIn(locale, ctx, parts)) }
    }
    register()
    scope.effect(() => parts.activity.onChange(register))
  })
}

function commandIn(locale: Locale, ctx: Context, parts: Parts): CommandDefinition {
  const { command, key, sentences } = WORDS[locale]
  const ask = settingsHandlers(ctx, parts)

  async function changeKey(typed: string, signal: AbortSignal): Promise<CommandResult> {
    const change = typed.toLowerCase() === 'remove' ? ask.removeKey : ask.saveKey
    const outcome = await change(typed, signal)
    const { keyInUse: inUse, keyName } = await ask.status({}, signal)
    const text = sentences([
      key.outcomes[outcome],
      inUse && ABOUT_ANOTHER.includes(outcome) && key.origins[inUse.origin](keyName),
      outcome === 'not-a-key' && command.usage,
    ])
    return { kind: CARRIED_OUT.includes(outcome) ? 'success' : 'error', text }
  }

  return {
    name: 'ancient-echoes',
    description: command.description,
    input: { hint: '[key sk-… | key remove | datasets]' },
    recordInput: false,
    // No answer repeats what was typed, which may be a key.
    async handler({ rawInput, signal }) {
      const [word = '', ...rest] = rawInput.trim().split(/\s+/)
      const [action, value] = [word.toLowerCase(), rest.join(' ')]
      if (action === 'key' && value) return changeKey(value, signal)
      if (action === 'datasets' && !value) return listed(await ask.libraries({}, signal), locale)
      if (action !== '') return { kind: 'error', text: command.usage }
      const names = parts.settings.kit.definitions.map(({ name }) => name)
      return { kind: 'success', text: statusText(await ask.status({}, signal), names, locale) }
    },
  }
}

function listed(listing: Listing, locale: Locale): CommandResult {
  const { labelled, libraries, data } = WORDS[locale]
  if ('failure' in listing) {
    const { cause, next } = wordFailure(listing.failure, locale)
    const problems = (listing.failure.problems ?? []).map((it) => wordProblem(it, locale))
    return { kind: 'error', text: [cause, ...problems, next].join('\n') }
  }
  const lines = listing.libraries.map(({ key, details }) => {
    const said = Object.values(details).filter((it) => typeof it === 'string')
    return said.length > 0 ? labelled(key, said.join(' · ')) : key
  })
  if (listing.leftOut > 0) lines.push(data.itemsLeftOut(listing.leftOut))
  return { kind: 'success', text: lines.join('\n') || libraries.none }
}

/** The web UI shows only its start until it is clicked, so what is wrong comes first. */
function statusText(status: Status, tools: string[], locale: Locale): string {
  const { command, key, page, labelled, sentences, comma } = WORDS[locale]
  const { mistakes, keyName, usage } = status
  const defaults = [
    ...Object.entries(status.settings).map(([name, it]) => [name, it.saved ?? it.config] as const),
    ...status.otherDefaults,
  ]
    .filter(([name, value]) => name !== 'tools' && value !== undefined)
    .map(([name, value]) => `${name}: ${JSON.stringify(value)}`)
  const aboutKey = status.keyInUse
    ? [key.origins[status.keyInUse.origin](keyName)]
    : [command.noKey(keyName), labelled(key.get, KEYS_URL)]
  return [
    ...[...mistakes.config, ...mistakes.defaults].map((it) =>
      labelled(command.mistake, it[locale]),
    ),
    mistakes.config.length > 0 && page.fixConfig(status.files.config),
    labelled(key.title, sentences(aboutKey)),
    status.store === 'unreadable' && page.stores.unreadable(status.files.settings),
    sentences([page.callsToday(usage.calls), usage.spentUntil && page.spent(usage.spentUntil)]),
    labelled(command.defaults, defaults.join(comma) || command.none),
    `dsh-ancient-echoes ${status.version} · Tools API ${status.apiVersion} · ${status.baseUrl}`,
    labelled(command.tools(tools.length), tools.join(comma)),
  ]
    .filter(Boolean)
    .join('\n')
}

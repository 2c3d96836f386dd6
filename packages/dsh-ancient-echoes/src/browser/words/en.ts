import type { KeyOrigin, KeyOutcome } from '../../settings/protocol.ts'

const count = (n: number, noun: string): string =>
  `${n.toLocaleString('en')} ${noun}${n === 1 ? '' : 's'}`

export const en = {
  running: 'Running…',
  failed: (cause: string) => `Failed: ${cause}`,
  stopped: 'Stopped',
  warnings: (n: number) => count(n, 'warning'),
  sent: 'What was sent',
  asked: 'What was asked',
  result: 'Result',
  repaired: 'repaired',
  fromDefaults: 'from defaults',
  fromDefaultsNow: 'from today’s defaults',
  refused: 'refused',
  produced: 'Produced',
  checkBirths: 'Check the birth details that were sent',

  wait: (time: string) => `Try again in ${time}.`,
  units: { s: 's', min: 'min', h: 'h' },
  details: 'Details',

  calculation: 'Calculation',
  requestId: 'Request',
  code: 'Code',
  unknown: 'not stated',
  copy: 'Copy JSON',
  copyShortened: 'Copy JSON (shortened)',
  copied: 'Copied',
  copyFailed: 'Could not copy',
  inspect: 'Inspect',
  shortened: 'This result is too long to keep whole here. “…” marks what is left out.',

  yes: 'yes',
  no: 'no',
  empty: 'empty',
  items: (n: number) => count(n, 'item'),
  fields: (n: number) => count(n, 'field'),
  showMore: (n: number) => `Show more (${n.toLocaleString('en')} left)`,
  showAll: 'Show all',
  itemsLeftOut: (n: number) => `… ${count(n, 'more item')} left out`,
  charactersLeftOut: (n: number) => `… ${count(n, 'more character')} left out`,

  unreachable:
    'The plugin did not answer. Open dsh on the machine where it runs (localhost), and reload the page.',
  key: 'API key',
  keySet: 'Set',
  keyNotSet: 'Not set',
  keyOrigins: {
    store: () => 'Saved in dsh’s credentials.',
    'env-file': (name) =>
      `From ${name} in a .env file. To remove it, delete that line and restart dsh.`,
    environment: (name) =>
      `From ${name} in the environment that dsh was started in. That wins over a key saved here: to manage the key on this page, unset the variable and restart dsh.`,
    config: () =>
      'From apiKey in the plugin’s config. That wins over a key saved here: to manage the key on this page, delete that line.',
  } as Record<KeyOrigin, (name: string) => string>,
  keyPlaceholder: 'sk-… or lxd_…',
  getKey: 'Get a key from Ancient Echoes',
  save: 'Save',
  remove: 'Remove',
  keyOutcomes: {
    saved: 'Saved. The next call uses it.',
    removed: 'The saved key is removed.',
    remains: 'The saved key is removed, but the one named above is now in use.',
    shadowed: 'Saved, but not in use: the key named above wins.',
    'not-a-key': 'Not saved: a key starts with sk- or lxd_ and has no spaces. Copy it again.',
    'no-store': 'This profile cannot store a key. Put it in $DSH_HOME/.env and restart dsh.',
    'read-only': 'Nothing changed: dsh refuses while its environment holds the key.',
    failed: 'Nothing changed: dsh could not write its credentials. Its log says why.',
  } satisfies Record<KeyOutcome, string>,

  defaults: 'Defaults',
  defaultsHelp:
    'Each fills a field that a call leaves out. Set them under defaults in $DSH_HOME/profiles/web/cordis.patch.yml.',
  noDefaults: 'None is set. Zi Wei needs anxing_code, and the classics need dataset_key.',
  badDefault: 'Not in force, so calls that need it are refused:',

  libraries: 'Libraries',
  librariesHelp: 'What dataset_key can name. Listing them also tests the key.',
  listLibraries: 'List the libraries',
  keyWorks: 'The key works.',
}

export type Words = typeof en

// How a user changes something in dsh, in the words that messages and the guide pass on.
import type { HostAdvice } from '@ae/tools-sdk/agent'
import type { Config } from './config.ts'

const ENTRY = 'the dsh-ancient-echoes entry of $DSH_HOME/profiles/<profile>/cordis.patch.yml'

/** Not the command first: mistyped, it sends the key to the model. */
export const howToSetKey = ({ apiKeyRef }: Config): string =>
  `Save the key in dsh under Settings > Ancient Echoes, and never paste it into a message. Without the web UI, put ${apiKeyRef}=<key> in $DSH_HOME/.env and restart dsh.`

export const adviceFor = (config: Config): HostAdvice => ({
  key: howToSetKey(config),
  enableTool: `The user can add a name to \`tools\` in ${ENTRY}, or set \`tools\` there to all or on-demand.`,
  setDefault: (field) =>
    `The user can set it once: \`defaults: { ${field}: "<value>" }\` under \`config\` in ${ENTRY}.`,
})

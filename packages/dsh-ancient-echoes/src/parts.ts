import type { Context } from '@deepseek-ai/cordis'
import { Activity } from './activity.ts'
import { readConfig, type ReadConfig } from './config.ts'
import { Service } from './service.ts'
import { Settings } from './settings/saved.ts'

/** What one load of the plugin shares among its tools, its command and its pages. */
export interface Parts extends ReadConfig {
  activity: Activity
  service: Service
  settings: Settings
}

export function createParts(ctx: Context, given: unknown): Parts {
  const read = readConfig(given)
  const activity = new Activity(ctx)
  const service = new Service(ctx, read, activity)
  return { ...read, activity, service, settings: new Settings(ctx, read, service.client) }
}

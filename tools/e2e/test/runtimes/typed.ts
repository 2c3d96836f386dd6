import { AncientEchoes, AncientEchoesError, type ClientOptions, type Fetch } from '@ae/tools-sdk'
import { createToolkit } from '@ae/tools-sdk/agent'
import { createFakeService } from '@ae/tools-sdk/testing'
import { fetch as undiciFetch } from 'undici'

const service = createFakeService()
service.answer('almanac.get_day', (input) => input.date.slice(0, 4))
// @ts-expect-error
service.answer('almanac.get_day', (input) => input.year)

const client = new AncientEchoes({ fetch: service.fetch, onResponse: ({ ms }) => ms.toFixed() })
export const names: string[] = createToolkit({ client }).definitions.map(({ name }) => name)
export const codeOf = (error: unknown) => error instanceof AncientEchoesError && error.code
// @ts-expect-error
export const refused = () => client.divination.previewHeluo({ subject: {} })

const options: ClientOptions<Fetch> = { fetch: undiciFetch }
export const clients = [
  new AncientEchoes(options),
  new AncientEchoes({ fetch: undiciFetch }),
  new AncientEchoes({
    fetch(url, init) {
      console.log(typeof url === 'string' ? url : url instanceof URL ? url.href : url.url)
      return fetch(url, { ...init, headers: new Headers(init?.headers) })
    },
  }),
]

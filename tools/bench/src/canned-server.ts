// Runs in a process of its own and does no work, so that a call's cost is the client's.
import { listen } from '@ae/sandbox'

const data = { rows: Array.from({ length: 60 }, (_, index) => ({ index, pillar: '甲子' })) }
const body = JSON.stringify({
  success: true,
  api_version: '0',
  request_id: 'canned',
  calculation: {},
  data,
})

const { url } = await listen((request, response) => {
  request.resume().on('end', () => response.setHeader('content-type', 'application/json').end(body))
})
process.send!(url)
process.on('disconnect', () => process.exit())

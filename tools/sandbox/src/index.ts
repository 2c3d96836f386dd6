export { createJudge, readSnapshot, type OpenApiDocument } from './contract.ts'
export { listen } from './listen.ts'
export { startSandbox, type Sandbox } from './sandbox.ts'

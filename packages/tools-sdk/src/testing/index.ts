export type { FailureOptions } from './failures.ts'
export { createFakeService, type FakeRequest, type FakeService } from './fake-service.ts'

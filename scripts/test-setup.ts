// A developer's real key must not reach a test, and a client with no baseUrl must not reach AE.
delete process.env.ANCIENT_ECHOES_TOKEN
process.env.ANCIENT_ECHOES_BASE_URL = 'http://127.0.0.1:9'

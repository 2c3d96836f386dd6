- id: dsh-ancient-echoes
  config:
    apiKeyRef: MY_AE_KEY
    apiKey: sk-sandbox
    baseUrl: http://127.0.0.1:9
    tools: [ziwei.calculate_chart, almanac_get_day]
    toolPrefix: ae_
    timeoutMs: 30000
    maxResultChars: 80000
    maxResultBytes: 240000
    defaults:
      anxing_code: C5VUC
      dataset_key: classics
      timezone_id: Asia/Shanghai
      split_zi_hour: true
    validate: true

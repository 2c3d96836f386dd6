// Generated from openapi/ by `pnpm generate`. Do not edit.

/** The fields that a birth determines, by tool. */
export interface BirthFieldsByTool {
  'astrology.calculate_chart': {
    birth_datetime?: string
    birth_year?: number
    birth_month?: number
    birth_day?: number
    birth_hour?: number
    birth_minute?: number
    calendar_type: 'solar' | 'lunar'
    is_leap_month?: boolean
    timezone_id?: string
    timezone_offset_minutes?: number
    birth_place?: string
    birth_longitude: number
    birth_latitude: number
  }
  'bazi.calculate_chart': {
    input_mode: 'birth'
    cast_time_source: 'birth'
    year: number
    month: number
    day: number
    hour: number
    minute: number
    calendar_type: 'solar' | 'lunar'
    is_leap_month?: boolean
    timezone_id?: string
    timezone_offset_minutes?: number
    is_male: boolean
    city_name?: string
    longitude?: number
    latitude?: number
  }
  'bazi.calculate_chuangong': {
    year: number
    month: number
    day: number
    hour: number
    minute: number
    calendar_type: 'solar' | 'lunar'
    is_leap_month: boolean
    timezone_id?: string
    timezone_offset_minutes?: number
    is_male: boolean
    city_name?: string
    longitude?: number
    latitude?: number
  }
  'bazi.calculate_luming': {
    year: number
    month: number
    day: number
    hour: number
    minute: number
    calendar_type: 'solar' | 'lunar'
    is_leap_month: boolean
    timezone_id?: string
    timezone_offset_minutes?: number
    is_male: boolean
    city_name?: string
    longitude?: number
    latitude?: number
  }
  'qimen.calculate_chart': {
    cast_time_source: 'birth'
    chart_datetime?: string
    chart_year?: number
    chart_month?: number
    chart_day?: number
    chart_hour?: number
    chart_minute?: number
    calendar_type: 'solar' | 'lunar'
    is_leap_month?: boolean
    timezone_id?: string
    timezone_offset_minutes?: number
    place?: string
    longitude: number
    latitude: number
  }
  'qizheng.calculate_chart': {
    birth_datetime?: string
    birth_year?: number
    birth_month?: number
    birth_day?: number
    birth_hour?: number
    birth_minute?: number
    calendar_type: 'solar' | 'lunar'
    is_leap_month?: boolean
    timezone_id?: string
    timezone_offset_minutes?: number
    birth_place?: string
    birth_longitude: number
    birth_latitude: number
  }
  'vedic.calculate_chart': {
    birth_datetime?: string
    birth_year?: number
    birth_month?: number
    birth_day?: number
    birth_hour?: number
    birth_minute?: number
    calendar_type: 'solar' | 'lunar'
    is_leap_month?: boolean
    timezone_id?: string
    timezone_offset_minutes?: number
    birth_place?: string
    birth_longitude: number
    birth_latitude: number
  }
  'ziwei.calculate_chart': {
    year: number
    month: number
    day: number
    hour: number
    minute: number
    calendar_type: 'solar' | 'lunar'
    is_leap_month?: boolean
    timezone_id?: string
    timezone_offset_minutes?: number
    is_male: boolean
    city_name?: string
    longitude?: number
    latitude?: number
  }
}

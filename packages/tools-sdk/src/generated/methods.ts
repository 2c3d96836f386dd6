// Generated from openapi/ by `pnpm generate`. Do not edit.

import type { CallOptions, Checked, Loose, ToolResult } from '@ae/contract'
import type * as Named from './named-types.ts'
import type { ToolName, ToolTypes } from './tool-types.ts'

export interface AlmanacTools {
  /**
   * Convert a lunar (农历) date to Gregorian. AE checks that the leap month and the day exist in that year.
   *
   * @example
   * await ae.almanac.convertLunarDate({
   *   "year": 1990,
   *   "month": 5,
   *   "day": 10,
   *   "is_leap_month": true
   * })
   */
  convertLunarDate<
    Data = unknown,
    const Input extends Loose<Named.AlmanacConvertLunarDateInput> =
      Loose<Named.AlmanacConvertLunarDateInput>,
  >(
    input: Checked<ToolTypes['almanac.convert_lunar_date'], Input>,
    options?: CallOptions,
  ): Promise<ToolResult<Data>>

  /**
   * Almanac (黄历) for a day: solar term, dos and don'ts (宜忌). It lists the entries and gives no overall verdict on the day.
   *
   * @example
   * await ae.almanac.getDay({
   *   "date": "2027-05-09"
   * })
   */
  getDay<
    Data = unknown,
    const Input extends Loose<Named.AlmanacGetDayInput> = Loose<Named.AlmanacGetDayInput>,
  >(
    input: Checked<ToolTypes['almanac.get_day'], Input>,
    options?: CallOptions,
  ): Promise<ToolResult<Data>>

  /**
   * The 24 solar terms (节气) of a Gregorian year, in Beijing time.
   *
   * @example
   * await ae.almanac.getSolarTerms({
   *   "year": 2027
   * })
   */
  getSolarTerms<
    Data = unknown,
    const Input extends Loose<Named.AlmanacGetSolarTermsInput> =
      Loose<Named.AlmanacGetSolarTermsInput>,
  >(
    input: Checked<ToolTypes['almanac.get_solar_terms'], Input>,
    options?: CallOptions,
  ): Promise<ToolResult<Data>>
}

export interface AstrologyTools {
  /**
   * Western natal chart with transits; optional synastry, solar return, horary, election. The birth is from 1800 to 2100. Positions are of low precision. The ranking of candidates is AE's own, not a traditional method.
   *
   * - Give birth_datetime or (birth_year, birth_month, birth_day, birth_hour and birth_minute).
   * - Give timezone_id, birth_timezone or timezone_offset_minutes.
   * - If calendar_type is lunar, birth_year, birth_month, birth_day, birth_hour and birth_minute are required.
   * - If question is non-empty, horary_datetime, horary_longitude and horary_latitude are required.
   * - If question is non-empty, give horary_timezone_id or horary_timezone_offset_minutes.
   * - If solar_return_longitude is given, solar_return_latitude is required.
   * - If solar_return_latitude is given, solar_return_longitude is required.
   * - partner: Give birth_datetime or (birth_year, birth_month, birth_day, birth_hour and birth_minute).
   * - partner: Give timezone_id, birth_timezone or timezone_offset_minutes.
   * - partner: If calendar_type is lunar, birth_year, birth_month, birth_day, birth_hour and birth_minute are required.
   * - electional_candidates: Give timezone_id or timezone_offset_minutes.
   *
   * @example
   * await ae.astrology.calculateChart({
   *   "birth_datetime": "1994-10-12 14:05",
   *   "calendar_type": "solar",
   *   "timezone_id": "Asia/Shanghai",
   *   "birth_longitude": 121.47,
   *   "birth_latitude": 31.23,
   *   "house_system": "whole_sign",
   *   "transit_datetime": "2027-05-09T12:00+08:00"
   * })
   */
  calculateChart<
    Data = unknown,
    const Input extends Loose<Named.AstrologyCalculateChartInput> =
      Loose<Named.AstrologyCalculateChartInput>,
  >(
    input: Checked<ToolTypes['astrology.calculate_chart'], Input>,
    options?: CallOptions,
  ): Promise<ToolResult<Data>>
}

export interface BaziTools {
  /**
   * A saved BaZi chart beside the user's circumstances, for starting a business. It gives no score, and does not pick an industry, a city or a form of company. Needs a chart or profile saved in the AE account.
   *
   * - Give exactly one of record_id or use_profile=true.
   * - context: Give current_profession, work_details, past_experience, strengths or available_resources.
   *
   * @example
   * await ae.bazi.analyzeEntrepreneurship({
   *   "use_profile": true,
   *   "target_year": 2027,
   *   "context": {
   *     "current_profession": "Pastry chef",
   *     "risk_preference": "conservative"
   *   }
   * })
   */
  analyzeEntrepreneurship<
    Data = unknown,
    const Input extends Loose<Named.BaziAnalyzeEntrepreneurshipInput> =
      Loose<Named.BaziAnalyzeEntrepreneurshipInput>,
  >(
    input: Checked<ToolTypes['bazi.analyze_entrepreneurship'], Input>,
    options?: CallOptions,
  ): Promise<ToolResult<Data>>

  /**
   * Wealth stars (财星) of a saved BaZi chart, and when they are triggered. It gives evidence, with no score and no advice on work or investment. Needs a paid plan. Needs a chart or profile saved in the AE account.
   *
   * - Give exactly one of record_id or use_profile=true.
   *
   * @example
   * await ae.bazi.analyzeWealth({
   *   "use_profile": true,
   *   "start_year": 2027,
   *   "end_year": 2031
   * })
   */
  analyzeWealth<
    Data = unknown,
    const Input extends Loose<Named.BaziAnalyzeWealthInput> = Loose<Named.BaziAnalyzeWealthInput>,
  >(
    input: Checked<ToolTypes['bazi.analyze_wealth'], Input>,
    options?: CallOptions,
  ): Promise<ToolResult<Data>>

  /**
   * BaZi (八字) four pillars and luck cycles (大运), from a local time or known pillars. Known pillars give neither a calendar date nor luck cycles.
   *
   * - If input_mode is birth, cast_time_source must be birth, event or current_snapshot.
   * - If input_mode is birth, year, month, day, hour, minute, calendar_type, is_leap_month, split_zi_hour, use_true_time and apply_dst are required.
   * - If input_mode is birth, give timezone_id or timezone_offset_minutes.
   * - If input_mode is bazi, cast_time_source must be direct_pillars.
   * - If input_mode is bazi, bazi is required.
   * - If use_true_time is true, longitude and latitude are required.
   * - If apply_dst is true, timezone_id is required.
   *
   * @example
   * await ae.bazi.calculateChart({
   *   "input_mode": "birth",
   *   "cast_time_source": "birth",
   *   "year": 1994,
   *   "month": 10,
   *   "day": 12,
   *   "hour": 14,
   *   "minute": 5,
   *   "is_male": false,
   *   "calendar_type": "solar",
   *   "is_leap_month": false,
   *   "timezone_id": "Asia/Shanghai",
   *   "split_zi_hour": true,
   *   "use_true_time": false,
   *   "apply_dst": false
   * })
   */
  calculateChart<
    Data = unknown,
    const Input extends Loose<Named.BaziCalculateChartInput> = Loose<Named.BaziCalculateChartInput>,
  >(
    input: Checked<ToolTypes['bazi.calculate_chart'], Input>,
    options?: CallOptions,
  ): Promise<ToolResult<Data>>

  /**
   * Chuan Gong (串宫) twelve gods of a birth, by year. It gives placements, and neither scores nor ranks the years.
   *
   * - Give timezone_id or timezone_offset_minutes.
   * - If use_true_time is true, longitude and latitude are required.
   * - If apply_dst is true, timezone_id is required.
   *
   * @example
   * await ae.bazi.calculateChuangong({
   *   "year": 1994,
   *   "month": 10,
   *   "day": 12,
   *   "hour": 14,
   *   "minute": 5,
   *   "is_male": false,
   *   "calendar_type": "solar",
   *   "is_leap_month": false,
   *   "timezone_id": "Asia/Shanghai",
   *   "split_zi_hour": true,
   *   "use_true_time": false,
   *   "apply_dst": false,
   *   "current_year": 2027
   * })
   */
  calculateChuangong<
    Data = unknown,
    const Input extends Loose<Named.BaziCalculateChuangongInput> =
      Loose<Named.BaziCalculateChuangongInput>,
  >(
    input: Checked<ToolTypes['bazi.calculate_chuangong'], Input>,
    options?: CallOptions,
  ): Promise<ToolResult<Data>>

  /**
   * Classical Lu Ming (禄命) birth chart. It is built on the year pillar and its Na Yin (纳音).
   *
   * - Give timezone_id or timezone_offset_minutes.
   * - If use_true_time is true, longitude and latitude are required.
   * - If apply_dst is true, timezone_id is required.
   *
   * @example
   * await ae.bazi.calculateLuming({
   *   "year": 1994,
   *   "month": 10,
   *   "day": 12,
   *   "hour": 14,
   *   "minute": 5,
   *   "is_male": false,
   *   "calendar_type": "solar",
   *   "is_leap_month": false,
   *   "timezone_id": "Asia/Shanghai",
   *   "split_zi_hour": true,
   *   "use_true_time": false,
   *   "apply_dst": false
   * })
   */
  calculateLuming<
    Data = unknown,
    const Input extends Loose<Named.BaziCalculateLumingInput> =
      Loose<Named.BaziCalculateLumingInput>,
  >(
    input: Checked<ToolTypes['bazi.calculate_luming'], Input>,
    options?: CallOptions,
  ): Promise<ToolResult<Data>>

  /**
   * Compare two saved BaZi charts (合婚). At most one is the profile. Only the natal charts are compared, without their luck cycles and with no score. Needs a chart or profile saved in the AE account.
   *
   * - Give exactly one of left_record_id or left_use_profile=true.
   * - Give exactly one of right_record_id or right_use_profile=true.
   *
   * @example
   * await ae.bazi.compareCharts({
   *   "left_use_profile": true,
   *   "right_record_id": 1234
   * })
   */
  compareCharts<
    Data = unknown,
    const Input extends Loose<Named.BaziCompareChartsInput> = Loose<Named.BaziCompareChartsInput>,
  >(
    input: Checked<ToolTypes['bazi.compare_charts'], Input>,
    options?: CallOptions,
  ): Promise<ToolResult<Data>>

  /**
   * Compare each pair in a group of saved BaZi charts. At most one is the profile. It gives no score. Needs a paid plan. Needs a chart or profile saved in the AE account.
   *
   * - members: Give exactly one of record_id or use_profile=true.
   *
   * @example
   * await ae.bazi.compareGroupCharts({
   *   "scene_type": "family",
   *   "members": [
   *     {
   *       "use_profile": true
   *     },
   *     {
   *       "record_id": 1234,
   *       "role_label": "sister"
   *     }
   *   ]
   * })
   */
  compareGroupCharts<
    Data = unknown,
    const Input extends Loose<Named.BaziCompareGroupChartsInput> =
      Loose<Named.BaziCompareGroupChartsInput>,
  >(
    input: Checked<ToolTypes['bazi.compare_group_charts'], Input>,
    options?: CallOptions,
  ): Promise<ToolResult<Data>>

  /**
   * Harmonies, clashes, harms and punishments of one zodiac animal (生肖). It looks up a table, and is no comparison of two people.
   *
   * @example
   * await ae.bazi.lookupZodiacBranchRelations({
   *   "shengxiao": "狗"
   * })
   */
  lookupZodiacBranchRelations<
    Data = unknown,
    const Input extends Loose<Named.BaziLookupZodiacBranchRelationsInput> =
      Loose<Named.BaziLookupZodiacBranchRelationsInput>,
  >(
    input: Checked<ToolTypes['bazi.lookup_zodiac_branch_relations'], Input>,
    options?: CallOptions,
  ): Promise<ToolResult<Data>>

  /**
   * Family palaces and six relatives (六亲) of a saved BaZi chart. It gives the mappings of several schools, and infers nothing about the actual family. Needs a paid plan. Needs a chart or profile saved in the AE account.
   *
   * - Give exactly one of record_id or use_profile=true.
   *
   * @example
   * await ae.bazi.prepareFamilyRelationsContext({
   *   "use_profile": true
   * })
   */
  prepareFamilyRelationsContext<
    Data = unknown,
    const Input extends Loose<Named.BaziPrepareFamilyRelationsContextInput> =
      Loose<Named.BaziPrepareFamilyRelationsContextInput>,
  >(
    input: Checked<ToolTypes['bazi.prepare_family_relations_context'], Input>,
    options?: CallOptions,
  ): Promise<ToolResult<Data>>

  /**
   * Pattern and favourable elements (喜用) of a saved BaZi chart, for naming. Proposes no names. Needs a paid plan. Needs a chart or profile saved in the AE account.
   *
   * - Give exactly one of record_id or use_profile=true.
   *
   * @example
   * await ae.bazi.prepareNamingContext({
   *   "use_profile": true,
   *   "preferences": {
   *     "surname": "林",
   *     "gender": "girl",
   *     "preferred_chars": [
   *       "清",
   *       "安"
   *     ]
   *   }
   * })
   */
  prepareNamingContext<
    Data = unknown,
    const Input extends Loose<Named.BaziPrepareNamingContextInput> =
      Loose<Named.BaziPrepareNamingContextInput>,
  >(
    input: Checked<ToolTypes['bazi.prepare_naming_context'], Input>,
    options?: CallOptions,
  ): Promise<ToolResult<Data>>
}

export interface DivinationTools {
  /**
   * Bone weight (称骨) and its verse. Needs a saved time, not pillars. It reads the clock time as it was entered, with no solar or summer-time correction. Needs a chart or profile saved in the AE account.
   *
   * - subject: Give exactly one of use_profile or record_id.
   *
   * @example
   * await ae.divination.previewChenggu({
   *   "subject": {
   *     "use_profile": true
   *   }
   * })
   */
  previewChenggu<
    Data = unknown,
    const Input extends Loose<Named.DivinationPreviewChengguInput> =
      Loose<Named.DivinationPreviewChengguInput>,
  >(
    input: Checked<ToolTypes['divination.preview_chenggu'], Input>,
    options?: CallOptions,
  ): Promise<ToolResult<Data>>

  /**
   * Da Liu Ren (大六壬) board, from a time or from stems and branches.
   *
   * - If casting_mode is datetime, date_time is required.
   * - If casting_mode is manual, month_general, day_gan, day_zhi and hour_branch are required.
   * - subject: Give exactly one of use_profile or record_id.
   *
   * @example
   * await ae.divination.previewDaliuren({
   *   "question": "Will the lease be renewed?",
   *   "casting_mode": "datetime",
   *   "date_time": "2027-01-12 10:15"
   * })
   */
  previewDaliuren<
    Data = unknown,
    const Input extends Loose<Named.DivinationPreviewDaliurenInput> =
      Loose<Named.DivinationPreviewDaliurenInput>,
  >(
    input: Checked<ToolTypes['divination.preview_daliuren'], Input>,
    options?: CallOptions,
  ): Promise<ToolResult<Data>>

  /**
   * He Luo Li Shu (河洛理数) birth hexagram. Needs a saved time, not pillars. It stops at the earlier-heaven hexagram, with no later-heaven one and no periods. Needs a chart or profile saved in the AE account.
   *
   * - subject: Give exactly one of use_profile or record_id.
   *
   * @example
   * await ae.divination.previewHeluo({
   *   "subject": {
   *     "use_profile": true
   *   }
   * })
   */
  previewHeluo<
    Data = unknown,
    const Input extends Loose<Named.DivinationPreviewHeluoInput> =
      Loose<Named.DivinationPreviewHeluoInput>,
  >(
    input: Checked<ToolTypes['divination.preview_heluo'], Input>,
    options?: CallOptions,
  ): Promise<ToolResult<Data>>

  /**
   * Liu Yao (六爻) hexagram from the user's cast. Never invent tosses. It does not choose the focal line (用神).
   *
   * - If casting_mode is quick_record or digital_altar, position and changes are required in each of lines.
   * - If casting_mode is three_coin or manual_line_values, position and value are required in each of lines.
   * - If bazi_mode is bazi_joint, include_subject must be true.
   * - If bazi_mode is bazi_joint, subject is required.
   * - subject: Give exactly one of use_profile or record_id.
   *
   * @example
   * await ae.divination.previewLiuyao({
   *   "question": "Is this a good month to travel?",
   *   "casting_mode": "three_coin",
   *   "casting_time": "2027-01-12 10:15",
   *   "lines": [
   *     {
   *       "position": 1,
   *       "value": 7
   *     },
   *     {
   *       "position": 2,
   *       "value": 8
   *     },
   *     {
   *       "position": 3,
   *       "value": 9
   *     },
   *     {
   *       "position": 4,
   *       "value": 8
   *     },
   *     {
   *       "position": 5,
   *       "value": 7
   *     },
   *     {
   *       "position": 6,
   *       "value": 6
   *     }
   *   ]
   * })
   */
  previewLiuyao<
    Data = unknown,
    const Input extends Loose<Named.DivinationPreviewLiuyaoInput> =
      Loose<Named.DivinationPreviewLiuyaoInput>,
  >(
    input: Checked<ToolTypes['divination.preview_liuyao'], Input>,
    options?: CallOptions,
  ): Promise<ToolResult<Data>>

  /**
   * Mei Hua Yi Shu (梅花易数) hexagrams, from a time or the user's three numbers. The day changes at midnight, and a leap month counts as the month of the same name.
   *
   * - If casting_method is datetime, casting_time is required.
   * - If casting_method is numbers, upper_number, lower_number and moving_line are required.
   * - subject: Give exactly one of use_profile or record_id.
   *
   * @example
   * await ae.divination.previewMeihua({
   *   "question": "Should I take the new post?",
   *   "casting_method": "numbers",
   *   "upper_number": 17,
   *   "lower_number": 28,
   *   "moving_line": 45
   * })
   */
  previewMeihua<
    Data = unknown,
    const Input extends Loose<Named.DivinationPreviewMeihuaInput> =
      Loose<Named.DivinationPreviewMeihuaInput>,
  >(
    input: Checked<ToolTypes['divination.preview_meihua'], Input>,
    options?: CallOptions,
  ): Promise<ToolResult<Data>>

  /**
   * San Shi Shu (三世书) fortune label. Needs a saved time, not pillars. It looks up a table by year and lunar month. Needs a chart or profile saved in the AE account.
   *
   * - subject: Give exactly one of use_profile or record_id.
   *
   * @example
   * await ae.divination.previewSanshishu({
   *   "subject": {
   *     "use_profile": true
   *   }
   * })
   */
  previewSanshishu<
    Data = unknown,
    const Input extends Loose<Named.DivinationPreviewSanshishuInput> =
      Loose<Named.DivinationPreviewSanshishuInput>,
  >(
    input: Checked<ToolTypes['divination.preview_sanshishu'], Input>,
    options?: CallOptions,
  ): Promise<ToolResult<Data>>

  /**
   * Shao Zi (邵子) life number. Needs a saved time, not pillars. It comes from a modern table that no one classical text backs, so do not present it as Shao Yong's own rule. Needs a chart or profile saved in the AE account.
   *
   * - subject: Give exactly one of use_profile or record_id.
   *
   * @example
   * await ae.divination.previewShaozi({
   *   "subject": {
   *     "use_profile": true
   *   }
   * })
   */
  previewShaozi<
    Data = unknown,
    const Input extends Loose<Named.DivinationPreviewShaoziInput> =
      Loose<Named.DivinationPreviewShaoziInput>,
  >(
    input: Checked<ToolTypes['divination.preview_shaozi'], Input>,
    options?: CallOptions,
  ): Promise<ToolResult<Data>>

  /**
   * Tai Yi (太乙) board for a year, month, day or hour. The day changes at 23:00. It declares no winner between host and guest.
   *
   * @example
   * await ae.divination.previewTaiyi({
   *   "date_time": "2027-01-12 10:15",
   *   "calculation_mode": "hour"
   * })
   */
  previewTaiyi<
    Data = unknown,
    const Input extends Loose<Named.DivinationPreviewTaiyiInput> =
      Loose<Named.DivinationPreviewTaiyiInput>,
  >(
    input: Checked<ToolTypes['divination.preview_taiyi'], Input>,
    options?: CallOptions,
  ): Promise<ToolResult<Data>>

  /**
   * Draw a tarot spread.
   *
   * @example
   * await ae.divination.previewTarot({
   *   "question": "What should I attend to this spring?",
   *   "deck": "rider_waite",
   *   "spread": "three_cards"
   * })
   */
  previewTarot<
    Data = unknown,
    const Input extends Loose<Named.DivinationPreviewTarotInput> =
      Loose<Named.DivinationPreviewTarotInput>,
  >(
    input: Checked<ToolTypes['divination.preview_tarot'], Input>,
    options?: CallOptions,
  ): Promise<ToolResult<Data>>

  /**
   * Tie Ban (铁板) quarter-hour windows around a birth; no verses. Needs a saved time, not pillars. Needs a chart or profile saved in the AE account.
   *
   * - subject: Give exactly one of use_profile or record_id.
   *
   * @example
   * await ae.divination.previewTieban({
   *   "subject": {
   *     "use_profile": true
   *   }
   * })
   */
  previewTieban<
    Data = unknown,
    const Input extends Loose<Named.DivinationPreviewTiebanInput> =
      Loose<Named.DivinationPreviewTiebanInput>,
  >(
    input: Checked<ToolTypes['divination.preview_tieban'], Input>,
    options?: CallOptions,
  ): Promise<ToolResult<Data>>

  /**
   * Xiao Liu Ren (小六壬) palace and verse, from a time or from lunar numbers.
   *
   * - If casting_method is datetime, casting_time is required.
   * - If casting_method is manual, month_number, day_number and hour_number are required.
   * - subject: Give exactly one of use_profile or record_id.
   *
   * @example
   * await ae.divination.previewXiaoliuren({
   *   "question": "Will I find my keys?",
   *   "casting_method": "datetime",
   *   "casting_time": "2027-01-12 10:15"
   * })
   */
  previewXiaoliuren<
    Data = unknown,
    const Input extends Loose<Named.DivinationPreviewXiaoliurenInput> =
      Loose<Named.DivinationPreviewXiaoliurenInput>,
  >(
    input: Checked<ToolTypes['divination.preview_xiaoliuren'], Input>,
    options?: CallOptions,
  ): Promise<ToolResult<Data>>
}

export interface ElectionTools {
  /**
   * Days of a Gregorian month that suit an activity or not, by the almanac (择日).
   *
   * @example
   * await ae.election.findGoodDays({
   *   "year": 2027,
   *   "month": 5,
   *   "activity": "嫁娶"
   * })
   */
  findGoodDays<
    Data = unknown,
    const Input extends Loose<Named.ElectionFindGoodDaysInput> =
      Loose<Named.ElectionFindGoodDaysInput>,
  >(
    input: Checked<ToolTypes['election.find_good_days'], Input>,
    options?: CallOptions,
  ): Promise<ToolResult<Data>>

  /**
   * Luo Hou (罗喉) days and Sha Shi (杀师) hours, from a Gregorian Beijing date on.
   *
   * @example
   * await ae.election.lookupLuohouShashi({
   *   "year": 2027,
   *   "month": 5,
   *   "day": 9,
   *   "days_to_show": 7
   * })
   */
  lookupLuohouShashi<
    Data = unknown,
    const Input extends Loose<Named.ElectionLookupLuohouShashiInput> =
      Loose<Named.ElectionLookupLuohouShashiInput>,
  >(
    input: Checked<ToolTypes['election.lookup_luohou_shashi'], Input>,
    options?: CallOptions,
  ): Promise<ToolResult<Data>>

  /**
   * Dong Gong's (董公) date-selection text for a day.
   *
   * @example
   * await ae.election.previewDonggong({
   *   "date": "2027-05-09",
   *   "activity_type": "搬家"
   * })
   */
  previewDonggong<
    Data = unknown,
    const Input extends Loose<Named.ElectionPreviewDonggongInput> =
      Loose<Named.ElectionPreviewDonggongInput>,
  >(
    input: Checked<ToolTypes['election.preview_donggong'], Input>,
    options?: CallOptions,
  ): Promise<ToolResult<Data>>

  /**
   * Day officer (建除), day spirit and 宜忌 for a day.
   *
   * @example
   * await ae.election.previewJianchu({
   *   "date": "2027-05-09",
   *   "activity_type": "开市"
   * })
   */
  previewJianchu<
    Data = unknown,
    const Input extends Loose<Named.ElectionPreviewJianchuInput> =
      Loose<Named.ElectionPreviewJianchuInput>,
  >(
    input: Checked<ToolTypes['election.preview_jianchu'], Input>,
    options?: CallOptions,
  ): Promise<ToolResult<Data>>

  /**
   * How a saved birth year meets a year's Tai Sui (太岁). Needs a chart or profile saved in the AE account.
   *
   * - subject: Give exactly one of use_profile or record_id.
   *
   * @example
   * await ae.election.previewTaisui({
   *   "target_year": 2027,
   *   "subject": {
   *     "use_profile": true
   *   }
   * })
   */
  previewTaisui<
    Data = unknown,
    const Input extends Loose<Named.ElectionPreviewTaisuiInput> =
      Loose<Named.ElectionPreviewTaisuiInput>,
  >(
    input: Checked<ToolTypes['election.preview_taisui'], Input>,
    options?: CallOptions,
  ): Promise<ToolResult<Data>>

  /**
   * Wu Tu (乌兔) nine stars for a day and its hours.
   *
   * @example
   * await ae.election.previewWutu({
   *   "date": "2027-05-09"
   * })
   */
  previewWutu<
    Data = unknown,
    const Input extends Loose<Named.ElectionPreviewWutuInput> =
      Loose<Named.ElectionPreviewWutuInput>,
  >(
    input: Checked<ToolTypes['election.preview_wutu'], Input>,
    options?: CallOptions,
  ): Promise<ToolResult<Data>>

  /**
   * The day's lunar mansion (二十八宿). It comes from the almanac's table, and is not the Moon's position in the sky.
   *
   * @example
   * await ae.election.previewXiu({
   *   "date": "2027-05-09"
   * })
   */
  previewXiu<
    Data = unknown,
    const Input extends Loose<Named.ElectionPreviewXiuInput> = Loose<Named.ElectionPreviewXiuInput>,
  >(
    input: Checked<ToolTypes['election.preview_xiu'], Input>,
    options?: CallOptions,
  ): Promise<ToolResult<Data>>
}

export interface LingxiTools {
  /**
   * AI answer citing a library of classics. Give dataset_key or source_persona_id, unless scene is coding. Without a library nothing is retrieved, and the call is still charged to the user's AI plan. Billed per call.
   *
   * @example
   * await ae.lingxi.ragQuery({
   *   "dataset_key": "classics",
   *   "messages": [
   *     {
   *       "role": "user",
   *       "content": "什么是伤官见官？"
   *     }
   *   ]
   * })
   */
  ragQuery<
    Data = unknown,
    const Input extends Loose<Named.LingxiRagQueryInput> = Loose<Named.LingxiRagQueryInput>,
  >(
    input: Checked<ToolTypes['lingxi.rag_query'], Input>,
    options?: CallOptions,
  ): Promise<ToolResult<Data>>

  /**
   * Find passages in a library of classics, with sources. Not billed.
   *
   * @example
   * await ae.lingxi.ragSearch({
   *   "dataset_key": "classics",
   *   "query": "伤官见官"
   * })
   */
  ragSearch<
    Data = unknown,
    const Input extends Loose<Named.LingxiRagSearchInput> = Loose<Named.LingxiRagSearchInput>,
  >(
    input: Checked<ToolTypes['lingxi.rag_search'], Input>,
    options?: CallOptions,
  ): Promise<ToolResult<Data>>
}

export interface QimenTools {
  /**
   * Qi Men Dun Jia (奇门遁甲) hour chart (转盘, 拆补). It follows the rotating-plate Chai Bu method.
   *
   * - Give chart_datetime or (chart_year, chart_month, chart_day, chart_hour and chart_minute).
   * - Give timezone_id or timezone_offset_minutes.
   * - If cast_time_source is current or event, question is required.
   * - If cast_time_source is birth, precision_mode must be hour.
   * - If calendar_type is lunar, chart_year, chart_month, chart_day, chart_hour and chart_minute are required.
   *
   * @example
   * await ae.qimen.calculateChart({
   *   "chart_datetime": "2027-01-12 10:15",
   *   "calendar_type": "solar",
   *   "timezone_id": "Asia/Shanghai",
   *   "longitude": 121.47,
   *   "latitude": 31.23,
   *   "cast_time_source": "event",
   *   "precision_mode": "hour",
   *   "question": "Is this the time to sign?"
   * })
   */
  calculateChart<
    Data = unknown,
    const Input extends Loose<Named.QimenCalculateChartInput> =
      Loose<Named.QimenCalculateChartInput>,
  >(
    input: Checked<ToolTypes['qimen.calculate_chart'], Input>,
    options?: CallOptions,
  ): Promise<ToolResult<Data>>
}

export interface QizhengTools {
  /**
   * Qi Zheng Si Yu (七政四余) birth chart. Positions are of low precision.
   *
   * - Give birth_datetime or (birth_year, birth_month, birth_day, birth_hour and birth_minute).
   * - Give timezone_id, birth_timezone or timezone_offset_minutes.
   * - If calendar_type is lunar, birth_year, birth_month, birth_day, birth_hour and birth_minute are required.
   *
   * @example
   * await ae.qizheng.calculateChart({
   *   "birth_datetime": "1994-10-12 14:05",
   *   "calendar_type": "solar",
   *   "timezone_id": "Asia/Shanghai",
   *   "birth_longitude": 121.47,
   *   "birth_latitude": 31.23,
   *   "palace_system": "guolao_sun_hour"
   * })
   */
  calculateChart<
    Data = unknown,
    const Input extends Loose<Named.QizhengCalculateChartInput> =
      Loose<Named.QizhengCalculateChartInput>,
  >(
    input: Checked<ToolTypes['qizheng.calculate_chart'], Input>,
    options?: CallOptions,
  ): Promise<ToolResult<Data>>
}

export interface VedicTools {
  /**
   * Vedic D1 and D9 charts with Vimshottari major periods.
   *
   * - Give birth_datetime or (birth_year, birth_month, birth_day, birth_hour and birth_minute).
   * - Give timezone_id, birth_timezone or timezone_offset_minutes.
   * - If calendar_type is lunar, birth_year, birth_month, birth_day, birth_hour and birth_minute are required.
   *
   * @example
   * await ae.vedic.calculateChart({
   *   "birth_datetime": "1994-10-12 14:05",
   *   "calendar_type": "solar",
   *   "timezone_id": "Asia/Shanghai",
   *   "birth_longitude": 121.47,
   *   "birth_latitude": 31.23,
   *   "ayanamsa": "lahiri",
   *   "house_system": "whole_sign",
   *   "node_type": "mean",
   *   "dasha_year_basis": "solar_365_2425"
   * })
   */
  calculateChart<
    Data = unknown,
    const Input extends Loose<Named.VedicCalculateChartInput> =
      Loose<Named.VedicCalculateChartInput>,
  >(
    input: Checked<ToolTypes['vedic.calculate_chart'], Input>,
    options?: CallOptions,
  ): Promise<ToolResult<Data>>
}

export interface ZiweiTools {
  /**
   * Zi Wei Dou Shu (紫微斗数) birth chart, with its periods (运限) at the target_* time. The periods are the decade, year, month, day and hour. It follows the San He (三合) school.
   *
   * - If use_true_time is true, give (longitude and latitude) or city_name.
   *
   * @example
   * await ae.ziwei.calculateChart({
   *   "year": 1994,
   *   "month": 10,
   *   "day": 12,
   *   "hour": 14,
   *   "minute": 5,
   *   "is_male": false,
   *   "calendar_type": "solar",
   *   "timezone_id": "Asia/Shanghai",
   *   "anxing_code": "C5VUC",
   *   "target_year": 2027,
   *   "target_month": 5,
   *   "target_day": 9,
   *   "target_hour": 12,
   *   "target_minute": 0,
   *   "target_time_source": "selected"
   * })
   */
  calculateChart<
    Data = unknown,
    const Input extends Loose<Named.ZiweiCalculateChartInput> =
      Loose<Named.ZiweiCalculateChartInput>,
  >(
    input: Checked<ToolTypes['ziwei.calculate_chart'], Input>,
    options?: CallOptions,
  ): Promise<ToolResult<Data>>
}

/** One method for each tool. Each goes through `call`. */
export abstract class ToolMethods {
  abstract call<Data>(tool: string, input: never, options?: CallOptions): Promise<ToolResult<Data>>

  readonly almanac: AlmanacTools = {
    convertLunarDate: this.#bind('almanac.convert_lunar_date'),
    getDay: this.#bind('almanac.get_day'),
    getSolarTerms: this.#bind('almanac.get_solar_terms'),
  }

  readonly astrology: AstrologyTools = {
    calculateChart: this.#bind('astrology.calculate_chart'),
  }

  readonly bazi: BaziTools = {
    analyzeEntrepreneurship: this.#bind('bazi.analyze_entrepreneurship'),
    analyzeWealth: this.#bind('bazi.analyze_wealth'),
    calculateChart: this.#bind('bazi.calculate_chart'),
    calculateChuangong: this.#bind('bazi.calculate_chuangong'),
    calculateLuming: this.#bind('bazi.calculate_luming'),
    compareCharts: this.#bind('bazi.compare_charts'),
    compareGroupCharts: this.#bind('bazi.compare_group_charts'),
    lookupZodiacBranchRelations: this.#bind('bazi.lookup_zodiac_branch_relations'),
    prepareFamilyRelationsContext: this.#bind('bazi.prepare_family_relations_context'),
    prepareNamingContext: this.#bind('bazi.prepare_naming_context'),
  }

  readonly divination: DivinationTools = {
    previewChenggu: this.#bind('divination.preview_chenggu'),
    previewDaliuren: this.#bind('divination.preview_daliuren'),
    previewHeluo: this.#bind('divination.preview_heluo'),
    previewLiuyao: this.#bind('divination.preview_liuyao'),
    previewMeihua: this.#bind('divination.preview_meihua'),
    previewSanshishu: this.#bind('divination.preview_sanshishu'),
    previewShaozi: this.#bind('divination.preview_shaozi'),
    previewTaiyi: this.#bind('divination.preview_taiyi'),
    previewTarot: this.#bind('divination.preview_tarot'),
    previewTieban: this.#bind('divination.preview_tieban'),
    previewXiaoliuren: this.#bind('divination.preview_xiaoliuren'),
  }

  readonly election: ElectionTools = {
    findGoodDays: this.#bind('election.find_good_days'),
    lookupLuohouShashi: this.#bind('election.lookup_luohou_shashi'),
    previewDonggong: this.#bind('election.preview_donggong'),
    previewJianchu: this.#bind('election.preview_jianchu'),
    previewTaisui: this.#bind('election.preview_taisui'),
    previewWutu: this.#bind('election.preview_wutu'),
    previewXiu: this.#bind('election.preview_xiu'),
  }

  readonly lingxi: LingxiTools = {
    ragQuery: this.#bind('lingxi.rag_query'),
    ragSearch: this.#bind('lingxi.rag_search'),
  }

  readonly qimen: QimenTools = {
    calculateChart: this.#bind('qimen.calculate_chart'),
  }

  readonly qizheng: QizhengTools = {
    calculateChart: this.#bind('qizheng.calculate_chart'),
  }

  readonly vedic: VedicTools = {
    calculateChart: this.#bind('vedic.calculate_chart'),
  }

  readonly ziwei: ZiweiTools = {
    calculateChart: this.#bind('ziwei.calculate_chart'),
  }

  #bind(tool: ToolName) {
    return <Data>(input: unknown, options?: CallOptions) =>
      this.call<Data>(tool, input as never, options)
  }
}

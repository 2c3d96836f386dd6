// Generated from openapi/ by `pnpm generate`. Do not edit.

import type { components } from './openapi.ts'

/** The input of `almanac.convert_lunar_date`. */
export type AlmanacConvertLunarDateInput = components['schemas']['AlmanacConvertLunarDateInput']
/** The input of `almanac.get_day`. */
export type AlmanacGetDayInput = components['schemas']['AlmanacGetDayInput']
/** The input of `almanac.get_solar_terms`. */
export type AlmanacGetSolarTermsInput = components['schemas']['AlmanacGetSolarTermsInput']
/** The input of `astrology.calculate_chart`. */
export type AstrologyCalculateChartInput = components['schemas']['AstrologyCalculateChartInput']
/** The input of `bazi.analyze_entrepreneurship`. */
export type BaziAnalyzeEntrepreneurshipInput =
  components['schemas']['BaziAnalyzeEntrepreneurshipInput']
/** The input of `bazi.analyze_wealth`. */
export type BaziAnalyzeWealthInput = components['schemas']['BaziAnalyzeWealthInput']
/** The input of `bazi.calculate_chart`. */
export type BaziCalculateChartInput = components['schemas']['BaziCalculateChartInput']
/** The input of `bazi.calculate_chuangong`. */
export type BaziCalculateChuangongInput = components['schemas']['BaziCalculateChuangongInput']
/** The input of `bazi.calculate_luming`. */
export type BaziCalculateLumingInput = components['schemas']['BaziCalculateLumingInput']
/** The input of `bazi.compare_charts`. */
export type BaziCompareChartsInput = components['schemas']['BaziCompareChartsInput']
/** The input of `bazi.compare_group_charts`. */
export type BaziCompareGroupChartsInput = components['schemas']['BaziCompareGroupChartsInput']
/** The input of `bazi.lookup_zodiac_branch_relations`. */
export type BaziLookupZodiacBranchRelationsInput =
  components['schemas']['BaziLookupZodiacBranchRelationsInput']
/** The input of `bazi.prepare_family_relations_context`. */
export type BaziPrepareFamilyRelationsContextInput =
  components['schemas']['BaziPrepareFamilyRelationsContextInput']
/** The input of `bazi.prepare_naming_context`. */
export type BaziPrepareNamingContextInput = components['schemas']['BaziPrepareNamingContextInput']
/** The input of `divination.preview_chenggu`. */
export type DivinationPreviewChengguInput = components['schemas']['DivinationPreviewChengguInput']
/** The input of `divination.preview_daliuren`. */
export type DivinationPreviewDaliurenInput = components['schemas']['DivinationPreviewDaliurenInput']
/** The input of `divination.preview_heluo`. */
export type DivinationPreviewHeluoInput = components['schemas']['DivinationPreviewHeluoInput']
/** The input of `divination.preview_liuyao`. */
export type DivinationPreviewLiuyaoInput = components['schemas']['DivinationPreviewLiuyaoInput']
/** The input of `divination.preview_meihua`. */
export type DivinationPreviewMeihuaInput = components['schemas']['DivinationPreviewMeihuaInput']
/** The input of `divination.preview_sanshishu`. */
export type DivinationPreviewSanshishuInput =
  components['schemas']['DivinationPreviewSanshishuInput']
/** The input of `divination.preview_shaozi`. */
export type DivinationPreviewShaoziInput = components['schemas']['DivinationPreviewShaoziInput']
/** The input of `divination.preview_taiyi`. */
export type DivinationPreviewTaiyiInput = components['schemas']['DivinationPreviewTaiyiInput']
/** The input of `divination.preview_tarot`. */
export type DivinationPreviewTarotInput = components['schemas']['DivinationPreviewTarotInput']
/** The input of `divination.preview_tieban`. */
export type DivinationPreviewTiebanInput = components['schemas']['DivinationPreviewTiebanInput']
/** The input of `divination.preview_xiaoliuren`. */
export type DivinationPreviewXiaoliurenInput =
  components['schemas']['DivinationPreviewXiaoliurenInput']
/** The input of `election.find_good_days`. */
export type ElectionFindGoodDaysInput = components['schemas']['ElectionFindGoodDaysInput']
/** The input of `election.lookup_luohou_shashi`. */
export type ElectionLookupLuohouShashiInput =
  components['schemas']['ElectionLookupLuohouShashiInput']
/** The input of `election.preview_donggong`. */
export type ElectionPreviewDonggongInput = components['schemas']['ElectionPreviewDonggongInput']
/** The input of `election.preview_jianchu`. */
export type ElectionPreviewJianchuInput = components['schemas']['ElectionPreviewJianchuInput']
/** The input of `election.preview_taisui`. */
export type ElectionPreviewTaisuiInput = components['schemas']['ElectionPreviewTaisuiInput']
/** The input of `election.preview_wutu`. */
export type ElectionPreviewWutuInput = components['schemas']['ElectionPreviewWutuInput']
/** The input of `election.preview_xiu`. */
export type ElectionPreviewXiuInput = components['schemas']['ElectionPreviewXiuInput']
/** The input of `lingxi.rag_query`. */
export type LingxiRagQueryInput = components['schemas']['LingxiRagQueryInput']
/** The input of `lingxi.rag_search`. */
export type LingxiRagSearchInput = components['schemas']['LingxiRagSearchInput']
/** The input of `qimen.calculate_chart`. */
export type QimenCalculateChartInput = components['schemas']['QimenCalculateChartInput']
/** The input of `qizheng.calculate_chart`. */
export type QizhengCalculateChartInput = components['schemas']['QizhengCalculateChartInput']
/** The input of `vedic.calculate_chart`. */
export type VedicCalculateChartInput = components['schemas']['VedicCalculateChartInput']
/** The input of `ziwei.calculate_chart`. */
export type ZiweiCalculateChartInput = components['schemas']['ZiweiCalculateChartInput']

// Generated from openapi/ by `pnpm generate`. Do not edit.

import { rulesOf, type Builders, type Field } from '@ae/contract'
import * as mini from 'zod/mini'
import type { ToolName } from './tool-types.ts'

/** Functions, so that importing the SDK builds no schema. Each takes a build of zod, and its tool's input spec. */
export const schemas: Record<ToolName, (z: Builders, input: Field) => mini.ZodMiniType> = {
  'almanac.convert_lunar_date': (z) =>
    z.strictObject({
      year: z.int().check(mini.gte(1), mini.lte(9999)),
      month: z.int().check(mini.gte(1), mini.lte(12)),
      day: z.int().check(mini.gte(1), mini.lte(30)),
      is_leap_month: z.optional(z.boolean()),
    }),

  'almanac.get_day': (z) =>
    z.strictObject({
      date: z.string().check(
        mini.regex(/^[0-9]{4}-[0-9]{2}-[0-9]{2}$/u),
        mini.refine((text) => !/^1582-10-(0[5-9]|1[0-4])$/u.test(text)),
      ),
    }),

  'almanac.get_solar_terms': (z) =>
    z.strictObject({
      year: z.int().check(mini.gte(1), mini.lte(9999)),
    }),

  'astrology.calculate_chart': (z, input) =>
    z
      .strictObject({
        name: z.optional(z.string()),
        birth_datetime: z.optional(
          z
            .string()
            .check(mini.regex(/^\d{4}-\d{2}-\d{2}[ T]\d{2}:\d{2}(:\d{2})?([+-]\d{2}:\d{2}|Z)?$/u)),
        ),
        birth_year: z.optional(z.int().check(mini.gte(1800), mini.lte(2100))),
        birth_month: z.optional(z.int().check(mini.gte(1), mini.lte(12))),
        birth_day: z.optional(z.int().check(mini.gte(1), mini.lte(31))),
        birth_hour: z.optional(z.int().check(mini.gte(0), mini.lte(23))),
        birth_minute: z.optional(z.int().check(mini.gte(0), mini.lte(59))),
        timezone_id: z.optional(z.string().check(mini.minLength(1))),
        birth_timezone: z.optional(z.string().check(mini.minLength(1))),
        timezone_offset_minutes: z.optional(z.int().check(mini.gte(-840), mini.lte(840))),
        birth_place: z.optional(z.string()),
        birth_longitude: z.number().check(mini.gte(-180), mini.lte(180)),
        birth_latitude: z.number().check(mini.gte(-90), mini.lte(90)),
        calendar_type: z.literal(['solar', 'lunar']),
        is_leap_month: z.optional(z.boolean()),
        house_system: z.literal(['equal', 'whole_sign']),
        locale: z.optional(z.string()),
        question: z.optional(z.string()),
        focus_area: z.optional(z.string()),
        transit_datetime: z
          .string()
          .check(mini.regex(/^\d{4}-\d{2}-\d{2}[ T]\d{2}:\d{2}(:\d{2})?([+-]\d{2}:\d{2}|Z)?$/u)),
        horary_datetime: z.optional(
          z
            .string()
            .check(mini.regex(/^\d{4}-\d{2}-\d{2}[ T]\d{2}:\d{2}(:\d{2})?([+-]\d{2}:\d{2}|Z)?$/u)),
        ),
        horary_timezone_id: z.optional(z.string().check(mini.minLength(1))),
        horary_timezone_offset_minutes: z.optional(z.int().check(mini.gte(-840), mini.lte(840))),
        horary_place: z.optional(z.string()),
        horary_longitude: z.optional(z.number().check(mini.gte(-180), mini.lte(180))),
        horary_latitude: z.optional(z.number().check(mini.gte(-90), mini.lte(90))),
        solar_return_year: z.optional(z.int().check(mini.gte(1800), mini.lte(2100))),
        solar_return_place: z.optional(z.string()),
        solar_return_longitude: z.optional(z.number().check(mini.gte(-180), mini.lte(180))),
        solar_return_latitude: z.optional(z.number().check(mini.gte(-90), mini.lte(90))),
        partner: z.optional(
          z
            .strictObject({
              name: z.optional(z.string()),
              birth_datetime: z.optional(
                z
                  .string()
                  .check(
                    mini.regex(/^\d{4}-\d{2}-\d{2}[ T]\d{2}:\d{2}(:\d{2})?([+-]\d{2}:\d{2}|Z)?$/u),
                  ),
              ),
              birth_year: z.optional(z.int().check(mini.gte(1800), mini.lte(2100))),
              birth_month: z.optional(z.int().check(mini.gte(1), mini.lte(12))),
              birth_day: z.optional(z.int().check(mini.gte(1), mini.lte(31))),
              birth_hour: z.optional(z.int().check(mini.gte(0), mini.lte(23))),
              birth_minute: z.optional(z.int().check(mini.gte(0), mini.lte(59))),
              timezone_id: z.optional(z.string().check(mini.minLength(1))),
              birth_timezone: z.optional(z.string().check(mini.minLength(1))),
              timezone_offset_minutes: z.optional(z.int().check(mini.gte(-840), mini.lte(840))),
              birth_place: z.optional(z.string()),
              birth_longitude: z.number().check(mini.gte(-180), mini.lte(180)),
              birth_latitude: z.number().check(mini.gte(-90), mini.lte(90)),
              calendar_type: z.literal(['solar', 'lunar']),
              is_leap_month: z.optional(z.boolean()),
            })
            .check(rulesOf(input.fields!['partner']!)),
        ),
        electional_candidates: z.optional(
          z
            .array(
              z
                .strictObject({
                  label: z.optional(z.string()),
                  datetime: z
                    .string()
                    .check(
                      mini.regex(
                        /^\d{4}-\d{2}-\d{2}[ T]\d{2}:\d{2}(:\d{2})?([+-]\d{2}:\d{2}|Z)?$/u,
                      ),
                    ),
                  timezone_id: z.optional(z.string().check(mini.minLength(1))),
                  timezone_offset_minutes: z.optional(z.int().check(mini.gte(-840), mini.lte(840))),
                  longitude: z.number().check(mini.gte(-180), mini.lte(180)),
                  latitude: z.number().check(mini.gte(-90), mini.lte(90)),
                })
                .check(rulesOf(input.fields!['electional_candidates']!.items!)),
            )
            .check(mini.maxLength(32)),
        ),
      })
      .check(rulesOf(input)),

  'bazi.analyze_entrepreneurship': (z, input) =>
    z
      .strictObject({
        record_id: z.optional(z.number().check(mini.refine(Number.isInteger), mini.gte(1))),
        use_profile: z.optional(z.boolean()),
        target_year: z.int().check(mini.gte(1), mini.lte(9999)),
        context: z
          .strictObject({
            current_profession: z.optional(z.string()),
            work_details: z.optional(z.string()),
            past_experience: z.optional(z.string()),
            strengths: z.optional(z.string()),
            city: z.optional(z.string()),
            daily_patterns: z.optional(z.string()),
            available_resources: z.optional(z.string()),
            risk_preference: z.optional(
              z.literal(['稳健', '平衡', '进取', 'conservative', 'aggressive']),
            ),
            preferred_setup: z.optional(z.string()),
            target_timeline: z.optional(z.string()),
            additional_context: z.optional(z.string()),
          })
          .check(rulesOf(input.fields!['context']!)),
      })
      .check(rulesOf(input)),

  'bazi.analyze_wealth': (z, input) =>
    z
      .strictObject({
        record_id: z.optional(z.number().check(mini.refine(Number.isInteger), mini.gte(1))),
        use_profile: z.optional(z.boolean()),
        start_year: z.int().check(mini.gte(1), mini.lte(9999)),
        end_year: z.int().check(mini.gte(1), mini.lte(9999)),
      })
      .check(rulesOf(input)),

  'bazi.calculate_chart': (z, input) =>
    z
      .strictObject({
        input_mode: z.literal(['birth', 'bazi']),
        bazi: z.optional(z.string().check(mini.minLength(1))),
        year: z.optional(z.int().check(mini.gte(1), mini.lte(9999))),
        month: z.optional(z.int().check(mini.gte(1), mini.lte(12))),
        day: z.optional(z.int().check(mini.gte(1), mini.lte(31))),
        hour: z.optional(z.int().check(mini.gte(0), mini.lte(23))),
        minute: z.optional(z.int().check(mini.gte(0), mini.lte(59))),
        is_male: z.boolean(),
        is_leap_month: z.optional(z.boolean()),
        calendar_type: z.optional(z.literal(['solar', 'lunar'])),
        cast_time_source: z.literal(['birth', 'event', 'current_snapshot', 'direct_pillars']),
        timezone_id: z.optional(z.string().check(mini.minLength(1))),
        timezone_offset_minutes: z.optional(z.int().check(mini.gte(-840), mini.lte(840))),
        birth_place_type: z.optional(z.literal(['china', 'overseas'])),
        birth_country: z.optional(z.string()),
        city_name: z.optional(z.string()),
        longitude: z.optional(z.number().check(mini.gte(-180), mini.lte(180))),
        latitude: z.optional(z.number().check(mini.gte(-90), mini.lte(90))),
        split_zi_hour: z.optional(z.boolean()),
        use_true_time: z.optional(z.boolean()),
        apply_dst: z.optional(z.boolean()),
      })
      .check(rulesOf(input)),

  'bazi.calculate_chuangong': (z, input) =>
    z
      .strictObject({
        year: z.int().check(mini.gte(1), mini.lte(9999)),
        month: z.int().check(mini.gte(1), mini.lte(12)),
        day: z.int().check(mini.gte(1), mini.lte(31)),
        hour: z.int().check(mini.gte(0), mini.lte(23)),
        minute: z.int().check(mini.gte(0), mini.lte(59)),
        is_male: z.boolean(),
        calendar_type: z.literal(['solar', 'lunar']),
        is_leap_month: z.boolean(),
        split_zi_hour: z.boolean(),
        use_true_time: z.boolean(),
        longitude: z.optional(z.number().check(mini.gte(-180), mini.lte(180))),
        latitude: z.optional(z.number().check(mini.gte(-90), mini.lte(90))),
        city_name: z.optional(z.string()),
        birth_place_type: z.optional(z.literal(['china', 'overseas'])),
        birth_country: z.optional(z.string()),
        timezone_id: z.optional(z.string().check(mini.minLength(1))),
        timezone_offset_minutes: z.optional(z.int().check(mini.gte(-840), mini.lte(840))),
        apply_dst: z.boolean(),
        current_year: z.int().check(mini.gte(1), mini.lte(9999)),
        years_to_calculate: z.optional(z.int().check(mini.gte(1), mini.lte(30))),
      })
      .check(rulesOf(input)),

  'bazi.calculate_luming': (z, input) =>
    z
      .strictObject({
        year: z.int().check(mini.gte(1), mini.lte(9999)),
        month: z.int().check(mini.gte(1), mini.lte(12)),
        day: z.int().check(mini.gte(1), mini.lte(31)),
        hour: z.int().check(mini.gte(0), mini.lte(23)),
        minute: z.int().check(mini.gte(0), mini.lte(59)),
        is_male: z.boolean(),
        calendar_type: z.literal(['solar', 'lunar']),
        is_leap_month: z.boolean(),
        split_zi_hour: z.boolean(),
        use_true_time: z.boolean(),
        longitude: z.optional(z.number().check(mini.gte(-180), mini.lte(180))),
        latitude: z.optional(z.number().check(mini.gte(-90), mini.lte(90))),
        city_name: z.optional(z.string()),
        birth_place_type: z.optional(z.literal(['china', 'overseas'])),
        birth_country: z.optional(z.string()),
        timezone_id: z.optional(z.string().check(mini.minLength(1))),
        timezone_offset_minutes: z.optional(z.int().check(mini.gte(-840), mini.lte(840))),
        apply_dst: z.boolean(),
      })
      .check(rulesOf(input)),

  'bazi.compare_charts': (z, input) =>
    z
      .strictObject({
        left_record_id: z.optional(z.number().check(mini.refine(Number.isInteger), mini.gte(1))),
        right_record_id: z.optional(z.number().check(mini.refine(Number.isInteger), mini.gte(1))),
        left_use_profile: z.optional(z.boolean()),
        right_use_profile: z.optional(z.boolean()),
      })
      .check(rulesOf(input)),

  'bazi.compare_group_charts': (z, input) =>
    z.strictObject({
      scene_type: z.optional(z.literal(['family', 'team', 'custom'])),
      scenario_label: z.optional(z.string()),
      members: z
        .array(
          z
            .strictObject({
              record_id: z.optional(z.number().check(mini.refine(Number.isInteger), mini.gte(1))),
              use_profile: z.optional(z.boolean()),
              role_label: z.optional(z.string()),
              alias: z.optional(z.string()),
            })
            .check(rulesOf(input.fields!['members']!.items!)),
        )
        .check(mini.minLength(2), mini.maxLength(8)),
    }),

  'bazi.lookup_zodiac_branch_relations': (z) =>
    z.strictObject({
      shengxiao: z.literal([
        '鼠',
        '牛',
        '虎',
        '兔',
        '龙',
        '蛇',
        '马',
        '羊',
        '猴',
        '鸡',
        '狗',
        '猪',
      ]),
    }),

  'bazi.prepare_family_relations_context': (z, input) =>
    z
      .strictObject({
        record_id: z.optional(z.number().check(mini.refine(Number.isInteger), mini.gte(1))),
        use_profile: z.optional(z.boolean()),
      })
      .check(rulesOf(input)),

  'bazi.prepare_naming_context': (z, input) =>
    z
      .strictObject({
        record_id: z.optional(z.number().check(mini.refine(Number.isInteger), mini.gte(1))),
        use_profile: z.optional(z.boolean()),
        preferences: z.strictObject({
          surname: z.optional(z.string().check(mini.maxLength(25))),
          gender: z.optional(z.literal(['boy', 'girl', 'neutral', 'unspecified'])),
          preferred_chars: z.optional(
            z
              .array(z.string().check(mini.minLength(1), mini.maxLength(1)))
              .check(mini.maxLength(32)),
          ),
          avoided_chars: z.optional(
            z
              .array(z.string().check(mini.minLength(1), mini.maxLength(1)))
              .check(mini.maxLength(32)),
          ),
          style_keywords: z.optional(
            z.array(z.string().check(mini.maxLength(32))).check(mini.maxLength(12)),
          ),
          note: z.optional(z.string().check(mini.maxLength(1000))),
        }),
      })
      .check(rulesOf(input)),

  'divination.preview_chenggu': (z, input) =>
    z.strictObject({
      question: z.optional(z.string()),
      focus_area: z.optional(z.string()),
      locale: z.optional(z.literal(['zh', 'en'])),
      notes: z.optional(z.string()),
      subject: z
        .strictObject({
          use_profile: z.optional(z.literal([true])),
          record_id: z.optional(z.number().check(mini.refine(Number.isInteger), mini.gte(1))),
        })
        .check(rulesOf(input.fields!['subject']!)),
    }),

  'divination.preview_daliuren': (z, input) =>
    z
      .strictObject({
        question: z.string().check(mini.minLength(1)),
        focus_area: z.optional(z.string()),
        locale: z.optional(z.literal(['zh', 'zh-TW', 'en', 'ja', 'ko'])),
        casting_mode: z.literal(['datetime', 'manual']),
        date_time: z.optional(
          z
            .string()
            .check(
              mini.regex(
                /^(?:(?:18|19|20)[0-9]{2}|2100)-(?:0[1-9]|1[0-2])-(?:0[1-9]|[12][0-9]|3[01])[ T](?:[01][0-9]|2[0-3]):[0-5][0-9](?::[0-5][0-9])?$/u,
              ),
            ),
        ),
        month_general: z.optional(
          z.literal(['子', '丑', '寅', '卯', '辰', '巳', '午', '未', '申', '酉', '戌', '亥']),
        ),
        month_branch: z.optional(
          z.literal(['子', '丑', '寅', '卯', '辰', '巳', '午', '未', '申', '酉', '戌', '亥']),
        ),
        day_gan: z.optional(
          z.literal(['甲', '乙', '丙', '丁', '戊', '己', '庚', '辛', '壬', '癸']),
        ),
        day_zhi: z.optional(
          z.literal(['子', '丑', '寅', '卯', '辰', '巳', '午', '未', '申', '酉', '戌', '亥']),
        ),
        hour_branch: z.optional(
          z.literal(['子', '丑', '寅', '卯', '辰', '巳', '午', '未', '申', '酉', '戌', '亥']),
        ),
        time_hint: z.optional(z.string()),
        notes: z.optional(z.string()),
        subject: z.optional(
          z
            .strictObject({
              use_profile: z.optional(z.literal([true])),
              record_id: z.optional(z.number().check(mini.refine(Number.isInteger), mini.gte(1))),
            })
            .check(rulesOf(input.fields!['subject']!)),
        ),
      })
      .check(rulesOf(input)),

  'divination.preview_heluo': (z, input) =>
    z.strictObject({
      question: z.optional(z.string()),
      focus_area: z.optional(z.string()),
      locale: z.optional(z.literal(['zh', 'en'])),
      notes: z.optional(z.string()),
      subject: z
        .strictObject({
          use_profile: z.optional(z.literal([true])),
          record_id: z.optional(z.number().check(mini.refine(Number.isInteger), mini.gte(1))),
        })
        .check(rulesOf(input.fields!['subject']!)),
    }),

  'divination.preview_liuyao': (z, input) =>
    z
      .strictObject({
        question: z.string(),
        focus_area: z.optional(z.string()),
        locale: z.optional(z.literal(['zh', 'zh-TW', 'en', 'ja', 'ko'])),
        casting_mode: z.literal([
          'quick_record',
          'digital_altar',
          'three_coin',
          'manual_line_values',
        ]),
        casting_time: z.string().check(mini.regex(/^\d{4}-\d{2}-\d{2}[ T]\d{2}:\d{2}(:\d{2})?$/u)),
        include_subject: z.optional(z.boolean()),
        bazi_mode: z.optional(z.literal(['liuyao_only', 'bazi_joint'])),
        subject: z.optional(
          z
            .strictObject({
              use_profile: z.optional(z.literal([true])),
              record_id: z.optional(z.number().check(mini.refine(Number.isInteger), mini.gte(1))),
            })
            .check(rulesOf(input.fields!['subject']!)),
        ),
        notes: z.optional(z.string()),
        lines: z
          .array(
            z.strictObject({
              position: z.int().check(mini.gte(1), mini.lte(6)),
              changes: z.optional(
                z
                  .array(z.number().check(mini.refine(Number.isInteger)))
                  .check(mini.minLength(3), mini.maxLength(3)),
              ),
              value: z.optional(z.int().check(mini.gte(6), mini.lte(9))),
            }),
          )
          .check(mini.minLength(6), mini.maxLength(6)),
      })
      .check(rulesOf(input)),

  'divination.preview_meihua': (z, input) =>
    z
      .strictObject({
        question: z.string(),
        focus_area: z.optional(z.string()),
        locale: z.optional(z.literal(['zh', 'zh-TW', 'en', 'ja', 'ko'])),
        casting_method: z.literal(['numbers', 'datetime']),
        casting_time: z.optional(
          z.string().check(mini.regex(/^\d{4}-\d{2}-\d{2}[ T]\d{2}:\d{2}(:\d{2})?$/u)),
        ),
        upper_number: z.optional(z.number().check(mini.refine(Number.isInteger), mini.gte(1))),
        lower_number: z.optional(z.number().check(mini.refine(Number.isInteger), mini.gte(1))),
        moving_line: z.optional(z.number().check(mini.refine(Number.isInteger), mini.gte(1))),
        time_hint: z.optional(z.string()),
        notes: z.optional(z.string()),
        subject: z.optional(
          z
            .strictObject({
              use_profile: z.optional(z.literal([true])),
              record_id: z.optional(z.number().check(mini.refine(Number.isInteger), mini.gte(1))),
            })
            .check(rulesOf(input.fields!['subject']!)),
        ),
      })
      .check(rulesOf(input)),

  'divination.preview_sanshishu': (z, input) =>
    z.strictObject({
      question: z.optional(z.string()),
      focus_area: z.optional(z.string()),
      locale: z.optional(z.literal(['zh', 'en'])),
      notes: z.optional(z.string()),
      subject: z
        .strictObject({
          use_profile: z.optional(z.literal([true])),
          record_id: z.optional(z.number().check(mini.refine(Number.isInteger), mini.gte(1))),
        })
        .check(rulesOf(input.fields!['subject']!)),
    }),

  'divination.preview_shaozi': (z, input) =>
    z.strictObject({
      question: z.optional(z.string()),
      focus_area: z.optional(z.string()),
      locale: z.optional(z.literal(['zh', 'zh-TW', 'en', 'ja', 'ko'])),
      notes: z.optional(z.string()),
      subject: z
        .strictObject({
          use_profile: z.optional(z.literal([true])),
          record_id: z.optional(z.number().check(mini.refine(Number.isInteger), mini.gte(1))),
        })
        .check(rulesOf(input.fields!['subject']!)),
    }),

  'divination.preview_taiyi': (z) =>
    z.strictObject({
      date_time: z
        .string()
        .check(
          mini.regex(
            /^(?:(?:18|19|20)[0-9]{2}|2100)-(?:0[1-9]|1[0-2])-(?:0[1-9]|[12][0-9]|3[01]) (?:[01][0-9]|2[0-3]):[0-5][0-9]$/u,
          ),
        ),
      calculation_mode: z.literal(['year', 'month', 'day', 'hour']),
      question_type: z.optional(z.literal(['general', 'guoyun', 'tianzai', 'economy', 'war'])),
      question: z.optional(z.string()),
      focus_area: z.optional(z.string()),
      locale: z.optional(z.literal(['zh', 'zh-TW', 'en', 'ja', 'ko'])),
      notes: z.optional(z.string()),
    }),

  'divination.preview_tarot': (z) =>
    z.strictObject({
      question: z.string(),
      focus_area: z.optional(z.string()),
      locale: z.optional(z.literal(['zh', 'en'])),
      deck: z.optional(z.literal(['rider_waite', 'marseille', 'thoth'])),
      spread: z.optional(z.literal(['three_cards', 'horseshoe', 'celtic_cross'])),
      allow_reversed: z.optional(z.boolean()),
      seed: z.optional(z.string().check(mini.minLength(1))),
      notes: z.optional(z.string()),
    }),

  'divination.preview_tieban': (z, input) =>
    z.strictObject({
      question: z.optional(z.string()),
      focus_area: z.optional(z.string()),
      locale: z.optional(z.literal(['zh', 'en'])),
      notes: z.optional(z.string()),
      subject: z
        .strictObject({
          use_profile: z.optional(z.literal([true])),
          record_id: z.optional(z.number().check(mini.refine(Number.isInteger), mini.gte(1))),
        })
        .check(rulesOf(input.fields!['subject']!)),
    }),

  'divination.preview_xiaoliuren': (z, input) =>
    z
      .strictObject({
        question: z.string(),
        focus_area: z.optional(z.string()),
        locale: z.optional(z.literal(['zh', 'zh-TW', 'en', 'ja', 'ko'])),
        casting_method: z.literal(['manual', 'datetime']),
        casting_time: z.optional(
          z.string().check(mini.regex(/^\d{4}-\d{2}-\d{2}[ T]\d{2}:\d{2}(:\d{2})?$/u)),
        ),
        month_number: z.optional(z.int().check(mini.gte(1), mini.lte(12))),
        day_number: z.optional(z.int().check(mini.gte(1), mini.lte(30))),
        hour_number: z.optional(z.int().check(mini.gte(1), mini.lte(12))),
        time_hint: z.optional(z.string()),
        notes: z.optional(z.string()),
        subject: z.optional(
          z
            .strictObject({
              use_profile: z.optional(z.literal([true])),
              record_id: z.optional(z.number().check(mini.refine(Number.isInteger), mini.gte(1))),
            })
            .check(rulesOf(input.fields!['subject']!)),
        ),
      })
      .check(rulesOf(input)),

  'election.find_good_days': (z) =>
    z.strictObject({
      year: z.int().check(mini.gte(1), mini.lte(9999)),
      month: z.int().check(mini.gte(1), mini.lte(12)),
      activity: z.string().check(mini.minLength(1)),
    }),

  'election.lookup_luohou_shashi': (z) =>
    z.strictObject({
      year: z.int().check(mini.gte(1), mini.lte(9999)),
      month: z.int().check(mini.gte(1), mini.lte(12)),
      day: z.int().check(mini.gte(1), mini.lte(31)),
      days_to_show: z.optional(z.int().check(mini.gte(1), mini.lte(90))),
    }),

  'election.preview_donggong': (z) =>
    z.strictObject({
      date: z.string().check(
        mini.regex(/^[0-9]{4}-[0-9]{2}-[0-9]{2}$/u),
        mini.refine((text) => !/^1582-10-(0[5-9]|1[0-4])$/u.test(text)),
      ),
      time: z.optional(z.string().check(mini.regex(/^(?:[01]\d|2[0-3]):[0-5]\d$/u))),
      activity_type: z.optional(z.string()),
      question: z.optional(z.string()),
      locale: z.optional(z.literal(['zh', 'en'])),
      notes: z.optional(z.string()),
    }),

  'election.preview_jianchu': (z) =>
    z.strictObject({
      date: z.string().check(
        mini.regex(/^[0-9]{4}-[0-9]{2}-[0-9]{2}$/u),
        mini.refine((text) => !/^1582-10-(0[5-9]|1[0-4])$/u.test(text)),
      ),
      time: z.optional(z.string().check(mini.regex(/^(?:[01]\d|2[0-3]):[0-5]\d$/u))),
      activity_type: z.optional(z.string()),
      question: z.optional(z.string()),
      locale: z.optional(z.literal(['zh', 'en'])),
      notes: z.optional(z.string()),
    }),

  'election.preview_taisui': (z, input) =>
    z.strictObject({
      question: z.optional(z.string()),
      focus_area: z.optional(z.string()),
      locale: z.optional(z.literal(['zh', 'en'])),
      notes: z.optional(z.string()),
      target_year: z.int().check(mini.gte(1900), mini.lte(2100)),
      subject: z
        .strictObject({
          use_profile: z.optional(z.literal([true])),
          record_id: z.optional(z.number().check(mini.refine(Number.isInteger), mini.gte(1))),
        })
        .check(rulesOf(input.fields!['subject']!)),
    }),

  'election.preview_wutu': (z) =>
    z.strictObject({
      date: z.string().check(
        mini.regex(
          /^(?:[1-9][0-9]{3}|0[1-9][0-9]{2}|00[1-9][0-9]|000[1-9])-(?:0[1-9]|1[0-2])-(?:0[1-9]|[12][0-9]|3[01])$/u,
        ),
        mini.refine((text) => !/^1582-10-(0[5-9]|1[0-4])$/u.test(text)),
      ),
      activity_type: z.optional(z.string()),
      question: z.optional(z.string()),
      locale: z.optional(z.literal(['zh', 'en'])),
      notes: z.optional(z.string()),
    }),

  'election.preview_xiu': (z) =>
    z.strictObject({
      date: z.string().check(
        mini.regex(/^[0-9]{4}-[0-9]{2}-[0-9]{2}$/u),
        mini.refine((text) => !/^1582-10-(0[5-9]|1[0-4])$/u.test(text)),
      ),
      activity_type: z.optional(z.string()),
      question: z.optional(z.string()),
      locale: z.optional(z.literal(['zh', 'en'])),
      notes: z.optional(z.string()),
    }),

  'lingxi.rag_query': (z) =>
    z.strictObject({
      messages: z
        .array(
          z.strictObject({
            role: z.literal(['system', 'user', 'assistant']),
            content: z.string().check(mini.minLength(1)),
          }),
        )
        .check(mini.minLength(1)),
      model: z.optional(z.string()),
      temperature: z.optional(z.number()),
      top_p: z.optional(z.number()),
      max_tokens: z.optional(z.number().check(mini.refine(Number.isInteger), mini.gte(1))),
      scene: z.optional(z.literal(['chat', 'coding'])),
      source_persona_id: z.optional(z.string()),
      dataset_key: z.optional(z.string()),
      collection: z.optional(z.string()),
      tone_hint: z.optional(z.string()),
      tone_hint_override: z.optional(z.string()),
      guidance: z.optional(z.string()),
      guidance_override: z.optional(z.string()),
      system_prompt: z.optional(z.string()),
      top_k: z.optional(z.number().check(mini.refine(Number.isInteger), mini.gte(1))),
      metadata: z.optional(z.looseObject({})),
    }),

  'lingxi.rag_search': (z) =>
    z.strictObject({
      dataset_key: z.string().check(mini.minLength(1)),
      query: z.string().check(mini.minLength(1)),
      top_k: z.optional(z.int().check(mini.gte(1), mini.lte(20))),
      collection: z.optional(z.string()),
    }),

  'qimen.calculate_chart': (z, input) =>
    z
      .strictObject({
        name: z.optional(z.string()),
        chart_datetime: z.optional(
          z
            .string()
            .check(mini.regex(/^\d{4}-\d{2}-\d{2}[ T]\d{2}:\d{2}(:\d{2})?([+-]\d{2}:\d{2}|Z)?$/u)),
        ),
        chart_year: z.optional(z.int().check(mini.gte(1800), mini.lte(2100))),
        chart_month: z.optional(z.int().check(mini.gte(1), mini.lte(12))),
        chart_day: z.optional(z.int().check(mini.gte(1), mini.lte(31))),
        chart_hour: z.optional(z.int().check(mini.gte(0), mini.lte(23))),
        chart_minute: z.optional(z.int().check(mini.gte(0), mini.lte(59))),
        timezone_id: z.optional(z.string().check(mini.minLength(1))),
        timezone_offset_minutes: z.optional(z.int().check(mini.gte(-840), mini.lte(840))),
        place: z.optional(z.string()),
        longitude: z.number().check(mini.gte(-180), mini.lte(180)),
        latitude: z.number().check(mini.gte(-90), mini.lte(90)),
        calendar_type: z.literal(['solar', 'lunar']),
        is_leap_month: z.optional(z.boolean()),
        use_true_time: z.optional(z.boolean()),
        use_true_solar_time: z.optional(z.boolean()),
        apply_dst: z.optional(z.boolean()),
        locale: z.optional(z.string()),
        question: z.optional(z.string().check(mini.minLength(1))),
        focus_area: z.optional(z.string()),
        cast_time_source: z.literal(['current', 'event', 'birth']),
        precision_mode: z.literal(['hour', 'minute']),
      })
      .check(rulesOf(input)),

  'qizheng.calculate_chart': (z, input) =>
    z
      .strictObject({
        name: z.optional(z.string()),
        birth_datetime: z.optional(
          z
            .string()
            .check(mini.regex(/^\d{4}-\d{2}-\d{2}[ T]\d{2}:\d{2}(:\d{2})?([+-]\d{2}:\d{2}|Z)?$/u)),
        ),
        birth_year: z.optional(z.int().check(mini.gte(1800), mini.lte(2100))),
        birth_month: z.optional(z.int().check(mini.gte(1), mini.lte(12))),
        birth_day: z.optional(z.int().check(mini.gte(1), mini.lte(31))),
        birth_hour: z.optional(z.int().check(mini.gte(0), mini.lte(23))),
        birth_minute: z.optional(z.int().check(mini.gte(0), mini.lte(59))),
        timezone_id: z.optional(z.string().check(mini.minLength(1))),
        birth_timezone: z.optional(z.string().check(mini.minLength(1))),
        timezone_offset_minutes: z.optional(z.int().check(mini.gte(-840), mini.lte(840))),
        birth_place: z.optional(z.string()),
        birth_longitude: z.number().check(mini.gte(-180), mini.lte(180)),
        birth_latitude: z.number().check(mini.gte(-90), mini.lte(90)),
        calendar_type: z.literal(['solar', 'lunar']),
        is_leap_month: z.optional(z.boolean()),
        palace_system: z.literal(['guolao_sun_hour', 'floating_asc_equal']),
        locale: z.optional(z.string()),
        question: z.optional(z.string()),
        focus_area: z.optional(z.string()),
      })
      .check(rulesOf(input)),

  'vedic.calculate_chart': (z, input) =>
    z
      .strictObject({
        name: z.optional(z.string()),
        birth_datetime: z.optional(
          z
            .string()
            .check(mini.regex(/^\d{4}-\d{2}-\d{2}[ T]\d{2}:\d{2}(:\d{2})?([+-]\d{2}:\d{2}|Z)?$/u)),
        ),
        birth_year: z.optional(z.int().check(mini.gte(1800), mini.lte(2100))),
        birth_month: z.optional(z.int().check(mini.gte(1), mini.lte(12))),
        birth_day: z.optional(z.int().check(mini.gte(1), mini.lte(31))),
        birth_hour: z.optional(z.int().check(mini.gte(0), mini.lte(23))),
        birth_minute: z.optional(z.int().check(mini.gte(0), mini.lte(59))),
        timezone_id: z.optional(z.string().check(mini.minLength(1))),
        birth_timezone: z.optional(z.string().check(mini.minLength(1))),
        timezone_offset_minutes: z.optional(z.int().check(mini.gte(-840), mini.lte(840))),
        birth_place: z.optional(z.string()),
        birth_longitude: z.number().check(mini.gte(-180), mini.lte(180)),
        birth_latitude: z.number().check(mini.gte(-90), mini.lte(90)),
        calendar_type: z.literal(['solar', 'lunar']),
        is_leap_month: z.optional(z.boolean()),
        ayanamsa: z.literal(['lahiri']),
        house_system: z.literal(['whole_sign']),
        node_type: z.literal(['mean']),
        dasha_year_basis: z.literal(['solar_365_2425']),
        locale: z.optional(z.string()),
        question: z.optional(z.string()),
        focus_area: z.optional(z.string()),
      })
      .check(rulesOf(input)),

  'ziwei.calculate_chart': (z, input) =>
    z
      .strictObject({
        real_name: z.optional(z.string()),
        year: z.int().check(mini.gte(1900), mini.lte(2100)),
        month: z.int().check(mini.gte(1), mini.lte(12)),
        day: z.int().check(mini.gte(1), mini.lte(31)),
        hour: z.int().check(mini.gte(0), mini.lte(23)),
        minute: z.int().check(mini.gte(0), mini.lte(59)),
        calendar_type: z.literal(['solar', 'lunar']),
        is_leap_month: z.optional(z.boolean()),
        is_male: z.boolean(),
        use_true_time: z.optional(z.boolean()),
        longitude: z.optional(z.number().check(mini.gte(-180), mini.lte(180))),
        latitude: z.optional(z.number().check(mini.gte(-90), mini.lte(90))),
        city_name: z.optional(z.string()),
        birth_place_type: z.optional(z.string()),
        birth_country: z.optional(z.string()),
        timezone_id: z.optional(z.string()),
        birth_timezone: z.optional(z.string()),
        timezone_offset_minutes: z.optional(z.int().check(mini.gte(-840), mini.lte(840))),
        apply_dst: z.optional(z.boolean()),
        anxing_code: z.string().check(mini.minLength(1)),
        locale: z.optional(z.string()),
        target_year: z.int().check(mini.gte(1800), mini.lte(2200)),
        target_month: z.int().check(mini.gte(1), mini.lte(12)),
        target_day: z.int().check(mini.gte(1), mini.lte(31)),
        target_hour: z.int().check(mini.gte(0), mini.lte(23)),
        target_minute: z.int().check(mini.gte(0), mini.lte(59)),
        target_time_source: z.literal(['current_snapshot', 'selected']),
      })
      .check(rulesOf(input)),
}

// Generated from openapi/ by `pnpm generate`. Do not edit.

import { rulesOf, type Field } from '@ae/contract'
import * as z from 'zod'
import type { ToolName } from './tool-types.ts'

/** Functions, so that importing the SDK builds no schema. Each takes its tool's input spec. */
export const schemas: Record<ToolName, (input: Field) => z.ZodType> = {
  'almanac.convert_lunar_date': () =>
    z.strictObject({
      year: z.int().gte(1).lte(9999),
      month: z.int().gte(1).lte(12),
      day: z.int().gte(1).lte(30),
      is_leap_month: z.boolean().optional(),
    }),

  'almanac.get_day': () =>
    z.strictObject({
      date: z
        .string()
        .regex(/^[0-9]{4}-[0-9]{2}-[0-9]{2}$/u)
        .refine((text) => !/^1582-10-(0[5-9]|1[0-4])$/u.test(text)),
    }),

  'almanac.get_solar_terms': () =>
    z.strictObject({
      year: z.int().gte(1).lte(9999),
    }),

  'astrology.calculate_chart': (input) =>
    z
      .strictObject({
        name: z.string().optional(),
        birth_datetime: z
          .string()
          .regex(/^\d{4}-\d{2}-\d{2}[ T]\d{2}:\d{2}(:\d{2})?([+-]\d{2}:\d{2}|Z)?$/u)
          .optional(),
        birth_year: z.int().gte(1800).lte(2100).optional(),
        birth_month: z.int().gte(1).lte(12).optional(),
        birth_day: z.int().gte(1).lte(31).optional(),
        birth_hour: z.int().gte(0).lte(23).optional(),
        birth_minute: z.int().gte(0).lte(59).optional(),
        timezone_id: z.string().min(1).optional(),
        birth_timezone: z.string().min(1).optional(),
        timezone_offset_minutes: z.int().gte(-840).lte(840).optional(),
        birth_place: z.string().optional(),
        birth_longitude: z.number().gte(-180).lte(180),
        birth_latitude: z.number().gte(-90).lte(90),
        calendar_type: z.literal(['solar', 'lunar']),
        is_leap_month: z.boolean().optional(),
        house_system: z.literal(['equal', 'whole_sign']),
        locale: z.string().optional(),
        question: z.string().optional(),
        focus_area: z.string().optional(),
        transit_datetime: z
          .string()
          .regex(/^\d{4}-\d{2}-\d{2}[ T]\d{2}:\d{2}(:\d{2})?([+-]\d{2}:\d{2}|Z)?$/u),
        horary_datetime: z
          .string()
          .regex(/^\d{4}-\d{2}-\d{2}[ T]\d{2}:\d{2}(:\d{2})?([+-]\d{2}:\d{2}|Z)?$/u)
          .optional(),
        horary_timezone_id: z.string().min(1).optional(),
        horary_timezone_offset_minutes: z.int().gte(-840).lte(840).optional(),
        horary_place: z.string().optional(),
        horary_longitude: z.number().gte(-180).lte(180).optional(),
        horary_latitude: z.number().gte(-90).lte(90).optional(),
        solar_return_year: z.int().gte(1800).lte(2100).optional(),
        solar_return_place: z.string().optional(),
        solar_return_longitude: z.number().gte(-180).lte(180).optional(),
        solar_return_latitude: z.number().gte(-90).lte(90).optional(),
        partner: z
          .strictObject({
            name: z.string().optional(),
            birth_datetime: z
              .string()
              .regex(/^\d{4}-\d{2}-\d{2}[ T]\d{2}:\d{2}(:\d{2})?([+-]\d{2}:\d{2}|Z)?$/u)
              .optional(),
            birth_year: z.int().gte(1800).lte(2100).optional(),
            birth_month: z.int().gte(1).lte(12).optional(),
            birth_day: z.int().gte(1).lte(31).optional(),
            birth_hour: z.int().gte(0).lte(23).optional(),
            birth_minute: z.int().gte(0).lte(59).optional(),
            timezone_id: z.string().min(1).optional(),
            birth_timezone: z.string().min(1).optional(),
            timezone_offset_minutes: z.int().gte(-840).lte(840).optional(),
            birth_place: z.string().optional(),
            birth_longitude: z.number().gte(-180).lte(180),
            birth_latitude: z.number().gte(-90).lte(90),
            calendar_type: z.literal(['solar', 'lunar']),
            is_leap_month: z.boolean().optional(),
          })
          .check(rulesOf(input.fields!['partner']!))
          .optional(),
        electional_candidates: z
          .array(
            z
              .strictObject({
                label: z.string().optional(),
                datetime: z
                  .string()
                  .regex(/^\d{4}-\d{2}-\d{2}[ T]\d{2}:\d{2}(:\d{2})?([+-]\d{2}:\d{2}|Z)?$/u),
                timezone_id: z.string().min(1).optional(),
                timezone_offset_minutes: z.int().gte(-840).lte(840).optional(),
                longitude: z.number().gte(-180).lte(180),
                latitude: z.number().gte(-90).lte(90),
              })
              .check(rulesOf(input.fields!['electional_candidates']!.items!)),
          )
          .max(32)
          .optional(),
      })
      .check(rulesOf(input)),

  'bazi.analyze_entrepreneurship': (input) =>
    z
      .strictObject({
        record_id: z.number().refine(Number.isInteger).gte(1).optional(),
        use_profile: z.boolean().optional(),
        target_year: z.int().gte(1).lte(9999),
        context: z
          .strictObject({
            current_profession: z.string().optional(),
            work_details: z.string().optional(),
            past_experience: z.string().optional(),
            strengths: z.string().optional(),
            city: z.string().optional(),
            daily_patterns: z.string().optional(),
            available_resources: z.string().optional(),
            risk_preference: z
              .literal(['稳健', '平衡', '进取', 'conservative', 'aggressive'])
              .optional(),
            preferred_setup: z.string().optional(),
            target_timeline: z.string().optional(),
            additional_context: z.string().optional(),
          })
          .check(rulesOf(input.fields!['context']!)),
      })
      .check(rulesOf(input)),

  'bazi.analyze_wealth': (input) =>
    z
      .strictObject({
        record_id: z.number().refine(Number.isInteger).gte(1).optional(),
        use_profile: z.boolean().optional(),
        start_year: z.int().gte(1).lte(9999),
        end_year: z.int().gte(1).lte(9999),
      })
      .check(rulesOf(input)),

  'bazi.calculate_chart': (input) =>
    z
      .strictObject({
        input_mode: z.literal(['birth', 'bazi']),
        bazi: z.string().min(1).optional(),
        year: z.int().gte(1).lte(9999).optional(),
        month: z.int().gte(1).lte(12).optional(),
        day: z.int().gte(1).lte(31).optional(),
        hour: z.int().gte(0).lte(23).optional(),
        minute: z.int().gte(0).lte(59).optional(),
        is_male: z.boolean(),
        is_leap_month: z.boolean().optional(),
        calendar_type: z.literal(['solar', 'lunar']).optional(),
        cast_time_source: z.literal(['birth', 'event', 'current_snapshot', 'direct_pillars']),
        timezone_id: z.string().min(1).optional(),
        timezone_offset_minutes: z.int().gte(-840).lte(840).optional(),
        birth_place_type: z.literal(['china', 'overseas']).optional(),
        birth_country: z.string().optional(),
        city_name: z.string().optional(),
        longitude: z.number().gte(-180).lte(180).optional(),
        latitude: z.number().gte(-90).lte(90).optional(),
        split_zi_hour: z.boolean().optional(),
        use_true_time: z.boolean().optional(),
        apply_dst: z.boolean().optional(),
      })
      .check(rulesOf(input)),

  'bazi.calculate_chuangong': (input) =>
    z
      .strictObject({
        year: z.int().gte(1).lte(9999),
        month: z.int().gte(1).lte(12),
        day: z.int().gte(1).lte(31),
        hour: z.int().gte(0).lte(23),
        minute: z.int().gte(0).lte(59),
        is_male: z.boolean(),
        calendar_type: z.literal(['solar', 'lunar']),
        is_leap_month: z.boolean(),
        split_zi_hour: z.boolean(),
        use_true_time: z.boolean(),
        longitude: z.number().gte(-180).lte(180).optional(),
        latitude: z.number().gte(-90).lte(90).optional(),
        city_name: z.string().optional(),
        birth_place_type: z.literal(['china', 'overseas']).optional(),
        birth_country: z.string().optional(),
        timezone_id: z.string().min(1).optional(),
        timezone_offset_minutes: z.int().gte(-840).lte(840).optional(),
        apply_dst: z.boolean(),
        current_year: z.int().gte(1).lte(9999),
        years_to_calculate: z.int().gte(1).lte(30).optional(),
      })
      .check(rulesOf(input)),

  'bazi.calculate_luming': (input) =>
    z
      .strictObject({
        year: z.int().gte(1).lte(9999),
        month: z.int().gte(1).lte(12),
        day: z.int().gte(1).lte(31),
        hour: z.int().gte(0).lte(23),
        minute: z.int().gte(0).lte(59),
        is_male: z.boolean(),
        calendar_type: z.literal(['solar', 'lunar']),
        is_leap_month: z.boolean(),
        split_zi_hour: z.boolean(),
        use_true_time: z.boolean(),
        longitude: z.number().gte(-180).lte(180).optional(),
        latitude: z.number().gte(-90).lte(90).optional(),
        city_name: z.string().optional(),
        birth_place_type: z.literal(['china', 'overseas']).optional(),
        birth_country: z.string().optional(),
        timezone_id: z.string().min(1).optional(),
        timezone_offset_minutes: z.int().gte(-840).lte(840).optional(),
        apply_dst: z.boolean(),
      })
      .check(rulesOf(input)),

  'bazi.compare_charts': (input) =>
    z
      .strictObject({
        left_record_id: z.number().refine(Number.isInteger).gte(1).optional(),
        right_record_id: z.number().refine(Number.isInteger).gte(1).optional(),
        left_use_profile: z.boolean().optional(),
        right_use_profile: z.boolean().optional(),
      })
      .check(rulesOf(input)),

  'bazi.compare_group_charts': (input) =>
    z.strictObject({
      scene_type: z.literal(['family', 'team', 'custom']).optional(),
      scenario_label: z.string().optional(),
      members: z
        .array(
          z
            .strictObject({
              record_id: z.number().refine(Number.isInteger).gte(1).optional(),
              use_profile: z.boolean().optional(),
              role_label: z.string().optional(),
              alias: z.string().optional(),
            })
            .check(rulesOf(input.fields!['members']!.items!)),
        )
        .min(2)
        .max(8),
    }),

  'bazi.lookup_zodiac_branch_relations': () =>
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

  'bazi.prepare_family_relations_context': (input) =>
    z
      .strictObject({
        record_id: z.number().refine(Number.isInteger).gte(1).optional(),
        use_profile: z.boolean().optional(),
      })
      .check(rulesOf(input)),

  'bazi.prepare_naming_context': (input) =>
    z
      .strictObject({
        record_id: z.number().refine(Number.isInteger).gte(1).optional(),
        use_profile: z.boolean().optional(),
        preferences: z.strictObject({
          surname: z.string().max(25).optional(),
          gender: z.literal(['boy', 'girl', 'neutral', 'unspecified']).optional(),
          preferred_chars: z.array(z.string().min(1).max(1)).max(32).optional(),
          avoided_chars: z.array(z.string().min(1).max(1)).max(32).optional(),
          style_keywords: z.array(z.string().max(32)).max(12).optional(),
          note: z.string().max(1000).optional(),
        }),
      })
      .check(rulesOf(input)),

  'divination.preview_chenggu': (input) =>
    z.strictObject({
      question: z.string().optional(),
      focus_area: z.string().optional(),
      locale: z.literal(['zh', 'en']).optional(),
      notes: z.string().optional(),
      subject: z
        .strictObject({
          use_profile: z.literal([true]).optional(),
          record_id: z.number().refine(Number.isInteger).gte(1).optional(),
        })
        .check(rulesOf(input.fields!['subject']!)),
    }),

  'divination.preview_daliuren': (input) =>
    z
      .strictObject({
        question: z.string().min(1),
        focus_area: z.string().optional(),
        locale: z.literal(['zh', 'zh-TW', 'en', 'ja', 'ko']).optional(),
        casting_mode: z.literal(['datetime', 'manual']),
        date_time: z
          .string()
          .regex(
            /^(?:(?:18|19|20)[0-9]{2}|2100)-(?:0[1-9]|1[0-2])-(?:0[1-9]|[12][0-9]|3[01])[ T](?:[01][0-9]|2[0-3]):[0-5][0-9](?::[0-5][0-9])?$/u,
          )
          .optional(),
        month_general: z
          .literal(['子', '丑', '寅', '卯', '辰', '巳', '午', '未', '申', '酉', '戌', '亥'])
          .optional(),
        month_branch: z
          .literal(['子', '丑', '寅', '卯', '辰', '巳', '午', '未', '申', '酉', '戌', '亥'])
          .optional(),
        day_gan: z.literal(['甲', '乙', '丙', '丁', '戊', '己', '庚', '辛', '壬', '癸']).optional(),
        day_zhi: z
          .literal(['子', '丑', '寅', '卯', '辰', '巳', '午', '未', '申', '酉', '戌', '亥'])
          .optional(),
        hour_branch: z
          .literal(['子', '丑', '寅', '卯', '辰', '巳', '午', '未', '申', '酉', '戌', '亥'])
          .optional(),
        time_hint: z.string().optional(),
        notes: z.string().optional(),
        subject: z
          .strictObject({
            use_profile: z.literal([true]).optional(),
            record_id: z.number().refine(Number.isInteger).gte(1).optional(),
          })
          .check(rulesOf(input.fields!['subject']!))
          .optional(),
      })
      .check(rulesOf(input)),

  'divination.preview_heluo': (input) =>
    z.strictObject({
      question: z.string().optional(),
      focus_area: z.string().optional(),
      locale: z.literal(['zh', 'en']).optional(),
      notes: z.string().optional(),
      subject: z
        .strictObject({
          use_profile: z.literal([true]).optional(),
          record_id: z.number().refine(Number.isInteger).gte(1).optional(),
        })
        .check(rulesOf(input.fields!['subject']!)),
    }),

  'divination.preview_liuyao': (input) =>
    z
      .strictObject({
        question: z.string(),
        focus_area: z.string().optional(),
        locale: z.literal(['zh', 'zh-TW', 'en', 'ja', 'ko']).optional(),
        casting_mode: z.literal([
          'quick_record',
          'digital_altar',
          'three_coin',
          'manual_line_values',
        ]),
        casting_time: z.string().regex(/^\d{4}-\d{2}-\d{2}[ T]\d{2}:\d{2}(:\d{2})?$/u),
        include_subject: z.boolean().optional(),
        bazi_mode: z.literal(['liuyao_only', 'bazi_joint']).optional(),
        subject: z
          .strictObject({
            use_profile: z.literal([true]).optional(),
            record_id: z.number().refine(Number.isInteger).gte(1).optional(),
          })
          .check(rulesOf(input.fields!['subject']!))
          .optional(),
        notes: z.string().optional(),
        lines: z
          .array(
            z.strictObject({
              position: z.int().gte(1).lte(6),
              changes: z.array(z.number().refine(Number.isInteger)).min(3).max(3).optional(),
              value: z.int().gte(6).lte(9).optional(),
            }),
          )
          .min(6)
          .max(6),
      })
      .check(rulesOf(input)),

  'divination.preview_meihua': (input) =>
    z
      .strictObject({
        question: z.string(),
        focus_area: z.string().optional(),
        locale: z.literal(['zh', 'zh-TW', 'en', 'ja', 'ko']).optional(),
        casting_method: z.literal(['numbers', 'datetime']),
        casting_time: z
          .string()
          .regex(/^\d{4}-\d{2}-\d{2}[ T]\d{2}:\d{2}(:\d{2})?$/u)
          .optional(),
        upper_number: z.number().refine(Number.isInteger).gte(1).optional(),
        lower_number: z.number().refine(Number.isInteger).gte(1).optional(),
        moving_line: z.number().refine(Number.isInteger).gte(1).optional(),
        time_hint: z.string().optional(),
        notes: z.string().optional(),
        subject: z
          .strictObject({
            use_profile: z.literal([true]).optional(),
            record_id: z.number().refine(Number.isInteger).gte(1).optional(),
          })
          .check(rulesOf(input.fields!['subject']!))
          .optional(),
      })
      .check(rulesOf(input)),

  'divination.preview_sanshishu': (input) =>
    z.strictObject({
      question: z.string().optional(),
      focus_area: z.string().optional(),
      locale: z.literal(['zh', 'en']).optional(),
      notes: z.string().optional(),
      subject: z
        .strictObject({
          use_profile: z.literal([true]).optional(),
          record_id: z.number().refine(Number.isInteger).gte(1).optional(),
        })
        .check(rulesOf(input.fields!['subject']!)),
    }),

  'divination.preview_shaozi': (input) =>
    z.strictObject({
      question: z.string().optional(),
      focus_area: z.string().optional(),
      locale: z.literal(['zh', 'zh-TW', 'en', 'ja', 'ko']).optional(),
      notes: z.string().optional(),
      subject: z
        .strictObject({
          use_profile: z.literal([true]).optional(),
          record_id: z.number().refine(Number.isInteger).gte(1).optional(),
        })
        .check(rulesOf(input.fields!['subject']!)),
    }),

  'divination.preview_taiyi': () =>
    z.strictObject({
      date_time: z
        .string()
        .regex(
          /^(?:(?:18|19|20)[0-9]{2}|2100)-(?:0[1-9]|1[0-2])-(?:0[1-9]|[12][0-9]|3[01]) (?:[01][0-9]|2[0-3]):[0-5][0-9]$/u,
        ),
      calculation_mode: z.literal(['year', 'month', 'day', 'hour']),
      question_type: z.literal(['general', 'guoyun', 'tianzai', 'economy', 'war']).optional(),
      question: z.string().optional(),
      focus_area: z.string().optional(),
      locale: z.literal(['zh', 'zh-TW', 'en', 'ja', 'ko']).optional(),
      notes: z.string().optional(),
    }),

  'divination.preview_tarot': () =>
    z.strictObject({
      question: z.string(),
      focus_area: z.string().optional(),
      locale: z.literal(['zh', 'en']).optional(),
      deck: z.literal(['rider_waite', 'marseille', 'thoth']).optional(),
      spread: z.literal(['three_cards', 'horseshoe', 'celtic_cross']).optional(),
      allow_reversed: z.boolean().optional(),
      seed: z.string().min(1).optional(),
      notes: z.string().optional(),
    }),

  'divination.preview_tieban': (input) =>
    z.strictObject({
      question: z.string().optional(),
      focus_area: z.string().optional(),
      locale: z.literal(['zh', 'en']).optional(),
      notes: z.string().optional(),
      subject: z
        .strictObject({
          use_profile: z.literal([true]).optional(),
          record_id: z.number().refine(Number.isInteger).gte(1).optional(),
        })
        .check(rulesOf(input.fields!['subject']!)),
    }),

  'divination.preview_xiaoliuren': (input) =>
    z
      .strictObject({
        question: z.string(),
        focus_area: z.string().optional(),
        locale: z.literal(['zh', 'zh-TW', 'en', 'ja', 'ko']).optional(),
        casting_method: z.literal(['manual', 'datetime']),
        casting_time: z
          .string()
          .regex(/^\d{4}-\d{2}-\d{2}[ T]\d{2}:\d{2}(:\d{2})?$/u)
          .optional(),
        month_number: z.int().gte(1).lte(12).optional(),
        day_number: z.int().gte(1).lte(30).optional(),
        hour_number: z.int().gte(1).lte(12).optional(),
        time_hint: z.string().optional(),
        notes: z.string().optional(),
        subject: z
          .strictObject({
            use_profile: z.literal([true]).optional(),
            record_id: z.number().refine(Number.isInteger).gte(1).optional(),
          })
          .check(rulesOf(input.fields!['subject']!))
          .optional(),
      })
      .check(rulesOf(input)),

  'election.find_good_days': () =>
    z.strictObject({
      year: z.int().gte(1).lte(9999),
      month: z.int().gte(1).lte(12),
      activity: z.string().min(1),
    }),

  'election.lookup_luohou_shashi': () =>
    z.strictObject({
      year: z.int().gte(1).lte(9999),
      month: z.int().gte(1).lte(12),
      day: z.int().gte(1).lte(31),
      days_to_show: z.int().gte(1).lte(90).optional(),
    }),

  'election.preview_donggong': () =>
    z.strictObject({
      date: z
        .string()
        .regex(/^[0-9]{4}-[0-9]{2}-[0-9]{2}$/u)
        .refine((text) => !/^1582-10-(0[5-9]|1[0-4])$/u.test(text)),
      time: z
        .string()
        .regex(/^(?:[01]\d|2[0-3]):[0-5]\d$/u)
        .optional(),
      activity_type: z.string().optional(),
      question: z.string().optional(),
      locale: z.literal(['zh', 'en']).optional(),
      notes: z.string().optional(),
    }),

  'election.preview_jianchu': () =>
    z.strictObject({
      date: z
        .string()
        .regex(/^[0-9]{4}-[0-9]{2}-[0-9]{2}$/u)
        .refine((text) => !/^1582-10-(0[5-9]|1[0-4])$/u.test(text)),
      time: z
        .string()
        .regex(/^(?:[01]\d|2[0-3]):[0-5]\d$/u)
        .optional(),
      activity_type: z.string().optional(),
      question: z.string().optional(),
      locale: z.literal(['zh', 'en']).optional(),
      notes: z.string().optional(),
    }),

  'election.preview_taisui': (input) =>
    z.strictObject({
      question: z.string().optional(),
      focus_area: z.string().optional(),
      locale: z.literal(['zh', 'en']).optional(),
      notes: z.string().optional(),
      target_year: z.int().gte(1900).lte(2100),
      subject: z
        .strictObject({
          use_profile: z.literal([true]).optional(),
          record_id: z.number().refine(Number.isInteger).gte(1).optional(),
        })
        .check(rulesOf(input.fields!['subject']!)),
    }),

  'election.preview_wutu': () =>
    z.strictObject({
      date: z
        .string()
        .regex(
          /^(?:[1-9][0-9]{3}|0[1-9][0-9]{2}|00[1-9][0-9]|000[1-9])-(?:0[1-9]|1[0-2])-(?:0[1-9]|[12][0-9]|3[01])$/u,
        )
        .refine((text) => !/^1582-10-(0[5-9]|1[0-4])$/u.test(text)),
      activity_type: z.string().optional(),
      question: z.string().optional(),
      locale: z.literal(['zh', 'en']).optional(),
      notes: z.string().optional(),
    }),

  'election.preview_xiu': () =>
    z.strictObject({
      date: z
        .string()
        .regex(/^[0-9]{4}-[0-9]{2}-[0-9]{2}$/u)
        .refine((text) => !/^1582-10-(0[5-9]|1[0-4])$/u.test(text)),
      activity_type: z.string().optional(),
      question: z.string().optional(),
      locale: z.literal(['zh', 'en']).optional(),
      notes: z.string().optional(),
    }),

  'lingxi.rag_query': () =>
    z.strictObject({
      messages: z
        .array(
          z.strictObject({
            role: z.literal(['system', 'user', 'assistant']),
            content: z.string().min(1),
          }),
        )
        .min(1),
      model: z.string().optional(),
      temperature: z.number().optional(),
      top_p: z.number().optional(),
      max_tokens: z.number().refine(Number.isInteger).gte(1).optional(),
      scene: z.literal(['chat', 'coding']).optional(),
      source_persona_id: z.string().optional(),
      dataset_key: z.string().optional(),
      collection: z.string().optional(),
      tone_hint: z.string().optional(),
      tone_hint_override: z.string().optional(),
      guidance: z.string().optional(),
      guidance_override: z.string().optional(),
      system_prompt: z.string().optional(),
      top_k: z.number().refine(Number.isInteger).gte(1).optional(),
      metadata: z.looseObject({}).optional(),
    }),

  'lingxi.rag_search': () =>
    z.strictObject({
      dataset_key: z.string().min(1),
      query: z.string().min(1),
      top_k: z.int().gte(1).lte(20).optional(),
      collection: z.string().optional(),
    }),

  'qimen.calculate_chart': (input) =>
    z
      .strictObject({
        name: z.string().optional(),
        chart_datetime: z
          .string()
          .regex(/^\d{4}-\d{2}-\d{2}[ T]\d{2}:\d{2}(:\d{2})?([+-]\d{2}:\d{2}|Z)?$/u)
          .optional(),
        chart_year: z.int().gte(1800).lte(2100).optional(),
        chart_month: z.int().gte(1).lte(12).optional(),
        chart_day: z.int().gte(1).lte(31).optional(),
        chart_hour: z.int().gte(0).lte(23).optional(),
        chart_minute: z.int().gte(0).lte(59).optional(),
        timezone_id: z.string().min(1).optional(),
        timezone_offset_minutes: z.int().gte(-840).lte(840).optional(),
        place: z.string().optional(),
        longitude: z.number().gte(-180).lte(180),
        latitude: z.number().gte(-90).lte(90),
        calendar_type: z.literal(['solar', 'lunar']),
        is_leap_month: z.boolean().optional(),
        use_true_time: z.boolean().optional(),
        use_true_solar_time: z.boolean().optional(),
        apply_dst: z.boolean().optional(),
        locale: z.string().optional(),
        question: z.string().min(1).optional(),
        focus_area: z.string().optional(),
        cast_time_source: z.literal(['current', 'event', 'birth']),
        precision_mode: z.literal(['hour', 'minute']),
      })
      .check(rulesOf(input)),

  'qizheng.calculate_chart': (input) =>
    z
      .strictObject({
        name: z.string().optional(),
        birth_datetime: z
          .string()
          .regex(/^\d{4}-\d{2}-\d{2}[ T]\d{2}:\d{2}(:\d{2})?([+-]\d{2}:\d{2}|Z)?$/u)
          .optional(),
        birth_year: z.int().gte(1800).lte(2100).optional(),
        birth_month: z.int().gte(1).lte(12).optional(),
        birth_day: z.int().gte(1).lte(31).optional(),
        birth_hour: z.int().gte(0).lte(23).optional(),
        birth_minute: z.int().gte(0).lte(59).optional(),
        timezone_id: z.string().min(1).optional(),
        birth_timezone: z.string().min(1).optional(),
        timezone_offset_minutes: z.int().gte(-840).lte(840).optional(),
        birth_place: z.string().optional(),
        birth_longitude: z.number().gte(-180).lte(180),
        birth_latitude: z.number().gte(-90).lte(90),
        calendar_type: z.literal(['solar', 'lunar']),
        is_leap_month: z.boolean().optional(),
        palace_system: z.literal(['guolao_sun_hour', 'floating_asc_equal']),
        locale: z.string().optional(),
        question: z.string().optional(),
        focus_area: z.string().optional(),
      })
      .check(rulesOf(input)),

  'vedic.calculate_chart': (input) =>
    z
      .strictObject({
        name: z.string().optional(),
        birth_datetime: z
          .string()
          .regex(/^\d{4}-\d{2}-\d{2}[ T]\d{2}:\d{2}(:\d{2})?([+-]\d{2}:\d{2}|Z)?$/u)
          .optional(),
        birth_year: z.int().gte(1800).lte(2100).optional(),
        birth_month: z.int().gte(1).lte(12).optional(),
        birth_day: z.int().gte(1).lte(31).optional(),
        birth_hour: z.int().gte(0).lte(23).optional(),
        birth_minute: z.int().gte(0).lte(59).optional(),
        timezone_id: z.string().min(1).optional(),
        birth_timezone: z.string().min(1).optional(),
        timezone_offset_minutes: z.int().gte(-840).lte(840).optional(),
        birth_place: z.string().optional(),
        birth_longitude: z.number().gte(-180).lte(180),
        birth_latitude: z.number().gte(-90).lte(90),
        calendar_type: z.literal(['solar', 'lunar']),
        is_leap_month: z.boolean().optional(),
        ayanamsa: z.literal(['lahiri']),
        house_system: z.literal(['whole_sign']),
        node_type: z.literal(['mean']),
        dasha_year_basis: z.literal(['solar_365_2425']),
        locale: z.string().optional(),
        question: z.string().optional(),
        focus_area: z.string().optional(),
      })
      .check(rulesOf(input)),

  'ziwei.calculate_chart': (input) =>
    z
      .strictObject({
        real_name: z.string().optional(),
        year: z.int().gte(1900).lte(2100),
        month: z.int().gte(1).lte(12),
        day: z.int().gte(1).lte(31),
        hour: z.int().gte(0).lte(23),
        minute: z.int().gte(0).lte(59),
        calendar_type: z.literal(['solar', 'lunar']),
        is_leap_month: z.boolean().optional(),
        is_male: z.boolean(),
        use_true_time: z.boolean().optional(),
        longitude: z.number().gte(-180).lte(180).optional(),
        latitude: z.number().gte(-90).lte(90).optional(),
        city_name: z.string().optional(),
        birth_place_type: z.string().optional(),
        birth_country: z.string().optional(),
        timezone_id: z.string().optional(),
        birth_timezone: z.string().optional(),
        timezone_offset_minutes: z.int().gte(-840).lte(840).optional(),
        apply_dst: z.boolean().optional(),
        anxing_code: z.string().min(1),
        locale: z.string().optional(),
        target_year: z.int().gte(1800).lte(2200),
        target_month: z.int().gte(1).lte(12),
        target_day: z.int().gte(1).lte(31),
        target_hour: z.int().gte(0).lte(23),
        target_minute: z.int().gte(0).lte(59),
        target_time_source: z.literal(['current_snapshot', 'selected']),
      })
      .check(rulesOf(input)),
}

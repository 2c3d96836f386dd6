# What we add to AE's contract, in our own words. docs/architecture.md explains each key.
#
# `brief` goes to a model on every request, so it says only what the name does not.
# `detail` is added for hover docs, the reference and the guide. A plain string is a brief.

# Wording for every field of this name, unless a tool words it differently.
fields:
  # Birth moment
  year: { detail: The year. }
  month: { detail: The month. }
  day: { detail: The day of the month. }
  hour: &hour 24-hour clock. If unknown, ask; never assume.
  minute: { detail: The minute. }
  birth_year: { detail: The year of birth. }
  birth_month: { detail: The month of birth. }
  birth_day: { detail: The day of the month of birth. }
  birth_hour: *hour
  birth_minute: { detail: The minute of birth. }
  birth_datetime: { brief: Gregorian., detail: A lunar birth date goes in the separate fields. }
  calendar_type: solar is Gregorian (公历), lunar Chinese (农历).
  is_leap_month:
    brief: Lunar leap month (闰月).
    detail: The month number stays positive. False for a Gregorian date.
  is_male: { detail: 'The sex of the person, which sets the direction of the luck cycles.' }
  split_zi_hour:
    brief: "true: 23:00-23:59 keeps that day's day pillar (晚子时); false: takes the next day's."
    detail: This is the usual meaning; AE does not document the field. Schools differ, so ask for such a birth.
  use_true_time:
    { brief: True solar time (真太阳时)., detail: Corrects the clock time for the place. }
  use_true_solar_time:
    brief: Appears to duplicate use_true_time.
    detail: AE does not document how the two differ.
  apply_dst:
    brief: 'true: set a summer-time clock reading back to standard time (China: 1986-1991).'
    detail: Uses the history of the named time zone.

  # Place and zone
  timezone_id: { brief: 'IANA, e.g. Asia/Shanghai.' }
  birth_timezone: { brief: IANA zone., detail: An alternative to timezone_id. }
  timezone_offset_minutes: { brief: UTC+8 is 480. }
  longitude: { brief: East positive., detail: In decimal degrees. }
  latitude: { detail: 'In decimal degrees, north positive.' }
  birth_longitude: { brief: East positive., detail: In decimal degrees. }
  birth_latitude: { detail: 'In decimal degrees, north positive.' }
  birth_place: { detail: The name of the place of birth. }
  birth_place_type: { detail: Whether the birth was in China or overseas. }
  birth_country: { detail: The country of birth. }
  city_name: { detail: The city of birth. }

  # Saved charts
  record_id: &record
    brief: Saved chart id, from the user; never guess.
    detail: No tool lists records, and a guessed id may be another client's chart.
  left_record_id: *record
  right_record_id: *record
  use_profile: &profile
    brief: The user's own saved chart.
  left_use_profile: *profile
  right_use_profile: *profile
  subject: { detail: The person whom the reading is about (命主). }

  # Readings
  date: { brief: Beijing date., detail: 'Gregorian. 5 to 14 October 1582 do not exist.' }
  time:
    brief: Beijing time; AE uses 12:00 if omitted.
    detail: It matters only on a day when a solar term starts a new month.
  date_time: 'Beijing time, 1800-2100.'
  casting_time:
    brief: Local clock time of the cast.
    detail: AE converts it to no other zone and to no solar time.
  activity_type: { brief: Topic only; not matched., detail: The result gives no verdict on it. }
  question: { detail: "The user's question." }
  focus_area: { detail: 'The area of life in question, such as career.' }
  notes: { detail: Anything else that the user said. }
  time_hint: { detail: A remark on the time in question. }
  locale: { detail: The language of the result. }
  name: { detail: A name to label the chart with. }

  # Libraries
  dataset_key:
    brief: Library key, from the user; never guess.
    detail: '`listDatasets()` lists them. The one in the example is a placeholder.'
  collection: { detail: Replaces the library's default collection. }
  top_k: { brief: Passages to retrieve. }

# Checks for every object, in any tool, that has all the fields named. Dates and times in strings
# need no entry: the generator recognises them by their pattern or format.
checks:
  - { kind: zone, field: timezone_id }
  - { kind: zone, field: birth_timezone }
  - { kind: offset, field: timezone_offset_minutes, zone: timezone_id }
  - { kind: leap-month, month: month, leap: is_leap_month, calendar: calendar_type }
  - { kind: leap-month, month: birth_month, leap: is_leap_month, calendar: calendar_type }
  - { kind: ordered, start: start_year, end: end_year }
  - &birth
    kind: moment
    year: year
    month: month
    day: day
    hour: hour
    minute: minute
    calendar: calendar_type
    zone: timezone_id
    offset: timezone_offset_minutes
  - kind: moment
    text: birth_datetime
    year: birth_year
    month: birth_month
    day: birth_day
    hour: birth_hour
    minute: birth_minute
    calendar: calendar_type
    zone: timezone_id
    zoneAlias: birth_timezone
    offset: timezone_offset_minutes

tools:
  almanac.convert_lunar_date:
    brief: Convert a lunar (农历) date to Gregorian.
    detail: AE checks that the leap month and the day exist in that year.
    checks: [{ kind: leap-month, month: month, leap: is_leap_month }]
    example: { year: 1990, month: 5, day: 10, is_leap_month: true }

  almanac.get_day:
    core: true
    brief: 'Almanac (黄历) for one day: solar term, suitable and unsuitable activities (宜忌).'
    detail: It lists the entries and gives no overall verdict on the day.
    example: { date: '2027-05-09' }

  almanac.get_solar_terms:
    brief: The 24 solar terms (节气) of a Gregorian year, in Beijing time.
    example: { year: 2027 }

  astrology.calculate_chart:
    brief: Western natal chart (1800-2100) with transits; optionally synastry, solar return, horary and ranked candidate times.
    detail: Positions are of low precision. The ranking of candidates is AE's own, not a traditional method.
    fields:
      house_system: { detail: How the houses are divided. }
      question:
        {
          brief: Only for a horary chart.,
          detail: The horary chart comes without a full judgement.,
        }
      transit_datetime: { detail: The moment whose planets are laid over the natal houses. }
      horary_datetime: { detail: When the horary question was asked. }
      horary_timezone_id: IANA zone.
      horary_timezone_offset_minutes: UTC+8 is 480.
      horary_place: { detail: Where the horary question was asked. }
      horary_longitude: { detail: 'In decimal degrees, east positive.' }
      horary_latitude: { detail: 'In decimal degrees, north positive.' }
      solar_return_year: { detail: The Gregorian year of the birthday in question. }
      solar_return_place: { detail: Where the person is at the solar return. }
      solar_return_longitude: { detail: 'In decimal degrees, east positive.' }
      solar_return_latitude: { detail: 'In decimal degrees, north positive.' }
      partner: { brief: For synastry., detail: The second person's birth. }
      electional_candidates: { detail: Times and places to rank against each other. }
      electional_candidates[].label: { detail: A name for the candidate. }
      electional_candidates[].datetime: { detail: The candidate moment. }
    checks:
      - { kind: year-range, field: birth_datetime, from: 1800, to: 2100 }
      - { kind: year-range, field: partner.birth_datetime, from: 1800, to: 2100 }
      - { kind: zone, field: horary_timezone_id }
      - { kind: offset, field: horary_timezone_offset_minutes, zone: horary_timezone_id }
      - kind: moment
        text: horary_datetime
        zone: horary_timezone_id
        offset: horary_timezone_offset_minutes
      - kind: moment
        in: electional_candidates[]
        text: datetime
        zone: timezone_id
        offset: timezone_offset_minutes
    example:
      birth_datetime: '1994-10-12 14:05'
      calendar_type: solar
      timezone_id: Asia/Shanghai
      birth_longitude: 121.47
      birth_latitude: 31.23
      house_system: whole_sign
      transit_datetime: '2027-05-09T12:00+08:00'

  bazi.analyze_entrepreneurship:
    needsRecord: true
    brief: Career and wealth structure of a saved BaZi chart, beside the user's circumstances, for starting a business.
    detail: It gives no score, and does not pick an industry, a city or a form of company.
    fields:
      target_year: { detail: The Gregorian year in which the business would start. }
      context: In the user's own words.
      context.current_profession: { detail: The present occupation. }
      context.work_details: { detail: What the work involves. }
      context.past_experience: { detail: Earlier work and ventures. }
      context.strengths: { detail: What the person is good at. }
      context.city: { detail: Where the person lives. }
      context.daily_patterns: { detail: Habits and daily routine. }
      context.available_resources: { detail: 'Money, time and contacts at hand.' }
      context.risk_preference: { detail: '稳健 is cautious, 平衡 balanced and 进取 bold.' }
      context.preferred_setup:
        { detail: 'The preferred way to work, such as alone or with partners.' }
      context.target_timeline: { detail: When the person hopes to start. }
      context.additional_context: { detail: Anything else that bears on the decision. }
    example:
      use_profile: true
      target_year: 2027
      context: { current_profession: Pastry chef, risk_preference: conservative }

  bazi.analyze_wealth:
    core: true
    needsRecord: true
    brief: Wealth stars (财星) of a saved BaZi chart, and the luck cycles and years that trigger them.
    detail: It gives evidence, with no score and no advice on work or investment.
    fields:
      start_year: { detail: The first Gregorian year to examine. }
      end_year: { detail: 'The last year to examine, not before start_year.' }
    example: { use_profile: true, start_year: 2027, end_year: 2031 }

  bazi.calculate_chart:
    core: true
    brief: BaZi (八字) four pillars and luck cycles (大运), from a local clock time or from known pillars.
    detail: Known pillars give neither a calendar date nor luck cycles.
    fields:
      input_mode: { detail: '`birth` takes a date and time, `bazi` four known pillars.' }
      bazi: Year, month, day and hour pillars, e.g. 甲戌 甲戌 辛未 乙未.
      cast_time_source:
        brief: What the given time is.
        detail: 'AE has no clock: with `current_snapshot`, pass the present time yourself.'
    checks: [{ kind: pillars, field: bazi, unless: { input_mode: birth } }]
    example:
      input_mode: birth
      cast_time_source: birth
      <<: &birthExample
        year: 1994
        month: 10
        day: 12
        hour: 14
        minute: 5
        is_male: false
        calendar_type: solar
        is_leap_month: false
        timezone_id: Asia/Shanghai
        split_zi_hour: true
        use_true_time: false
        apply_dst: false

  bazi.calculate_chuangong:
    brief: Chuan Gong (串宫) twelve gods, year by year, from a birth time.
    detail: It gives placements, and neither scores nor ranks the years.
    fields:
      current_year: First Gregorian year to list.
      years_to_calculate: { detail: How many years to list. }
    example: { <<: *birthExample, current_year: 2027 }

  bazi.calculate_luming:
    brief: Classical Lu Ming (禄命) chart, built on the year pillar and its Na Yin (纳音), from a birth time.
    example: *birthExample

  bazi.compare_charts:
    core: true
    needsRecord: true
    brief: Compare two saved BaZi charts (合婚), with no score. At most one side is the profile.
    detail: Only the natal charts are compared, without their luck cycles.
    checks: [{ kind: one-profile, fields: [left_use_profile, right_use_profile] }]
    example: { left_use_profile: true, right_record_id: 1234 }

  bazi.compare_group_charts:
    needsRecord: true
    brief: Compare each pair in a group of saved BaZi charts, with no score. At most one member is the profile.
    fields:
      scene_type: { detail: The kind of group. }
      scenario_label: { detail: A name for the group. }
      members: { detail: The people to compare. }
      members[].role_label: { detail: The member's role in the group. }
      members[].alias: { detail: A name to show for the member. }
    checks: [{ kind: one-profile, fields: ['members[].use_profile'] }]
    example:
      scene_type: family
      members: [{ use_profile: true }, { record_id: 1234, role_label: sister }]

  bazi.lookup_zodiac_branch_relations:
    brief: Harmonies, clashes, harms and punishments of one zodiac animal (生肖).
    detail: It looks up a table, and is no comparison of two people.
    fields:
      shengxiao: { detail: The zodiac animal. }
    example: { shengxiao: 狗 }

  bazi.prepare_family_relations_context:
    needsRecord: true
    brief: Family palaces and six relatives (六亲) of a saved BaZi chart.
    detail: It gives the mappings of several schools, and infers nothing about the actual family.
    example: { use_profile: true }

  bazi.prepare_naming_context:
    needsRecord: true
    brief: Pattern and favourable elements (喜用) of a saved BaZi chart, for choosing a name. Proposes no names.
    fields:
      preferences: { detail: What the family wants of the name. It may be empty. }
      preferences.surname: { detail: The family name. }
      preferences.gender: { detail: The gender that the name should suit. }
      preferences.preferred_chars: One character per item.
      preferences.avoided_chars: One character per item.
      preferences.style_keywords: { detail: Words for the wanted style. }
      preferences.note: { detail: Any other wish. }
    example:
      use_profile: true
      preferences: { surname: 林, gender: girl, preferred_chars: [清, 安] }

  divination.preview_chenggu:
    needsRecord: true
    brief: Bone weight (称骨) and its verse. Needs a saved birth time, not bare pillars.
    detail: It reads the clock time as it was entered, with no solar or summer-time correction.
    example: &ownProfile { subject: { use_profile: true } }

  divination.preview_daliuren:
    brief: Da Liu Ren (大六壬) board, from a time or from stems and branches.
    fields:
      casting_mode:
        { detail: '`datetime` casts from date_time, `manual` from the stems and branches.' }
      month_general: 月将.
      month_branch: { brief: 月建., detail: A manual cast without it has no seasonal strengths. }
      day_gan: Day stem; with day_zhi, a pair of the sixty (六十甲子).
      day_zhi: Day branch.
      hour_branch: { detail: The branch of the hour. }
    checks:
      [{ kind: sexagenary, stem: day_gan, branch: day_zhi, unless: { casting_mode: datetime } }]
    example:
      {
        question: Will the lease be renewed?,
        casting_mode: datetime,
        date_time: '2027-01-12 10:15',
      }

  divination.preview_heluo:
    needsRecord: true
    brief: He Luo Li Shu (河洛理数) birth hexagram. Needs a saved birth time, not bare pillars.
    detail: It stops at the earlier-heaven hexagram, with no later-heaven one and no periods.
    example: *ownProfile

  divination.preview_liuyao:
    core: true
    brief: Liu Yao (六爻) hexagram from six lines that the user cast. Never invent tosses.
    detail: It does not choose the focal line (用神).
    fields:
      casting_mode:
        brief: Prefer three_coin or manual_line_values.
        detail: The other two take yarrow-stalk changes, whose unit AE does not document.
      include_subject: { detail: Whether the reading takes the subject into account. }
      bazi_mode: { brief: bazi_joint adds the subject's BaZi. }
      lines: { detail: One for each position. }
      lines[].position: 1 is the bottom line, cast first; 6 the top. Each once.
      lines[].changes: Yarrow changes (三变).
      lines[].value: 6 old yin, 7 young yang, 8 young yin, 9 old yang.
    checks: [{ kind: distinct, field: 'lines[].position' }]
    example:
      question: Is this a good month to travel?
      casting_mode: three_coin
      casting_time: '2027-01-12 10:15'
      lines:
        - { position: 1, value: 7 }
        - { position: 2, value: 8 }
        - { position: 3, value: 9 }
        - { position: 4, value: 8 }
        - { position: 5, value: 7 }
        - { position: 6, value: 6 }

  divination.preview_meihua:
    core: true
    brief: Mei Hua Yi Shu (梅花易数) hexagrams, from a time or the user's three numbers.
    detail: The day changes at midnight, and a leap month counts as the month of the same name.
    fields:
      casting_method: { detail: Whether to cast from three numbers or from casting_time. }
      upper_number: { detail: The number for the upper trigram. }
      lower_number: { detail: The number for the lower trigram. }
      moving_line: { detail: The number for the moving line. }
    example:
      question: Should I take the new post?
      casting_method: numbers
      upper_number: 17
      lower_number: 28
      moving_line: 45

  divination.preview_sanshishu:
    needsRecord: true
    brief: San Shi Shu (三世书) fortune label. Needs a saved birth time, not bare pillars.
    detail: It looks up a table by year and lunar month.
    example: *ownProfile

  divination.preview_shaozi:
    needsRecord: true
    brief: Shao Zi (邵子) life number, by a modern table. Needs a saved birth time, not bare pillars.
    detail: No one classical text backs the table, so do not present it as Shao Yong's own rule.
    example: *ownProfile

  divination.preview_taiyi:
    brief: Tai Yi (太乙) board for a year, month, day or hour.
    detail: The day changes at 23:00. It declares no winner between host and guest.
    fields:
      calculation_mode: { detail: The period that the board is cast for. }
      question_type: 'guoyun: national fortune; tianzai: natural disaster.'
    example: { date_time: '2027-01-12 10:15', calculation_mode: hour }

  divination.preview_tarot:
    brief: Draw a tarot spread.
    fields:
      deck: { detail: The deck. Marseille comes without Golden Dawn correspondences. }
      spread: { detail: The layout. }
      allow_reversed: Ignored for thoth.
      seed: The same seed repeats the draw.
    example:
      { question: What should I attend to this spring?, deck: rider_waite, spread: three_cards }

  divination.preview_tieban:
    needsRecord: true
    brief: Tie Ban (铁板) quarter-hour windows around a birth; no verses. Needs a saved birth time, not bare pillars.
    example: *ownProfile

  divination.preview_xiaoliuren:
    brief: Xiao Liu Ren (小六壬) palace and verse, from a time or from lunar numbers.
    fields:
      casting_method: { detail: Whether to cast from the three numbers or from casting_time. }
      month_number: { brief: Lunar month., detail: A leap month takes the number of its namesake. }
      day_number: Lunar day.
      hour_number: Two-hour period, 1 (子) to 12 (亥).
    example:
      { question: Will I find my keys?, casting_method: datetime, casting_time: '2027-01-12 10:15' }

  election.find_good_days:
    core: true
    brief: Days of a Gregorian month on which the almanac lists an activity as suitable or unsuitable (择日).
    fields:
      activity: &almanacTerm
        brief: Exact almanac term, e.g. 嫁娶 (wedding), 移徙 (moving), 开市 (opening).
    checks: [{ kind: almanac-term, field: activity }]
    example: { year: 2027, month: 5, activity: 嫁娶 }

  election.lookup_luohou_shashi:
    brief: Luo Hou (罗喉) days and Sha Shi (杀师) hours, from a Gregorian Beijing date on.
    fields:
      days_to_show: { detail: How many days to list. }
    checks: [{ kind: moment, year: year, month: month, day: day }]
    example: { year: 2027, month: 5, day: 9, days_to_show: 7 }

  election.preview_donggong:
    brief: Dong Gong's (董公) date-selection text for a day.
    fields:
      activity_type:
        { brief: Everyday words work., detail: The result says when the text does not cover it. }
    example: { date: '2027-05-09', activity_type: 搬家 }

  election.preview_jianchu:
    brief: Day officer (建除), day spirit and 宜忌 for a day.
    fields:
      activity_type: *almanacTerm
    checks: [{ kind: almanac-term, field: activity_type }]
    example: { date: '2027-05-09', activity_type: 开市 }

  election.preview_taisui:
    needsRecord: true
    brief: How a saved birth year meets a year's Tai Sui (太岁).
    fields:
      target_year: Lunar year, by its Gregorian number.
    example: { target_year: 2027, subject: { use_profile: true } }

  election.preview_wutu:
    brief: Wu Tu (乌兔) nine stars for a day and its hours.
    example: { date: '2027-05-09' }

  election.preview_xiu:
    brief: The day's lunar mansion (二十八宿), by the almanac's table.
    detail: It is not the Moon's position in the sky.
    example: { date: '2027-05-09' }

  lingxi.rag_query:
    core: true
    billed: true
    brief: AI answer with citations from a library of classics. Give dataset_key or source_persona_id, unless scene is coding.
    detail: Without a library nothing is retrieved, and the call is still charged to the user's AI plan.
    fields:
      messages: { detail: 'The conversation, ending in the question.' }
      messages[].role: { detail: Who speaks. }
      messages[].content: { detail: What is said. }
      model: { detail: A model that the user's plan includes. }
      temperature: { detail: The sampling temperature. }
      top_p: { detail: The nucleus-sampling threshold. }
      max_tokens: { detail: 'The longest answer, in tokens.' }
      scene: { detail: '`coding` needs no library.' }
      source_persona_id: Persona whose library to use, from the user.
      tone_hint: { detail: The tone wanted of the answer. }
      tone_hint_override: { detail: A tone that takes precedence. }
      guidance: { detail: Instructions for the answer. }
      guidance_override: { detail: Instructions that take precedence. }
      system_prompt: { detail: A system prompt for the answering model. }
      metadata: { detail: Any JSON object. AE does not document its use. }
    checks:
      - { kind: needs-one, fields: [dataset_key, source_persona_id], unless: { scene: coding } }
    example:
      dataset_key: classics
      messages: [{ role: user, content: 什么是伤官见官？ }]

  lingxi.rag_search:
    core: true
    brief: Find passages in a library of classics, with sources. Not billed.
    fields:
      query: Best in the classic's own words.
    checks: [{ kind: needs-one, fields: [dataset_key] }, { kind: needs-one, fields: [query] }]
    example: { dataset_key: classics, query: 伤官见官 }

  qimen.calculate_chart:
    brief: Qi Men Dun Jia (奇门遁甲) hour chart, by the rotating-plate Chai Bu (拆补) method.
    fields:
      chart_datetime: { detail: The moment to cast for. A lunar date goes in the separate fields. }
      chart_year: { detail: The year to cast for. }
      chart_month: { detail: The month to cast for. }
      chart_day: { detail: The day of the month to cast for. }
      chart_hour: { detail: 'The hour to cast for, on a 24-hour clock.' }
      chart_minute: { detail: The minute to cast for. }
      place: { detail: The name of the place. }
      cast_time_source:
        brief: What the given time is.
        detail: 'AE has no clock: with `current`, pass the present time yourself.'
      precision_mode: minute adds non-traditional 10-minute segments.
    checks:
      - { kind: leap-month, month: chart_month, leap: is_leap_month, calendar: calendar_type }
      - kind: moment
        text: chart_datetime
        year: chart_year
        month: chart_month
        day: chart_day
        hour: chart_hour
        minute: chart_minute
        calendar: calendar_type
        zone: timezone_id
        offset: timezone_offset_minutes
        applyDst: apply_dst
    example:
      chart_datetime: '2027-01-12 10:15'
      calendar_type: solar
      timezone_id: Asia/Shanghai
      longitude: 121.47
      latitude: 31.23
      cast_time_source: event
      precision_mode: hour
      question: Is this the time to sign?

  qizheng.calculate_chart:
    brief: Qi Zheng Si Yu (七政四余) birth chart.
    detail: Positions are of low precision.
    fields:
      palace_system: 'guolao_sun_hour: 果老, by Sun and hour; floating_asc_equal: equal houses from the ascendant.'
    example:
      <<: &placedBirthExample
        birth_datetime: '1994-10-12 14:05'
        calendar_type: solar
        timezone_id: Asia/Shanghai
        birth_longitude: 121.47
        birth_latitude: 31.23
      palace_system: guolao_sun_hour

  vedic.calculate_chart:
    brief: Vedic D1 and D9 charts with Vimshottari major periods.
    fields:
      ayanamsa: { detail: The sidereal zodiac's reference. }
      house_system: { detail: How the houses are divided. }
      node_type: { detail: How the lunar nodes are computed. }
      dasha_year_basis: { detail: The length of a year in the periods. }
    example:
      <<: *placedBirthExample
      ayanamsa: lahiri
      house_system: whole_sign
      node_type: mean
      dasha_year_basis: solar_365_2425

  ziwei.calculate_chart:
    core: true
    brief: Zi Wei Dou Shu (紫微斗数) chart from a birth time, with the decade, year, month, day and hour periods at the target_* time.
    detail: It follows the San He (三合) school.
    fields:
      real_name: { detail: A name to label the chart with. }
      anxing_code:
        brief: Star-placement code (安星码) from the user's charting app; never guess.
        detail: The 文墨天机 app has five-character codes, reportedly C5VUC for its default settings. That AE accepts this one is unverified.
      target_year: { brief: Gregorian., detail: The year of the moment to read the periods for. }
      target_month: { detail: The month of that moment. }
      target_day: { detail: The day of that moment. }
      target_hour: { detail: The hour of that moment. }
      target_minute: { detail: The minute of that moment. }
      target_time_source: 'current_snapshot: the target is now; selected: the user chose it.'
    checks:
      - { <<: *birth, zoneAlias: birth_timezone, applyDst: apply_dst }
      - { kind: moment, year: target_year, month: target_month, day: target_day }
    example:
      year: 1994
      month: 10
      day: 12
      hour: 14
      minute: 5
      is_male: false
      calendar_type: solar
      timezone_id: Asia/Shanghai
      anxing_code: C5VUC
      target_year: 2027
      target_month: 5
      target_day: 9
      target_hour: 12
      target_minute: 0
      target_time_source: selected

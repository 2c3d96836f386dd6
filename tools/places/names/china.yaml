# What the sources lack about mainland China. Model-written, and names only: every coordinate is GeoNames'.
# A place is given by its official name, after its parent's if others share it.
# The marks before a name are those of packages/tools-sdk/src/places/gazetteer.ts.

# Where a name is not read as pinyin-pro reads it. The first that fits is taken.
readings:
  曾都: zengdu
  都: du
  什: shi
  蚌山: bengshan
  峙: shi
  洪洞: hongtong
  穆棱: muling
  绥棱: suiling
  歙: she
  涡阳: guoyang
  单: shan
  浚: xun
  蔚: yu
  尉犁: yuli
  召陵: shaoling
  泌阳: biyang
  黄陂: huangpi
  大埔: dabu
  筠连: junlian
  吴堡: wubu
  红寺堡: hongsibu
  民乐: minle
  乐清: yueqing
  乐亭: laoting
  宕昌: tanchang
  珲春: hunchun
  万柏林: wanbailin
  大箐山: daqingshan
  六合: luhe
  称多: chenduo

# English names that are not the pinyin. The first is the one shown.
english:
  陕西省: Shaanxi
  内蒙古自治区: Inner Mongolia, Nei Mongol
  西藏自治区: Tibet
  哈尔滨市: Harbin
  齐齐哈尔市: Qiqihar
  呼和浩特市: Hohhot
  鄂尔多斯市: Ordos
  呼伦贝尔市: Hulunbuir
  巴彦淖尔市: Bayannur
  乌兰察布市: Ulanqab
  兴安盟: Hinggan
  锡林郭勒盟: Xilingol
  阿拉善盟: Alxa
  海拉尔区: Hailar
  锡林浩特市: Xilinhot
  乌兰浩特市: Ulanhot
  二连浩特市: Erenhot
  乌鲁木齐市: Urumqi
  克拉玛依市: Karamay
  吐鲁番市: Turpan
  喀什地区: Kashgar
  喀什市: Kashgar
  阿克苏地区: Aksu
  阿克苏市: Aksu
  和田地区: Hotan
  和田市: Hotan
  阿勒泰地区: Altay
  库尔勒市: Korla
  库车市: Kuqa
  阿图什市: Artux
  伊犁哈萨克自治州: Ili
  博尔塔拉蒙古自治州: Bortala
  巴音郭楞蒙古自治州: Bayingolin
  克孜勒苏柯尔克孜自治州: Kizilsu
  拉萨市: Lhasa
  日喀则市: Shigatse, Xigaze
  昌都市: Qamdo, Chamdo
  林芝市: Nyingchi
  那曲市: Nagqu
  阿里地区: Ngari
  格尔木市: Golmud
  果洛藏族自治州: Golog
  甘孜藏族自治州: Garze
  香格里拉市: Shangri-La

# Short names, other spellings, and parts that are better known than their county.
alsoCalled:
  北京市: ~Peking, ~Peiping, ~北平
  天津市: ~Tientsin
  重庆市: ~Chungking
  陕西省: '#Shanxi'
  内蒙古自治区: 内蒙
  四川省: Szechuan, Szechwan
  广东省: Kwangtung
  福建省: Fukien
  广州市: ~Canton
  南京市: ~Nanking
  厦门市: ~Amoy
  汕头市: ~Swatow
  青岛市: ~Tsingtao
  福州市: ~Foochow
  台山市: ~Toishan, ~Toisan
  呼和浩特市: 呼市
  西双版纳傣族自治州: 版纳
  巴音郭楞蒙古自治州: ~巴州
  博尔塔拉蒙古自治州: 博州
  克孜勒苏柯尔克孜自治州: 克州
  锡林郭勒盟: 锡盟
  阿拉善盟: 阿盟
  武汉市江汉区: 汉口
  东莞市: 虎门, 常平, 厚街, 塘厦
  中山市: 小榄
  东阳市: 横店
  容城县: 雄安·新区
  哈密市: Kumul
  喀喇沁左翼蒙古族自治县: 喀左·县
  前郭尔罗斯蒙古族自治县: 前郭·县
  杜尔伯特蒙古族自治县: 杜蒙·县
  莫力达瓦达斡尔族自治旗: 莫旗
  达尔罕茂明安联合旗: 达茂·旗
  伊金霍洛旗: 伊旗
  科尔沁左翼中旗: 科左中旗
  科尔沁左翼后旗: 科左后旗
  科尔沁右翼前旗: 科右前旗
  科尔沁右翼中旗: 科右中旗
  察哈尔右翼前旗: 察右前旗
  察哈尔右翼中旗: 察右中旗
  察哈尔右翼后旗: 察右后旗
  土默特左旗: 土左旗
  土默特右旗: 土右旗
  东乌珠穆沁旗: 东乌旗
  西乌珠穆沁旗: 西乌旗
  阿拉善左旗: 阿左旗
  阿拉善右旗: 阿右旗
  新疆维吾尔自治区: 新疆生产建设兵团, 新疆兵团
  塔什库尔干塔吉克自治县: 塔县
  六枝特区: 六枝·区

# Names that a place, or the heart of it, had in living memory. One that differs only in its
# suffix (浏阳县) needs no entry, unless another place has that name now.
formerly:
  北京市东城区: 崇文·区
  北京市西城区: 宣武·区
  北京市通州区: 通县
  滨海新区: 塘沽·区, 汉沽·区, 大港·区
  蓟州区: 蓟县
  黄浦区: 卢湾·区, 南市区
  静安区: 闸北·区
  浦东新区: 南汇·区, 川沙·县
  上海市宝山区: 吴淞·区
  闵行区: 上海县
  万州区: 万县·市
  开州区: 开县
  渝北区: 江北县
  巴南区: 巴县
  綦江区: 万盛·区
  石家庄市长安区: '?桥东区'
  鹿泉区: 获鹿·县
  辛集市: 束鹿·县
  涿州市: 涿县
  定州市: 定县
  霸州市: 霸县
  冀州区: 冀县
  深州市: 深县
  晋州市: 晋县
  滦州市: 滦县
  顺平县: 完县
  任泽区: 任县
  信都区: 邢台县, ?桥西区
  襄都区: '?桥东区'
  晋中市: 榆次市
  朔城区: 朔县
  霍州市: 霍县
  忻府区: 忻县
  上党区: 长治县
  云州区: 大同县
  赤峰市: 昭乌达·盟
  通辽市: 哲里木·盟, 哲盟
  鄂尔多斯市: 伊克昭·盟, 伊盟
  呼伦贝尔市: 呼盟
  巴彦淖尔市: 巴盟
  乌兰察布市: 乌盟
  沈阳市: 奉天, Mukden
  大连市: 旅大·市, Dairen
  旅顺口区: 旅顺
  金州区: 金县
  瓦房店市: 复县
  普兰店区: 新金·县
  浑南区: 东陵·区
  丹东市: 安东·市
  丹东市东港市: 东沟·县
  葫芦岛市: 锦西·市
  北镇市: 北宁·市
  凌海市: 锦县
  盖州市: 盖县
  白山市: 浑江市
  公主岭市: 怀德·县
  梅河口市: 海龙·县
  五大连池市: 德都·县
  南京市秦淮区: 白下·区
  南京市鼓楼区: 下关区
  浦口区: 江浦·县
  苏州市吴中区: 吴县·市
  姑苏区: 沧浪·区, 平江区, 金阊·区
  梁溪区: 崇安区, 南长·区, 北塘·区
  锡山区: 无锡县
  张家港市: 沙洲·县
  南通市通州区: 通州市, 南通县
  淮安市: 淮阴市, 清江市, ?清河区
  淮安区: 楚州·区
  邳州市: 邳县
  姜堰区: 泰县
  杭州市上城区: 下城·区, 江干·区
  鄞州区: 鄞县, 江东区
  柯桥区: 绍兴县
  嵊州市: 嵊县
  衢江区: 衢县
  黄山市: 徽州·地区
  黄山区: 太平县
  宣州区: 宣州市
  宿州市: 宿县
  亳州市: 亳县
  滁州市: 滁县
  明光市: 嘉山·县
  武夷山市: 崇安·县
  柴桑区: 九江县
  庐山市: 星子·县
  广信区: 上饶县
  樟树市: 清江县
  鄱阳县: 波阳·县
  莱州市: 掖县
  龙口市: 黄县
  青州市: 益都·县
  黄岛区: 胶南·市, 西海岸·新区
  青岛市市北区: 四方区
  胶州市: 胶县
  滕州市: 滕县
  邹城市: 邹县
  陵城区: 陵县
  兰陵县: 苍山·县
  寒亭区: 潍县
  祥符区: 开封县
  建安区: 许昌县
  林州市: 林县
  禹州市: 禹县
  邓州市: 邓县
  巩义市: 巩县
  新密市: 密县
  孟州市: 孟县
  汝州市: 临汝·县
  卫辉市: 汲县
  陕州区: 陕县
  襄阳市: 襄樊·市
  襄州区: 襄阳县
  荆州市: 荆沙·市
  赤壁市: 蒲圻·市
  丹江口市: 均县
  郧阳区: 郧县
  武穴市: 广济·县
  仙桃市: 沔阳·县
  广水市: 应山·县
  宜都市: 枝城·市
  夷陵区: 宜昌县
  江夏区: 武昌县
  蔡甸区: 汉阳县
  张家界市: 大庸·市
  郴州市: 郴县
  炎陵县: 酃县
  洪江市: 黔阳·县
  渌口区: 株洲县
  越秀区: 东山区
  荔湾区: 芳村·区
  黄埔区: 萝岗·区
  花都区: 花县
  梅州市: 梅县市
  雷州市: 海康·县
  连州市: 连县
  儋州市: 儋县
  三亚市: 崖县
  五指山市: 通什·市
  贵港市: 贵县
  贺州市: 贺县
  横州市: 横县
  宜州区: 宜山·县
  郫都区: 郫县
  都江堰市: 灌县
  彭州市: 彭县
  崇州市: 崇庆·县
  安州区: 安县
  达州市: 达县, 达川市
  叙州区: 宜宾县
  攀枝花市: 渡口·市
  九寨沟县: 南坪县
  播州区: 遵义县
  盘州市: 盘县
  普洱市: 思茅市
  宁洱哈尼族彝族自治县: 普洱县
  香格里拉市: 中甸·县
  芒市: 潞西·市
  石林彝族自治县: 路南县
  大理市: 下关市
  鄠邑区: 户县
  华州区: 华县
  彬州市: 彬县
  耀州区: 耀县
  商州区: 商县
  瓜州县: 安西·县
  乌鲁木齐市: 迪化
  米东区: 米泉·市

# The province or prefecture that a place belonged to before, as in 四川重庆.
formerlyIn:
  重庆市: 四川·省, Sichuan
  海南省: 广东·省, Guangdong
  简阳市: 资阳·市, 内江·市
  寿县: 六安·市
  枞阳县: 安庆·市
  公主岭市: 四平·市
  无为市: 巢湖·市
  庐江县: 巢湖·市
  含山县: 巢湖·市
  和县: 巢湖·市
  钢城区: 莱芜·市

# Where the government sits, if the sources do not lead there: a prefecture's county, or a county's town.
seats:
  大兴安岭地区: 加格达奇区
  锡林郭勒盟: 锡林浩特市
  红河哈尼族彝族自治州: 蒙自市
  德宏傣族景颇族自治州: 芒市
  海西蒙古族藏族自治州: 德令哈市
  海北藏族自治州: 海晏县
  阿里地区: 噶尔县

# A town near a county of which GeoNames has nothing.
beside:
  铁门关市: 库尔勒
  双河市: 博乐
  可克达拉市: 伊宁
  昆玉市: 和田
  新星市: 哈密
  白杨市: 额敏

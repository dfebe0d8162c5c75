"""Words of other languages that the multilingual model reads past."""

from verification.engine.lexicon import phrases

# A figure of these kinds is confirmed only if the source has its unit.
FAMILIES_NAMED_ABROAD = phrases("money, length, area, volume, mass")
# How each unit's name starts. In a language that is not here, only its sign or its English name will do.
UNITS_ABROAD = {
    "dollar": phrases("dollar, dolar, usd, доллар, долар, 美元, ドル, 달러, دولار"),
    "euro": phrases("euros, евро, євро, 欧元, ユーロ, 유로, يورو"),
    "pound": phrases("libra, livres, pfund, sterlin, funt, фунт, 英镑, ポンド"),
    "peso": phrases("pesos, песо"),
    "yen": phrases("yen, iene, иен, 日元, 円"),
    "yuan": phrases("yuan, юан, 人民币, 人民元"),
    "rouble": phrases("rubl, rubel, rouble, рубл, 卢布"),
    "franc": phrases("francs, francos, franken, franchi"),
    "metre": phrases("metre, meter, metro, metri, metr, метр, メートル"),
    "km": phrases("kilomet, quilomet, chilomet, километр, кілометр, км, 公里, 千米, キロメートル"),
    "mile": phrases("milla, milha, meile, miglia, miglio, mijl, миля, миль, мили, 英里, マイル"),
    "hectare": phrases("hectar, hektar, ettar, гектар, 公顷, ヘクタール"),
    "litre": phrases("litr, liter, литр, リットル"),
    "kg": phrases("kilos, kilogr, quilos, quilogr, chilogr, килограм, кг, 公斤, キログラム"),
    "tonne": phrases("tonne, tonel, тонн, 吨, トン"),
}
VISITS_ABROAD = phrases("visitas, visites, visite, besuche, besuchen, bezoeken, wizyt, посещений")
VISITORS_ABROAD = phrases("visitantes, visiteurs, visitatori, besucher, besuchern, bezoekers, посетителей")

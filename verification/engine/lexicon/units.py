"""Units by what they measure: each entry gives a unit's size in the first of its kind, and its spellings."""

from verification.engine.lexicon import phrases

MEASURES = {
    "percent": {"1": phrases("%, percent, per cent, pct, pc")},
    "points": {
        "1": phrases("point, points, percentage point, percentage points, pp, ppt"),
        "0.01": phrases("basis point, basis points, bps"),
    },
    "length": {
        "1": phrases("m, metre, metres, meter, meters"),
        "1000": phrases("km, kilometre, kilometres, kilometer, kilometers"),
        "0.01": phrases("cm, centimetre, centimetres, centimeter, centimeters"),
        "0.001": phrases("mm, millimetre, millimetres, millimeter, millimeters"),
        "1609.344": phrases("mi, mile, miles"),
        "1852": phrases("nautical mile, nautical miles"),
        "0.9144": phrases("yd, yard, yards"),
        "0.3048": phrases("ft, foot, feet"),
        "0.0254": phrases("inch, inches"),
    },
    "area": {
        "1": phrases("square metre, square metres, square meter, square meters, sq m, m2, m²"),
        "1000000": phrases("square kilometre, square kilometres, square kilometer, square kilometers, sq km, km2, km²"),
        "10000": phrases("ha, hectare, hectares"),
        "4046.856": phrases("acre, acres"),
        "2589988": phrases("square mile, square miles, sq mi"),
        "0.092903": phrases("square foot, square feet, sq ft"),
    },
    "volume": {
        "1": phrases("litre, litres, liter, liters"),
        "0.001": phrases("ml, millilitre, millilitres, milliliter, milliliters"),
        "1000": phrases("cubic metre, cubic metres, cubic meter, cubic meters, m3, m³"),
        "1000000": phrases("megalitre, megalitres"),
        "3.785412": phrases("gallon, gallons"),
    },
    "mass": {
        "1": phrases("kg, kilo, kilos, kilogram, kilograms, kilogramme, kilogrammes"),
        "0.001": phrases("g, gram, grams, gramme, grammes"),
        "0.000001": phrases("mg, milligram, milligrams"),
        "1e-9": phrases("µg, μg, mcg, microgram, micrograms"),
        "1000": phrases("tonne, tonnes, metric ton, metric tons, metric tonne, metric tonnes"),
        "907.18474": phrases("short ton, short tons, us ton, us tons"),
        "1016.0469": phrases("long ton, long tons, imperial ton, imperial tons"),
        "0.453592": phrases("lb, lbs"),
        "0.0283495": phrases("oz, ounce, ounces"),
    },
    # A ton is 907, 1,000 or 1,016 kg, according to who writes it, so it is never converted.
    "ton": {"1": phrases("ton, tons")},
    "speed": {
        "1": phrases("km/h, kph, kmh, kilometres per hour, kilometers per hour, kilometres an hour, km per hour"),
        "1.609344": phrases("mph, miles per hour, miles an hour"),
        "1.852": phrases("knot, knots"),
        "3.6": phrases("m/s, metres per second, meters per second"),
    },
    "duration": {
        "1": phrases("secs, second, seconds"),
        "60": phrases("min, mins, minute, minutes"),
        "3600": phrases("hr, hrs, hour, hours"),
        "86400": phrases("day, days"),
        "604800": phrases("wk, wks, week, weeks"),
        "1209600": phrases("fortnight"),
        "2629800": phrases("mth, mths, month, months"),
        "31557600": phrases("yr, yrs, year, years"),
        "315576000": phrases("decade, decades"),
        "3155760000": phrases("century, centuries"),
    },
    "power": {
        "1": phrases("kw, kilowatt, kilowatts"),
        "1000": phrases("mw, megawatt, megawatts"),
        "1000000": phrases("gw, gigawatt, gigawatts"),
    },
    "energy": {
        "1": phrases("kwh, kilowatt hour, kilowatt hours"),
        "1000": phrases("mwh, megawatt hour, megawatt hours"),
        "1000000": phrases("gwh, gigawatt hour, gigawatt hours"),
        "1000000000": phrases("twh, terawatt hour, terawatt hours"),
    },
}

CELSIUS = phrases("°c, ° c, c, celsius, degrees celsius, degrees centigrade, degrees c")
FAHRENHEIT = phrases("°f, ° f, f, fahrenheit, degrees fahrenheit, degrees f")

# Each currency measures something of its own, since currencies are never converted.
CURRENCIES = {
    "dollar": {"1": phrases("$, us$, us $, usd, dollar, dollars, us dollars"), "0.01": phrases("cent, cents")},
    "canadian dollar": {"1": phrases("c$, ca$, cad, canadian dollars")},
    "australian dollar": {"1": phrases("a$, au$, aud, australian dollars")},
    "pound": {"1": phrases("£, gbp, pound, pounds, pounds sterling"), "0.01": phrases("p, pence")},
    "euro": {"1": phrases("€, eur, euro, euros")},
    "yen": {"1": phrases("¥, jpy, yen")},
    "yuan": {"1": phrases("cny, rmb, yuan")},
    "rupee": {"1": phrases("₹, rs, rs., inr, rupee, rupees")},
    "krona": {"1": phrases("sek, krona, kronor, swedish krona, swedish kronor, swedish crowns")},
    "icelandic krona": {"1": phrases("isk, króna, krónur, kronur, icelandic krona, icelandic krónur")},
    "krone": {"1": phrases("krone, kroner")},
    "norwegian krone": {"1": phrases("nok, norwegian krone, norwegian kroner, norwegian crowns")},
    "danish krone": {"1": phrases("dkk, danish krone, danish kroner, danish crowns")},
    "peso": {"1": phrases("peso, pesos")},
    "rouble": {"1": phrases("rouble, roubles, ruble, rubles")},
    "rand": {"1": phrases("zar, rand")},
    "naira": {"1": phrases("ngn, naira")},
    "franc": {"1": phrases("chf, franc, francs")},
}
# A name that several currencies share, and those that it may stand for.
SHARED_NAMES = {"krone": ("norwegian krone", "danish krone")}
CURRENCY_PREFIXES = phrases("""
    $, us$, us $, c$, ca$, a$, au$, £, €, ¥, ₹, usd, gbp, eur, cad, aud, jpy, inr, chf, rs, rs., sek, nok, dkk,
    isk
""")
PERIODS = {"annum": "year", "yr": "year", "mo": "month", "mth": "month", "wk": "week", "hr": "hour", "min": "minute"}

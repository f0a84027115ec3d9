"""Names for time zones that neither the tz database nor Babel knows: short forms and places."""

from typing import Final

#: Whoever says "EST" or "MEZ" means their wall clock, in summer too. A country or state is here if
#: nearly all of its people live in one zone.
ALIASES: Final = {
    "UTC": "utc, gmt, z, zulu",
    "CET": "cet, cest, mez, mesz, central european, mitteleuropäische zeit",
    "EET": "eet, eest, oez, oesz, eastern european",
    "WET": "wet, wez, western european",
    "Europe/London": "bst, uk, gb, england, scotland, schottland, wales, britain, great britain, "
    "british, großbritannien, northern ireland, manchester, edinburgh, birmingham, glasgow, "
    "liverpool, leeds, bristol, sheffield, cardiff, newcastle, nottingham, oxford, brighton",
    "Europe/Berlin": "german, deutsch, deutsche, deutscher, hamburg, münchen, munich, köln, "
    "cologne, frankfurt, stuttgart, leipzig, düsseldorf, dortmund, essen, bremen, dresden, "
    "hannover, hanover, nürnberg, nuremberg, duisburg, bochum, wuppertal, bielefeld, bonn, "
    "münster, mannheim, karlsruhe, augsburg, wiesbaden, aachen, braunschweig, kiel, chemnitz, "
    "halle, magdeburg, freiburg, mainz, lübeck, erfurt, rostock, kassel, potsdam, saarbrücken, "
    "heidelberg, darmstadt, regensburg, würzburg, ulm, göttingen, jena, trier, bayern, bavaria, "
    "sachsen, saxony, hessen, nrw, nordrhein-westfalen, niedersachsen, baden-württemberg, "
    "thüringen, brandenburg, saarland, schleswig-holstein, rheinland-pfalz, sachsen-anhalt, "
    "mecklenburg-vorpommern",
    "Europe/Vienna": "graz, linz, salzburg, innsbruck, klagenfurt, villach, bregenz, st. pölten, "
    "tirol, tyrol, steiermark, styria, kärnten, vorarlberg, burgenland, oberösterreich, "
    "niederösterreich",
    "Europe/Zurich": "swiss, bern, basel, geneva, genf, lausanne, luzern, lucerne, st. gallen, "
    "winterthur, lugano",
    "Europe/Amsterdam": "holland, the netherlands, dutch, rotterdam, the hague, den haag, utrecht, "
    "eindhoven, groningen",
    "Europe/Brussels": "antwerp, antwerpen, ghent, gent, bruges, liège",
    "Europe/Paris": "french, lyon, marseille, toulouse, nice, nizza, bordeaux, lille, nantes, "
    "strasbourg, straßburg",
    "Europe/Madrid": "spain, spanien, españa, barcelona, valencia, seville, sevilla, bilbao, "
    "málaga, zaragoza, mallorca, majorca, ibiza",
    "Atlantic/Canary": "canary islands, canaries, tenerife, teneriffa, gran canaria, lanzarote",
    "Europe/Lisbon": "portugal, porto, lisboa",
    "Europe/Rome": "italia, roma, milan, mailand, milano, naples, neapel, turin, florence, "
    "florenz, venice, venedig, bologna, südtirol, bozen",
    "Europe/Dublin": "cork, galway",
    "Europe/Warsaw": "polska, kraków, krakau, wrocław, gdańsk, poznań",
    "Europe/Prague": "czech republic, praha, brno",
    "Europe/Stockholm": "gothenburg, göteborg, malmö",
    "Europe/Oslo": "bergen, trondheim",
    "Europe/Copenhagen": "aarhus",
    "Europe/Kyiv": "ukraine, lviv, kharkiv, odesa",
    "Europe/Istanbul": "turkey, ankara, izmir",
    "Europe/Moscow": "msk, st petersburg, saint petersburg, sankt petersburg",
    "America/New_York": "et, est, edt, eastern, east coast, nyc, ny, boston, washington dc, dc, "
    "miami, atlanta, philadelphia, pittsburgh, baltimore, charlotte, raleigh, orlando, tampa, "
    "cleveland, columbus, cincinnati, washington, connecticut, delaware, florida, maine, "
    "maryland, massachusetts, michigan, new hampshire, new jersey, north carolina, ohio, "
    "pennsylvania, rhode island, south carolina, vermont, virginia, west virginia, new england",
    "America/Chicago": "ct, cst, cdt, central, dallas, houston, austin, san antonio, fort worth, "
    "nashville, memphis, new orleans, minneapolis, milwaukee, st louis, kansas city, omaha, "
    "oklahoma city, alabama, arkansas, illinois, iowa, kansas, louisiana, minnesota, "
    "mississippi, missouri, nebraska, oklahoma, texas, wisconsin",
    "America/Denver": "mt, mst, mdt, mountain, salt lake city, albuquerque, el paso, colorado, "
    "montana, new mexico, utah, wyoming",
    "America/Phoenix": "arizona, tucson, tombstone",
    "America/Los_Angeles": "pt, pst, pdt, pacific, west coast, la, sf, california, kalifornien, "
    "san francisco, seattle, san diego, sacramento, oakland, las vegas, portland, nevada, oregon, "
    "washington state",
    "America/Anchorage": "akst, akdt, alaska",
    "Pacific/Honolulu": "hst, hawaii",
    "America/Toronto": "ottawa, ontario, quebec",
    "America/Vancouver": "british columbia, bc",
    "America/Edmonton": "alberta, calgary",
    "America/Winnipeg": "manitoba",
    "America/Halifax": "adt, nova scotia, new brunswick",
    "America/Mexico_City": "guadalajara",
    "America/Sao_Paulo": "brt, rio de janeiro, rio, brasília",
    "America/Santiago": "chile",
    "America/Guayaquil": "ecuador, quito",
    "Africa/Johannesburg": "sast, cape town, kapstadt, pretoria, durban",
    "Asia/Dubai": "uae, abu dhabi",
    "Asia/Kolkata": "delhi, new delhi, mumbai, bangalore, bengaluru, chennai, hyderabad, pune",
    "Asia/Shanghai": "china, beijing, peking, shenzhen, guangzhou",
    "Asia/Ho_Chi_Minh": "hanoi",
    "Asia/Tokyo": "jst, osaka, kyoto",
    "Asia/Seoul": "kst, korea, busan",
    "Asia/Singapore": "sgt",
    "Australia/Sydney": "aest, aedt, new south wales, nsw",
    "Australia/Adelaide": "acst, acdt, south australia",
    "Australia/Perth": "awst, western australia",
    "Pacific/Auckland": "nz, nzt, nzst, nzdt, new zealand, neuseeland, wellington, christchurch",
}

_EASTERN, _CENTRAL, _MOUNTAIN = "America/New_York", "America/Chicago", "America/Denver"
_PACIFIC: Final = "America/Los_Angeles"

#: The zones that a name may mean, the likeliest first.
AMBIGUOUS: Final = {
    "ist": ("Asia/Kolkata", "Europe/Dublin", "Asia/Jerusalem"),
    "us, usa, america, amerika": (_EASTERN, _CENTRAL, _MOUNTAIN, _PACIFIC),
    "georgia": (_EASTERN, "Asia/Tbilisi"),
    "indiana, kentucky": (_EASTERN, _CENTRAL),
    "tennessee, midwest": (_CENTRAL, _EASTERN),
    "north dakota, south dakota": (_CENTRAL, _MOUNTAIN),
    "idaho": (_MOUNTAIN, _PACIFIC),
    "san jose": (_PACIFIC, "America/Costa_Rica"),
    "brazil, brasil, brasilien": ("America/Sao_Paulo", "America/Manaus", "America/Rio_Branco"),
    "mexico, mexiko": (
        "America/Mexico_City", "America/Tijuana", "America/Cancun", "America/Hermosillo",
    ),
    "victoria": ("Australia/Melbourne", "America/Vancouver"),
    "canada, kanada": (
        "America/Toronto", "America/Vancouver", "America/Edmonton", "America/Winnipeg",
        "America/Halifax", "America/Regina", "America/St_Johns",
    ),
}  # fmt: skip

### A game's made-up name is a deed and a place.

table-name-deed-0 = Showdown
table-name-deed-1 = High Noon
table-name-deed-2 = Gold Rush
table-name-deed-3 = Last Stand
table-name-deed-4 = Stampede
table-name-deed-5 = Ambush
table-name-deed-6 = Reckoning
table-name-deed-7 = Sundown
table-name-deed-8 = Trouble
table-name-deed-9 = Gunsmoke
table-name-deed-10 = Bad Blood
table-name-deed-11 = Standoff
table-name-deed-12 = Stickup
table-name-deed-13 = Jailbreak
table-name-deed-14 = Roundup
table-name-deed-15 = Payday
table-name-deed-16 = Manhunt
table-name-deed-17 = Dust Storm
table-name-deed-18 = Double Cross
table-name-deed-19 = Last Train
table-name-deed-20 = Full House
table-name-deed-21 = Long Odds
table-name-deed-22 = Thunder
table-name-deed-23 = Daybreak

table-name-place-0 = at Rattlesnake Creek
table-name-place-1 = at Coyote Pass
table-name-place-2 = in Buzzard Gulch
table-name-place-3 = at Copper Ridge
table-name-place-4 = in Dead Horse Canyon
table-name-place-5 = at Whiskey Ford
table-name-place-6 = at Cactus Flat
table-name-place-7 = at Silver Lake
table-name-place-8 = at the Old Mission
table-name-place-9 = at Eagle Rock
table-name-place-10 = in Dusty Hollow
table-name-place-11 = at Fort Sorrow
table-name-place-12 = at the Lonely Mine
table-name-place-13 = at Bitter Spring
table-name-place-14 = on the Red Mesa
table-name-place-15 = at Mustang Ranch
table-name-place-16 = at Gallows Hill
table-name-place-17 = in Wolf Valley
table-name-place-18 = at Beaver Bend
table-name-place-19 = on the Salt Trail
table-name-place-20 = at Tumbleweed Junction
table-name-place-21 = at the Last Saloon
table-name-place-22 = in Echo Canyon
table-name-place-23 = at Bison Crossing
table-name-place-24 = at Scorpion Wells
table-name-place-25 = on the High Prairie
table-name-place-26 = at Raven Bridge
table-name-place-27 = at Crooked River
table-name-place-28 = in the Ghost Town
table-name-place-29 = at Horseshoe Falls
table-name-place-30 = at the Iron Depot
table-name-place-31 = at Puma Peak

## Seasons that nobody has named

season-all-time = All time
season-quarter = Quarter { $number }, { $year }

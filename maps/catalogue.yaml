# The game's own names for what a war is fought with; see docs/catalogue.md.
format: 1
sources:
  classes: >-
    Aircraft classes, parked classes, cockpits, loadouts, stores and years of service, and the static classes, in a
    modified version 4.10 (MichaelStiefler/sas_il2_up3_dbw_repo).
  year: >-
    The first date is the game's year of service, from `classes`. It is rough.
  menu year: >-
    The first date is the year in the game's aircraft menu, from `keys`, as `classes` gives one that is far out.
  Wikipedia: >-
    The first date is the month of introduction in English Wikipedia's article on the type, or a mirror of it.
  keys: >-
    The game's aircraft keys (Files/i18n/plane_de.properties in Alfly-Alyx/IL2-1946-Open-Sturmovik), matched to the
    classes by name.
  our speed: >-
    The speed is our planning figure, not a measurement.
  our date: >-
    The first date is our choice of when the type takes over from the earlier one.
  our loan date: >-
    The dates under `lent` are our own judgement of when each nation first flew the type. No source was checked.
  Balaton.DB: >-
    In the stock dynamic campaign of 1945 (DGen/Balaton.DB in Alfly-Alyx/IL2-1946-Open-Sturmovik).
  Lvov41.DB: >-
    In the stock dynamic campaign that opens on 22 June 1941 (DGen/Lvov41.DB in the same repository).
  regiments.ini: >-
    The game's list of regiments, in IL2HorusTeam/il2fb-regiments.
  older regiments: >-
    An older game's list has it too (PaintSchemes/regiments.ini in Alfly-Alyx/IL2-1946-Open-Sturmovik).
  Chief.ini: >-
    Column types and their members, from a modified game (Files/com/maddox/il2/objects/Chief.ini in
    Alfly-Alyx/IL2-1946-Open-Sturmovik), leaving out what it marks as a community addition.
  technics.ini: >-
    What each wagon is, and average speeds of vehicles, from the file of that name beside Chief.ini.
  ships.ini: >-
    The grade of a ship's vital parts, and its guns, from the file of that name beside Chief.ini.
  boats: >-
    A boat's strength and guns are from technics.ini. Its `hull` is the grade that ignores the same bombs.
  stock mission: >-
    The type is used by a mission that ships with the game, such as DGen/BalatonBlue.mis or KurskRed.mis.
  train speed: >-
    Version 4.10 runs every train at 40 km/h.
  does not fire: >-
    The flak wagon of the game's trains. Standing still it can be destroyed, but it does not fire.
  debut: >-
    The first date is the month of combat debut in the aircraft notes of IL-2 Great Battles (_data/info.yml in
    dead-reckon/kneeboard, and the later docs/planes in RavenSystem/il2_specs).
  endurance: >-
    The endurance at 3,000 m of this type or its nearest variant, from the same notes as `debut`. It is not measured
    in IL-2 1946.
  stand-in: >-
    The game lacks what this nation had, at least in the first years, and this is our choice of the nearest.
  short reach: >-
    This machine gun reaches 2.2 km. The game's Bofors reaches nearly 10, and would shell the enemy's towns and runways.
  half-tracks: >-
    Production of the M16 began in May 1943, and of the like M17 in December 1943
    (historyofwar.org/articles/weapons_M16_MGMC.html).
  Kagero: >-
    The first date is the month of the first mission of the P-51B/C in Europe, in the publisher's text for P-51/F-6
    Mustangs with the USAAF (kagero.eu).
  History of War: >-
    The first date is the month of the first delivery to a squadron
    (historyofwar.org/articles/weapons_mosquito_VI.html).
  Jason Long: >-
    The first date is the month of the first delivery, in his article Wartime Aircraft of the Finnish Air Force
    (stefanov.no-ip.org/MagWeb/europa/61/eu61fa01.htm).
  Avions Legendaires: >-
    The first date is the month of the entry into service on an enthusiasts' site
    (avionslegendaires.net/avion-militaire/ilyushin-il-10-beast).
  Komet blog: >-
    The first date is the month of the first combat, on a history blog (photosofmilitaryhistory.blogspot.com, July
    2021).
  Yak-9 post: >-
    The first date is the month of the first use by a regiment, in a forum post (zweiterweltkrieg.org/phpBB2, post
    151004).
  PWCG: >-
    The first date is that of this type or its nearest variant in a campaign generator's table, which is not a history
    book (BoSData/Input/Aircraft in PWCGDeveloper/PWCGCampaign).
  debut season: >-
    The notes of `debut` give only a season, and the first date is its first month.
  not before: >-
    The first date is that of the type that this one was developed from. Its own may be later.
stores:
  PTAB cassette: {kind: bomb}
  VAP-250 phosphorus tank: {kind: bomb}
  napalm tank: {kind: bomb}
  bomblet dispenser: {kind: bomb, tnt: 0.12}
  AB 1000: {kind: bomb, tnt: 0.15}
  AB 23: {kind: bomb, tnt: 0.15}
  AB 250: {kind: bomb, tnt: 0.15}
  AB 500: {kind: bomb, tnt: 0.15}
  AJ-2 ampoule cassette: {kind: bomb, tnt: 0.5}
  12.5 kg bomb: {kind: bomb, tnt: 1.01}
  AO-10: {kind: bomb, tnt: 1.01}
  parachute bomb: {kind: bomb, tnt: 4}
  10 kg bomb: {kind: bomb, tnt: 5}
  20 kg bomb: {kind: bomb, tnt: 10}
  50 kg Italian bomb: {kind: bomb, tnt: 18}
  FAB-50: {kind: bomb, tnt: 24}
  SC 50: {kind: bomb, tnt: 24.4}
  50 kg bomb: {kind: bomb, tnt: 25}
  SC 70: {kind: bomb, tnt: 32}
  FAB-100: {kind: bomb, tnt: 45}
  100 kg Italian bomb: {kind: bomb, tnt: 49.5}
  100 kg bomb: {kind: bomb, tnt: 50}
  250 lb bomb: {kind: bomb, tnt: 64}
  300 lb bomb: {kind: bomb, tnt: 78}
  250 kg Italian bomb: {kind: bomb, tnt: 106.5}
  FAB-250: {kind: bomb, tnt: 120}
  500 lb bomb: {kind: bomb, tnt: 125}
  Razon guided bomb: {kind: bomb, tnt: 125}
  SC 250: {kind: bomb, tnt: 130}
  SD 500: {kind: bomb, tnt: 200}
  500 kg Italian bomb: {kind: bomb, tnt: 216}
  SC 500: {kind: bomb, tnt: 220}
  PC 1600: {kind: bomb, tnt: 230}
  1000 lb bomb: {kind: bomb, tnt: 250}
  630 kg Italian bomb: {kind: bomb, tnt: 250}
  Bat glide bomb: {kind: bomb, tnt: 250}
  FAB-500: {kind: bomb, tnt: 275}
  1600 lb bomb: {kind: bomb, tnt: 400}
  2000 lb bomb: {kind: bomb, tnt: 500}
  FAB-1000: {kind: bomb, tnt: 555}
  SC 1000: {kind: bomb, tnt: 630}
  Fritz X: {kind: bomb, tnt: 650}
  SC 1800: {kind: bomb, tnt: 720}
  SC 2000: {kind: bomb, tnt: 975}
  FAB-2000: {kind: bomb, tnt: 1025}
  FAB-5000: {kind: bomb, tnt: 3260}
  supply container: {kind: cargo}
  flare: {kind: flare}
  Tiny Tim rocket: {kind: rocket}
  BRS-82: {kind: rocket, tnt: 0.36}
  RS-82: {kind: rocket, tnt: 0.36}
  R4M rocket: {kind: rocket, tnt: 0.52}
  X-4 missile: {kind: rocket, tnt: 2}
  BRS-132: {kind: rocket, tnt: 2.1}
  M-13 rocket: {kind: rocket, tnt: 2.1}
  RS-132: {kind: rocket, tnt: 2.1}
  ROFS-132: {kind: rocket, tnt: 8.4}
  2 in rocket: {kind: rocket, tnt: 9.6}
  4.5 in rocket: {kind: rocket, tnt: 12.5}
  5 in rocket: {kind: rocket, tnt: 25}
  5 in AP rocket: {kind: rocket, tnt: 30}
  60 lb rocket: {kind: rocket, tnt: 30}
  WGr. 21 rocket: {kind: rocket, tnt: 40.8}
  Hs 293: {kind: rocket, tnt: 210}
  drop tank: {kind: tank}
  torpedo: {kind: torpedo}
  paratroops: {kind: troops}
aircraft:
  I-15bis:
    side: red
    nation: ussr
    arm: fighter
    class: air.I_15BIS
    parked: vehicles.planes.Plane$I_15BIS
    key: I-15bis
    first_date: 1937-01-01
    roles: [fighter, bomber]
    cruise: 250
    loadouts: [default, 4xAO10, 2xAO10_2xFAB50, 2xFAB50, 4xRS82, none]
    loads: {4xAO10: 4 × AO-10, 2xAO10_2xFAB50: 2 × FAB-50 + 2 × AO-10, 2xFAB50: 2 × FAB-50, 4xRS82: 4 × RS-82}
    loadout_for: {airfield_attack: 2xAO10_2xFAB50, bridge_attack: 2xAO10_2xFAB50, dump_attack: 2xAO10_2xFAB50, interdiction: 4xRS82}
    source: classes, keys, year, our speed
  I-15bis-skis:
    side: red
    nation: ussr
    arm: fighter
    class: air.I_15BIS_SKIS
    parked: vehicles.planes.Plane$I_15BIS_SKIS
    key: I-15bis_Skis
    first_date: 1937-01-01
    roles: [fighter, bomber]
    cruise: 250
    loadouts: [default, 4xAO10, 2xAO10_2xFAB50, 2xFAB50, 4xRS82, none]
    loads: {4xAO10: 4 × AO-10, 2xAO10_2xFAB50: 2 × FAB-50 + 2 × AO-10, 2xFAB50: 2 × FAB-50, 4xRS82: 4 × RS-82}
    loadout_for: {airfield_attack: 2xAO10_2xFAB50, bridge_attack: 2xAO10_2xFAB50, dump_attack: 2xAO10_2xFAB50, interdiction: 4xRS82}
    source: classes, keys, year, our speed
  I-153:
    side: red
    nation: ussr
    arm: fighter
    class: air.I_153_M62
    parked: vehicles.planes.Plane$I_153_M62
    key: I-153M62
    first_date: 1939-07-01
    roles: [fighter, bomber]
    cruise: 270
    loadouts: [default, 4xAO10, 2xAO10_2xFAB50, 2xFAB50, 4xFAB50, 2xFAB100, 2xFAB50_2xFAB100, 8xRS82, none]
    loads: {4xAO10: 4 × AO-10, 2xAO10_2xFAB50: 2 × FAB-50 + 2 × AO-10, 2xFAB50: 2 × FAB-50, 4xFAB50: 4 × FAB-50, 2xFAB100: 2 × FAB-100, 2xFAB50_2xFAB100: 2 × FAB-100 + 2 × FAB-50, 8xRS82: 8 × RS-82}
    loadout_for: {airfield_attack: 4xFAB50, bridge_attack: 2xFAB100, dump_attack: 4xFAB50, interdiction: 8xRS82}
    source: classes, keys, debut, Lvov41.DB, our speed
  I-153P:
    side: red
    nation: ussr
    arm: fighter
    class: air.I_153P
    parked: vehicles.planes.Plane$I_153P
    key: I-153P
    first_date: 1939-07-01
    roles: [fighter, bomber]
    cruise: 270
    cockpit: false
    loadouts: [default, 4xAO10, 2xAO10_2xFAB50, 2xFAB50, 4xFAB50, 2xFAB100, 2xFAB50_2xFAB100, 8xRS82, none]
    loads: {4xAO10: 4 × AO-10, 2xAO10_2xFAB50: 2 × FAB-50 + 2 × AO-10, 2xFAB50: 2 × FAB-50, 4xFAB50: 4 × FAB-50, 2xFAB100: 2 × FAB-100, 2xFAB50_2xFAB100: 2 × FAB-100 + 2 × FAB-50, 8xRS82: 8 × RS-82}
    loadout_for: {airfield_attack: 2xFAB50_2xFAB100, bridge_attack: 2xFAB50_2xFAB100, dump_attack: 2xFAB50_2xFAB100, interdiction: 8xRS82}
    source: classes, keys, not before, our speed
  I-16-5:
    side: red
    nation: ussr
    arm: fighter
    class: air.I_16TYPE5
    parked: vehicles.planes.Plane$I_16TYPE5
    key: I-16type5
    first_date: 1935-01-01
    roles: [fighter, bomber]
    cruise: 300
    endurance: 54
    loadouts: [default, 2x50kg, 2x100kg, PV-1, none]
    loads: {2x50kg: 2 × FAB-50, 2x100kg: 2 × FAB-100}
    loadout_for: {airfield_attack: 2x100kg, bridge_attack: 2x100kg, dump_attack: 2x100kg, interdiction: 2x100kg}
    source: classes, keys, year, endurance, our speed
  I-16-5-skis:
    side: red
    nation: ussr
    arm: fighter
    class: air.I_16TYPE5_SKIS
    parked: vehicles.planes.Plane$I_16TYPE5_SKIS
    key: I-16type5_Skis
    first_date: 1935-01-01
    roles: [fighter, bomber]
    cruise: 300
    endurance: 54
    loadouts: [default, 2x50kg, 2x100kg, PV-1, none]
    loads: {2x50kg: 2 × FAB-50, 2x100kg: 2 × FAB-100}
    loadout_for: {airfield_attack: 2x100kg, bridge_attack: 2x100kg, dump_attack: 2x100kg, interdiction: 2x100kg}
    source: classes, keys, year, endurance, our speed
  I-16-6:
    side: red
    nation: ussr
    arm: fighter
    class: air.I_16TYPE6
    parked: vehicles.planes.Plane$I_16TYPE6
    key: I-16type6
    first_date: 1937-01-01
    roles: [fighter, bomber]
    cruise: 300
    endurance: 54
    loadouts: [default, 2x50kg, 2x100kg, 4xRS-82, 6xRS-82, none]
    loads: {2x50kg: 2 × FAB-50, 2x100kg: 2 × FAB-100, 4xRS-82: 4 × RS-82, 6xRS-82: 6 × RS-82}
    loadout_for: {airfield_attack: 2x100kg, bridge_attack: 2x100kg, dump_attack: 2x100kg, interdiction: 6xRS-82}
    source: classes, keys, year, endurance, our speed
  I-16-6-skis:
    side: red
    nation: ussr
    arm: fighter
    class: air.I_16TYPE6_SKIS
    parked: vehicles.planes.Plane$I_16TYPE6_SKIS
    key: I-16type6_Skis
    first_date: 1937-01-01
    roles: [fighter, bomber]
    cruise: 300
    endurance: 54
    loadouts: [default, 2x50kg, 2x100kg, 4xRS-82, 6xRS-82, none]
    loads: {2x50kg: 2 × FAB-50, 2x100kg: 2 × FAB-100, 4xRS-82: 4 × RS-82, 6xRS-82: 6 × RS-82}
    loadout_for: {airfield_attack: 2x100kg, bridge_attack: 2x100kg, dump_attack: 2x100kg, interdiction: 6xRS-82}
    source: classes, keys, year, endurance, our speed
  I-16-18:
    side: red
    nation: ussr
    arm: fighter
    class: air.I_16TYPE18
    parked: vehicles.planes.Plane$I_16TYPE18
    key: I-16type18
    first_date: 1939-01-01
    roles: [fighter, bomber]
    cruise: 300
    endurance: 54
    loadouts: [default, 2fab50, 2fab100, 2tank100, none]
    loads: {2fab50: 2 × FAB-50, 2fab100: 2 × FAB-100, 2tank100: 2 × drop tank}
    loadout_for: {airfield_attack: 2fab100, bridge_attack: 2fab100, dump_attack: 2fab100, interdiction: 2fab100}
    source: classes, keys, year, endurance, our speed
  I-16:
    side: red
    nation: ussr
    arm: fighter
    class: air.I_16TYPE24
    parked: vehicles.planes.Plane$I_16TYPE24
    key: I-16type24
    first_date: 1939-01-01
    roles: [fighter, bomber]
    cruise: 300
    endurance: 54
    mainstay: true
    loadouts: [default, 2fab50, 2fab100, 2tank100, 6rs82, 6rs82tank, none]
    loads: {2fab50: 2 × FAB-50, 2fab100: 2 × FAB-100, 2tank100: 2 × drop tank, 6rs82: 6 × RS-82, 6rs82tank: 6 × RS-82 + 2 × drop tank}
    loadout_for: {airfield_attack: 6rs82, bridge_attack: 2fab100, dump_attack: 2fab50, interdiction: 6rs82}
    source: classes, keys, year, Lvov41.DB, endurance, our speed
  I-185M-71:
    side: red
    nation: ussr
    arm: fighter
    class: air.I_185M71
    parked: vehicles.planes.Plane$I_185M71
    key: I-185M-71
    first_date: 1942-01-01
    roles: [fighter]
    cruise: 420
    loadouts: [default, none]
    loads: {}
    source: classes, keys, year, our speed
  I-185M-82A:
    side: red
    nation: ussr
    arm: fighter
    class: air.I_185M82A
    parked: vehicles.planes.Plane$I_185M82A
    key: I-185M-82A
    first_date: 1942-01-01
    roles: [fighter, bomber]
    cruise: 420
    loadouts: [default, 4fab100, 2fab250, 6rs82, none]
    loads: {4fab100: 4 × FAB-100, 2fab250: 2 × FAB-250, 6rs82: 6 × RS-82}
    loadout_for: {airfield_attack: 4fab100, bridge_attack: 2fab250, dump_attack: 2fab250, interdiction: 6rs82}
    source: classes, keys, year, our speed
  MiG-3:
    side: red
    nation: ussr
    arm: fighter
    class: air.MIG_3EARLY
    parked: vehicles.planes.Plane$MIG_3EARLY
    key: MiG-3
    first_date: 1940-01-01
    roles: [fighter, bomber, recon]
    cruise: 380
    endurance: 150
    loadouts: [default, 2xBK, 6xRS-82, 4xFAB-50, 2xFAB-100, 4xAO-10, none]
    loads: {6xRS-82: 6 × RS-82, 4xFAB-50: 4 × FAB-50, 2xFAB-100: 2 × FAB-100, 4xAO-10: 4 × AO-10}
    loadout_for: {airfield_attack: 6xRS-82, bridge_attack: 2xFAB-100, dump_attack: 2xFAB-100, interdiction: 6xRS-82}
    source: classes, keys, year, Lvov41.DB, endurance, our speed
  MiG-3ud:
    side: red
    nation: ussr
    arm: fighter
    class: air.MIG_3UD
    parked: vehicles.planes.Plane$MIG_3UD
    key: MiG-3ud
    first_date: 1941-01-01
    roles: [fighter, bomber, recon]
    cruise: 380
    endurance: 150
    mainstay: true
    loadouts: [default, 2xBK, 6xRS-82, 4xFAB-50, 2xFAB-100, 4xAO-10, none]
    loads: {6xRS-82: 6 × RS-82, 4xFAB-50: 4 × FAB-50, 2xFAB-100: 2 × FAB-100, 4xAO-10: 4 × AO-10}
    loadout_for: {airfield_attack: 4xFAB-50, bridge_attack: 2xFAB-100, dump_attack: 4xFAB-50, interdiction: 6xRS-82}
    source: classes, keys, year, endurance, our speed
  MiG-3-2xUB:
    side: red
    nation: ussr
    arm: fighter
    class: air.MIG_3UB
    parked: vehicles.planes.Plane$MIG_3UB
    key: MiG-3-2xUB
    first_date: 1941-01-01
    roles: [fighter, bomber, recon]
    cruise: 380
    endurance: 150
    loadouts: [default, 6xRS-82, none]
    loads: {6xRS-82: 6 × RS-82}
    loadout_for: {airfield_attack: 6xRS-82, bridge_attack: 6xRS-82, dump_attack: 6xRS-82, interdiction: 6xRS-82}
    source: classes, keys, year, endurance, our speed
  MiG-3-2xShVAK:
    side: red
    nation: ussr
    arm: fighter
    class: air.MIG_3SHVAK
    parked: vehicles.planes.Plane$MIG_3SHVAK
    key: MiG-3-2xShVAK
    first_date: 1941-01-01
    roles: [fighter, recon]
    cruise: 380
    endurance: 150
    loadouts: [default, none]
    loads: {}
    source: classes, keys, year, endurance, our speed
  MiG-3-AM-38:
    side: red
    nation: ussr
    arm: fighter
    class: air.MIG_3AM38
    parked: vehicles.planes.Plane$MIG_3AM38
    key: MiG-3-AM-38
    first_date: 1941-01-01
    roles: [fighter, recon]
    cruise: 380
    endurance: 150
    loadouts: [default, none]
    loads: {}
    source: classes, keys, year, endurance, our speed
  MiG-3U:
    side: red
    nation: ussr
    arm: fighter
    class: air.MIG_3U
    parked: vehicles.planes.Plane$MIG_3U
    key: MiG-3U
    first_date: 1942-01-01
    roles: [fighter, recon]
    cruise: 380
    endurance: 150
    loadouts: [default, none]
    loads: {}
    source: classes, keys, year, endurance, our speed
  LaGG-3:
    side: red
    nation: ussr
    arm: fighter
    class: air.LAGG_3SERIES4
    parked: vehicles.planes.Plane$LAGG_3SERIES4
    key: LaGG-3series4
    first_date: 1941-01-01
    roles: [fighter, bomber]
    cruise: 350
    endurance: 132
    mainstay: true
    loadouts: [default, 8xRS82, 2xFAB50, 2xDROPTANK, none]
    loads: {8xRS82: 8 × RS-82, 2xFAB50: 2 × FAB-50, 2xDROPTANK: 2 × drop tank}
    loadout_for: {airfield_attack: 8xRS82, bridge_attack: 2xFAB50, dump_attack: 2xFAB50, interdiction: 8xRS82}
    source: classes, keys, year, Lvov41.DB, endurance, our speed
  LaGG-3-29:
    side: red
    nation: ussr
    arm: fighter
    class: air.LAGG_3SERIES29
    parked: vehicles.planes.Plane$LAGG_3SERIES29
    key: LaGG-3series29
    first_date: 1942-05-01
    roles: [fighter, bomber]
    cruise: 350
    endurance: 132
    mainstay: true
    loadouts: [default, kinderwud, 8xRS82, 2xFAB50, 2xDROPTANK, none]
    loads: {8xRS82: 8 × RS-82, 2xFAB50: 2 × FAB-50, 2xDROPTANK: 2 × drop tank}
    loadout_for: {airfield_attack: 2xFAB50, bridge_attack: 2xFAB50, dump_attack: 2xFAB50, interdiction: 8xRS82}
    source: classes, keys, debut, endurance, our speed
  LaGG-3-35:
    side: red
    nation: ussr
    arm: fighter
    class: air.LAGG_3SERIES35
    parked: vehicles.planes.Plane$LAGG_3SERIES35
    key: LaGG-3series35
    first_date: 1942-01-01
    roles: [fighter, bomber]
    cruise: 350
    endurance: 132
    loadouts: [default, kinderwud, 2xFAB50, 2xDROPTANK, none]
    loads: {2xFAB50: 2 × FAB-50, 2xDROPTANK: 2 × drop tank}
    loadout_for: {airfield_attack: 2xFAB50, bridge_attack: 2xFAB50, dump_attack: 2xFAB50, interdiction: 2xFAB50}
    source: classes, keys, year, endurance, our speed
  LaGG-3-66:
    side: red
    nation: ussr
    arm: fighter
    class: air.LAGG_3SERIES66
    parked: vehicles.planes.Plane$LAGG_3SERIES66
    key: LaGG-3series66
    first_date: 1943-01-01
    roles: [fighter, bomber]
    cruise: 350
    endurance: 132
    loadouts: [default, 2xFAB50, 2xDROPTANK, none]
    loads: {2xFAB50: 2 × FAB-50, 2xDROPTANK: 2 × drop tank}
    loadout_for: {airfield_attack: 2xFAB50, bridge_attack: 2xFAB50, dump_attack: 2xFAB50, interdiction: 2xFAB50}
    source: classes, keys, year, endurance, our speed
  LaGG-3IT:
    side: red
    nation: ussr
    arm: fighter
    class: air.LAGG_3IT
    parked: vehicles.planes.Plane$LAGG_3IT
    key: LaGG-3IT
    first_date: 1943-01-01
    roles: [fighter]
    cruise: 350
    endurance: 132
    loadouts: [default, none]
    loads: {}
    source: classes, keys, year, endurance, our speed
  La-5:
    side: red
    nation: ussr
    arm: fighter
    class: air.LA_5
    parked: vehicles.planes.Plane$LA_5
    key: La-5
    first_date: 1942-09-01
    roles: [fighter, bomber]
    cruise: 370
    endurance: 114
    mainstay: true
    loadouts: [default, 2xFAB50, 2xFAB100, 2xDROPTANK, none]
    loads: {2xFAB50: 2 × FAB-50, 2xFAB100: 2 × FAB-100, 2xDROPTANK: 2 × drop tank}
    loadout_for: {airfield_attack: 2xFAB100, bridge_attack: 2xFAB100, dump_attack: 2xFAB100, interdiction: 2xFAB100}
    source: classes, keys, debut, endurance, our speed
  La-5F:
    side: red
    nation: ussr
    arm: fighter
    class: air.LA_5F
    parked: vehicles.planes.Plane$LA_5F
    key: La-5F
    first_date: 1943-01-01
    roles: [fighter, bomber]
    cruise: 380
    endurance: 120
    loadouts: [default, 2xFAB50, 2xFAB100, 2xDROPTANK, none]
    loads: {2xFAB50: 2 × FAB-50, 2xFAB100: 2 × FAB-100, 2xDROPTANK: 2 × drop tank}
    loadout_for: {airfield_attack: 2xFAB50, bridge_attack: 2xFAB100, dump_attack: 2xFAB100, interdiction: 2xFAB50}
    source: classes, keys, year, Balaton.DB, endurance, our speed
  La-5FN:
    side: red
    nation: ussr
    arm: fighter
    class: air.LA_5FN
    parked: vehicles.planes.Plane$LA_5FN
    key: La-5FN
    first_date: 1943-06-01
    roles: [fighter, bomber]
    cruise: 400
    endurance: 120
    mainstay: true
    loadouts: [default, 2xFAB50, 2xFAB100, 2xDROPTANK, none]
    loads: {2xFAB50: 2 × FAB-50, 2xFAB100: 2 × FAB-100, 2xDROPTANK: 2 × drop tank}
    loadout_for: {airfield_attack: 2xFAB50, bridge_attack: 2xFAB100, dump_attack: 2xFAB100, interdiction: 2xFAB50}
    source: classes, keys, debut, Balaton.DB, endurance, our speed
  La-7:
    side: red
    nation: ussr
    arm: fighter
    class: air.LA_7
    parked: vehicles.planes.Plane$LA_7
    key: La-7
    first_date: 1944-06-01
    roles: [fighter, bomber]
    cruise: 420
    mainstay: true
    loadouts: [default, 2xFAB50, 2xFAB100, 2xDROPTANK, none]
    loads: {2xFAB50: 2 × FAB-50, 2xFAB100: 2 × FAB-100, 2xDROPTANK: 2 × drop tank}
    loadout_for: {airfield_attack: 2xFAB50, bridge_attack: 2xFAB100, dump_attack: 2xFAB100, interdiction: 2xFAB50}
    source: classes, keys, Wikipedia, Balaton.DB, our speed
  La-7-3xB20:
    side: red
    nation: ussr
    arm: fighter
    class: air.LA_7B20
    parked: vehicles.planes.Plane$LA_7B20
    key: La-73xB20
    first_date: 1944-06-01
    roles: [fighter, bomber]
    cruise: 420
    loadouts: [default, 2xFAB50, 2xFAB100, 2xDROPTANK, none]
    loads: {2xFAB50: 2 × FAB-50, 2xFAB100: 2 × FAB-100, 2xDROPTANK: 2 × drop tank}
    loadout_for: {airfield_attack: 2xFAB100, bridge_attack: 2xFAB100, dump_attack: 2xFAB100, interdiction: 2xFAB100}
    source: classes, keys, not before, our speed
  Yak-1:
    side: red
    nation: ussr
    arm: fighter
    class: air.YAK_1
    parked: vehicles.planes.Plane$YAK_1
    key: Yak-1
    first_date: 1941-01-01
    roles: [fighter, bomber]
    cruise: 360
    endurance: 114
    mainstay: true
    loadouts: [default, 6rs82, 2fab100, none]
    loads: {6rs82: 6 × RS-82, 2fab100: 2 × FAB-100}
    loadout_for: {airfield_attack: 6rs82, bridge_attack: 2fab100, dump_attack: 2fab100, interdiction: 6rs82}
    source: classes, keys, year, endurance, our speed
  Yak-7A:
    side: red
    nation: ussr
    arm: fighter
    class: air.YAK_7A
    parked: vehicles.planes.Plane$YAK_7A
    key: Yak-7A
    first_date: 1941-01-01
    roles: [fighter, bomber]
    cruise: 360
    endurance: 114
    loadouts: [default, 6xRS82, none]
    loads: {6xRS82: 6 × RS-82}
    loadout_for: {airfield_attack: 6xRS82, bridge_attack: 6xRS82, dump_attack: 6xRS82, interdiction: 6xRS82}
    source: classes, keys, year, endurance, our speed
  Yak-7B:
    side: red
    nation: ussr
    arm: fighter
    class: air.YAK_7B
    parked: vehicles.planes.Plane$YAK_7B
    key: Yak-7B
    first_date: 1942-01-01
    roles: [fighter, bomber]
    cruise: 360
    endurance: 114
    loadouts: [default, 6xRS82, none]
    loads: {6xRS82: 6 × RS-82}
    loadout_for: {airfield_attack: 6xRS82, bridge_attack: 6xRS82, dump_attack: 6xRS82, interdiction: 6xRS82}
    source: classes, keys, year, endurance, our speed
  Yak-1B:
    side: red
    nation: ussr
    arm: fighter
    class: air.YAK_1B
    parked: vehicles.planes.Plane$YAK_1B
    key: Yak-1B
    first_date: 1942-08-01
    roles: [fighter, bomber]
    cruise: 370
    endurance: 120
    mainstay: true
    loadouts: [default, 6rs82, 2fab100, none]
    loads: {6rs82: 6 × RS-82, 2fab100: 2 × FAB-100}
    loadout_for: {airfield_attack: 2fab100, bridge_attack: 2fab100, dump_attack: 2fab100, interdiction: 6rs82}
    source: classes, keys, year, endurance, our speed
  Yak-9:
    side: red
    nation: ussr
    arm: fighter
    class: air.YAK_9
    parked: vehicles.planes.Plane$YAK_9
    key: Yak-9
    first_date: 1942-11-01
    roles: [fighter, recon]
    cruise: 380
    endurance: 126
    loadouts: [default, none]
    loads: {}
    source: classes, keys, debut, endurance, our speed
  Yak-9T:
    side: red
    nation: ussr
    arm: fighter
    class: air.YAK_9T
    parked: vehicles.planes.Plane$YAK_9T
    key: Yak-9T
    first_date: 1943-06-01
    roles: [fighter]
    cruise: 380
    endurance: 126
    loadouts: [default, none]
    loads: {}
    source: classes, keys, debut season, Balaton.DB, endurance, our speed
  Yak-9D:
    side: red
    nation: ussr
    arm: fighter
    class: air.YAK_9D
    parked: vehicles.planes.Plane$YAK_9D
    key: Yak-9D
    first_date: 1943-01-01
    roles: [fighter, recon]
    cruise: 380
    loadouts: [default, none]
    loads: {}
    source: classes, keys, menu year, Balaton.DB, our speed
  Yak-9B:
    side: red
    nation: ussr
    arm: fighter
    class: air.YAK_9B
    parked: vehicles.planes.Plane$YAK_9B
    key: Yak-9B
    first_date: 1944-01-01
    roles: [fighter, bomber, recon]
    cruise: 380
    loadouts: [default, 2fab100, 3fab100, 4fab100, 2ptab, 4ptab, none]
    loads: {2fab100: 2 × FAB-100, 3fab100: 3 × FAB-100, 4fab100: 4 × FAB-100, 2ptab: 2 × PTAB cassette, 4ptab: 4 × PTAB cassette}
    loadout_for: {airfield_attack: 4fab100, bridge_attack: 4fab100, dump_attack: 4fab100, interdiction: 4fab100}
    source: classes, keys, year, our speed
  Yak-9K:
    side: red
    nation: ussr
    arm: fighter
    class: air.YAK_9K
    parked: vehicles.planes.Plane$YAK_9K
    key: Yak-9K
    first_date: 1944-08-01
    roles: [fighter, recon]
    cruise: 380
    loadouts: [default, none]
    loads: {}
    source: classes, keys, year, our speed
  Yak-9M:
    side: red
    nation: ussr
    arm: fighter
    class: air.YAK_9M
    parked: vehicles.planes.Plane$YAK_9M
    key: Yak-9M
    first_date: 1944-01-01
    roles: [fighter, recon]
    cruise: 380
    loadouts: [default, ns37, none]
    loads: {}
    source: classes, keys, year, our speed
  Yak-9U:
    side: red
    nation: ussr
    arm: fighter
    class: air.YAK_9U
    parked: vehicles.planes.Plane$YAK_9U
    key: Yak-9U
    first_date: 1944-10-01
    roles: [fighter]
    cruise: 420
    loadouts: [default, none]
    loads: {}
    source: classes, keys, Yak-9 post, Balaton.DB, our speed
  Yak-9UT:
    side: red
    nation: ussr
    arm: fighter
    class: air.YAK_9UT
    parked: vehicles.planes.Plane$YAK_9UT
    key: Yak-9UT
    first_date: 1945-01-01
    roles: [fighter]
    cruise: 410
    loadouts: [default, NS-37, none]
    loads: {}
    source: classes, keys, year, our speed
  Yak-3:
    side: red
    nation: ussr
    arm: fighter
    class: air.YAK_3
    parked: vehicles.planes.Plane$YAK_3
    key: Yak-3
    first_date: 1944-05-01
    roles: [fighter]
    cruise: 410
    loadouts: [default, none]
    loads: {}
    source: classes, keys, debut, Balaton.DB, our speed
  Yak-3P:
    side: red
    nation: ussr
    arm: fighter
    class: air.YAK_3P
    parked: vehicles.planes.Plane$YAK_3P
    key: Yak-3P
    first_date: 1945-01-01
    roles: [fighter]
    cruise: 410
    loadouts: [default, none]
    loads: {}
    source: classes, keys, year, our speed
  IL-2-1940:
    side: red
    nation: ussr
    arm: attack
    class: air.IL_2_1940Early
    parked: vehicles.planes.Plane$IL_2_1940Early
    key: Il-2_1940_Early
    first_date: 1941-06-01
    roles: [bomber]
    gunners: 0
    cruise: 290
    endurance: 102
    loadouts: [default, 8xRS82, 30xAO10, 4xFAB50, 6xFAB50, 4xFAB100, 6xFAB100, 2xFAB250, 2xVAP250, none]
    loads: {8xRS82: 16 × RS-82, 30xAO10: 30 × AO-10, 4xFAB50: 4 × FAB-50, 6xFAB50: 6 × FAB-50, 4xFAB100: 4 × FAB-100, 6xFAB100: 6 × FAB-100, 2xFAB250: 2 × FAB-250, 2xVAP250: 2 × VAP-250 phosphorus tank}
    loadout_for: {airfield_attack: 6xFAB100, bridge_attack: 2xFAB250, dump_attack: 6xFAB100, interdiction: 8xRS82}
    source: classes, keys, debut, endurance, our speed
  IL-2:
    side: red
    nation: ussr
    arm: attack
    class: air.IL_2_1940Late
    parked: vehicles.planes.Plane$IL_2_1940Late
    key: Il-2_1940_Late
    first_date: 1941-06-01
    roles: [bomber]
    gunners: 0
    cruise: 290
    endurance: 102
    mainstay: true
    loadouts: [default, 8xRS82, 8xBRS82, 8xRS132, 8xBRS132, 8xM13, 30xAO10, 50xAO10, 4xFAB50, 4xFAB50_8xRS82, 4xFAB50_8xRS132, 6xFAB50, 4xFAB100, 6xFAB100, 2xFAB250, 2xVAP250, none]
    loads: {8xRS82: 8 × RS-82, 8xBRS82: 8 × BRS-82, 8xRS132: 8 × RS-132, 8xBRS132: 8 × BRS-132, 8xM13: 8 × M-13 rocket, 30xAO10: 30 × AO-10, 50xAO10: 50 × AO-10, 4xFAB50: 4 × FAB-50, 4xFAB50_8xRS82: 4 × FAB-50 + 8 × RS-82, 4xFAB50_8xRS132: 4 × FAB-50 + 8 × RS-132, 6xFAB50: 6 × FAB-50, 4xFAB100: 4 × FAB-100, 6xFAB100: 6 × FAB-100, 2xFAB250: 2 × FAB-250, 2xVAP250: 2 × VAP-250 phosphorus tank}
    loadout_for: {airfield_attack: 4xFAB50_8xRS82, bridge_attack: 2xFAB250, dump_attack: 4xFAB100, interdiction: 8xRS82}
    source: classes, keys, debut, endurance, our speed
  IL-2-1941:
    side: red
    nation: ussr
    arm: attack
    class: air.IL_2_1941Early
    parked: vehicles.planes.Plane$IL_2_1941Early
    key: Il-2_1941_Early
    first_date: 1941-09-01
    roles: [bomber]
    gunners: 0
    cruise: 290
    endurance: 102
    loadouts: [default, 8xRS82, 8xBRS82, 8xRS132, 8xBRS132, 8xM13, 216xAJ-2, 30xAO10, 50xAO10, 4xFAB50, 4xFAB50_8xRS82, 4xFAB50_8xRS132, 6xFAB50, 2fab1008rs82, 2fab1008rs132, 4xFAB100, 4xFAB1008BRS82, 4xFAB1008BRS132, 6xFAB100, 2xFAB250, 2xVAP250, none]
    loads: {8xRS82: 8 × RS-82, 8xBRS82: 8 × BRS-82, 8xRS132: 8 × RS-132, 8xBRS132: 8 × BRS-132, 8xM13: 8 × M-13 rocket, 216xAJ-2: 4 × AJ-2 ampoule cassette, 30xAO10: 30 × AO-10, 50xAO10: 50 × AO-10, 4xFAB50: 4 × FAB-50, 4xFAB50_8xRS82: 4 × FAB-50 + 8 × RS-82, 4xFAB50_8xRS132: 4 × FAB-50 + 8 × RS-132, 6xFAB50: 6 × FAB-50, 2fab1008rs82: 2 × FAB-100 + 8 × RS-82, 2fab1008rs132: 2 × FAB-100 + 8 × RS-132, 4xFAB100: 4 × FAB-100, 4xFAB1008BRS82: 4 × FAB-100 + 8 × BRS-82, 4xFAB1008BRS132: 4 × FAB-100 + 8 × BRS-132, 6xFAB100: 6 × FAB-100, 2xFAB250: 2 × FAB-250, 2xVAP250: 2 × VAP-250 phosphorus tank}
    loadout_for: {airfield_attack: 4xFAB1008BRS132, bridge_attack: 2xFAB250, dump_attack: 6xFAB100, interdiction: 4xFAB1008BRS132}
    source: classes, keys, year, endurance, our speed
  IL-2-1941-field:
    side: red
    nation: ussr
    arm: attack
    class: air.IL_2_1941Late
    parked: vehicles.planes.Plane$IL_2_1941Late
    key: Il-2_1941_Late
    first_date: 1941-06-01
    roles: [bomber]
    gunners: 0
    cruise: 290
    endurance: 102
    loadouts: [default, 8xRS82, 8xBRS82, 8xRS132, 8xBRS132, 8xM13, 216xAJ-2, 30xAO10, 50xAO10, 4xFAB50, 4xFAB50_8xRS82, 4xFAB50_8xRS132, 6xFAB50, 4xFAB100, 6xFAB100, 2xFAB250, 2xVAP250, none]
    loads: {8xRS82: 8 × RS-82, 8xBRS82: 8 × BRS-82, 8xRS132: 8 × RS-132, 8xBRS132: 8 × BRS-132, 8xM13: 8 × M-13 rocket, 216xAJ-2: 4 × AJ-2 ampoule cassette, 30xAO10: 30 × AO-10, 50xAO10: 50 × AO-10, 4xFAB50: 4 × FAB-50, 4xFAB50_8xRS82: 4 × FAB-50 + 8 × RS-82, 4xFAB50_8xRS132: 4 × FAB-50 + 8 × RS-132, 6xFAB50: 6 × FAB-50, 4xFAB100: 4 × FAB-100, 6xFAB100: 6 × FAB-100, 2xFAB250: 2 × FAB-250, 2xVAP250: 2 × VAP-250 phosphorus tank}
    loadout_for: {airfield_attack: 4xFAB50_8xRS132, bridge_attack: 2xFAB250, dump_attack: 6xFAB100, interdiction: 4xFAB50_8xRS132}
    source: classes, keys, not before, endurance, our speed
  IL-2M-early:
    side: red
    nation: ussr
    arm: attack
    class: air.IL_2MEarly
    parked: vehicles.planes.Plane$IL_2MEarly
    key: Il-2M_Early
    first_date: 1942-01-01
    roles: [bomber]
    cruise: 290
    endurance: 102
    loadouts: [default, 4xRS82, 4xBRS82, 4xRS132, 4xBRS132, 4xM13, 216xAJ-2, 30xAO10, 50xAO10, 4xFAB50, 4xFAB50_4xRS82, 4xFAB50_4xRS132, 6xFAB50, 2fab100, 2fab1004rs82, 2fab1004rs132, 2fab1004brs82, 2fab1004brs132, 2fab1004m13, 4xFAB100, 4fab1004rs82, 4fab1004rs132, 4fab1004brs82, 4fab1004brs132, 4fab1004m13, 6xFAB100, 2xFAB250, 2xVAP250, none]
    loads: {4xRS82: 4 × RS-82, 4xBRS82: 4 × BRS-82, 4xRS132: 4 × RS-132, 4xBRS132: 4 × BRS-132, 4xM13: 4 × M-13 rocket, 216xAJ-2: 4 × AJ-2 ampoule cassette, 30xAO10: 30 × AO-10, 50xAO10: 50 × AO-10, 4xFAB50: 4 × FAB-50, 4xFAB50_4xRS82: 4 × FAB-50 + 4 × RS-82, 4xFAB50_4xRS132: 4 × FAB-50 + 4 × RS-132, 6xFAB50: 6 × FAB-50, 2fab100: 2 × FAB-100, 2fab1004rs82: 2 × FAB-100 + 4 × RS-82, 2fab1004rs132: 2 × FAB-100 + 4 × RS-132, 2fab1004brs82: 2 × FAB-100 + 4 × BRS-82, 2fab1004brs132: 2 × FAB-100 + 4 × BRS-132, 2fab1004m13: 2 × FAB-100 + 4 × M-13 rocket, 4xFAB100: 4 × FAB-100, 4fab1004rs82: 4 × FAB-100 + 4 × RS-82, 4fab1004rs132: 4 × FAB-100 + 4 × RS-132, 4fab1004brs82: 4 × FAB-100 + 4 × BRS-82, 4fab1004brs132: 4 × FAB-100 + 4 × BRS-82, 4fab1004m13: 4 × FAB-100 + 4 × M-13 rocket, 6xFAB100: 6 × FAB-100, 2xFAB250: 2 × FAB-250, 2xVAP250: 2 × VAP-250 phosphorus tank}
    loadout_for: {airfield_attack: 4fab1004m13, bridge_attack: 2xFAB250, dump_attack: 6xFAB100, interdiction: 4fab1004rs132}
    source: classes, keys, year, endurance, our speed
  IL-2M:
    side: red
    nation: ussr
    arm: attack
    class: air.IL_2MLate
    parked: vehicles.planes.Plane$IL_2MLate
    key: Il-2M_Late
    first_date: 1942-05-01
    roles: [bomber]
    cruise: 290
    endurance: 102
    mainstay: true
    loadouts: [default, 4xRS82, 4xBRS82, 4xRS132, 4xROFS132, 4xBRS132, 4xM13, 216xAJ-2, 30xAO10, 50xAO10, 4xFAB50, 4xFAB50_4xRS82, 4xFAB50_4xRS132, 4xFAB50_4xROFS132, 6xFAB50, 2fab100, 2fab1004rs82, 2fab1004rs132, 2fab1004rofs132, 2fab1004brs82, 2fab1004brs132, 2fab1004m13, 4xFAB100, 4fab1004rs82, 4fab1004rs132, 4fab1004rofs132, 4fab1004brs82, 4fab1004brs132, 4fab1004m13, 6xFAB100, 2xFAB250, 2xVAP250, none]
    loads: {4xRS82: 4 × RS-82, 4xBRS82: 4 × BRS-82, 4xRS132: 4 × RS-132, 4xROFS132: 4 × ROFS-132, 4xBRS132: 4 × BRS-132, 4xM13: 4 × M-13 rocket, 216xAJ-2: 4 × AJ-2 ampoule cassette, 30xAO10: 30 × AO-10, 50xAO10: 50 × AO-10, 4xFAB50: 4 × FAB-50, 4xFAB50_4xRS82: 4 × FAB-50 + 4 × RS-82, 4xFAB50_4xRS132: 4 × FAB-50 + 4 × RS-132, 4xFAB50_4xROFS132: 4 × FAB-50 + 4 × ROFS-132, 6xFAB50: 6 × FAB-50, 2fab100: 2 × FAB-100, 2fab1004rs82: 2 × FAB-100 + 4 × RS-82, 2fab1004rs132: 2 × FAB-100 + 4 × RS-132, 2fab1004rofs132: 2 × FAB-100 + 4 × ROFS-132, 2fab1004brs82: 2 × FAB-100 + 4 × BRS-82, 2fab1004brs132: 2 × FAB-100 + 4 × BRS-132, 2fab1004m13: 2 × FAB-100 + 4 × M-13 rocket, 4xFAB100: 4 × FAB-100, 4fab1004rs82: 4 × FAB-100 + 4 × RS-82, 4fab1004rs132: 4 × FAB-100 + 4 × RS-132, 4fab1004rofs132: 4 × FAB-100 + 4 × ROFS-132, 4fab1004brs82: 4 × FAB-100 + 4 × BRS-82, 4fab1004brs132: 4 × FAB-100 + 4 × BRS-132, 4fab1004m13: 4 × FAB-100 + 4 × M-13 rocket, 6xFAB100: 6 × FAB-100, 2xFAB250: 2 × FAB-250, 2xVAP250: 2 × VAP-250 phosphorus tank}
    loadout_for: {airfield_attack: 4xFAB50_4xRS82, bridge_attack: 2xFAB250, dump_attack: 4xFAB100, interdiction: 2fab1004rs132}
    source: classes, keys, year, endurance, our speed
  IL-2-3:
    side: red
    nation: ussr
    arm: attack
    class: air.IL_2Type3
    parked: vehicles.planes.Plane$IL_2Type3
    key: Il-2_3
    first_date: 1943-02-01
    roles: [bomber]
    cruise: 290
    endurance: 84
    mainstay: true
    loadouts: [default, 4xRS82, 4xBRS82, 4xRS132, 4xROFS132, 4xBRS132, 4xM13, 216xAJ-2, 96xPTAB2_54b3, 192xPTAB2_5, 30xAO10, 50xAO10, 4xFAB50, 4xFAB50_4xRS82, 4xFAB50_4xRS132, 4xFAB50_4xROFS132, 6xFAB50, 2fab100, 2fab1004b8, 2fab1004b3, 4xFAB100, 6xFAB100, 2xFAB250, 2xVAP250, none]
    loads: {4xRS82: 4 × RS-82, 4xBRS82: 4 × BRS-82, 4xRS132: 4 × RS-132, 4xROFS132: 4 × ROFS-132, 4xBRS132: 4 × BRS-132, 4xM13: 4 × M-13 rocket, 216xAJ-2: 4 × AJ-2 ampoule cassette, 96xPTAB2_54b3: 4 × BRS-132 + 2 × PTAB cassette, 192xPTAB2_5: 4 × PTAB cassette, 30xAO10: 30 × AO-10, 50xAO10: 50 × AO-10, 4xFAB50: 4 × FAB-50, 4xFAB50_4xRS82: 4 × FAB-50 + 4 × RS-82, 4xFAB50_4xRS132: 4 × FAB-50 + 4 × RS-132, 4xFAB50_4xROFS132: 4 × FAB-50 + 4 × ROFS-132, 6xFAB50: 6 × FAB-50, 2fab100: 2 × FAB-100, 2fab1004b8: 2 × FAB-100 + 4 × BRS-82, 2fab1004b3: 2 × FAB-100 + 4 × BRS-132, 4xFAB100: 4 × FAB-100, 6xFAB100: 6 × FAB-100, 2xFAB250: 2 × FAB-250, 2xVAP250: 2 × VAP-250 phosphorus tank}
    loadout_for: {airfield_attack: 4xFAB50_4xRS82, bridge_attack: 2xFAB250, dump_attack: 4xFAB100, interdiction: 192xPTAB2_5}
    source: classes, keys, PWCG, Balaton.DB, endurance, our speed
  IL-2-3M:
    side: red
    nation: ussr
    arm: attack
    class: air.IL_2Type3M
    parked: vehicles.planes.Plane$IL_2Type3M
    key: Il-2_M3
    first_date: 1943-05-01
    roles: [bomber]
    cruise: 290
    endurance: 84
    loadouts: [default, 4xRS82, 4xBRS82, 4xRS132, 4xROFS132, 4xBRS132, 4xM13, 216xAJ-2, 192xPTAB2_5, 96xPTAB254BRS132, 4xFAB50, 4xFAB50_4xRS82, 4xFAB50_4xRS132, 4xFAB50_4xROFS132, 2xFAB100, 2xFAB1004RS82, 2xFAB1004RS132, 2xFAB1004ROFS132, 2xFAB1004BRS82, 2xFAB1004BRS132, 2xFAB1004M13, none]
    loads: {4xRS82: 4 × RS-82, 4xBRS82: 4 × BRS-82, 4xRS132: 4 × RS-132, 4xROFS132: 4 × ROFS-132, 4xBRS132: 4 × BRS-132, 4xM13: 4 × M-13 rocket, 216xAJ-2: 4 × AJ-2 ampoule cassette, 192xPTAB2_5: 2 × PTAB cassette, 96xPTAB254BRS132: 4 × BRS-132 + 2 × PTAB cassette, 4xFAB50: 4 × FAB-50, 4xFAB50_4xRS82: 4 × FAB-50 + 4 × RS-82, 4xFAB50_4xRS132: 4 × FAB-50 + 4 × RS-132, 4xFAB50_4xROFS132: 4 × FAB-50 + 4 × ROFS-132, 2xFAB100: 2 × FAB-100, 2xFAB1004RS82: 2 × FAB-100 + 4 × RS-82, 2xFAB1004RS132: 2 × FAB-100 + 4 × RS-132, 2xFAB1004ROFS132: 2 × FAB-100 + 4 × ROFS-132, 2xFAB1004BRS82: 2 × FAB-100 + 4 × BRS-82, 2xFAB1004BRS132: 2 × FAB-100 + 4 × BRS-132, 2xFAB1004M13: 2 × FAB-100 + 4 × M-13 rocket}
    loadout_for: {airfield_attack: 4xFAB50_4xRS82, bridge_attack: 2xFAB1004RS132, dump_attack: 2xFAB1004RS82, interdiction: 192xPTAB2_5}
    source: classes, keys, year, Balaton.DB, endurance, our speed
  IL-2T:
    side: red
    nation: ussr
    arm: attack
    class: air.IL_2T
    parked: vehicles.planes.Plane$IL_2T
    key: Il-2T
    first_date: 1943-01-01
    roles: [bomber]
    cruise: 290
    endurance: 84
    loadouts: [default, 1x45-12, none]
    loads: {1x45-12: 1 × torpedo}
    source: classes, keys, year, endurance, our speed
  IL-2I:
    side: red
    nation: ussr
    arm: attack
    class: air.IL_2I
    parked: vehicles.planes.Plane$IL_2I
    key: Il-2I
    first_date: 1943-01-01
    roles: [bomber]
    gunners: 0
    cruise: 290
    endurance: 84
    loadouts: [default, none]
    loads: {}
    source: classes, keys, year, endurance, our speed
  IL-10:
    side: red
    nation: ussr
    arm: attack
    class: air.IL_10
    parked: vehicles.planes.Plane$IL_10
    key: Il-10
    first_date: 1945-02-01
    roles: [bomber]
    cruise: 340
    loadouts: [default, 4xRS82, 4xBRS82, 4xRS132, 4xM13, 176xAJ-2, 144xPTAB2_5, 12xAO10, 4xFAB50, 4xFAB50_4xRS82, 2xFAB100, 2xFAB1004BRS82, 2xFAB1004BRS132, 4xFAB100, none]
    loads: {4xRS82: 4 × RS-82, 4xBRS82: 4 × BRS-82, 4xRS132: 4 × RS-132, 4xM13: 4 × M-13 rocket, 176xAJ-2: 176 × AJ-2 ampoule cassette, 144xPTAB2_5: 144 × PTAB cassette, 12xAO10: 12 × AO-10, 4xFAB50: 4 × FAB-50, 4xFAB50_4xRS82: 4 × FAB-50 + 4 × RS-82, 2xFAB100: 2 × FAB-100, 2xFAB1004BRS82: 2 × FAB-100 + 4 × BRS-82, 2xFAB1004BRS132: 2 × FAB-100 + 4 × BRS-132, 4xFAB100: 4 × FAB-100}
    loadout_for: {airfield_attack: 4xFAB50_4xRS82, bridge_attack: 4xFAB100, dump_attack: 4xFAB100, interdiction: 144xPTAB2_5}
    source: classes, keys, Avions Legendaires, our speed
  Su-2:
    side: red
    nation: ussr
    arm: bomber
    class: air.SU_2
    parked: vehicles.planes.Plane$SU_2
    key: Su-2
    first_date: 1941-01-01
    roles: [bomber, recon]
    cruise: 300
    cockpit: false
    level_bomber: true
    loadouts: [default, 30ao10, 4fab50, 6fab50, 4fab100, 6fab100, 2fab250, none]
    loads: {30ao10: 30 × AO-10, 4fab50: 4 × FAB-50, 6fab50: 6 × FAB-50, 4fab100: 4 × FAB-100, 6fab100: 6 × FAB-100, 2fab250: 2 × FAB-250}
    loadout_for: {airfield_attack: 6fab50, bridge_attack: 2fab250, dump_attack: 4fab100, interdiction: 30ao10}
    source: classes, keys, year, Lvov41.DB, our speed
  SB:
    side: red
    nation: ussr
    arm: bomber
    class: air.SB_2M100A
    parked: vehicles.planes.Plane$SB_2M100A
    key: SB_2M-100A
    first_date: 1935-01-01
    roles: [bomber]
    cruise: 290
    cockpit: false
    level_bomber: true
    mainstay: true
    loadouts: [default, 6xfab50, 6xfab100, 1xfab250, none]
    loads: {6xfab50: 6 × FAB-50, 6xfab100: 6 × FAB-100, 1xfab250: 1 × FAB-250}
    loadout_for: {airfield_attack: 6xfab100, bridge_attack: 1xfab250, dump_attack: 6xfab100, interdiction: 6xfab50}
    source: classes, keys, year, Lvov41.DB, our speed
  SB-2M-103:
    side: red
    nation: ussr
    arm: bomber
    class: air.SB_2M103
    parked: vehicles.planes.Plane$SB_2M103
    key: SB_2M-103
    first_date: 1938-01-01
    roles: [bomber, recon]
    cruise: 300
    cockpit: false
    level_bomber: true
    loadouts: [default, 6xfab50, 6xfab100, 1xfab250, 2xfab250, 2xfab500, none]
    loads: {6xfab50: 6 × FAB-50, 6xfab100: 6 × FAB-100, 1xfab250: 1 × FAB-250, 2xfab250: 2 × FAB-250, 2xfab500: 2 × FAB-500}
    loadout_for: {airfield_attack: 6xfab100, bridge_attack: 2xfab500, dump_attack: 6xfab100, interdiction: 6xfab100}
    source: classes, keys, year, our speed
  Tu-2S:
    side: red
    nation: ussr
    arm: bomber
    class: air.TU_2S
    parked: vehicles.planes.Plane$TU_2S
    key: Tu-2S
    first_date: 1944-01-01
    roles: [bomber]
    cruise: 370
    cockpit: false
    level_bomber: true
    loadouts: [default, 6fab50, 8fab50, 6fab100, 8fab100, 1fab250, 2fab250, 2fab2506fab100, 3fab250, 4fab250, 6fab250, 1fab500, 2fab500, 2fab5006fab50, 2fab5006fab100, 2fab5004fab250, 3fab500, 4fab500, 6fab500, 1fab1000, 1fab10002fab250, 2fab1000, 2fab10006fab50, 2fab10006fab100, 2fab10002fab250, 2fab10001fab500, 3fab1000, 1fab2000, none]
    loads: {6fab50: 6 × FAB-50, 8fab50: 8 × FAB-50, 6fab100: 6 × FAB-100, 8fab100: 8 × FAB-100, 1fab250: 1 × FAB-250, 2fab250: 2 × FAB-250, 2fab2506fab100: 2 × FAB-250 + 6 × FAB-100, 3fab250: 3 × FAB-250, 4fab250: 4 × FAB-250, 6fab250: 6 × FAB-250, 1fab500: 1 × FAB-500, 2fab500: 2 × FAB-500, 2fab5006fab50: 2 × FAB-500 + 6 × FAB-50, 2fab5006fab100: 2 × FAB-500 + 6 × FAB-100, 2fab5004fab250: 2 × FAB-500 + 4 × FAB-250, 3fab500: 3 × FAB-500, 4fab500: 4 × FAB-500, 6fab500: 6 × FAB-500, 1fab1000: 1 × FAB-1000, 1fab10002fab250: 1 × FAB-1000 + 2 × FAB-250, 2fab1000: 2 × FAB-1000, 2fab10006fab50: 2 × FAB-1000 + 6 × FAB-50, 2fab10006fab100: 2 × FAB-1000 + 6 × FAB-100, 2fab10002fab250: 2 × FAB-1000 + 2 × FAB-250, 2fab10001fab500: 2 × FAB-1000 + 1 × FAB-500, 3fab1000: 3 × FAB-1000, 1fab2000: 1 × FAB-2000}
    loadout_for: {airfield_attack: 8fab100, bridge_attack: 3fab500, dump_attack: 4fab250, interdiction: 8fab100}
    source: classes, keys, menu year, Balaton.DB, our speed
  Pe-2-1:
    side: red
    nation: ussr
    arm: bomber
    class: air.PE_2SERIES1
    parked: vehicles.planes.Plane$PE_2SERIES1
    key: Pe-2series1
    first_date: 1941-03-01
    roles: [bomber, recon]
    cruise: 350
    endurance: 222
    level_bomber: true
    mainstay: true
    loadouts: [default, 6fab50, 6fab100, 2fab250, 2fab2502fab100, 4fab250, 2fab500, 2fab5002fab250, none]
    loads: {6fab50: 6 × FAB-50, 6fab100: 6 × FAB-100, 2fab250: 2 × FAB-250, 2fab2502fab100: 2 × FAB-250 + 2 × FAB-100, 4fab250: 4 × FAB-250, 2fab500: 2 × FAB-500, 2fab5002fab250: 2 × FAB-500 + 2 × FAB-250}
    loadout_for: {airfield_attack: 6fab100, bridge_attack: 2fab500, dump_attack: 4fab250, interdiction: 6fab100}
    source: classes, keys, Wikipedia, endurance, our speed
  Pe-2-84:
    side: red
    nation: ussr
    arm: bomber
    class: air.PE_2SERIES84
    parked: vehicles.planes.Plane$PE_2SERIES84
    key: Pe-2series84
    first_date: 1942-05-01
    roles: [bomber, recon]
    cruise: 350
    endurance: 168
    level_bomber: true
    mainstay: true
    loadouts: [default, 6fab50, 6fab100, 2fab250, 2fab2502fab100, 4fab250, 2fab500, 2fab5002fab250, none]
    loads: {6fab50: 6 × FAB-50, 6fab100: 6 × FAB-100, 2fab250: 2 × FAB-250, 2fab2502fab100: 2 × FAB-250 + 2 × FAB-100, 4fab250: 4 × FAB-250, 2fab500: 2 × FAB-500, 2fab5002fab250: 2 × FAB-500 + 2 × FAB-250}
    loadout_for: {airfield_attack: 6fab100, bridge_attack: 2fab5002fab250, dump_attack: 4fab250, interdiction: 6fab100}
    source: classes, keys, debut, endurance, our speed
  Pe-2-110:
    side: red
    nation: ussr
    arm: bomber
    class: air.PE_2SERIES110
    parked: vehicles.planes.Plane$PE_2SERIES110
    key: Pe-2series110
    first_date: 1942-09-01
    roles: [bomber, recon]
    cruise: 350
    endurance: 168
    level_bomber: true
    loadouts: [default, 6fab50, 6fab100, 2fab250, 2fab2502fab100, 4fab250, 2fab500, 2fab5002fab250, none]
    loads: {6fab50: 6 × FAB-50, 6fab100: 6 × FAB-100, 2fab250: 2 × FAB-250, 2fab2502fab100: 2 × FAB-250 + 2 × FAB-100, 4fab250: 4 × FAB-250, 2fab500: 2 × FAB-500, 2fab5002fab250: 2 × FAB-500 + 2 × FAB-250}
    loadout_for: {airfield_attack: 6fab100, bridge_attack: 2fab5002fab250, dump_attack: 4fab250, interdiction: 6fab100}
    source: classes, keys, year, endurance, our speed
  Pe-2:
    side: red
    nation: ussr
    arm: bomber
    class: air.PE_2SERIES359
    parked: vehicles.planes.Plane$PE_2SERIES359
    key: Pe-2series359
    first_date: 1944-01-01
    roles: [bomber, recon]
    cruise: 360
    endurance: 168
    level_bomber: true
    mainstay: true
    loadouts: [default, 6fab50, 6fab100, 2fab250, 2fab2502fab100, 4fab250, 2fab500, 2fab5002fab250, none]
    loads: {6fab50: 6 × FAB-50, 6fab100: 6 × FAB-100, 2fab250: 2 × FAB-250, 2fab2502fab100: 2 × FAB-250 + 2 × FAB-100, 4fab250: 4 × FAB-250, 2fab500: 2 × FAB-500, 2fab5002fab250: 2 × FAB-500 + 2 × FAB-250}
    loadout_for: {airfield_attack: 6fab100, bridge_attack: 2fab500, dump_attack: 4fab250, interdiction: 6fab100}
    source: classes, keys, year, Balaton.DB, endurance, our speed
  Pe-3:
    side: red
    nation: ussr
    arm: heavy_fighter
    class: air.PE_3SERIES1
    parked: vehicles.planes.Plane$PE_3SERIES1
    key: Pe-3series1
    first_date: 1941-01-01
    roles: [fighter, bomber, recon]
    gunners: 1
    cruise: 360
    loadouts: [default, 2fab50, 2fab100, none]
    loads: {2fab50: 2 × FAB-50, 2fab100: 2 × FAB-100}
    loadout_for: {airfield_attack: 2fab100, bridge_attack: 2fab100, dump_attack: 2fab100, interdiction: 2fab100}
    source: classes, keys, year, our speed
  Pe-3bis:
    side: red
    nation: ussr
    arm: heavy_fighter
    class: air.PE_3BIS
    parked: vehicles.planes.Plane$PE_3BIS
    key: Pe-3bis
    first_date: 1941-07-01
    roles: [fighter, bomber, recon]
    gunners: 1
    cruise: 360
    loadouts: [default, 2fab50, 2fab100, 2fab1002fab50, none]
    loads: {2fab50: 2 × FAB-50, 2fab100: 2 × FAB-100, 2fab1002fab50: 2 × FAB-100 + 2 × FAB-50}
    loadout_for: {airfield_attack: 2fab1002fab50, bridge_attack: 2fab1002fab50, dump_attack: 2fab1002fab50, interdiction: 2fab1002fab50}
    source: classes, keys, year, our speed
  DB-3B:
    side: red
    nation: ussr
    arm: bomber
    class: air.IL_4_DB3B
    parked: vehicles.planes.Plane$IL_4_DB3B
    key: DB-3b
    first_date: 1936-01-01
    roles: [bomber]
    cruise: 290
    cockpit: false
    level_bomber: true
    loadouts: [default, 10fab50, 10fab100, 3fab250, 3fab25010fab50, 3fab25010fab100, 1fab500, 1fab5002fab250, 3fab500, 3fab50010fab50, 1fab1000, 1fab100010fab50, none]
    loads: {10fab50: 10 × FAB-50, 10fab100: 10 × FAB-100, 3fab250: 3 × FAB-250, 3fab25010fab50: 3 × FAB-250 + 10 × FAB-50, 3fab25010fab100: 3 × FAB-250 + 10 × FAB-100, 1fab500: 1 × FAB-500, 1fab5002fab250: 1 × FAB-500 + 2 × FAB-250, 3fab500: 3 × FAB-500, 3fab50010fab50: 3 × FAB-500 + 10 × FAB-50, 1fab1000: 1 × FAB-1000, 1fab100010fab50: 1 × FAB-1000 + 10 × FAB-50}
    loadout_for: {airfield_attack: 10fab100, bridge_attack: 1fab5002fab250, dump_attack: 3fab25010fab100, interdiction: 10fab100}
    source: classes, keys, year, our speed
  DB-3M:
    side: red
    nation: ussr
    arm: bomber
    class: air.IL_4_DB3M
    parked: vehicles.planes.Plane$IL_4_DB3M
    key: DB-3M
    first_date: 1939-01-01
    roles: [bomber]
    cruise: 290
    cockpit: false
    level_bomber: true
    loadouts: [default, 10fab50, 10fab100, 3fab250, 3fab25010fab50, 3fab25010fab100, 1fab500, 1fab5002fab250, 3fab500, 3fab50010fab50, 1fab1000, 1fab100010fab50, none]
    loads: {10fab50: 10 × FAB-50, 10fab100: 10 × FAB-100, 3fab250: 3 × FAB-250, 3fab25010fab50: 3 × FAB-250 + 10 × FAB-50, 3fab25010fab100: 3 × FAB-250 + 10 × FAB-100, 1fab500: 1 × FAB-500, 1fab5002fab250: 1 × FAB-500 + 2 × FAB-250, 3fab500: 3 × FAB-500, 3fab50010fab50: 3 × FAB-500 + 10 × FAB-50, 1fab1000: 1 × FAB-1000, 1fab100010fab50: 1 × FAB-1000 + 10 × FAB-50}
    loadout_for: {airfield_attack: 10fab100, bridge_attack: 1fab5002fab250, dump_attack: 3fab25010fab100, interdiction: 10fab100}
    source: classes, keys, menu year, our speed
  DB-3T:
    side: red
    nation: ussr
    arm: bomber
    class: air.IL_4_DB3T
    parked: vehicles.planes.Plane$IL_4_DB3T
    key: DB-3T
    first_date: 1939-01-01
    roles: [bomber]
    cruise: 290
    cockpit: false
    level_bomber: true
    loadouts: [default, torp1, 1x53mmCirc, none]
    loads: {torp1: 1 × torpedo, 1x53mmCirc: 1 × torpedo}
    source: classes, keys, menu year, our speed
  DB-3F:
    side: red
    nation: ussr
    arm: bomber
    class: air.IL_4_DB3F
    parked: vehicles.planes.Plane$IL_4_DB3F
    key: DB-3F
    first_date: 1941-01-01
    roles: [bomber]
    cruise: 290
    cockpit: false
    level_bomber: true
    loadouts: [default, 10fab50, 10fab100, 3fab250, 3fab25010fab50, 3fab25010fab100, 1fab500, 1fab5002fab250, 3fab500, 3fab50010fab50, 1fab1000, 1fab100010fab50, none]
    loads: {10fab50: 10 × FAB-50, 10fab100: 10 × FAB-100, 3fab250: 3 × FAB-250, 3fab25010fab50: 3 × FAB-250 + 10 × FAB-50, 3fab25010fab100: 3 × FAB-250 + 10 × FAB-100, 1fab500: 1 × FAB-500, 1fab5002fab250: 1 × FAB-500 + 2 × FAB-250, 3fab500: 3 × FAB-500, 3fab50010fab50: 3 × FAB-500 + 10 × FAB-50, 1fab1000: 1 × FAB-1000, 1fab100010fab50: 1 × FAB-1000 + 10 × FAB-50}
    loadout_for: {airfield_attack: 10fab100, bridge_attack: 1fab5002fab250, dump_attack: 3fab25010fab100, interdiction: 10fab100}
    source: classes, keys, menu year, our speed
  IL-4:
    side: red
    nation: ussr
    arm: bomber
    class: air.IL_4_IL4
    parked: vehicles.planes.Plane$IL_4_IL4
    key: Il-4
    first_date: 1942-01-01
    roles: [bomber]
    cruise: 290
    cockpit: false
    level_bomber: true
    loadouts: [default, 10fab50, 10fab100, 3fab250, 3fab25010fab50, 3fab25010fab100, 1fab500, 1fab5002fab250, 3fab500, 3fab50010fab50, 1fab1000, 1fab100010fab50, torp1, 1x53mmCirc, none]
    loads: {10fab50: 10 × FAB-50, 10fab100: 10 × FAB-100, 3fab250: 3 × FAB-250, 3fab25010fab50: 3 × FAB-250 + 10 × FAB-50, 3fab25010fab100: 3 × FAB-250 + 10 × FAB-100, 1fab500: 1 × FAB-500, 1fab5002fab250: 1 × FAB-500 + 2 × FAB-250, 3fab500: 3 × FAB-500, 3fab50010fab50: 3 × FAB-500 + 10 × FAB-50, 1fab1000: 1 × FAB-1000, 1fab100010fab50: 1 × FAB-1000 + 10 × FAB-50, torp1: 1 × torpedo, 1x53mmCirc: 1 × torpedo}
    loadout_for: {airfield_attack: 10fab100, bridge_attack: 3fab500, dump_attack: 3fab25010fab50, interdiction: 10fab100}
    source: classes, keys, menu year, Balaton.DB, our speed
  Pe-8:
    side: red
    nation: ussr
    arm: bomber
    class: air.PE_8
    parked: vehicles.planes.Plane$PE_8
    key: Pe-8
    first_date: 1940-01-01
    roles: [bomber]
    cruise: 290
    cockpit: false
    level_bomber: true
    loadouts: [default, 40fab100, 12fab250, 6fab500, 4fab1000, 1fab2000, 1fab20002fab1000, 1fab5000, none]
    loads: {40fab100: 40 × FAB-100, 12fab250: 12 × FAB-250, 6fab500: 6 × FAB-500, 4fab1000: 4 × FAB-1000, 1fab2000: 1 × FAB-2000, 1fab20002fab1000: 1 × FAB-2000 + 2 × FAB-1000, 1fab5000: 1 × FAB-5000}
    loadout_for: {airfield_attack: 40fab100, bridge_attack: 12fab250, dump_attack: 40fab100, interdiction: 40fab100}
    source: classes, keys, year, our speed
  TB-3-M-17:
    side: red
    nation: ussr
    arm: bomber
    class: air.TB_3_4M_17
    parked: vehicles.planes.Plane$TB_3_4M_17
    key: TB-3_4M-17
    first_date: 1932-01-01
    roles: [bomber]
    gunners: 3
    cruise: 160
    level_bomber: true
    loadouts: [default, 14fab50, 28fab50, 14fab100, 28fab100, 8fab250, 4fab500, 4fab50028fab100, 4fab5004fab250, 8fab500, 2fab10002fab500, 2fab10002fab50028fab50, 2fab10002fab50014fab100, 2fab10002fab50020fab100, 2fab10004fab50014fab50, 2fab10004fab25020fab100, 4fab1000, 4fab100014fab50, none]
    loads: {14fab50: 14 × FAB-50, 28fab50: 28 × FAB-50, 14fab100: 14 × FAB-100, 28fab100: 28 × FAB-100, 8fab250: 8 × FAB-250, 4fab500: 4 × FAB-500, 4fab50028fab100: 4 × FAB-500 + 28 × FAB-100, 4fab5004fab250: 4 × FAB-500 + 4 × FAB-250, 8fab500: 8 × FAB-500, 2fab10002fab500: 2 × FAB-1000 + 2 × FAB-500, 2fab10002fab50028fab50: 2 × FAB-1000 + 2 × FAB-500 + 28 × FAB-50, 2fab10002fab50014fab100: 2 × FAB-1000 + 2 × FAB-500 + 14 × FAB-100, 2fab10002fab50020fab100: 2 × FAB-1000 + 2 × FAB-500 + 20 × FAB-100, 2fab10004fab50014fab50: 2 × FAB-1000 + 4 × FAB-500 + 14 × FAB-50, 2fab10004fab25020fab100: 2 × FAB-1000 + 4 × FAB-250 + 20 × FAB-100, 4fab1000: 4 × FAB-1000, 4fab100014fab50: 4 × FAB-1000 + 14 × FAB-50}
    loadout_for: {airfield_attack: 28fab100, bridge_attack: 4fab5004fab250, dump_attack: 28fab100, interdiction: 28fab100}
    source: classes, keys, year, our speed
  TB-3-M-34R:
    side: red
    nation: ussr
    arm: bomber
    class: air.TB_3_4M_34R
    parked: vehicles.planes.Plane$TB_3_4M_34R
    key: TB-3_4M-34R
    first_date: 1933-01-01
    roles: [bomber]
    gunners: 3
    cruise: 160
    level_bomber: true
    loadouts: [default, 14fab50, 28fab50, 14fab100, 28fab100, 8fab250, 4fab500, 4fab50028fab100, 4fab5004fab250, 8fab500, 2fab10002fab500, 2fab10002fab50028fab50, 2fab10002fab50014fab100, 2fab10002fab50020fab100, 2fab10004fab50014fab50, 2fab10004fab25020fab100, 4fab1000, 4fab100014fab50, none]
    loads: {14fab50: 14 × FAB-50, 28fab50: 28 × FAB-50, 14fab100: 14 × FAB-100, 28fab100: 28 × FAB-100, 8fab250: 8 × FAB-250, 4fab500: 4 × FAB-500, 4fab50028fab100: 4 × FAB-500 + 28 × FAB-100, 4fab5004fab250: 4 × FAB-500 + 4 × FAB-250, 8fab500: 8 × FAB-500, 2fab10002fab500: 2 × FAB-1000 + 2 × FAB-500, 2fab10002fab50028fab50: 2 × FAB-1000 + 2 × FAB-500 + 28 × FAB-50, 2fab10002fab50014fab100: 2 × FAB-1000 + 2 × FAB-500 + 14 × FAB-100, 2fab10002fab50020fab100: 2 × FAB-1000 + 2 × FAB-500 + 20 × FAB-100, 2fab10004fab50014fab50: 2 × FAB-1000 + 4 × FAB-500 + 14 × FAB-50, 2fab10004fab25020fab100: 2 × FAB-1000 + 4 × FAB-250 + 20 × FAB-100, 4fab1000: 4 × FAB-1000, 4fab100014fab50: 4 × FAB-1000 + 14 × FAB-50}
    loadout_for: {airfield_attack: 28fab100, bridge_attack: 4fab5004fab250, dump_attack: 28fab100, interdiction: 28fab100}
    source: classes, keys, year, our speed
  U-2VS:
    side: red
    nation: ussr
    arm: night_bomber
    class: air.U_2VS
    parked: vehicles.planes.Plane$U_2VS
    key: U-2VS
    first_date: 1942-01-01
    roles: [bomber, recon]
    cruise: 120
    cockpit: false
    level_bomber: true
    loadouts: [default, 2ao10, 4ao10, 2fab50, 4fab50, 2fab100, 2x4, none]
    loads: {2ao10: 2 × AO-10, 4ao10: 4 × AO-10, 2fab50: 2 × FAB-50, 4fab50: 4 × FAB-50, 2fab100: 2 × FAB-100, 2x4: 2 × FAB-100 + 2 × FAB-50}
    loadout_for: {airfield_attack: 4fab50, bridge_attack: 2fab100, dump_attack: 2fab100, interdiction: 4fab50}
    source: classes, keys, year, Balaton.DB, our speed
  R-5:
    side: red
    nation: ussr
    arm: night_bomber
    class: air.R_5
    parked: vehicles.planes.Plane$R_5
    first_date: 1931-01-01
    roles: [bomber, recon]
    cruise: 160
    cockpit: false
    level_bomber: true
    loadouts: [default, Gunpods, Gunpods+8x10+2x100, Gunpods+16x10+2x100, Gunpods+4x50+2x50, 8x50+2x100, 2x100+2x100, 2x100+2x50+2x100, none]
    loads: {Gunpods+8x10+2x100: 2 × FAB-100 + 8 × AO-10, Gunpods+16x10+2x100: 2 × FAB-100 + 16 × AO-10, Gunpods+4x50+2x50: 6 × FAB-50, 8x50+2x100: 2 × FAB-100 + 8 × FAB-50, 2x100+2x100: 4 × FAB-100, 2x100+2x50+2x100: 4 × FAB-100 + 2 × FAB-50}
    loadout_for: {airfield_attack: Gunpods+16x10+2x100, bridge_attack: 8x50+2x100, dump_attack: 8x50+2x100, interdiction: Gunpods+16x10+2x100}
    source: classes, year, our speed
  R-5-skis:
    side: red
    nation: ussr
    arm: night_bomber
    class: air.R_5_SKIS
    parked: vehicles.planes.Plane$R_5_SKIS
    first_date: 1931-01-01
    roles: [bomber, recon]
    cruise: 160
    cockpit: false
    level_bomber: true
    loadouts: [default, Gunpods, Gunpods+8x10+2x100, Gunpods+16x10+2x100, Gunpods+4x50+2x50, 8x50+2x100, 2x100+2x100, 2x100+2x50+2x100, none]
    loads: {Gunpods+8x10+2x100: 2 × FAB-100 + 8 × AO-10, Gunpods+16x10+2x100: 2 × FAB-100 + 16 × AO-10, Gunpods+4x50+2x50: 6 × FAB-50, 8x50+2x100: 2 × FAB-100 + 8 × FAB-50, 2x100+2x100: 4 × FAB-100, 2x100+2x50+2x100: 4 × FAB-100 + 2 × FAB-50}
    loadout_for: {airfield_attack: Gunpods+16x10+2x100, bridge_attack: 8x50+2x100, dump_attack: 8x50+2x100, interdiction: Gunpods+16x10+2x100}
    source: classes, year, our speed
  R-10:
    side: red
    nation: ussr
    arm: recon
    class: air.R_10
    parked: vehicles.planes.Plane$R_10
    key: R-10
    first_date: 1940-01-01
    roles: [recon]
    cruise: 260
    cockpit: false
    loadouts: [default, 6xFAB50, none]
    loads: {6xFAB50: 6 × FAB-50}
    source: classes, keys, year, Lvov41.DB, our speed
  MBR-2:
    side: red
    nation: ussr
    arm: recon
    class: air.MBR_2AM34
    parked: vehicles.planes.Plane$MBR_2AM34
    key: MBR-2-AM-34
    first_date: 1937-01-01
    roles: [recon]
    cruise: 190
    cockpit: false
    loadouts: [default, 8xAO10, 6xFAB50, 8xFAB50, 2xFAB100, 2xFAB250, none]
    loads: {8xAO10: 8 × AO-10, 6xFAB50: 6 × FAB-50, 8xFAB50: 8 × FAB-50, 2xFAB100: 2 × FAB-100, 2xFAB250: 2 × FAB-250}
    source: classes, keys, year, our speed
  PBN-1:
    side: red
    nation: ussr
    arm: recon
    class: air.PBN1
    parked: vehicles.planes.Plane$PBN1
    key: PBN-1
    first_date: 1943-01-01
    roles: [recon]
    cruise: 190
    cockpit: false
    loadouts: [default, '4500', '41000', none]
    loads: {'4500': 4 × 500 lb bomb, '41000': 4 × 1000 lb bomb}
    source: classes, keys, year, our speed
  Li-2:
    side: red
    nation: ussr
    arm: transport
    class: air.LI_2
    parked: vehicles.planes.Plane$LI_2
    key: Li-2
    first_date: 1939-01-01
    roles: [transport]
    cruise: 240
    cockpit: false
    mainstay: true
    loadouts: [default, 4xFAB250, 12xPara, 5xCargoA, none]
    loads: {4xFAB250: 4 × FAB-250, 12xPara: 12 × paratroops, 5xCargoA: 5 × supply container}
    loadout_for: {air_supply: 5xCargoA, paradrop: 12xPara}
    source: classes, keys, year, Lvov41.DB, Balaton.DB, our speed
  P-39D-1:
    side: red
    nation: ussr
    also: [usa]
    arm: fighter
    class: air.P_39D1
    parked: vehicles.planes.Plane$P_39D1
    key: P-39D1
    first_date: 1941-01-01
    lent: {ussr: 1942-05-01}
    roles: [fighter, bomber]
    cruise: 370
    endurance: 96
    loadouts: [default, 1x500, 1x75dt, none]
    loads: {1x500: 1 × 500 lb bomb, 1x75dt: 1 × drop tank}
    loadout_for: {airfield_attack: 1x500, bridge_attack: 1x500, dump_attack: 1x500, interdiction: 1x500}
    source: classes, keys, year, endurance, our speed, our loan date
  P-39D-2:
    side: red
    nation: ussr
    also: [usa]
    arm: fighter
    class: air.P_39D2
    parked: vehicles.planes.Plane$P_39D2
    key: P-39D2
    first_date: 1941-01-01
    lent: {ussr: 1942-10-01}
    roles: [fighter, bomber]
    cruise: 370
    endurance: 96
    loadouts: [default, m4, 1x500, 1x75dt, none]
    loads: {1x500: 1 × 500 lb bomb, 1x75dt: 1 × drop tank}
    loadout_for: {airfield_attack: 1x500, bridge_attack: 1x500, dump_attack: 1x500, interdiction: 1x500}
    source: classes, keys, year, endurance, our speed, our loan date
  P-39N:
    side: red
    nation: ussr
    also: [usa, france]
    arm: fighter
    class: air.P_39N
    parked: vehicles.planes.Plane$P_39N
    key: P-39N1
    first_date: 1942-01-01
    lent: {ussr: 1943-05-01, france: 1943-05-01}
    roles: [fighter, bomber]
    cruise: 370
    endurance: 96
    loadouts: [default, extra, 1xFAB250, none]
    loads: {1xFAB250: 1 × FAB-250}
    loadout_for: {airfield_attack: 1xFAB250, bridge_attack: 1xFAB250, dump_attack: 1xFAB250, interdiction: 1xFAB250}
    source: classes, keys, year, endurance, our speed, our loan date
  P-39Q-1:
    side: red
    nation: ussr
    also: [usa]
    arm: fighter
    class: air.P_39Q1
    parked: vehicles.planes.Plane$P_39Q1
    key: P-39Q-1
    first_date: 1944-01-01
    lent: {ussr: 1944-01-01}
    roles: [fighter, bomber]
    cruise: 370
    endurance: 96
    loadouts: [default, 1xFAB250, none]
    loads: {1xFAB250: 1 × FAB-250}
    loadout_for: {airfield_attack: 1xFAB250, bridge_attack: 1xFAB250, dump_attack: 1xFAB250, interdiction: 1xFAB250}
    source: classes, keys, year, endurance, our speed, our loan date
  P-39Q:
    side: red
    nation: ussr
    also: [usa, france]
    arm: fighter
    class: air.P_39Q10
    parked: vehicles.planes.Plane$P_39Q10
    key: P-39Q-10
    first_date: 1944-07-01
    lent: {ussr: 1944-07-01, france: 1944-07-01}
    roles: [fighter, bomber]
    cruise: 380
    endurance: 96
    loadouts: [default, 1xFAB250, none]
    loads: {1xFAB250: 1 × FAB-250}
    loadout_for: {airfield_attack: 1xFAB250, bridge_attack: 1xFAB250, dump_attack: 1xFAB250, interdiction: 1xFAB250}
    source: classes, keys, year, Balaton.DB, endurance, our speed, our loan date
  P-400:
    side: red
    nation: ussr
    also: [usa, uk]
    arm: fighter
    class: air.P_400
    parked: vehicles.planes.Plane$P_400
    key: P-400
    first_date: 1941-01-01
    lent: {ussr: 1942-05-01, uk: 1941-10-01}
    roles: [fighter]
    cruise: 370
    endurance: 96
    loadouts: [default, none]
    loads: {}
    source: classes, keys, year, endurance, our speed, our loan date
  P-63C:
    side: red
    nation: ussr
    arm: fighter
    class: air.P_63C
    parked: vehicles.planes.Plane$P_63C
    key: P-63C
    first_date: 1944-07-01
    lent: {ussr: 1945-05-01}
    roles: [fighter, bomber]
    cruise: 400
    loadouts: [default, 1x75, 2x75, 3x75, 2xM2, 2xM2_1x75, 2xM2_2x75, 2xM2_3x75, 2xM2_1xFAB100, 2xM2_1xFAB100_2x75, 2xM2_2xFAB100, 2xM2_3xFAB100, 2xM2_1xFAB250, 2xM2_1xFAB250_2x75, 2xM2_2xFAB250, 2xM2_2xFAB250_1x75, 1xFAB100, 2xFAB100, 3xFAB100, 1xFAB250, 2xFAB250, 2xFAB250_1x75, 3xFAB250, 1x250, 2x250, 1x500, 1x500_2x75, 2x500, 2x500_1x75, 3x500, none]
    loads: {1x75: 1 × drop tank, 2x75: 2 × drop tank, 3x75: 3 × drop tank, 2xM2_1x75: 1 × drop tank, 2xM2_2x75: 2 × drop tank, 2xM2_3x75: 3 × drop tank, 2xM2_1xFAB100: 1 × FAB-100, 2xM2_1xFAB100_2x75: 1 × FAB-100 + 2 × drop tank, 2xM2_2xFAB100: 2 × FAB-100, 2xM2_3xFAB100: 3 × FAB-100, 2xM2_1xFAB250: 1 × FAB-250, 2xM2_1xFAB250_2x75: 1 × FAB-250 + 2 × drop tank, 2xM2_2xFAB250: 2 × FAB-250, 2xM2_2xFAB250_1x75: 2 × FAB-250 + 1 × drop tank, 1xFAB100: 1 × FAB-100, 2xFAB100: 2 × FAB-100, 3xFAB100: 3 × FAB-100, 1xFAB250: 1 × FAB-250, 2xFAB250: 2 × FAB-250, 2xFAB250_1x75: 2 × FAB-250 + 1 × drop tank, 3xFAB250: 3 × FAB-250, 1x250: 1 × 250 lb bomb, 2x250: 2 × 250 lb bomb, 1x500: 1 × 500 lb bomb, 1x500_2x75: 1 × 500 lb bomb + 2 × drop tank, 2x500: 2 × 500 lb bomb, 2x500_1x75: 2 × 500 lb bomb + 1 × drop tank, 3x500: 3 × 500 lb bomb}
    loadout_for: {airfield_attack: 3xFAB100, bridge_attack: 3x500, dump_attack: 3x500, interdiction: 3xFAB100}
    source: classes, keys, year, our speed, our loan date
  Tomahawk-IIa:
    side: red
    nation: ussr
    also: [uk]
    arm: fighter
    class: air.P_40SUKAISVOLOCH2A
    parked: vehicles.planes.Plane$P_40SUKAISVOLOCH2A
    key: TomahawkMkIIa
    first_date: 1941-01-01
    lent: {ussr: 1941-10-01, uk: 1941-02-01}
    roles: [fighter]
    cruise: 340
    loadouts: [default, none]
    loads: {}
    source: classes, keys, year, our speed, our loan date
  Tomahawk-IIb:
    side: red
    nation: ussr
    also: [uk]
    arm: fighter
    class: air.P_40SUKAISVOLOCH2B
    parked: vehicles.planes.Plane$P_40SUKAISVOLOCH2B
    key: TomahawkMkIIb
    first_date: 1941-01-01
    lent: {ussr: 1941-10-01, uk: 1941-06-01}
    roles: [fighter, bomber]
    cruise: 340
    loadouts: [default, 1x75dt, 1x100, 1x250, none]
    loads: {1x75dt: 1 × drop tank, 1x100: 1 × FAB-50, 1x250: 1 × 250 lb bomb}
    loadout_for: {airfield_attack: 1x250, bridge_attack: 1x250, dump_attack: 1x250, interdiction: 1x250}
    source: classes, keys, year, our speed, our loan date
  P-40B:
    side: red
    nation: ussr
    also: [uk]
    arm: fighter
    class: air.P_40SUKAISVOLOCHB
    parked: vehicles.planes.Plane$P_40SUKAISVOLOCHB
    key: P-40B
    first_date: 1941-01-01
    lent: {ussr: 1941-10-01, uk: 1941-02-01}
    roles: [fighter]
    cruise: 340
    loadouts: [default, none]
    loads: {}
    source: classes, keys, year, our speed, our loan date
  P-40C:
    side: red
    nation: ussr
    also: [uk]
    arm: fighter
    class: air.P_40SUKAISVOLOCHC
    parked: vehicles.planes.Plane$P_40SUKAISVOLOCHC
    key: P-40C
    first_date: 1941-01-01
    lent: {ussr: 1941-10-01, uk: 1941-06-01}
    roles: [fighter, bomber]
    cruise: 340
    loadouts: [default, 1x75dt, 1x100, 1x250, none]
    loads: {1x75dt: 1 × drop tank, 1x100: 1 × FAB-50, 1x250: 1 × 250 lb bomb}
    loadout_for: {airfield_attack: 1x250, bridge_attack: 1x250, dump_attack: 1x250, interdiction: 1x250}
    source: classes, keys, year, our speed, our loan date
  Hawk-81A-2:
    side: red
    nation: ussr
    also: [uk]
    arm: fighter
    class: air.P_40SUKAISVOLOCHHAWKA2
    parked: vehicles.planes.Plane$P_40SUKAISVOLOCHHAWKA2
    key: Hawk81A-2
    first_date: 1941-01-01
    lent: {ussr: 1941-10-01, uk: 1941-06-01}
    roles: [fighter]
    cruise: 340
    loadouts: [default, none]
    loads: {}
    source: classes, keys, year, our speed, our loan date
  P-40E:
    side: red
    nation: ussr
    also: [usa, uk]
    arm: fighter
    class: air.P_40E
    parked: vehicles.planes.Plane$P_40E
    key: P-40E
    first_date: 1941-12-01
    lent: {ussr: 1942-05-01, uk: 1942-01-01}
    roles: [fighter, bomber]
    cruise: 350
    endurance: 168
    mainstay: true
    loadouts: [default, 500lb, 1000lb, droptank, none]
    loads: {500lb: 1 × 500 lb bomb, 1000lb: 1 × 1000 lb bomb, droptank: 1 × drop tank}
    loadout_for: {airfield_attack: 500lb, bridge_attack: 1000lb, dump_attack: 500lb, interdiction: 500lb}
    source: classes, keys, debut, endurance, our speed, our loan date
  P-40M:
    side: red
    nation: ussr
    also: [usa, uk]
    arm: fighter
    class: air.P_40M
    parked: vehicles.planes.Plane$P_40M
    key: P-40M
    first_date: 1942-01-01
    lent: {ussr: 1943-03-01, uk: 1943-01-01}
    roles: [fighter, bomber]
    cruise: 350
    endurance: 168
    loadouts: [default, 500lb, 1000lb, droptank, none]
    loads: {500lb: 1 × 500 lb bomb, 1000lb: 1 × 1000 lb bomb, droptank: 1 × drop tank}
    loadout_for: {airfield_attack: 500lb, bridge_attack: 1000lb, dump_attack: 500lb, interdiction: 500lb}
    source: classes, keys, year, endurance, our speed, our loan date
  P-40E-M-105:
    side: red
    nation: ussr
    arm: fighter
    class: air.P_40EM105
    parked: vehicles.planes.Plane$P_40EM105
    key: P-40E-M-105
    first_date: 1942-01-01
    lent: {ussr: 1942-08-01}
    roles: [fighter, bomber]
    cruise: 340
    loadouts: [default, 4rs82, 1fab250, none]
    loads: {4rs82: 4 × RS-82, 1fab250: 1 × FAB-250}
    loadout_for: {airfield_attack: 1fab250, bridge_attack: 1fab250, dump_attack: 1fab250, interdiction: 4rs82}
    source: classes, keys, year, our speed, our loan date
  Hurricane-IIb-field:
    side: red
    nation: ussr
    arm: fighter
    class: air.HurricaneMkIIbMod
    parked: vehicles.planes.Plane$HurricaneMkIIbMod
    key: HurricaneMkIIbMod
    first_date: 1942-01-01
    lent: {ussr: 1942-03-01}
    roles: [fighter]
    cruise: 340
    loadouts: [default, none]
    loads: {}
    source: classes, keys, year, our speed, our loan date
  A-20C:
    side: red
    nation: ussr
    also: [usa, uk, france]
    arm: bomber
    class: air.A_20C
    parked: vehicles.planes.Plane$A_20C
    key: A-20C
    first_date: 1941-01-01
    lent: {ussr: 1942-05-01, uk: 1941-10-01, france: 1943-04-01}
    roles: [bomber, recon]
    gunners: 2
    cruise: 350
    endurance: 204
    level_bomber: true
    mainstay: true
    loadouts: [default, 2x100, 2x1008x100, 2x1008x1002x100, 2x3004x300, 2x3004x3002x100, 2x500, 2x5008x100, 2x5004x300, 2x5002x500, 1x1000, 1x10008x100, 1x10004x300, 1x10002x500, 1xmk13, 1xmk13_late, 1x53mmCirc, 2xfab2502xfab250, 1xfab5002xfab100, 1xfab5002xfab250, 1xfab1000, none]
    loads: {2x100: 2 × FAB-50, 2x1008x100: 10 × FAB-50, 2x1008x1002x100: 12 × FAB-50, 2x3004x300: 6 × 300 lb bomb, 2x3004x3002x100: 6 × 300 lb bomb + 2 × FAB-50, 2x500: 2 × 500 lb bomb, 2x5008x100: 2 × 500 lb bomb + 8 × FAB-50, 2x5004x300: 2 × 500 lb bomb + 4 × 300 lb bomb, 2x5002x500: 4 × 500 lb bomb, 1x1000: 1 × 1000 lb bomb, 1x10008x100: 1 × 1000 lb bomb + 8 × FAB-50, 1x10004x300: 1 × 1000 lb bomb + 4 × 300 lb bomb, 1x10002x500: 1 × 1000 lb bomb + 2 × 500 lb bomb, 1xmk13: 1 × torpedo, 1xmk13_late: 1 × torpedo, 1x53mmCirc: 1 × torpedo, 2xfab2502xfab250: 4 × FAB-250, 1xfab5002xfab100: 1 × FAB-500 + 2 × FAB-100, 1xfab5002xfab250: 1 × FAB-500 + 2 × FAB-250, 1xfab1000: 1 × FAB-1000}
    loadout_for: {airfield_attack: 2x1008x1002x100, bridge_attack: 2x5002x500, dump_attack: 2x5004x300, interdiction: 2x1008x1002x100}
    source: classes, keys, Wikipedia, endurance, our speed, our loan date
  A-20G:
    side: red
    nation: ussr
    also: [usa, uk, france]
    arm: bomber
    class: air.A_20G
    parked: vehicles.planes.Plane$A_20G
    key: A-20G
    first_date: 1943-01-01
    lent: {ussr: 1943-06-01, uk: 1944-06-01, france: 1944-06-01}
    roles: [bomber]
    gunners: 2
    cruise: 350
    endurance: 204
    mainstay: true
    loadouts: [default, 40xParaF, 2x100, 2x1008x100, 2x1008x1002x100, 2x3004x300, 2x3004x3002x100, 2x500, 2x5008x100, 2x5004x300, 2x5002x500, 1x1000, 1x10008x100, 1x10004x300, 1x10002x500, 1xmk13, 1xmk13_late, 1x53mmCirc, none]
    loads: {40xParaF: 40 × parachute bomb, 2x100: 2 × FAB-50, 2x1008x100: 10 × FAB-50, 2x1008x1002x100: 12 × FAB-50, 2x3004x300: 6 × 300 lb bomb, 2x3004x3002x100: 6 × 300 lb bomb + 2 × FAB-50, 2x500: 2 × 500 lb bomb, 2x5008x100: 2 × 500 lb bomb + 8 × FAB-50, 2x5004x300: 2 × 500 lb bomb + 4 × 300 lb bomb, 2x5002x500: 4 × 500 lb bomb, 1x1000: 1 × 1000 lb bomb, 1x10008x100: 1 × 1000 lb bomb + 8 × FAB-50, 1x10004x300: 1 × 1000 lb bomb + 4 × 300 lb bomb, 1x10002x500: 1 × 1000 lb bomb + 2 × 500 lb bomb, 1xmk13: 1 × torpedo, 1xmk13_late: 1 × torpedo, 1x53mmCirc: 1 × torpedo}
    loadout_for: {airfield_attack: 40xParaF, bridge_attack: 2x500, dump_attack: 2x3004x300, interdiction: 2x1008x100}
    source: classes, keys, year, endurance, our speed, our loan date
  B-25C:
    side: red
    nation: usa
    also: [ussr, uk, poland, netherlands]
    arm: bomber
    class: air.B_25C25
    parked: vehicles.planes.Plane$B_25C25
    key: B-25C-25NA
    first_date: 1943-01-01
    lent: {ussr: 1943-01-01, uk: 1943-01-01, poland: 1943-10-01, netherlands: 1943-03-01}
    roles: [bomber]
    cruise: 330
    endurance: 276
    cockpit: false
    level_bomber: true
    loadouts: [default, 12x100lbs, 6x250lbs, 4x500lbs, 2x1000lbs, 1x2000lbs, 10x50kg, 8x100kg, none]
    loads: {12x100lbs: 12 × 50 kg bomb, 6x250lbs: 6 × 250 lb bomb, 4x500lbs: 4 × 500 lb bomb, 2x1000lbs: 2 × 1000 lb bomb, 1x2000lbs: 1 × 2000 lb bomb, 10x50kg: 10 × FAB-50, 8x100kg: 8 × FAB-100}
    loadout_for: {airfield_attack: 12x100lbs, bridge_attack: 4x500lbs, dump_attack: 4x500lbs, interdiction: 12x100lbs}
    source: classes, keys, year, endurance, our speed, our loan date
  B-25G:
    side: red
    nation: usa
    also: [ussr, uk]
    arm: bomber
    class: air.B_25G1
    parked: vehicles.planes.Plane$B_25G1
    key: B-25G-1NA
    first_date: 1943-01-01
    lent: {ussr: 1944-01-01, uk: 1944-01-01}
    roles: [bomber]
    cruise: 330
    endurance: 276
    cockpit: false
    level_bomber: true
    loadouts: [default, 12x100lbs, 3x250lbs3x500lbs, 3x250lbs2x1000lbs, 3x250lbs1x1000lbs, 6x250lbs, 8x250lbs, 4x500lbs, 4x500lbs1x1000lbs, 6x500lbs, 2x1000lbs, 3x1000lbs, 10x50kg, 8x100kg, 2x250kg6x100kg, 8xHVAR, none]
    loads: {12x100lbs: 12 × 50 kg bomb, 3x250lbs3x500lbs: 3 × 500 lb bomb + 3 × 250 lb bomb, 3x250lbs2x1000lbs: 2 × 1000 lb bomb + 3 × 250 lb bomb, 3x250lbs1x1000lbs: 1 × 1000 lb bomb + 2 × 500 lb bomb + 3 × 250 lb bomb, 6x250lbs: 6 × 250 lb bomb, 8x250lbs: 8 × 250 lb bomb, 4x500lbs: 4 × 500 lb bomb, 4x500lbs1x1000lbs: 1 × 1000 lb bomb + 4 × 500 lb bomb, 6x500lbs: 6 × 500 lb bomb, 2x1000lbs: 2 × 1000 lb bomb, 3x1000lbs: 3 × 1000 lb bomb, 10x50kg: 10 × FAB-50, 8x100kg: 8 × FAB-100, 2x250kg6x100kg: 2 × FAB-250 + 6 × FAB-100, 8xHVAR: 8 × 5 in rocket}
    loadout_for: {airfield_attack: 12x100lbs, bridge_attack: 6x500lbs, dump_attack: 6x500lbs, interdiction: 8xHVAR}
    source: classes, keys, year, endurance, our speed, our loan date
  B-25H:
    side: red
    nation: usa
    also: [ussr, uk]
    arm: bomber
    class: air.B_25H1
    parked: vehicles.planes.Plane$B_25H1
    key: B-25H-1NA
    first_date: 1943-01-01
    lent: {ussr: 1944-01-01, uk: 1944-01-01}
    roles: [bomber]
    cruise: 330
    endurance: 276
    cockpit: false
    level_bomber: true
    loadouts: [default, 12x100lbs, 3x250lbs3x500lbs, 3x250lbs2x1000lbs, 3x250lbs1x1000lbs, 6x250lbs, 8x250lbs, 4x500lbs, 4x500lbs1x1000lbs, 6x500lbs, 2x1000lbs, 3x1000lbs, 10x50kg, 8x100kg, 2x250kg6x100kg, 8xHVAR, none]
    loads: {12x100lbs: 12 × 50 kg bomb, 3x250lbs3x500lbs: 3 × 500 lb bomb + 3 × 250 lb bomb, 3x250lbs2x1000lbs: 2 × 1000 lb bomb + 3 × 250 lb bomb, 3x250lbs1x1000lbs: 1 × 1000 lb bomb + 2 × 500 lb bomb + 3 × 250 lb bomb, 6x250lbs: 6 × 250 lb bomb, 8x250lbs: 8 × 250 lb bomb, 4x500lbs: 4 × 500 lb bomb, 4x500lbs1x1000lbs: 1 × 1000 lb bomb + 4 × 500 lb bomb, 6x500lbs: 6 × 500 lb bomb, 2x1000lbs: 2 × 1000 lb bomb, 3x1000lbs: 3 × 1000 lb bomb, 10x50kg: 10 × FAB-50, 8x100kg: 8 × FAB-100, 2x250kg6x100kg: 2 × FAB-250 + 6 × FAB-100, 8xHVAR: 8 × 5 in rocket}
    loadout_for: {airfield_attack: 12x100lbs, bridge_attack: 6x500lbs, dump_attack: 6x500lbs, interdiction: 8xHVAR}
    source: classes, keys, year, endurance, our speed, our loan date
  B-25J:
    side: red
    nation: usa
    also: [ussr, uk, netherlands]
    arm: bomber
    class: air.B_25J1
    parked: vehicles.planes.Plane$B_25J1
    key: B-25J-1NA
    first_date: 1944-01-01
    lent: {ussr: 1944-09-01, uk: 1944-11-01, netherlands: 1944-11-01}
    roles: [bomber]
    gunners: 5
    cruise: 330
    endurance: 276
    level_bomber: true
    mainstay: true
    loadouts: [default, 40xParaF, 12x100lbs, 3x250lbs3x500lbs, 6x250lbs, 4x500lbs, 4x500lbs1x1000lbs, 6x500lbs, 2x1000lbs, 3x1000lbs, 10x50kg, 8x100kg, none]
    loads: {40xParaF: 40 × parachute bomb, 12x100lbs: 12 × 50 kg bomb, 3x250lbs3x500lbs: 3 × 500 lb bomb + 3 × 250 lb bomb, 6x250lbs: 6 × 250 lb bomb, 4x500lbs: 4 × 500 lb bomb, 4x500lbs1x1000lbs: 1 × 1000 lb bomb + 4 × 500 lb bomb, 6x500lbs: 6 × 500 lb bomb, 2x1000lbs: 2 × 1000 lb bomb, 3x1000lbs: 3 × 1000 lb bomb, 10x50kg: 10 × FAB-50, 8x100kg: 8 × FAB-100}
    loadout_for: {airfield_attack: 12x100lbs, bridge_attack: 6x500lbs, dump_attack: 6x500lbs, interdiction: 12x100lbs}
    source: classes, keys, year, endurance, our speed, our loan date
  B-17E:
    side: red
    nation: usa
    arm: bomber
    class: air.B_17E
    parked: vehicles.planes.Plane$B_17E
    key: B-17E
    first_date: 1942-01-01
    roles: [bomber]
    cruise: 290
    cockpit: false
    level_bomber: true
    loadouts: [default, 16x500, 8x1000, none]
    loads: {16x500: 16 × 500 lb bomb, 8x1000: 8 × 1000 lb bomb}
    loadout_for: {airfield_attack: 16x500, bridge_attack: 16x500, dump_attack: 16x500, interdiction: 16x500}
    source: classes, keys, year, our speed
  B-17F:
    side: red
    nation: usa
    arm: bomber
    class: air.B_17F
    parked: vehicles.planes.Plane$B_17F
    key: B-17F
    first_date: 1942-01-01
    roles: [bomber]
    cruise: 290
    cockpit: false
    level_bomber: true
    loadouts: [default, 16x500, 8x1000, none]
    loads: {16x500: 16 × 500 lb bomb, 8x1000: 8 × 1000 lb bomb}
    loadout_for: {airfield_attack: 16x500, bridge_attack: 16x500, dump_attack: 16x500, interdiction: 16x500}
    source: classes, keys, year, our speed
  B-17G:
    side: red
    nation: usa
    arm: bomber
    class: air.B_17G
    parked: vehicles.planes.Plane$B_17G
    key: B-17G
    first_date: 1943-07-01
    roles: [bomber]
    cruise: 290
    cockpit: false
    level_bomber: true
    loadouts: [default, 16x500, 8x1000, none]
    loads: {16x500: 16 × 500 lb bomb, 8x1000: 8 × 1000 lb bomb}
    loadout_for: {airfield_attack: 16x500, bridge_attack: 16x500, dump_attack: 16x500, interdiction: 16x500}
    source: classes, keys, year, our speed
  B-24J:
    side: red
    nation: usa
    arm: bomber
    class: air.B_24J100
    parked: vehicles.planes.Plane$B_24J100
    key: B-24J-100_CF
    first_date: 1943-07-01
    roles: [bomber]
    gunners: 6
    cruise: 290
    level_bomber: true
    loadouts: [default, 16x500, 16xRazon, 8xRazon, 2xBat, none]
    loads: {16x500: 16 × 500 lb bomb, 16xRazon: 16 × Razon guided bomb, 8xRazon: 8 × Razon guided bomb, 2xBat: 2 × Bat glide bomb}
    loadout_for: {airfield_attack: 16x500, bridge_attack: 16x500, dump_attack: 16x500, interdiction: 16x500}
    source: classes, keys, year, our speed
  C-47:
    side: red
    nation: usa
    also: [uk, ussr]
    arm: transport
    class: air.C_47
    parked: vehicles.planes.Plane$C_47
    key: C-47
    first_date: 1939-01-01
    lent: {uk: 1942-04-01, ussr: 1942-10-01}
    roles: [transport]
    cruise: 250
    cockpit: false
    mainstay: true
    loadouts: [default, 28xPara, 5xCargoA, none]
    loads: {28xPara: 28 × paratroops, 5xCargoA: 5 × supply container}
    loadout_for: {paradrop: 28xPara, air_supply: 5xCargoA}
    source: classes, keys, year, our speed, our loan date
  P-38J:
    side: red
    nation: usa
    arm: fighter
    class: air.P_38J
    parked: vehicles.planes.Plane$P_38J
    key: P-38J
    first_date: 1943-01-01
    roles: [fighter, bomber, recon]
    cruise: 420
    endurance: 348
    loadouts: [default, droptanks, 2x250, 2x500, 2x1000, 2x3, 2x3n2x500, 2x3n2x1000, 4x3, none]
    loads: {droptanks: 2 × drop tank, 2x250: 2 × 250 lb bomb, 2x500: 2 × 500 lb bomb, 2x1000: 2 × 1000 lb bomb, 2x3: 6 × 4.5 in rocket, 2x3n2x500: 2 × 500 lb bomb + 6 × 4.5 in rocket, 2x3n2x1000: 2 × 1000 lb bomb + 6 × 4.5 in rocket, 4x3: 12 × 4.5 in rocket}
    loadout_for: {airfield_attack: 4x3, bridge_attack: 2x1000, dump_attack: 2x3n2x500, interdiction: 4x3}
    source: classes, keys, year, endurance, our speed
  P-38L:
    side: red
    nation: usa
    arm: fighter
    class: air.P_38L
    parked: vehicles.planes.Plane$P_38L
    key: P-38L
    first_date: 1944-01-01
    roles: [fighter, bomber, recon]
    cruise: 420
    endurance: 348
    loadouts: [default, gunpods, droptanks, 2x250, 2x500, 2x1000, 2xtree, 2xtreen2x500, 2xtreen2x1000, none]
    loads: {droptanks: 2 × drop tank, 2x250: 2 × 250 lb bomb, 2x500: 2 × 500 lb bomb, 2x1000: 2 × 1000 lb bomb, 2xtree: 10 × 5 in rocket, 2xtreen2x500: 2 × 500 lb bomb + 10 × 5 in rocket, 2xtreen2x1000: 2 × 1000 lb bomb + 10 × 5 in rocket}
    loadout_for: {airfield_attack: 2xtree, bridge_attack: 2x1000, dump_attack: 2xtreen2x500, interdiction: 2xtreen2x1000}
    source: classes, keys, year, endurance, our speed
  P-38L-late:
    side: red
    nation: usa
    arm: fighter
    class: air.P_38LLate
    parked: vehicles.planes.Plane$P_38LLate
    key: P-38L_Late
    first_date: 1944-01-01
    roles: [fighter, bomber, recon]
    cruise: 420
    endurance: 348
    loadouts: [default, gunpods, droptanks, 2x250, 2x500, 2x1000, 2xtree, 2xtreen2x500, 2xtreen2x1000, none]
    loads: {droptanks: 2 × drop tank, 2x250: 2 × 250 lb bomb, 2x500: 2 × 500 lb bomb, 2x1000: 2 × 1000 lb bomb, 2xtree: 10 × 5 in rocket, 2xtreen2x500: 2 × 500 lb bomb + 10 × 5 in rocket, 2xtreen2x1000: 2 × 1000 lb bomb + 10 × 5 in rocket}
    loadout_for: {airfield_attack: 2xtree, bridge_attack: 2x1000, dump_attack: 2xtreen2x500, interdiction: 2xtreen2x1000}
    source: classes, keys, year, endurance, our speed
  P-47D-10:
    side: red
    nation: usa
    arm: fighter
    class: air.P_47D10
    parked: vehicles.planes.Plane$P_47D10
    key: P-47D-10
    first_date: 1943-01-01
    roles: [fighter, bomber]
    cruise: 410
    endurance: 144
    mainstay: true
    loadouts: [default, overload, tank, tank6x45, 6x45, 1x1000, 1x10006x45, none]
    loads: {tank: 1 × drop tank, tank6x45: 6 × 4.5 in rocket + 1 × drop tank, 6x45: 6 × 4.5 in rocket, 1x1000: 1 × 1000 lb bomb, 1x10006x45: 1 × 1000 lb bomb + 6 × 4.5 in rocket}
    loadout_for: {airfield_attack: 6x45, bridge_attack: 1x1000, dump_attack: 6x45, interdiction: 1x10006x45}
    source: classes, keys, year, endurance, our speed
  P-47D-22:
    side: red
    nation: usa
    arm: fighter
    class: air.P_47D22
    parked: vehicles.planes.Plane$P_47D22
    key: P-47D-22
    first_date: 1943-01-01
    roles: [fighter, bomber]
    cruise: 410
    endurance: 144
    loadouts: [default, overload, tank, tank2x500, tank6x45, tank2x5006x45, 6x45, 2x500, 2x5006x45, 1x1000, 1x10002x500, 1x10006x45, 1x10002x5006x45, none]
    loads: {tank: 1 × drop tank, tank2x500: 2 × 500 lb bomb + 1 × drop tank, tank6x45: 6 × 4.5 in rocket + 1 × drop tank, tank2x5006x45: 2 × 500 lb bomb + 6 × 4.5 in rocket + 1 × drop tank, 6x45: 6 × 4.5 in rocket, 2x500: 2 × 500 lb bomb, 2x5006x45: 2 × 500 lb bomb + 6 × 4.5 in rocket, 1x1000: 1 × 1000 lb bomb, 1x10002x500: 1 × 1000 lb bomb + 2 × 500 lb bomb, 1x10006x45: 1 × 1000 lb bomb + 6 × 4.5 in rocket, 1x10002x5006x45: 1 × 1000 lb bomb + 2 × 500 lb bomb + 6 × 4.5 in rocket}
    loadout_for: {airfield_attack: 6x45, bridge_attack: 1x10002x500, dump_attack: 2x5006x45, interdiction: 1x10002x5006x45}
    source: classes, keys, year, endurance, our speed
  P-47D-27:
    side: red
    nation: usa
    also: [france]
    arm: fighter
    class: air.P_47D27
    parked: vehicles.planes.Plane$P_47D27
    key: P-47D-27
    first_date: 1944-04-01
    lent: {france: 1944-09-01}
    roles: [fighter, bomber]
    cruise: 410
    endurance: 144
    mainstay: true
    loadouts: [default, overload, tank, tank2x500, tank6x45, tank2x5006x45, 6x45, 2x500, 2x5006x45, 1x1000, 1x10002x500, 1x10006x45, 1x10002x5006x45, none]
    loads: {tank: 1 × drop tank, tank2x500: 2 × 500 lb bomb + 1 × drop tank, tank6x45: 6 × 4.5 in rocket + 1 × drop tank, tank2x5006x45: 2 × 500 lb bomb + 6 × 4.5 in rocket + 1 × drop tank, 6x45: 6 × 4.5 in rocket, 2x500: 2 × 500 lb bomb, 2x5006x45: 2 × 500 lb bomb + 6 × 4.5 in rocket, 1x1000: 1 × 1000 lb bomb, 1x10002x500: 1 × 1000 lb bomb + 2 × 500 lb bomb, 1x10006x45: 1 × 1000 lb bomb + 6 × 4.5 in rocket, 1x10002x5006x45: 1 × 1000 lb bomb + 2 × 500 lb bomb + 6 × 4.5 in rocket}
    loadout_for: {airfield_attack: 6x45, bridge_attack: 1x10002x500, dump_attack: 2x5006x45, interdiction: 1x10002x5006x45}
    source: classes, keys, PWCG, endurance, our speed, our loan date
  P-47D:
    side: red
    nation: usa
    arm: fighter
    class: air.P_47D
    parked: vehicles.planes.Plane$P_47D
    key: P-47D
    first_date: 1944-04-01
    roles: [fighter, bomber]
    cruise: 410
    endurance: 144
    loadouts: [default, overload, tank, tank2x500, tank6x45, tank2x5006x45, 6x45, 2x500, 2x5006x45, 1x1000, 1x10002x500, 1x10006x45, 1x10002x5006x45, none]
    loads: {tank: 1 × drop tank, tank2x500: 2 × 500 lb bomb + 1 × drop tank, tank6x45: 6 × 4.5 in rocket + 1 × drop tank, tank2x5006x45: 2 × 500 lb bomb + 6 × 4.5 in rocket + 1 × drop tank, 6x45: 6 × 4.5 in rocket, 2x500: 2 × 500 lb bomb, 2x5006x45: 2 × 500 lb bomb + 6 × 4.5 in rocket, 1x1000: 1 × 1000 lb bomb, 1x10002x500: 1 × 1000 lb bomb + 2 × 500 lb bomb, 1x10006x45: 1 × 1000 lb bomb + 6 × 4.5 in rocket, 1x10002x5006x45: 1 × 1000 lb bomb + 2 × 500 lb bomb + 6 × 4.5 in rocket}
    loadout_for: {airfield_attack: 6x45, bridge_attack: 1x10002x500, dump_attack: 2x5006x45, interdiction: 1x10002x5006x45}
    source: classes, keys, not before, endurance, our speed
  P-51B:
    side: red
    nation: usa
    arm: fighter
    class: air.P_51B
    parked: vehicles.planes.Plane$P_51B
    key: P-51B-NA
    first_date: 1943-12-01
    roles: [fighter, bomber, recon]
    cruise: 430
    endurance: 258
    loadouts: [default, 2x250, 2x500, 2x1000, 2xTank, none]
    loads: {2x250: 2 × 250 lb bomb, 2x500: 2 × 500 lb bomb, 2x1000: 2 × 1000 lb bomb, 2xTank: 2 × drop tank}
    loadout_for: {airfield_attack: 2x250, bridge_attack: 2x1000, dump_attack: 2x500, interdiction: 2x250}
    source: classes, keys, Kagero, endurance, our speed
  P-51C:
    side: red
    nation: usa
    arm: fighter
    class: air.P_51C
    parked: vehicles.planes.Plane$P_51C
    key: P-51C-NT
    first_date: 1943-12-01
    roles: [fighter, bomber, recon]
    cruise: 430
    endurance: 258
    loadouts: [default, 2x250, 2x500, 2x1000, 2xTank, none]
    loads: {2x250: 2 × 250 lb bomb, 2x500: 2 × 500 lb bomb, 2x1000: 2 × 1000 lb bomb, 2xTank: 2 × drop tank}
    loadout_for: {airfield_attack: 2x250, bridge_attack: 2x1000, dump_attack: 2x500, interdiction: 2x250}
    source: classes, keys, Kagero, endurance, our speed
  P-51D-5:
    side: red
    nation: usa
    arm: fighter
    class: air.P_51D5NT
    parked: vehicles.planes.Plane$P_51D5NT
    key: P-51D-5NT
    first_date: 1944-04-01
    roles: [fighter, bomber, recon]
    cruise: 430
    endurance: 258
    mainstay: true
    loadouts: [default, 2x250, 2x500, 2x1000, 2xTank, none]
    loads: {2x250: 2 × 250 lb bomb, 2x500: 2 × 500 lb bomb, 2x1000: 2 × 1000 lb bomb, 2xTank: 2 × drop tank}
    loadout_for: {airfield_attack: 2x250, bridge_attack: 2x1000, dump_attack: 2x500, interdiction: 2x250}
    source: classes, keys, PWCG, endurance, our speed
  P-51D-20:
    side: red
    nation: usa
    arm: fighter
    class: air.P_51D20NA
    parked: vehicles.planes.Plane$P_51D20NA
    key: P-51D-20NA
    first_date: 1944-04-01
    roles: [fighter, bomber, recon]
    cruise: 430
    endurance: 258
    loadouts: [default, 2x250, 2x500, 2x1000, 2xTank, none]
    loads: {2x250: 2 × 250 lb bomb, 2x500: 2 × 500 lb bomb, 2x1000: 2 × 1000 lb bomb, 2xTank: 2 × drop tank}
    loadout_for: {airfield_attack: 2x250, bridge_attack: 2x1000, dump_attack: 2x500, interdiction: 2x250}
    source: classes, keys, not before, endurance, our speed
  Mustang-III:
    side: red
    nation: uk
    also: [poland]
    arm: fighter
    class: air.P_51CM
    parked: vehicles.planes.Plane$P_51CM
    key: MustangIII
    first_date: 1944-01-01
    lent: {uk: 1944-02-01, poland: 1944-04-01}
    roles: [fighter, bomber, recon]
    cruise: 430
    endurance: 258
    loadouts: [default, 2x250, 2x500, 2x1000, 2xTank, none]
    loads: {2x250: 2 × 250 lb bomb, 2x500: 2 × 500 lb bomb, 2x1000: 2 × 1000 lb bomb, 2xTank: 2 × drop tank}
    loadout_for: {airfield_attack: 2x250, bridge_attack: 2x1000, dump_attack: 2x500, interdiction: 2x250}
    source: classes, keys, menu year, endurance, our speed, our loan date
  Gladiator-I:
    side: red
    nation: uk
    arm: fighter
    class: air.GLADIATOR1
    parked: vehicles.planes.Plane$GLADIATOR1
    key: GladiatorMkI
    first_date: 1937-02-01
    roles: [fighter]
    cruise: 260
    cockpit: false
    loadouts: [default, none]
    loads: {}
    source: classes, keys, Wikipedia, our speed
  Gladiator-II:
    side: red
    nation: uk
    arm: fighter
    class: air.GLADIATOR2
    parked: vehicles.planes.Plane$GLADIATOR2
    key: GladiatorMkII
    first_date: 1939-01-01
    roles: [fighter]
    cruise: 260
    cockpit: false
    loadouts: [default, none]
    loads: {}
    source: classes, keys, year, our speed
  Hurricane-I:
    side: red
    nation: uk
    arm: fighter
    class: air.HurricaneMkIa
    parked: vehicles.planes.Plane$HurricaneMkIa
    key: HurricaneMkI
    first_date: 1937-12-01
    roles: [fighter]
    cruise: 320
    mainstay: true
    loadouts: [default, none]
    loads: {}
    source: classes, keys, Wikipedia, our speed
  Hurricane-IIb:
    side: red
    nation: uk
    also: [ussr]
    arm: fighter
    class: air.HurricaneMkIIb
    parked: vehicles.planes.Plane$HurricaneMkIIb
    key: HurricaneMkIIb
    first_date: 1940-09-01
    lent: {ussr: 1941-10-01}
    roles: [fighter, bomber]
    cruise: 330
    loadouts: [default, 2x250lb, 2xfab100, none]
    loads: {2x250lb: 2 × 250 lb bomb, 2xfab100: 2 × FAB-100}
    loadout_for: {airfield_attack: 2x250lb, bridge_attack: 2x250lb, dump_attack: 2x250lb, interdiction: 2x250lb}
    source: classes, keys, debut season, our speed, our loan date
  Hurricane-IIc:
    side: red
    nation: uk
    also: [ussr]
    arm: fighter
    class: air.HurricaneMkIIc
    parked: vehicles.planes.Plane$HurricaneMkIIc
    key: HurricaneMkIIc
    first_date: 1941-01-01
    lent: {ussr: 1942-05-01}
    roles: [fighter]
    cruise: 330
    loadouts: [default, none]
    loads: {}
    source: classes, keys, menu year, our speed, our loan date
  Spitfire-Vb:
    side: red
    nation: uk
    also: [ussr, usa, france, poland, netherlands]
    arm: fighter
    class: air.SPITFIRE5B
    parked: vehicles.planes.Plane$SPITFIRE5B
    key: SpitfireMkVb
    first_date: 1941-01-01
    lent: {ussr: 1943-04-01, usa: 1942-08-01, france: 1942-02-01, poland: 1941-08-01, netherlands: 1943-06-01}
    roles: [fighter, recon]
    cruise: 370
    endurance: 105
    mainstay: true
    loadouts: [default, none]
    loads: {}
    source: classes, keys, year, endurance, our speed, our loan date
  Spitfire-Vb-12lb:
    side: red
    nation: uk
    arm: fighter
    class: air.SPITFIRE5B12LBS
    parked: vehicles.planes.Plane$SPITFIRE5B12LBS
    first_date: 1941-01-01
    roles: [fighter]
    cruise: 370
    endurance: 105
    loadouts: [default, none]
    loads: {}
    source: classes, year, endurance, our speed
  Spitfire-Vb-16lb:
    side: red
    nation: uk
    arm: fighter
    class: air.SPITFIRE5B16LBS
    parked: vehicles.planes.Plane$SPITFIRE5B16LBS
    first_date: 1942-01-01
    roles: [fighter]
    cruise: 370
    endurance: 105
    loadouts: [default, none]
    loads: {}
    source: classes, year, endurance, our speed
  Spitfire-Vb-M46:
    side: red
    nation: uk
    arm: fighter
    class: air.SPITFIRE5BM4616LBS
    parked: vehicles.planes.Plane$SPITFIRE5BM4616LBS
    first_date: 1941-01-01
    roles: [fighter]
    cruise: 370
    endurance: 105
    loadouts: [default, none]
    loads: {}
    source: classes, year, endurance, our speed
  Spitfire-Vb-CW:
    side: red
    nation: uk
    arm: fighter
    class: air.SPITFIRE5BCLP
    parked: vehicles.planes.Plane$SPITFIRE5BCLP
    key: SpitfireMkVbCLP
    first_date: 1943-01-01
    roles: [fighter]
    cruise: 370
    endurance: 105
    loadouts: [default, none]
    loads: {}
    source: classes, keys, year, endurance, our speed
  Spitfire-LF-Vb:
    side: red
    nation: uk
    arm: fighter
    class: air.SPITFIRE5BLF
    parked: vehicles.planes.Plane$SPITFIRE5BLF
    key: SpitfireMkVbLF
    first_date: 1942-01-01
    roles: [fighter]
    cruise: 370
    endurance: 105
    loadouts: [default, none]
    loads: {}
    source: classes, keys, year, endurance, our speed
  Spitfire-LF-Vb-CW:
    side: red
    nation: uk
    arm: fighter
    class: air.SPITFIRE5BLFCLP
    parked: vehicles.planes.Plane$SPITFIRE5BLFCLP
    key: SpitfireMkVbLFCLP
    first_date: 1943-01-01
    roles: [fighter]
    cruise: 370
    endurance: 105
    loadouts: [default, none]
    loads: {}
    source: classes, keys, year, endurance, our speed
  Spitfire-Vc:
    side: red
    nation: uk
    arm: fighter
    class: air.SPITFIRE5C2
    parked: vehicles.planes.Plane$SPITFIRE5C2
    key: SpitfireMkVc
    first_date: 1941-01-01
    roles: [fighter]
    cruise: 370
    endurance: 105
    loadouts: [default, none]
    loads: {}
    source: classes, keys, year, endurance, our speed
  Spitfire-Vc-16lb:
    side: red
    nation: uk
    arm: fighter
    class: air.SPITFIRE5C216LBS
    parked: vehicles.planes.Plane$SPITFIRE5C216LBS
    first_date: 1941-01-01
    roles: [fighter]
    cruise: 370
    endurance: 105
    loadouts: [default, none]
    loads: {}
    source: classes, year, endurance, our speed
  Spitfire-Vc-4:
    side: red
    nation: uk
    arm: fighter
    class: air.SPITFIRE5C4
    parked: vehicles.planes.Plane$SPITFIRE5C4
    key: SpitfireMkVc4xH
    first_date: 1941-01-01
    roles: [fighter]
    cruise: 370
    endurance: 105
    loadouts: [default, none]
    loads: {}
    source: classes, keys, year, endurance, our speed
  Spitfire-VIII:
    side: red
    nation: uk
    arm: fighter
    class: air.SPITFIRE8
    parked: vehicles.planes.Plane$SPITFIRE8
    key: SpitfireMkVIII
    first_date: 1943-01-01
    roles: [fighter]
    cruise: 400
    loadouts: [default, 30gal, 45gal, 90gal, none]
    loads: {30gal: 1 × drop tank, 45gal: 1 × drop tank, 90gal: 1 × drop tank}
    source: classes, keys, year, our speed
  Spitfire-VIII-CW:
    side: red
    nation: uk
    arm: fighter
    class: air.SPITFIRE8CLP
    parked: vehicles.planes.Plane$SPITFIRE8CLP
    key: SpitfireMkVIIICLP
    first_date: 1943-01-01
    roles: [fighter]
    cruise: 400
    loadouts: [default, 30gal, 45gal, 90gal, none]
    loads: {30gal: 1 × drop tank, 45gal: 1 × drop tank, 90gal: 1 × drop tank}
    source: classes, keys, year, our speed
  Spitfire-IXc:
    side: red
    nation: uk
    also: [ussr, france, poland, netherlands]
    arm: fighter
    class: air.SPITFIRE9C
    parked: vehicles.planes.Plane$SPITFIRE9C
    key: SpitfireMkIXc
    first_date: 1943-03-01
    lent: {ussr: 1944-02-01, france: 1943-03-01, poland: 1943-03-01, netherlands: 1944-08-01}
    roles: [fighter, bomber, recon]
    cruise: 400
    endurance: 100
    mainstay: true
    loadouts: [default, 30gal, 45gal, 90gal, 250lb, 250lb30gal, 250lb45gal, 250lb90gal, 500lb, 500lb250lb, none]
    loads: {30gal: 1 × drop tank, 45gal: 1 × drop tank, 90gal: 1 × drop tank, 250lb: 2 × 250 lb bomb, 250lb30gal: 2 × 250 lb bomb + 1 × drop tank, 250lb45gal: 2 × 250 lb bomb + 1 × drop tank, 250lb90gal: 2 × 250 lb bomb + 1 × drop tank, 500lb: 1 × 500 lb bomb, 500lb250lb: 1 × 500 lb bomb + 2 × 250 lb bomb}
    loadout_for: {airfield_attack: 250lb, bridge_attack: 500lb, dump_attack: 500lb250lb, interdiction: 250lb}
    source: classes, keys, PWCG, endurance, our speed, our loan date
  Spitfire-IXe:
    side: red
    nation: uk
    also: [ussr, france, poland, netherlands]
    arm: fighter
    class: air.SPITFIRE9E
    parked: vehicles.planes.Plane$SPITFIRE9E
    key: SpitfireMkIXe
    first_date: 1944-01-01
    lent: {ussr: 1944-06-01, france: 1944-06-01, poland: 1944-06-01, netherlands: 1944-08-01}
    roles: [fighter, bomber, recon]
    cruise: 400
    endurance: 100
    mainstay: true
    loadouts: [default, 30gal, 45gal, 90gal, 250lb, 250lb30gal, 250lb45gal, 250lb90gal, 500lb, 500lb250lb, none]
    loads: {30gal: 1 × drop tank, 45gal: 1 × drop tank, 90gal: 1 × drop tank, 250lb: 2 × 250 lb bomb, 250lb30gal: 2 × 250 lb bomb + 1 × drop tank, 250lb45gal: 2 × 250 lb bomb + 1 × drop tank, 250lb90gal: 2 × 250 lb bomb + 1 × drop tank, 500lb: 1 × 500 lb bomb, 500lb250lb: 1 × 500 lb bomb + 2 × 250 lb bomb}
    loadout_for: {airfield_attack: 250lb, bridge_attack: 500lb, dump_attack: 500lb250lb, interdiction: 250lb}
    source: classes, keys, year, endurance, our speed, our loan date
  Spitfire-IXc-CW:
    side: red
    nation: uk
    arm: fighter
    class: air.SPITFIRE9CCLP
    parked: vehicles.planes.Plane$SPITFIRE9CCLP
    key: SpitfireMkIXcCLP
    first_date: 1943-03-01
    roles: [fighter, bomber]
    cruise: 400
    endurance: 100
    loadouts: [default, 30gal, 45gal, 90gal, 250lb, 250lb30gal, 250lb45gal, 250lb90gal, 500lb, 500lb250lb, none]
    loads: {30gal: 1 × drop tank, 45gal: 1 × drop tank, 90gal: 1 × drop tank, 250lb: 2 × 250 lb bomb, 250lb30gal: 2 × 250 lb bomb + 1 × drop tank, 250lb45gal: 2 × 250 lb bomb + 1 × drop tank, 250lb90gal: 2 × 250 lb bomb + 1 × drop tank, 500lb: 1 × 500 lb bomb, 500lb250lb: 1 × 500 lb bomb + 2 × 250 lb bomb}
    loadout_for: {airfield_attack: 250lb, bridge_attack: 500lb, dump_attack: 500lb250lb, interdiction: 250lb}
    source: classes, keys, not before, endurance, our speed
  Spitfire-HF-IXc:
    side: red
    nation: uk
    arm: fighter
    class: air.SPITFIRE9CHF
    parked: vehicles.planes.Plane$SPITFIRE9CHF
    first_date: 1943-03-01
    roles: [fighter, bomber]
    cruise: 400
    endurance: 100
    loadouts: [default, 30gal, 45gal, 90gal, 250lb, 250lb30gal, 250lb45gal, 250lb90gal, 500lb, 500lb250lb, none]
    loads: {30gal: 1 × drop tank, 45gal: 1 × drop tank, 90gal: 1 × drop tank, 250lb: 2 × 250 lb bomb, 250lb30gal: 2 × 250 lb bomb + 1 × drop tank, 250lb45gal: 2 × 250 lb bomb + 1 × drop tank, 250lb90gal: 2 × 250 lb bomb + 1 × drop tank, 500lb: 1 × 500 lb bomb, 500lb250lb: 1 × 500 lb bomb + 2 × 250 lb bomb}
    loadout_for: {airfield_attack: 250lb, bridge_attack: 500lb, dump_attack: 500lb250lb, interdiction: 250lb}
    source: classes, not before, endurance, our speed
  Spitfire-IXe-CW:
    side: red
    nation: uk
    arm: fighter
    class: air.SPITFIRE9ECLP
    parked: vehicles.planes.Plane$SPITFIRE9ECLP
    key: SpitfireMkIXeCLP
    first_date: 1944-01-01
    roles: [fighter, bomber]
    cruise: 400
    endurance: 100
    loadouts: [default, 30gal, 45gal, 90gal, 250lb, 250lb30gal, 250lb45gal, 250lb90gal, 500lb, 500lb250lb, none]
    loads: {30gal: 1 × drop tank, 45gal: 1 × drop tank, 90gal: 1 × drop tank, 250lb: 2 × 250 lb bomb, 250lb30gal: 2 × 250 lb bomb + 1 × drop tank, 250lb45gal: 2 × 250 lb bomb + 1 × drop tank, 250lb90gal: 2 × 250 lb bomb + 1 × drop tank, 500lb: 1 × 500 lb bomb, 500lb250lb: 1 × 500 lb bomb + 2 × 250 lb bomb}
    loadout_for: {airfield_attack: 250lb, bridge_attack: 500lb, dump_attack: 500lb250lb, interdiction: 250lb}
    source: classes, keys, year, endurance, our speed
  Spitfire-HF-IXe:
    side: red
    nation: uk
    arm: fighter
    class: air.SPITFIRE9EHF
    parked: vehicles.planes.Plane$SPITFIRE9EHF
    key: SpitfireMkIXeHF
    first_date: 1944-01-01
    roles: [fighter, bomber]
    cruise: 400
    endurance: 100
    loadouts: [default, 30gal, 45gal, 90gal, 250lb, 250lb30gal, 250lb45gal, 250lb90gal, 500lb, 500lb250lb, none]
    loads: {30gal: 1 × drop tank, 45gal: 1 × drop tank, 90gal: 1 × drop tank, 250lb: 2 × 250 lb bomb, 250lb30gal: 2 × 250 lb bomb + 1 × drop tank, 250lb45gal: 2 × 250 lb bomb + 1 × drop tank, 250lb90gal: 2 × 250 lb bomb + 1 × drop tank, 500lb: 1 × 500 lb bomb, 500lb250lb: 1 × 500 lb bomb + 2 × 250 lb bomb}
    loadout_for: {airfield_attack: 250lb, bridge_attack: 500lb, dump_attack: 500lb250lb, interdiction: 250lb}
    source: classes, keys, year, endurance, our speed
  Spitfire-IX-M61:
    side: red
    nation: uk
    arm: fighter
    class: air.SPITFIRE9M61
    parked: vehicles.planes.Plane$SPITFIRE9M61
    first_date: 1942-06-01
    roles: [fighter, bomber]
    cruise: 400
    endurance: 100
    loadouts: [default, 30gal, 45gal, 90gal, 250lb, 250lb30gal, 250lb45gal, 250lb90gal, 500lb, 500lb250lb, none]
    loads: {30gal: 1 × drop tank, 45gal: 1 × drop tank, 90gal: 1 × drop tank, 250lb: 2 × 250 lb bomb, 250lb30gal: 2 × 250 lb bomb + 1 × drop tank, 250lb45gal: 2 × 250 lb bomb + 1 × drop tank, 250lb90gal: 2 × 250 lb bomb + 1 × drop tank, 500lb: 1 × 500 lb bomb, 500lb250lb: 1 × 500 lb bomb + 2 × 250 lb bomb}
    loadout_for: {airfield_attack: 250lb, bridge_attack: 500lb, dump_attack: 500lb250lb, interdiction: 250lb}
    source: classes, Wikipedia, endurance, our speed
  Spitfire-IX-M63:
    side: red
    nation: uk
    arm: fighter
    class: air.SPITFIRE9M63
    parked: vehicles.planes.Plane$SPITFIRE9M63
    first_date: 1943-01-01
    roles: [fighter, bomber]
    cruise: 400
    endurance: 100
    loadouts: [default, 30gal, 45gal, 90gal, 250lb, 250lb30gal, 250lb45gal, 250lb90gal, 500lb, 500lb250lb, none]
    loads: {30gal: 1 × drop tank, 45gal: 1 × drop tank, 90gal: 1 × drop tank, 250lb: 2 × 250 lb bomb, 250lb30gal: 2 × 250 lb bomb + 1 × drop tank, 250lb45gal: 2 × 250 lb bomb + 1 × drop tank, 250lb90gal: 2 × 250 lb bomb + 1 × drop tank, 500lb: 1 × 500 lb bomb, 500lb250lb: 1 × 500 lb bomb + 2 × 250 lb bomb}
    loadout_for: {airfield_attack: 250lb, bridge_attack: 500lb, dump_attack: 500lb250lb, interdiction: 250lb}
    source: classes, year, endurance, our speed
  Spitfire-IX-25lb:
    side: red
    nation: uk
    arm: fighter
    class: air.SPITFIRE925LBS
    parked: vehicles.planes.Plane$SPITFIRE925LBS
    key: SpitfireMkIX25lbs
    first_date: 1944-01-01
    roles: [fighter, bomber]
    cruise: 400
    endurance: 100
    loadouts: [default, 30gal, 45gal, 90gal, 250lb, 250lb30gal, 250lb45gal, 250lb90gal, 500lb, 500lb250lb, none]
    loads: {30gal: 1 × drop tank, 45gal: 1 × drop tank, 90gal: 1 × drop tank, 250lb: 2 × 250 lb bomb, 250lb30gal: 2 × 250 lb bomb + 1 × drop tank, 250lb45gal: 2 × 250 lb bomb + 1 × drop tank, 250lb90gal: 2 × 250 lb bomb + 1 × drop tank, 500lb: 1 × 500 lb bomb, 500lb250lb: 1 × 500 lb bomb + 2 × 250 lb bomb}
    loadout_for: {airfield_attack: 250lb, bridge_attack: 500lb, dump_attack: 500lb250lb, interdiction: 250lb}
    source: classes, keys, year, endurance, our speed
  Spitfire-IX-25lb-CW:
    side: red
    nation: uk
    arm: fighter
    class: air.SPITFIRE925LBSCW
    parked: vehicles.planes.Plane$SPITFIRE925LBSCW
    first_date: 1944-01-01
    roles: [fighter, bomber]
    cruise: 400
    endurance: 100
    loadouts: [default, 30gal, 45gal, 90gal, 250lb, 250lb30gal, 250lb45gal, 250lb90gal, 500lb, 500lb250lb, none]
    loads: {30gal: 1 × drop tank, 45gal: 1 × drop tank, 90gal: 1 × drop tank, 250lb: 2 × 250 lb bomb, 250lb30gal: 2 × 250 lb bomb + 1 × drop tank, 250lb45gal: 2 × 250 lb bomb + 1 × drop tank, 250lb90gal: 2 × 250 lb bomb + 1 × drop tank, 500lb: 1 × 500 lb bomb, 500lb250lb: 1 × 500 lb bomb + 2 × 250 lb bomb}
    loadout_for: {airfield_attack: 250lb, bridge_attack: 500lb, dump_attack: 500lb250lb, interdiction: 250lb}
    source: classes, year, endurance, our speed
  Tempest-V:
    side: red
    nation: uk
    arm: fighter
    class: air.TEMPEST5
    parked: vehicles.planes.Plane$TEMPEST5
    key: TempestMkV
    first_date: 1944-05-01
    roles: [fighter, bomber]
    cruise: 440
    endurance: 198
    loadouts: [default, 2xdt, 2x1000, 8x5, none]
    loads: {2xdt: 2 × drop tank, 2x1000: 2 × 1000 lb bomb, 8x5: 8 × 60 lb rocket}
    loadout_for: {airfield_attack: 8x5, bridge_attack: 2x1000, dump_attack: 8x5, interdiction: 8x5}
    source: classes, keys, debut, endurance, our speed
  Seafire-L-III:
    side: red
    nation: uk
    arm: fighter
    class: air.SEAFIRE3
    parked: vehicles.planes.Plane$SEAFIRE3
    key: SeafireMkIII
    first_date: 1944-01-01
    roles: [fighter, bomber]
    cruise: 360
    loadouts: [default, 1x30dt, 1x45dt, 1x90dt, 1x500, 2x250, 4x60hvar, none]
    loads: {1x30dt: 1 × drop tank, 1x45dt: 1 × drop tank, 1x90dt: 1 × drop tank, 1x500: 1 × 500 lb bomb, 2x250: 2 × 250 lb bomb, 4x60hvar: 4 × 60 lb rocket}
    loadout_for: {airfield_attack: 4x60hvar, bridge_attack: 1x500, dump_attack: 2x250, interdiction: 4x60hvar}
    source: classes, keys, year, our speed
  Seafire-F-III:
    side: red
    nation: uk
    arm: fighter
    class: air.SEAFIRE3F
    parked: vehicles.planes.Plane$SEAFIRE3F
    key: SeafireFMkIII
    first_date: 1944-01-01
    roles: [fighter, bomber]
    cruise: 360
    loadouts: [default, 1x30dt, 1x45dt, 1x90dt, 1x500, 2x250, 4x60hvar, none]
    loads: {1x30dt: 1 × drop tank, 1x45dt: 1 × drop tank, 1x90dt: 1 × drop tank, 1x500: 1 × 500 lb bomb, 2x250: 2 × 250 lb bomb, 4x60hvar: 4 × 60 lb rocket}
    loadout_for: {airfield_attack: 4x60hvar, bridge_attack: 1x500, dump_attack: 2x250, interdiction: 4x60hvar}
    source: classes, keys, year, our speed
  Corsair-I:
    side: red
    nation: uk
    arm: fighter
    class: air.F4UCORSAIR1
    parked: vehicles.planes.Plane$F4UCORSAIR1
    key: CorsairMkI
    first_date: 1943-01-01
    lent: {uk: 1943-06-01}
    roles: [fighter, bomber]
    cruise: 360
    loadouts: [default, 2x154dt, 1x178dt, 1x178dt2x154dt, 2x1541x178dt, 1x5002x154dt, 2x500, 1x10002x154dt, 2x1000, none]
    loads: {2x154dt: 2 × drop tank, 1x178dt: 1 × drop tank, 1x178dt2x154dt: 3 × drop tank, 2x1541x178dt: 1 × drop tank + 2 × napalm tank, 1x5002x154dt: 1 × 500 lb bomb + 2 × drop tank, 2x500: 2 × 500 lb bomb, 1x10002x154dt: 1 × 1000 lb bomb + 2 × drop tank, 2x1000: 2 × 1000 lb bomb}
    loadout_for: {airfield_attack: 2x500, bridge_attack: 2x1000, dump_attack: 2x500, interdiction: 2x500}
    source: classes, keys, year, our speed, our loan date
  Corsair-II:
    side: red
    nation: uk
    arm: fighter
    class: air.F4UCORSAIR2
    parked: vehicles.planes.Plane$F4UCORSAIR2
    key: CorsairMkII
    first_date: 1943-01-01
    lent: {uk: 1944-04-01}
    roles: [fighter, bomber]
    cruise: 360
    loadouts: [default, 2x154dt, 1x178dt, 1x178dt2x154dt, 2x1541x178dt, 1x5002x154dt, 2x500, 1x10002x154dt, 2x1000, none]
    loads: {2x154dt: 2 × drop tank, 1x178dt: 1 × drop tank, 1x178dt2x154dt: 3 × drop tank, 2x1541x178dt: 1 × drop tank + 2 × napalm tank, 1x5002x154dt: 1 × 500 lb bomb + 2 × drop tank, 2x500: 2 × 500 lb bomb, 1x10002x154dt: 1 × 1000 lb bomb + 2 × drop tank, 2x1000: 2 × 1000 lb bomb}
    loadout_for: {airfield_attack: 2x500, bridge_attack: 2x1000, dump_attack: 2x500, interdiction: 2x500}
    source: classes, keys, year, our speed, our loan date
  Corsair-IV:
    side: red
    nation: uk
    arm: fighter
    class: air.F4UCORSAIR4
    parked: vehicles.planes.Plane$F4UCORSAIR4
    key: CorsairMkIV
    first_date: 1944-01-01
    lent: {uk: 1945-01-01}
    roles: [fighter, bomber]
    cruise: 360
    loadouts: [default, 8xhvargp, 8xhvargp2x154dt, 8xhvarap, 8xhvarap2x154dt, 2x154dt, 1x178dt, 1x178dt2x154dt, 1x178dt2x154dt8xhvargp, 1x178dt2x154dt8xhvarap, 1x178dt8xhvargp, 1x178dt2x154, 1x178dt2x1548xhvargp, 1x178dt2x1548xhvarap, 2xtt1x178dt, 2xtt8xhvargp, 2xtt8xhvarap, 1x5002x154dt, 1x5008xhvargp2x154dt, 1x5008xhvarap2x154dt, 2x500, 2x5008xhvargp, 2x5008xhvarap, 3x500, 3x5008xhvargp, 3x5008xhvarap, 1x10002x154dt, 1x10002xtt, 1x10008xhvargp, 1x10008xhvargp2x154dt, 1x10008xhvarap, 1x10002x154dt8xhvarap, 1x10002x500, 1x10002x5008xhvargp, 1x10002x5008xhvarap, 2x1000, 2x10008xhvargp, 2x10008xhvarap, 3x1000, 3x10008xhvargp, 3x10008xhvarap, 1x2000, 1x20008xhvargp, 1x20008xhvarap, 1x20002x1000, none]
    loads: {8xhvargp: 8 × 5 in rocket, 8xhvargp2x154dt: 8 × 5 in rocket + 2 × drop tank, 8xhvarap: 8 × 5 in AP rocket, 8xhvarap2x154dt: 8 × 5 in AP rocket + 2 × drop tank, 2x154dt: 2 × drop tank, 1x178dt: 1 × drop tank, 1x178dt2x154dt: 3 × drop tank, 1x178dt2x154dt8xhvargp: 8 × 5 in rocket + 3 × drop tank, 1x178dt2x154dt8xhvarap: 8 × 5 in AP rocket + 3 × drop tank, 1x178dt8xhvargp: 8 × 5 in rocket + 1 × drop tank, 1x178dt2x154: 1 × drop tank + 2 × napalm tank, 1x178dt2x1548xhvargp: 8 × 5 in rocket + 1 × drop tank + 2 × napalm tank, 1x178dt2x1548xhvarap: 8 × 5 in AP rocket + 1 × drop tank + 2 × napalm tank, 2xtt1x178dt: 1 × drop tank + 2 × Tiny Tim rocket, 2xtt8xhvargp: 8 × 5 in rocket + 2 × Tiny Tim rocket, 2xtt8xhvarap: 8 × 5 in AP rocket + 2 × Tiny Tim rocket, 1x5002x154dt: 1 × 500 lb bomb + 2 × drop tank, 1x5008xhvargp2x154dt: 1 × 500 lb bomb + 8 × 5 in rocket + 2 × drop tank, 1x5008xhvarap2x154dt: 1 × 500 lb bomb + 8 × 5 in AP rocket + 2 × drop tank, 2x500: 2 × 500 lb bomb, 2x5008xhvargp: 2 × 500 lb bomb + 8 × 5 in rocket, 2x5008xhvarap: 2 × 500 lb bomb + 8 × 5 in AP rocket, 3x500: 3 × 500 lb bomb, 3x5008xhvargp: 3 × 500 lb bomb + 8 × 5 in rocket, 3x5008xhvarap: 3 × 500 lb bomb + 8 × 5 in AP rocket, 1x10002x154dt: 1 × 1000 lb bomb + 2 × drop tank, 1x10002xtt: 1 × 1000 lb bomb + 2 × Tiny Tim rocket, 1x10008xhvargp: 1 × 1000 lb bomb + 8 × 5 in rocket, 1x10008xhvargp2x154dt: 1 × 1000 lb bomb + 8 × 5 in rocket + 2 × drop tank, 1x10008xhvarap: 1 × 1000 lb bomb + 8 × 5 in AP rocket, 1x10002x154dt8xhvarap: 1 × 1000 lb bomb + 8 × 5 in AP rocket + 2 × drop tank, 1x10002x500: 1 × 1000 lb bomb + 2 × 500 lb bomb, 1x10002x5008xhvargp: 1 × 1000 lb bomb + 2 × 500 lb bomb + 8 × 5 in rocket, 1x10002x5008xhvarap: 1 × 1000 lb bomb + 2 × 500 lb bomb + 8 × 5 in AP rocket, 2x1000: 2 × 1000 lb bomb, 2x10008xhvargp: 2 × 1000 lb bomb + 8 × 5 in rocket, 2x10008xhvarap: 2 × 1000 lb bomb + 8 × 5 in AP rocket, 3x1000: 3 × 1000 lb bomb, 3x10008xhvargp: 3 × 1000 lb bomb + 8 × 5 in rocket, 3x10008xhvarap: 3 × 1000 lb bomb + 8 × 5 in AP rocket, 1x2000: 1 × 2000 lb bomb, 1x20008xhvargp: 1 × 2000 lb bomb + 8 × 5 in rocket, 1x20008xhvarap: 1 × 2000 lb bomb + 8 × 5 in AP rocket, 1x20002x1000: 1 × 2000 lb bomb + 2 × 1000 lb bomb}
    loadout_for: {airfield_attack: 8xhvarap, bridge_attack: 1x10002x500, dump_attack: 3x5008xhvarap, interdiction: 3x10008xhvarap}
    source: classes, keys, year, our speed, our loan date
  F4F-3:
    side: red
    nation: uk
    also: [usa]
    arm: fighter
    class: air.F4F3
    parked: vehicles.planes.Plane$F4F3
    key: F4F-3
    first_date: 1941-01-01
    lent: {uk: 1941-01-01}
    roles: [fighter, bomber]
    cruise: 340
    loadouts: [default, 2x58dt, 2x100, 2x1002x58dt, none]
    loads: {2x58dt: 2 × drop tank, 2x100: 2 × FAB-50, 2x1002x58dt: 2 × FAB-50 + 2 × drop tank}
    loadout_for: {airfield_attack: 2x100, bridge_attack: 2x100, dump_attack: 2x100, interdiction: 2x100}
    source: classes, keys, menu year, our speed, our loan date
  F4F-4:
    side: red
    nation: uk
    also: [usa]
    arm: fighter
    class: air.F4F4
    parked: vehicles.planes.Plane$F4F4
    key: F4F-4
    first_date: 1942-01-01
    lent: {uk: 1942-07-01}
    roles: [fighter, bomber]
    cruise: 340
    loadouts: [default, 2x58dt, 2x100, 2x1002x58dt, none]
    loads: {2x58dt: 2 × drop tank, 2x100: 2 × FAB-50, 2x1002x58dt: 2 × FAB-50 + 2 × drop tank}
    loadout_for: {airfield_attack: 2x100, bridge_attack: 2x100, dump_attack: 2x100, interdiction: 2x100}
    source: classes, keys, year, our speed, our loan date
  FM-2:
    side: red
    nation: uk
    also: [usa]
    arm: fighter
    class: air.F4F_FM2
    parked: vehicles.planes.Plane$F4F_FM2
    key: FM-2
    first_date: 1943-01-01
    lent: {uk: 1944-07-01}
    roles: [fighter, bomber]
    cruise: 340
    loadouts: [default, 2x58dt, 2x100, 2x1002x58dt, none]
    loads: {2x58dt: 2 × drop tank, 2x100: 2 × FAB-50, 2x1002x58dt: 2 × FAB-50 + 2 × drop tank}
    loadout_for: {airfield_attack: 2x100, bridge_attack: 2x100, dump_attack: 2x100, interdiction: 2x100}
    source: classes, keys, menu year, our speed, our loan date
  F6F-3:
    side: red
    nation: uk
    also: [usa]
    arm: fighter
    class: air.F6F3
    parked: vehicles.planes.Plane$F6F3
    key: F6F-3
    first_date: 1943-01-01
    lent: {uk: 1943-07-01}
    roles: [fighter, bomber]
    cruise: 340
    loadouts: [default, 6xhvar2, 6xhvargp, 6xhvarap, 1x150dt, 1x150dt6xhvar2, 1x150dt6xhvargp, 1x150dt6xhvarap, 2x100, 2x1006xhvargp, 2x1006xhvargp1x150dt, 2x1006xhvarap, 2x1006xhvarap1x150dt, 2x1001x150dt, 2x250, 2x2506xhvargp, 2x2506xhvargp1x150dt, 2x2506xhvarap, 2x2506xhvarap1x150dt, 2x2501x150dt, 1x500, 1x5006xhvargp, 1x5006xhvarap, 2x500, 2x5006xhvargp, 2x5006xhvarap, 2x5001x150dt, 1x1000, 1x10006xhvargp, 1x10006xhvarap, none]
    loads: {6xhvar2: 6 × 2 in rocket, 6xhvargp: 6 × 5 in rocket, 6xhvarap: 6 × 5 in AP rocket, 1x150dt: 1 × drop tank, 1x150dt6xhvar2: 6 × 2 in rocket + 1 × drop tank, 1x150dt6xhvargp: 6 × 5 in rocket + 1 × drop tank, 1x150dt6xhvarap: 6 × 5 in AP rocket + 1 × drop tank, 2x100: 2 × FAB-50, 2x1006xhvargp: 6 × 5 in rocket + 2 × FAB-50, 2x1006xhvargp1x150dt: 6 × 5 in rocket + 2 × FAB-50 + 1 × drop tank, 2x1006xhvarap: 6 × 5 in AP rocket + 2 × FAB-50, 2x1006xhvarap1x150dt: 6 × 5 in AP rocket + 2 × FAB-50 + 1 × drop tank, 2x1001x150dt: 2 × FAB-50 + 1 × drop tank, 2x250: 2 × 250 lb bomb, 2x2506xhvargp: 2 × 250 lb bomb + 6 × 5 in rocket, 2x2506xhvargp1x150dt: 2 × 250 lb bomb + 6 × 5 in rocket + 1 × drop tank, 2x2506xhvarap: 2 × 250 lb bomb + 6 × 5 in AP rocket, 2x2506xhvarap1x150dt: 2 × 250 lb bomb + 6 × 5 in AP rocket + 1 × drop tank, 2x2501x150dt: 2 × 250 lb bomb + 1 × drop tank, 1x500: 1 × 500 lb bomb, 1x5006xhvargp: 1 × 500 lb bomb + 6 × 5 in rocket, 1x5006xhvarap: 1 × 500 lb bomb + 6 × 5 in AP rocket, 2x500: 2 × 500 lb bomb, 2x5006xhvargp: 2 × 500 lb bomb + 6 × 5 in rocket, 2x5006xhvarap: 2 × 500 lb bomb + 6 × 5 in AP rocket, 2x5001x150dt: 2 × 500 lb bomb + 1 × drop tank, 1x1000: 1 × 1000 lb bomb, 1x10006xhvargp: 1 × 1000 lb bomb + 6 × 5 in rocket, 1x10006xhvarap: 1 × 1000 lb bomb + 6 × 5 in AP rocket}
    loadout_for: {airfield_attack: 2x2506xhvarap, bridge_attack: 2x500, dump_attack: 2x5006xhvarap, interdiction: 2x5006xhvarap}
    source: classes, keys, menu year, our speed, our loan date
  F6F-5:
    side: red
    nation: uk
    also: [usa]
    arm: fighter
    class: air.F6F5
    parked: vehicles.planes.Plane$F6F5
    key: F6F-5
    first_date: 1944-01-01
    lent: {uk: 1944-08-01}
    roles: [fighter, bomber]
    cruise: 340
    loadouts: [default, 6xhvar2, 6xhvargp, 6xhvarap, 1x150dt, 1x150dt6xhvar2, 1x150dt6xhvargp, 1x150dt6xhvarap, 2x100, 2x1006xhvargp, 2x1006xhvargp1x150dt, 2x1006xhvarap, 2x1006xhvarap1x150dt, 2x1001x150dt, 2x250, 2x2506xhvargp, 2x2506xhvargp1x150dt, 2x2506xhvarap, 2x2506xhvarap1x150dt, 2x2501x150dt, 1x500, 1x5006xhvargp, 1x5006xhvarap, 2x500, 2x5006xhvargp, 2x5006xhvarap, 2x5001x150dt, 1x1000, 1x10006xhvargp, 1x10006xhvarap, none]
    loads: {6xhvar2: 6 × 2 in rocket, 6xhvargp: 6 × 5 in rocket, 6xhvarap: 6 × 5 in AP rocket, 1x150dt: 1 × drop tank, 1x150dt6xhvar2: 6 × 2 in rocket + 1 × drop tank, 1x150dt6xhvargp: 6 × 5 in rocket + 1 × drop tank, 1x150dt6xhvarap: 6 × 5 in AP rocket + 1 × drop tank, 2x100: 2 × FAB-50, 2x1006xhvargp: 6 × 5 in rocket + 2 × FAB-50, 2x1006xhvargp1x150dt: 6 × 5 in rocket + 2 × FAB-50 + 1 × drop tank, 2x1006xhvarap: 6 × 5 in AP rocket + 2 × FAB-50, 2x1006xhvarap1x150dt: 6 × 5 in AP rocket + 2 × FAB-50 + 1 × drop tank, 2x1001x150dt: 2 × FAB-50 + 1 × drop tank, 2x250: 2 × 250 lb bomb, 2x2506xhvargp: 2 × 250 lb bomb + 6 × 5 in rocket, 2x2506xhvargp1x150dt: 2 × 250 lb bomb + 6 × 5 in rocket + 1 × drop tank, 2x2506xhvarap: 2 × 250 lb bomb + 6 × 5 in AP rocket, 2x2506xhvarap1x150dt: 2 × 250 lb bomb + 6 × 5 in AP rocket + 1 × drop tank, 2x2501x150dt: 2 × 250 lb bomb + 1 × drop tank, 1x500: 1 × 500 lb bomb, 1x5006xhvargp: 1 × 500 lb bomb + 6 × 5 in rocket, 1x5006xhvarap: 1 × 500 lb bomb + 6 × 5 in AP rocket, 2x500: 2 × 500 lb bomb, 2x5006xhvargp: 2 × 500 lb bomb + 6 × 5 in rocket, 2x5006xhvarap: 2 × 500 lb bomb + 6 × 5 in AP rocket, 2x5001x150dt: 2 × 500 lb bomb + 1 × drop tank, 1x1000: 1 × 1000 lb bomb, 1x10006xhvargp: 1 × 1000 lb bomb + 6 × 5 in rocket, 1x10006xhvarap: 1 × 1000 lb bomb + 6 × 5 in AP rocket}
    loadout_for: {airfield_attack: 2x2506xhvarap, bridge_attack: 2x500, dump_attack: 2x5006xhvarap, interdiction: 2x5006xhvarap}
    source: classes, keys, menu year, our speed, our loan date
  TBF-1:
    side: red
    nation: uk
    also: [usa]
    arm: bomber
    class: air.TBF1
    parked: vehicles.planes.Plane$TBF1
    key: TBF-1
    first_date: 1942-01-01
    lent: {uk: 1943-01-01}
    roles: [bomber, recon]
    cruise: 250
    cockpit: false
    level_bomber: true
    loadouts: [default, 4x100, 2x250, 4x250, 2x500, 4x500, 2x1000, 1x1600, 1x2000, 1xmk13, 1xmk13_late, none]
    loads: {4x100: 4 × FAB-50, 2x250: 2 × 250 lb bomb, 4x250: 4 × 250 lb bomb, 2x500: 2 × 500 lb bomb, 4x500: 4 × 500 lb bomb, 2x1000: 2 × 1000 lb bomb, 1x1600: 1 × 1600 lb bomb, 1x2000: 1 × 2000 lb bomb, 1xmk13: 1 × torpedo, 1xmk13_late: 1 × torpedo}
    loadout_for: {airfield_attack: 4x250, bridge_attack: 4x500, dump_attack: 4x500, interdiction: 4x250}
    source: classes, keys, year, our speed, our loan date
  TBF-1C:
    side: red
    nation: uk
    also: [usa]
    arm: bomber
    class: air.TBF1C
    parked: vehicles.planes.Plane$TBF1C
    key: TBF-1C
    first_date: 1943-01-01
    lent: {uk: 1944-01-01}
    roles: [bomber, recon]
    cruise: 250
    cockpit: false
    level_bomber: true
    loadouts: [default, 8xhvargp, 8xhvarap, 4x100, 4x1008xhvargp, 4x1008xhvarap, 2x250, 2x2508xhvargp, 2x2508xhvarap, 4x250, 2x500, 2x5008xhvargp, 2x5008xhvarap, 4x500, 2x1000, 1x1600, 1x2000, 1xmk13, 1xmk13_late, none]
    loads: {8xhvargp: 8 × 5 in rocket, 8xhvarap: 8 × 5 in AP rocket, 4x100: 4 × FAB-50, 4x1008xhvargp: 8 × 5 in rocket + 4 × FAB-50, 4x1008xhvarap: 8 × 5 in AP rocket + 4 × FAB-50, 2x250: 2 × 250 lb bomb, 2x2508xhvargp: 2 × 250 lb bomb + 8 × 5 in rocket, 2x2508xhvarap: 2 × 250 lb bomb + 8 × 5 in AP rocket, 4x250: 4 × 250 lb bomb, 2x500: 2 × 500 lb bomb, 2x5008xhvargp: 2 × 500 lb bomb + 8 × 5 in rocket, 2x5008xhvarap: 2 × 500 lb bomb + 8 × 5 in AP rocket, 4x500: 4 × 500 lb bomb, 2x1000: 2 × 1000 lb bomb, 1x1600: 1 × 1600 lb bomb, 1x2000: 1 × 2000 lb bomb, 1xmk13: 1 × torpedo, 1xmk13_late: 1 × torpedo}
    loadout_for: {airfield_attack: 4x1008xhvarap, bridge_attack: 4x500, dump_attack: 4x500, interdiction: 4x1008xhvarap}
    source: classes, keys, year, our speed, our loan date
  Avenger-III:
    side: red
    nation: uk
    also: [usa]
    arm: bomber
    class: air.TBM3AVENGER3
    parked: vehicles.planes.Plane$TBM3AVENGER3
    key: AvengerMkIII
    first_date: 1944-01-01
    lent: {uk: 1945-04-01}
    roles: [bomber, recon]
    cruise: 250
    cockpit: false
    level_bomber: true
    loadouts: [default, 8xhvargp, 8xhvarap, 4x100, 4x1008xhvargp, 4x1008xhvarap, 2x250, 2x2508xhvargp, 2x2508xhvarap, 4x250, 2x500, 2x5008xhvargp, 2x5008xhvarap, 4x500, 2x1000, 1x1600, 1x2000, 1xmk13, 1xmk13_late, none]
    loads: {8xhvargp: 8 × 5 in rocket, 8xhvarap: 8 × 5 in AP rocket, 4x100: 4 × FAB-50, 4x1008xhvargp: 8 × 5 in rocket + 4 × FAB-50, 4x1008xhvarap: 8 × 5 in AP rocket + 4 × FAB-50, 2x250: 2 × 250 lb bomb, 2x2508xhvargp: 2 × 250 lb bomb + 8 × 5 in rocket, 2x2508xhvarap: 2 × 250 lb bomb + 8 × 5 in AP rocket, 4x250: 4 × 250 lb bomb, 2x500: 2 × 500 lb bomb, 2x5008xhvargp: 2 × 500 lb bomb + 8 × 5 in rocket, 2x5008xhvarap: 2 × 500 lb bomb + 8 × 5 in AP rocket, 4x500: 4 × 500 lb bomb, 2x1000: 2 × 1000 lb bomb, 1x1600: 1 × 1600 lb bomb, 1x2000: 1 × 2000 lb bomb, 1xmk13: 1 × torpedo, 1xmk13_late: 1 × torpedo}
    loadout_for: {airfield_attack: 4x1008xhvarap, bridge_attack: 4x500, dump_attack: 4x500, interdiction: 4x1008xhvarap}
    source: classes, keys, year, our speed, our loan date
  SBD-5:
    side: red
    nation: usa
    arm: bomber
    class: air.SBD5
    parked: vehicles.planes.Plane$SBD5
    key: SBD-5
    first_date: 1943-01-01
    roles: [bomber, recon]
    cruise: 250
    loadouts: [default, 1x250, 2x250, 3x250, 1x500, 2x500, 3x500, 1x1000, 1x1600, none]
    loads: {1x250: 1 × 250 lb bomb, 2x250: 2 × 250 lb bomb, 3x250: 3 × 250 lb bomb, 1x500: 1 × 500 lb bomb, 2x500: 2 × 500 lb bomb, 3x500: 3 × 500 lb bomb, 1x1000: 1 × 1000 lb bomb, 1x1600: 1 × 1600 lb bomb}
    loadout_for: {airfield_attack: 3x250, bridge_attack: 3x500, dump_attack: 3x500, interdiction: 3x250}
    source: classes, keys, year, our speed
  Blenheim-I:
    side: red
    nation: uk
    arm: bomber
    class: air.BLENHEIM1
    parked: vehicles.planes.Plane$BLENHEIM1
    key: BlenheimMkI
    first_date: 1937-03-01
    roles: [bomber, recon]
    cruise: 300
    cockpit: false
    level_bomber: true
    loadouts: [default, 4x250, 2x500, none]
    loads: {4x250: 4 × 250 lb bomb, 2x500: 2 × 500 lb bomb}
    loadout_for: {airfield_attack: 4x250, bridge_attack: 2x500, dump_attack: 4x250, interdiction: 4x250}
    source: classes, keys, Wikipedia, our speed
  Blenheim-IV:
    side: red
    nation: uk
    arm: bomber
    class: air.BLENHEIM4
    parked: vehicles.planes.Plane$BLENHEIM4
    key: BlenheimMkIV
    first_date: 1938-01-01
    roles: [bomber, recon]
    cruise: 300
    cockpit: false
    level_bomber: true
    mainstay: true
    loadouts: [default, 4x250, 2x500, none]
    loads: {4x250: 4 × 250 lb bomb, 2x500: 2 × 500 lb bomb}
    loadout_for: {airfield_attack: 4x250, bridge_attack: 2x500, dump_attack: 4x250, interdiction: 4x250}
    source: classes, keys, year, our speed
  Mosquito-B-IV:
    side: red
    nation: uk
    arm: bomber
    class: air.MOSQUITO4
    parked: vehicles.planes.Plane$MOSQUITO4
    key: MosquitoBMkIV
    first_date: 1941-01-01
    roles: [bomber, recon]
    cruise: 420
    cockpit: false
    level_bomber: true
    loadouts: [default, 4x250, 4x500, none]
    loads: {4x250: 4 × 250 lb bomb, 4x500: 4 × 500 lb bomb}
    loadout_for: {airfield_attack: 4x250, bridge_attack: 4x500, dump_attack: 4x500, interdiction: 4x250}
    source: classes, keys, year, our speed
  Mosquito-FB-VI:
    side: red
    nation: uk
    also: [poland]
    arm: attack
    class: air.MOSQUITO6
    parked: vehicles.planes.Plane$MOSQUITO6
    key: MosquitoFBMkVI
    first_date: 1943-05-01
    lent: {poland: 1943-12-01}
    roles: [bomber, fighter]
    cruise: 410
    mainstay: true
    loadouts: [default, extra, 2x250, 4x250, 2x500, 4x500, none]
    loads: {2x250: 2 × 250 lb bomb, 4x250: 4 × 250 lb bomb, 2x500: 2 × 500 lb bomb, 4x500: 4 × 500 lb bomb}
    loadout_for: {airfield_attack: 4x250, bridge_attack: 4x500, dump_attack: 4x500, interdiction: 4x250}
    source: classes, keys, History of War, our speed, our loan date
  Hawk-75A-3:
    side: red
    nation: france
    arm: fighter
    class: air.P_36A3
    parked: vehicles.planes.Plane$P_36A3
    key: P-36A-3
    first_date: 1939-01-01
    roles: [fighter]
    cruise: 330
    cockpit: false
    loadouts: [default, none]
    loads: {}
    source: classes, keys, year, our speed
  Hawk-75A-4:
    side: red
    nation: france
    arm: fighter
    class: air.P_36A4
    parked: vehicles.planes.Plane$P_36A4
    key: P-36A-4
    first_date: 1939-01-01
    roles: [fighter]
    cruise: 330
    cockpit: false
    loadouts: [default, none]
    loads: {}
    source: classes, keys, year, our speed
  P.11c:
    side: red
    nation: poland
    arm: fighter
    class: air.P_11C
    parked: vehicles.planes.Plane$P_11C
    key: P_11c
    first_date: 1934-01-01
    roles: [fighter, bomber]
    cruise: 260
    loadouts: [default, 2puw125, none]
    loads: {2puw125: 2 × 12.5 kg bomb}
    loadout_for: {airfield_attack: 2puw125, bridge_attack: 2puw125, dump_attack: 2puw125, interdiction: 2puw125}
    source: classes, keys, year, our speed
  D.XXI-Dutch:
    side: red
    nation: netherlands
    arm: fighter
    class: air.DXXI_DU
    parked: vehicles.planes.Plane$DXXI_DU
    key: DXXI_DU
    first_date: 1938-01-01
    roles: [fighter]
    cruise: 300
    cockpit: false
    loadouts: [default, none]
    loads: {}
    source: classes, keys, year, our speed
  D.XXI-Danish:
    side: red
    nation: netherlands
    arm: fighter
    class: air.DXXI_DK
    parked: vehicles.planes.Plane$DXXI_DK
    key: DXXI_DK
    first_date: 1938-01-01
    roles: [fighter]
    cruise: 300
    cockpit: false
    loadouts: [default, madsen, none]
    loads: {}
    source: classes, keys, year, our speed
  Bf-109E-4:
    side: blue
    nation: germany
    arm: fighter
    class: air.BF_109E4
    parked: vehicles.planes.Plane$BF_109E4
    key: Bf-109E-4
    first_date: 1940-07-01
    roles: [fighter]
    cruise: 350
    endurance: 132
    mainstay: true
    loadouts: [default, none]
    loads: {}
    source: classes, keys, debut, Lvov41.DB, endurance, our speed
  Bf-109E-4B:
    side: blue
    nation: germany
    arm: fighter
    class: air.BF_109E4B
    parked: vehicles.planes.Plane$BF_109E4B
    key: Bf-109E-4/B
    first_date: 1940-07-01
    roles: [fighter, bomber]
    cruise: 350
    endurance: 132
    loadouts: [default, 4xSC50, 1xSC250, none]
    loads: {4xSC50: 4 × SC 50, 1xSC250: 1 × SC 250}
    loadout_for: {airfield_attack: 4xSC50, bridge_attack: 1xSC250, dump_attack: 1xSC250, interdiction: 4xSC50}
    source: classes, keys, not before, endurance, our speed
  Bf-109E-7:
    side: blue
    nation: germany
    also: [romania, slovakia]
    arm: fighter
    class: air.BF_109E7
    parked: vehicles.planes.Plane$BF_109E7
    key: Bf-109E-7
    first_date: 1940-08-01
    lent: {romania: 1942-01-01, slovakia: 1942-10-01}
    roles: [fighter, bomber]
    cruise: 350
    endurance: 132
    loadouts: [default, 4xSC50, 1xSC250, 1xDROPTANK, none]
    loads: {4xSC50: 4 × SC 50, 1xSC250: 1 × SC 250, 1xDROPTANK: 1 × drop tank}
    loadout_for: {airfield_attack: 4xSC50, bridge_attack: 1xSC250, dump_attack: 1xSC250, interdiction: 4xSC50}
    source: classes, keys, debut, Lvov41.DB, endurance, our speed, our loan date
  Bf-109E-7Z:
    side: blue
    nation: germany
    arm: fighter
    class: air.BF_109E7NZ
    parked: vehicles.planes.Plane$BF_109E7NZ
    key: Bf-109E-7Z
    first_date: 1941-01-01
    roles: [fighter]
    cruise: 350
    endurance: 132
    loadouts: [default, none]
    loads: {}
    source: classes, keys, year, endurance, our speed
  Bf-109F-2:
    side: blue
    nation: germany
    arm: fighter
    class: air.BF_109F2
    parked: vehicles.planes.Plane$BF_109F2
    key: Bf-109F-2
    first_date: 1941-03-01
    roles: [fighter, bomber]
    cruise: 380
    endurance: 144
    mainstay: true
    loadouts: [default, 1sc250, 4sc50, droptank, field_mod, none]
    loads: {1sc250: 1 × SC 250, 4sc50: 4 × SC 50, droptank: 1 × drop tank}
    loadout_for: {airfield_attack: 4sc50, bridge_attack: 1sc250, dump_attack: 1sc250, interdiction: 4sc50}
    source: classes, keys, debut, Lvov41.DB, endurance, our speed
  Bf-109F-4:
    side: blue
    nation: germany
    also: [hungary]
    arm: fighter
    class: air.BF_109F4
    parked: vehicles.planes.Plane$BF_109F4
    key: Bf-109F-4
    first_date: 1941-06-01
    lent: {hungary: 1942-10-01}
    roles: [fighter, bomber, recon]
    cruise: 390
    endurance: 156
    mainstay: true
    loadouts: [default, 1sc250, 4sc50, droptank, 2xMG151_pods, none]
    loads: {1sc250: 1 × SC 250, 4sc50: 4 × SC 50, droptank: 1 × drop tank}
    loadout_for: {airfield_attack: 4sc50, bridge_attack: 1sc250, dump_attack: 1sc250, interdiction: 4sc50}
    source: classes, keys, debut, endurance, our speed, our loan date
  Bf-109G-2:
    side: blue
    nation: germany
    also: [finland, romania, slovakia]
    arm: fighter
    class: air.BF_109G2
    parked: vehicles.planes.Plane$BF_109G2
    key: Bf-109G-2
    first_date: 1942-05-01
    lent: {finland: 1943-03-01, romania: 1943-03-01, slovakia: 1943-03-01}
    roles: [fighter, bomber, recon]
    cruise: 400
    endurance: 144
    mainstay: true
    loadouts: [default, R1-SC250, R1-SC500, R2-SC50, R3-DROPTANK, R6-MG151-20, none]
    loads: {R1-SC250: 1 × SC 250, R1-SC500: 1 × SC 500, R2-SC50: 4 × SC 50, R3-DROPTANK: 1 × drop tank}
    loadout_for: {airfield_attack: R2-SC50, bridge_attack: R1-SC500, dump_attack: R1-SC250, interdiction: R2-SC50}
    source: classes, keys, debut, endurance, our speed, our loan date
  Bf-109G-6:
    side: blue
    nation: germany
    also: [finland, hungary, italy, romania, slovakia]
    arm: fighter
    class: air.BF_109G6
    parked: vehicles.planes.Plane$BF_109G6
    key: Bf-109G-6
    first_date: 1943-02-01
    lent: {finland: 1944-03-01, hungary: 1943-09-01, italy: 1943-07-01, romania: 1944-01-01, slovakia: 1944-02-01}
    roles: [fighter, bomber]
    cruise: 400
    endurance: 132
    mainstay: true
    loadouts: [default, R1-SC250, R1-SC500, R2-SC50, R3-DROPTANK, R6-MG151-20, R3R6-MG151-20, U3-MK108, U4R3-MK108, U3R6-MG151-20, R5-MK108, 2xWfrGr21, 2xWfrGr21-R3, none]
    loads: {R1-SC250: 1 × SC 250, R1-SC500: 1 × SC 500, R2-SC50: 4 × SC 50, R3-DROPTANK: 1 × drop tank, R3R6-MG151-20: 1 × drop tank, U4R3-MK108: 1 × drop tank, 2xWfrGr21: 2 × WGr. 21 rocket, 2xWfrGr21-R3: 2 × WGr. 21 rocket + 1 × drop tank}
    loadout_for: {airfield_attack: R2-SC50, bridge_attack: R1-SC500, dump_attack: R1-SC250, interdiction: R2-SC50}
    source: classes, keys, debut, endurance, our speed, our loan date
  Bf-109G-6-late:
    side: blue
    nation: germany
    also: [finland, hungary, italy, romania]
    arm: fighter
    class: air.BF_109G6Late
    parked: vehicles.planes.Plane$BF_109G6Late
    key: Bf-109G-6_Late
    first_date: 1944-01-01
    lent: {finland: 1944-06-01, hungary: 1944-05-01, italy: 1944-06-01, romania: 1944-05-01}
    roles: [fighter, bomber]
    cruise: 400
    endurance: 132
    loadouts: [default, R1-SC250, R1-SC500, R2-SC50, R3-DROPTANK, R6-MG151-20, R3R6-MG151-20, U3-MK108, U3R3-MK108, U3R6-MG151-20, R5-MK108, 2xWfrGr21, 2xWfrGr21-R3, none]
    loads: {R1-SC250: 1 × SC 250, R1-SC500: 1 × SC 500, R2-SC50: 4 × SC 50, R3-DROPTANK: 1 × drop tank, R3R6-MG151-20: 1 × drop tank, U3R3-MK108: 1 × drop tank, 2xWfrGr21: 2 × WGr. 21 rocket, 2xWfrGr21-R3: 2 × WGr. 21 rocket + 1 × drop tank}
    loadout_for: {airfield_attack: R2-SC50, bridge_attack: R1-SC500, dump_attack: R1-SC250, interdiction: R2-SC50}
    source: classes, keys, PWCG, endurance, our speed, our loan date
  Bf-109G-6AS:
    side: blue
    nation: germany
    also: [hungary]
    arm: fighter
    class: air.BF_109G6AS
    parked: vehicles.planes.Plane$BF_109G6AS
    key: Bf-109G-6AS
    first_date: 1944-05-01
    lent: {hungary: 1944-09-01}
    roles: [fighter, bomber]
    cruise: 410
    endurance: 129
    loadouts: [default, U3-MK108, R1-SC250, R1-SC500, R2-SC50, R3-DROPTANK, R5-MK108, R6-MG151-20, U3R6-MG151-20, R3R6-MG151-20, U4R3-MK108, none]
    loads: {R1-SC250: 1 × SC 250, R1-SC500: 1 × SC 500, R2-SC50: 4 × SC 50, R3-DROPTANK: 1 × drop tank, R3R6-MG151-20: 1 × drop tank, U4R3-MK108: 1 × drop tank}
    loadout_for: {airfield_attack: R2-SC50, bridge_attack: R1-SC500, dump_attack: R1-SC250, interdiction: R2-SC50}
    source: classes, keys, PWCG, endurance, our speed, our loan date
  Bf-109G-10:
    side: blue
    nation: germany
    also: [hungary]
    arm: fighter
    class: air.BF_109G10
    parked: vehicles.planes.Plane$BF_109G10
    key: Bf-109G-10
    first_date: 1944-01-01
    lent: {hungary: 1944-11-01}
    roles: [fighter, recon]
    cruise: 420
    endurance: 129
    loadouts: [default, R3-DROPTANK, R4-MK108, R6-151-20, U4-MK108, U4R3-MK108-DROPTANK, none]
    loads: {R3-DROPTANK: 1 × drop tank, U4R3-MK108-DROPTANK: 1 × drop tank}
    source: classes, keys, year, Balaton.DB, endurance, our speed, our loan date
  Bf-109G-14:
    side: blue
    nation: germany
    also: [hungary]
    arm: fighter
    class: air.BF_109G14
    parked: vehicles.planes.Plane$BF_109G14
    key: Bf-109G-14
    first_date: 1944-07-01
    lent: {hungary: 1944-10-01}
    roles: [fighter, bomber]
    cruise: 410
    endurance: 129
    mainstay: true
    loadouts: [default, R1-SC250, R1-SC50, R3-DROPTANK, R5-MK108, R6-151-20, U4-MK108, U4R3-MK108-DROPTANK, none]
    loads: {R1-SC250: 1 × SC 250, R1-SC50: 4 × SC 50, R3-DROPTANK: 1 × drop tank, U4R3-MK108-DROPTANK: 1 × drop tank}
    loadout_for: {airfield_attack: R1-SC50, bridge_attack: R1-SC250, dump_attack: R1-SC250, interdiction: R1-SC50}
    source: classes, keys, debut, Balaton.DB, endurance, our speed, our loan date
  Bf-109K-4:
    side: blue
    nation: germany
    arm: fighter
    class: air.BF_109K4
    parked: vehicles.planes.Plane$BF_109K4
    key: Bf-109K-4
    first_date: 1944-10-01
    roles: [fighter, bomber]
    cruise: 430
    endurance: 129
    mainstay: true
    loadouts: [default, R1-SC250, R1-SC500, R3-DROPTANK, R5-MK108, R6-MG151-20, none]
    loads: {R1-SC250: 1 × SC 250, R1-SC500: 1 × SC 500, R3-DROPTANK: 1 × drop tank}
    loadout_for: {airfield_attack: R1-SC250, bridge_attack: R1-SC500, dump_attack: R1-SC250, interdiction: R1-SC250}
    source: classes, keys, debut, endurance, our speed
  Bf-109K-4C3:
    side: blue
    nation: germany
    arm: fighter
    class: air.BF_109K4C3
    parked: vehicles.planes.Plane$BF_109K4C3
    key: Bf-109K-4C3
    first_date: 1945-01-01
    roles: [fighter, bomber]
    cruise: 430
    endurance: 129
    loadouts: [default, R1-SC250, R1-SC500, R3-DROPTANK, R5-MK108, R6-MG151-20, none]
    loads: {R1-SC250: 1 × SC 250, R1-SC500: 1 × SC 500, R3-DROPTANK: 1 × drop tank}
    loadout_for: {airfield_attack: R1-SC250, bridge_attack: R1-SC500, dump_attack: R1-SC250, interdiction: R1-SC250}
    source: classes, keys, year, endurance, our speed
  Fw-190A-4:
    side: blue
    nation: germany
    arm: fighter
    class: air.FW_190A4
    parked: vehicles.planes.Plane$FW_190A4
    key: Fw-190A-4
    first_date: 1942-08-01
    roles: [fighter, bomber, recon]
    cruise: 400
    endurance: 180
    loadouts: [default, u1, u11sc250, u11ab250, u31sc250, u31ab250, u31sc500, u31ab500, u31tank, u82tank, u81sc2502tank, u81sc5002tank, r1tank300, r1sc500, r6wfrgr21, none]
    loads: {u11sc250: 1 × SC 250, u11ab250: 1 × AB 250, u31sc250: 1 × SC 250, u31ab250: 1 × AB 250, u31sc500: 1 × SC 500, u31ab500: 1 × AB 500, u31tank: 1 × drop tank, u82tank: 2 × drop tank, u81sc2502tank: 1 × SC 250 + 2 × drop tank, u81sc5002tank: 1 × SC 500 + 2 × drop tank, r1tank300: 1 × drop tank, r1sc500: 1 × SC 500, r6wfrgr21: 2 × WGr. 21 rocket}
    loadout_for: {airfield_attack: u11sc250, bridge_attack: u31sc500, dump_attack: u11sc250, interdiction: u11sc250}
    source: classes, keys, year, endurance, our speed
  Fw-190A-5:
    side: blue
    nation: germany
    arm: fighter
    class: air.FW_190A5
    parked: vehicles.planes.Plane$FW_190A5
    key: Fw-190A-5
    first_date: 1943-03-01
    roles: [fighter, bomber, recon]
    cruise: 400
    endurance: 180
    loadouts: [default, u22tank, u21sc2502tank, u3, u31sc250, u31ab250, u31sc500, u31ab500, u31sc2504sc50, u31ab2504sc50, u82tank, u81sc5002tank, u81ab5002tank, u171sc5004sc50, r11tank, r11sc500, r11ab500, r6wfrgr21, none]
    loads: {u22tank: 2 × drop tank, u21sc2502tank: 1 × SC 250 + 2 × drop tank, u31sc250: 1 × SC 250, u31ab250: 1 × AB 250, u31sc500: 1 × SC 500, u31ab500: 1 × AB 500, u31sc2504sc50: 1 × SC 250 + 4 × SC 50, u31ab2504sc50: 4 × SC 50 + 1 × AB 250, u82tank: 2 × drop tank, u81sc5002tank: 1 × SC 500 + 2 × drop tank, u81ab5002tank: 1 × AB 500 + 2 × drop tank, u171sc5004sc50: 1 × SC 500 + 4 × SC 50, r11tank: 1 × drop tank, r11sc500: 1 × SC 500, r11ab500: 1 × AB 500, r6wfrgr21: 2 × WGr. 21 rocket}
    loadout_for: {airfield_attack: u31ab2504sc50, bridge_attack: u31sc500, dump_attack: u31sc2504sc50, interdiction: u31ab2504sc50}
    source: classes, keys, debut season, endurance, our speed
  Fw-190A-5-1.65ata:
    side: blue
    nation: germany
    arm: fighter
    class: air.FW_190A5165ATA
    parked: vehicles.planes.Plane$FW_190A5165ATA
    key: Fw-190A-5165ATA
    first_date: 1943-03-01
    roles: [fighter, bomber, recon]
    cruise: 400
    endurance: 180
    loadouts: [default, u22tank, u21sc2502tank, u3, u31sc250, u31ab250, u31sc500, u31ab500, u31sc2504sc50, u31ab2504sc50, u82tank, u81sc5002tank, u81ab5002tank, u171sc5004sc50, r11tank, r11sc500, r11ab500, r6wfrgr21, none]
    loads: {u22tank: 2 × drop tank, u21sc2502tank: 1 × SC 250 + 2 × drop tank, u31sc250: 1 × SC 250, u31ab250: 1 × AB 250, u31sc500: 1 × SC 500, u31ab500: 1 × AB 500, u31sc2504sc50: 1 × SC 250 + 4 × SC 50, u31ab2504sc50: 4 × SC 50 + 1 × AB 250, u82tank: 2 × drop tank, u81sc5002tank: 1 × SC 500 + 2 × drop tank, u81ab5002tank: 1 × AB 500 + 2 × drop tank, u171sc5004sc50: 1 × SC 500 + 4 × SC 50, r11tank: 1 × drop tank, r11sc500: 1 × SC 500, r11ab500: 1 × AB 500, r6wfrgr21: 2 × WGr. 21 rocket}
    loadout_for: {airfield_attack: u31ab2504sc50, bridge_attack: u31sc500, dump_attack: u31sc2504sc50, interdiction: u31ab2504sc50}
    source: classes, keys, not before, endurance, our speed
  Fw-190A-6:
    side: blue
    nation: germany
    arm: fighter
    class: air.FW_190A6
    parked: vehicles.planes.Plane$FW_190A6
    key: Fw-190A-6
    first_date: 1943-08-01
    roles: [fighter, bomber, recon]
    cruise: 400
    endurance: 180
    loadouts: [default, u22tank, u21sc2502tank, u3, u31sc250, u31ab250, u31sc500, u31ab500, u31sc2504sc50, u31ab2504sc50, u82tank, u81sc5002tank, u81ab5002tank, u171sc5004sc50, r11tank, r11sc500, r11ab500, r6wfrgr21, none]
    loads: {u22tank: 2 × drop tank, u21sc2502tank: 1 × SC 250 + 2 × drop tank, u31sc250: 1 × SC 250, u31ab250: 1 × AB 250, u31sc500: 1 × SC 500, u31ab500: 1 × AB 500, u31sc2504sc50: 1 × SC 250 + 4 × SC 50, u31ab2504sc50: 4 × SC 50 + 1 × AB 250, u82tank: 2 × drop tank, u81sc5002tank: 1 × SC 500 + 2 × drop tank, u81ab5002tank: 1 × AB 500 + 2 × drop tank, u171sc5004sc50: 1 × SC 500 + 4 × SC 50, r11tank: 1 × drop tank, r11sc500: 1 × SC 500, r11ab500: 1 × AB 500, r6wfrgr21: 2 × WGr. 21 rocket}
    loadout_for: {airfield_attack: u31ab2504sc50, bridge_attack: u31sc500, dump_attack: u31sc2504sc50, interdiction: u31ab2504sc50}
    source: classes, keys, PWCG, endurance, our speed
  Fw-190A-8:
    side: blue
    nation: germany
    arm: fighter
    class: air.FW_190A8
    parked: vehicles.planes.Plane$FW_190A8
    key: Fw-190A-8
    first_date: 1944-04-01
    roles: [fighter, bomber]
    cruise: 410
    endurance: 228
    loadouts: [default, 1sc500, r14mg15120, r22mk108, r32mk103, r62wfrgr21, none]
    loads: {1sc500: 1 × SC 500, r62wfrgr21: 2 × WGr. 21 rocket}
    loadout_for: {airfield_attack: 1sc500, bridge_attack: 1sc500, dump_attack: 1sc500, interdiction: 1sc500}
    source: classes, keys, PWCG, Balaton.DB, endurance, our speed
  Fw-190A-9:
    side: blue
    nation: germany
    arm: fighter
    class: air.FW_190A9
    parked: vehicles.planes.Plane$FW_190A9
    key: Fw-190A-9
    first_date: 1944-04-01
    roles: [fighter, bomber]
    cruise: 410
    endurance: 228
    loadouts: [default, 1sc500, r14mg15120, r22mk108, r32mk103, r62wfrgr21, none]
    loads: {1sc500: 1 × SC 500, r62wfrgr21: 2 × WGr. 21 rocket}
    loadout_for: {airfield_attack: 1sc500, bridge_attack: 1sc500, dump_attack: 1sc500, interdiction: 1sc500}
    source: classes, keys, not before, endurance, our speed
  Fw-190D-9:
    side: blue
    nation: germany
    arm: fighter
    class: air.FW_190D9
    parked: vehicles.planes.Plane$FW_190D9
    key: Fw-190D-9
    first_date: 1944-09-01
    roles: [fighter]
    cruise: 440
    endurance: 150
    loadouts: [default, none]
    loads: {}
    source: classes, keys, debut, Balaton.DB, endurance, our speed
  Fw-190D-9-late:
    side: blue
    nation: germany
    arm: fighter
    class: air.FW_190D9LATE
    parked: vehicles.planes.Plane$FW_190D9LATE
    key: Fw-190D-9_Late
    first_date: 1945-01-01
    roles: [fighter]
    cruise: 440
    endurance: 150
    loadouts: [default, none]
    loads: {}
    source: classes, keys, menu year, endurance, our speed
  Fw-190F-8:
    side: blue
    nation: germany
    also: [hungary]
    arm: attack
    class: air.FW_190F8
    parked: vehicles.planes.Plane$FW_190F8
    key: Fw-190F-8
    first_date: 1944-04-01
    lent: {hungary: 1944-11-01}
    roles: [fighter, bomber]
    cruise: 390
    endurance: 180
    mainstay: true
    loadouts: [default, 4sc50, 1sc250, 1sc2504sc50, 1ab250, 1sc500, 1sc5004sc50, 1ab500, 1sd500, none]
    loads: {4sc50: 4 × SC 50, 1sc250: 1 × SC 250, 1sc2504sc50: 1 × SC 250 + 4 × SC 50, 1ab250: 1 × AB 250, 1sc500: 1 × SC 500, 1sc5004sc50: 1 × SC 500 + 4 × SC 50, 1ab500: 1 × AB 500, 1sd500: 1 × SD 500}
    loadout_for: {airfield_attack: 1sc2504sc50, bridge_attack: 1sc500, dump_attack: 1sc2504sc50, interdiction: 1ab250}
    source: classes, keys, not before, Balaton.DB, endurance, our speed, our loan date
  Ta-152C:
    side: blue
    nation: germany
    arm: fighter
    class: air.TA_152C
    parked: vehicles.planes.Plane$TA_152C
    key: Ta-152C
    first_date: 1944-08-01
    roles: [fighter, bomber]
    cruise: 450
    loadouts: [default, 2x4, 2xSC250, none]
    loads: {2x4: 2 × X-4 missile, 2xSC250: 2 × SC 250}
    loadout_for: {airfield_attack: 2xSC250, bridge_attack: 2xSC250, dump_attack: 2xSC250, interdiction: 2xSC250}
    source: classes, keys, year, our speed
  Ta-152H-1:
    side: blue
    nation: germany
    arm: fighter
    class: air.TA_152H1
    parked: vehicles.planes.Plane$TA_152H1
    key: Ta-152H-1
    first_date: 1945-03-01
    roles: [fighter]
    cruise: 450
    loadouts: [default, none]
    loads: {}
    source: classes, keys, debut, our speed
  Me-262A-1a:
    side: blue
    nation: germany
    arm: fighter
    class: air.ME_262A1A
    parked: vehicles.planes.Plane$ME_262A1A
    key: Me-262A-1a
    first_date: 1944-06-01
    roles: [fighter]
    cruise: 600
    loadouts: [default, 24r4m, none]
    loads: {24r4m: 24 × R4M rocket}
    source: classes, keys, debut season, our speed
  Me-262A-1a-U4:
    side: blue
    nation: germany
    arm: fighter
    class: air.ME_262A1AU4
    parked: vehicles.planes.Plane$ME_262A1AU4
    key: Me-262A-1aU4
    first_date: 1945-01-01
    roles: [fighter]
    cruise: 600
    loadouts: [default, none]
    loads: {}
    source: classes, keys, menu year, our speed
  He-162A-2:
    side: blue
    nation: germany
    arm: fighter
    class: air.HE_162A2
    parked: vehicles.planes.Plane$HE_162A2
    key: He-162A-2
    first_date: 1945-01-01
    roles: [fighter]
    cruise: 600
    loadouts: [default, none]
    loads: {}
    source: classes, keys, menu year, our speed
  Me-163B-1a:
    side: blue
    nation: germany
    arm: fighter
    class: air.ME_163B1A
    parked: vehicles.planes.Plane$ME_163B1A
    key: Me-163B-1a
    first_date: 1944-05-01
    roles: [fighter]
    cruise: 600
    loadouts: [default, none]
    loads: {}
    source: classes, keys, Komet blog, our speed
  Me-262A-2a:
    side: blue
    nation: germany
    arm: bomber
    class: air.ME_262A2A
    parked: vehicles.planes.Plane$ME_262A2A
    key: Me-262A-2a
    first_date: 1944-06-01
    roles: [bomber]
    gunners: 0
    cruise: 580
    loadouts: [default, 2xSC250, 24r4m, none]
    loads: {2xSC250: 2 × SC 250, 24r4m: 24 × R4M rocket}
    loadout_for: {airfield_attack: 2xSC250, bridge_attack: 2xSC250, dump_attack: 2xSC250, interdiction: 2xSC250}
    source: classes, keys, not before, our speed
  Ar-234B-2:
    side: blue
    nation: germany
    arm: bomber
    class: air.AR_234B2
    parked: vehicles.planes.Plane$AR_234B2
    key: Ar-234B-2
    first_date: 1944-12-01
    roles: [bomber, recon]
    gunners: 0
    cruise: 560
    level_bomber: true
    loadouts: [default, 2xtyped, 3xsc500, 3xsd500, 1xsc1000, 1xsc10002xsc250, 3xab250, 3xab500, none]
    loads: {2xtyped: 2 × drop tank, 3xsc500: 3 × SC 500, 3xsd500: 3 × SD 500, 1xsc1000: 1 × SC 1000, 1xsc10002xsc250: 1 × SC 1000 + 2 × SC 250, 3xab250: 3 × AB 250, 3xab500: 3 × AB 500}
    loadout_for: {airfield_attack: 3xsc500, bridge_attack: 3xsc500, dump_attack: 3xsc500, interdiction: 3xsc500}
    source: classes, keys, debut, our speed
  Do-335A-0:
    side: blue
    nation: germany
    arm: heavy_fighter
    class: air.DO_335A0
    parked: vehicles.planes.Plane$DO_335A0
    key: Do-335A-0
    first_date: 1945-01-01
    roles: [fighter, bomber]
    cruise: 450
    loadouts: [default, 8sc50, 8sc70, 2sc250, 2xab250, 1sc500, 1sd500, 1ab500, 1sc1000, none]
    loads: {8sc50: 8 × SC 50, 8sc70: 8 × SC 70, 2sc250: 2 × SC 250, 2xab250: 2 × AB 250, 1sc500: 1 × SC 500, 1sd500: 1 × SD 500, 1ab500: 1 × AB 500, 1sc1000: 1 × SC 1000}
    loadout_for: {airfield_attack: 8sc70, bridge_attack: 2sc250, dump_attack: 2sc250, interdiction: 8sc70}
    source: classes, keys, year, our speed
  Bf-110C-4:
    side: blue
    nation: germany
    arm: heavy_fighter
    class: air.BF_110C4
    parked: vehicles.planes.Plane$BF_110C4
    key: Bf-110C-4
    first_date: 1940-01-01
    roles: [fighter, recon]
    cruise: 340
    endurance: 210
    cockpit: false
    loadouts: [default, none]
    loads: {}
    source: classes, keys, year, endurance, our speed
  Bf-110C-4B:
    side: blue
    nation: germany
    arm: heavy_fighter
    class: air.BF_110C4B
    parked: vehicles.planes.Plane$BF_110C4B
    key: Bf-110C-4B
    first_date: 1940-01-01
    roles: [fighter, bomber, recon]
    cruise: 340
    endurance: 210
    cockpit: false
    loadouts: [default, 2sc250, 2ab250, none]
    loads: {2sc250: 2 × SC 250, 2ab250: 2 × AB 250}
    loadout_for: {airfield_attack: 2ab250, bridge_attack: 2sc250, dump_attack: 2sc250, interdiction: 2ab250}
    source: classes, keys, year, Lvov41.DB, endurance, our speed
  Bf-110G-2:
    side: blue
    nation: germany
    arm: heavy_fighter
    class: air.BF_110G2
    parked: vehicles.planes.Plane$BF_110G2
    key: Bf-110G-2
    first_date: 1942-09-01
    roles: [fighter, bomber]
    gunners: 1
    cruise: 360
    endurance: 240
    loadouts: [default, m1, 2sc250, 2ab250, 2sc500, 2ab500, 2sd500, 4sc50, 2sc2504sc50, 2ab2504sc50, 2sc5004sc50, 2ab5004sc50, 2sd5004sc50, m5, m1m3, m1m5, r4, r1r7, r3, r3m1, r3m2sc250, r3m2ab250, r3m2sc500, r3m2sd500, r3r7m1, r3r7m2sc250, r3r7m2ab250, r3r7m5, r4_, r7, r7m1, r7m2sc250, r7m2ab250, r7m3, r7m2m3sc, r7m2m3ab, none]
    loads: {2sc250: 2 × SC 250, 2ab250: 2 × AB 250, 2sc500: 2 × SC 500, 2ab500: 2 × AB 500, 2sd500: 2 × SD 500, 4sc50: 4 × SC 50, 2sc2504sc50: 2 × SC 250 + 4 × SC 50, 2ab2504sc50: 4 × SC 50 + 2 × AB 250, 2sc5004sc50: 2 × SC 500 + 4 × SC 50, 2ab5004sc50: 4 × SC 50 + 2 × AB 500, 2sd5004sc50: 2 × SD 500 + 4 × SC 50, m5: 4 × WGr. 21 rocket, m1m3: 4 × SC 50, m1m5: 4 × WGr. 21 rocket, r1r7: 2 × drop tank, r3m2sc250: 2 × SC 250, r3m2ab250: 2 × AB 250, r3m2sc500: 2 × SC 500, r3m2sd500: 2 × SD 500, r3r7m1: 2 × drop tank, r3r7m2sc250: 2 × SC 250 + 2 × drop tank, r3r7m2ab250: 2 × AB 250 + 2 × drop tank, r3r7m5: 4 × WGr. 21 rocket + 2 × drop tank, r7: 2 × drop tank, r7m1: 2 × drop tank, r7m2sc250: 2 × SC 250 + 2 × drop tank, r7m2ab250: 2 × AB 250 + 2 × drop tank, r7m3: 4 × SC 50 + 2 × drop tank, r7m2m3sc: 2 × SC 250 + 4 × SC 50 + 2 × drop tank, r7m2m3ab: 4 × SC 50 + 2 × AB 250 + 2 × drop tank}
    loadout_for: {airfield_attack: 2ab2504sc50, bridge_attack: 2sc500, dump_attack: 2sc2504sc50, interdiction: 2ab2504sc50}
    source: classes, keys, debut season, Balaton.DB, endurance, our speed
  Me-210Ca-1:
    side: blue
    nation: hungary
    also: [germany]
    arm: heavy_fighter
    class: air.ME_210CA1
    parked: vehicles.planes.Plane$ME_210CA1
    key: Me-210Ca-1
    first_date: 1943-01-01
    roles: [bomber, recon]
    cruise: 370
    cockpit: false
    loadouts: [default, 2sc250, 2ab250, 2sc500, 2ab500, 2sd500, none]
    loads: {2sc250: 2 × SC 250, 2ab250: 2 × AB 250, 2sc500: 2 × SC 500, 2ab500: 2 × AB 500, 2sd500: 2 × SD 500}
    loadout_for: {airfield_attack: 2ab250, bridge_attack: 2sc500, dump_attack: 2sc250, interdiction: 2ab250}
    source: classes, keys, year, Balaton.DB, our speed
  Me-210Ca-1-Z:
    side: blue
    nation: hungary
    also: [germany]
    arm: heavy_fighter
    class: air.ME_210CA1ZSTR
    parked: vehicles.planes.Plane$ME_210CA1ZSTR
    key: Me-210Ca-1ZSTR
    first_date: 1943-01-01
    roles: [fighter]
    cruise: 370
    cockpit: false
    loadouts: [default, none]
    loads: {}
    source: classes, keys, year, our speed
  Ju-87B-2:
    side: blue
    nation: germany
    also: [italy]
    arm: attack
    class: air.JU_87B2
    parked: vehicles.planes.Plane$JU_87B2
    key: Ju-87B-2
    first_date: 1939-11-01
    lent: {italy: 1940-09-01}
    roles: [bomber]
    cruise: 270
    mainstay: true
    loadouts: [default, 4xSC50, 4xAB23, 1xSC500, 1xSD500, 1xAB500, 1xSC250, 1xSC250_4xSC50, 1xSC250_4xAB23, 1xAB250, 1xAB250_4xAB23, 1SC1000, none]
    loads: {4xSC50: 4 × SC 50, 4xAB23: 4 × AB 23, 1xSC500: 1 × SC 500, 1xSD500: 1 × SD 500, 1xAB500: 1 × AB 500, 1xSC250: 1 × SC 250, 1xSC250_4xSC50: 1 × SC 250 + 4 × SC 50, 1xSC250_4xAB23: 1 × SC 250 + 4 × AB 23, 1xAB250: 1 × AB 250, 1xAB250_4xAB23: 4 × AB 23 + 1 × AB 250, 1SC1000: 1 × SC 1000}
    loadout_for: {airfield_attack: 1xSC250_4xSC50, bridge_attack: 1xSC500, dump_attack: 1xSC250_4xSC50, interdiction: 1xSC250_4xSC50}
    source: classes, keys, year, Lvov41.DB, our speed, our loan date
  Ju-87D-3:
    side: blue
    nation: germany
    also: [hungary, romania]
    arm: attack
    class: air.JU_87D3
    parked: vehicles.planes.Plane$JU_87D3
    key: Ju-87D-3
    first_date: 1942-03-01
    lent: {hungary: 1943-06-01, romania: 1943-06-01}
    roles: [bomber]
    cruise: 290
    endurance: 204
    mainstay: true
    loadouts: [default, 1xSC250, 1xSC500, 1xSC500_4xSC50, 1xSC500_4xAB23, 1xSC500_4xSC70, 1xSC500_2xSC250, 1xAB500, 1xAB500_4xSC50, 1xAB500_4xAB23, 1xAB500_4xSC70, 1xAB500_2xSC250, 3xSC250, 1xSC1000, 1xAB1000, 1xPC1600, 1xSC1800, none]
    loads: {1xSC250: 1 × SC 250, 1xSC500: 1 × SC 500, 1xSC500_4xSC50: 1 × SC 500 + 4 × SC 50, 1xSC500_4xAB23: 1 × SC 500 + 4 × AB 23, 1xSC500_4xSC70: 1 × SC 500 + 4 × SC 70, 1xSC500_2xSC250: 1 × SC 500 + 2 × SC 250, 1xAB500: 1 × AB 500, 1xAB500_4xSC50: 4 × SC 50 + 1 × AB 500, 1xAB500_4xAB23: 4 × AB 23 + 1 × AB 500, 1xAB500_4xSC70: 4 × SC 70 + 1 × AB 500, 1xAB500_2xSC250: 2 × SC 250 + 1 × AB 500, 3xSC250: 3 × SC 250, 1xSC1000: 1 × SC 1000, 1xAB1000: 1 × AB 1000, 1xPC1600: 1 × PC 1600, 1xSC1800: 1 × SC 1800}
    loadout_for: {airfield_attack: 1xAB500_4xSC70, bridge_attack: 1xSC500_2xSC250, dump_attack: 3xSC250, interdiction: 1xAB500_4xSC70}
    source: classes, keys, debut, endurance, our speed, our loan date
  Ju-87D-5:
    side: blue
    nation: germany
    also: [hungary, romania]
    arm: attack
    class: air.JU_87D5
    parked: vehicles.planes.Plane$JU_87D5
    key: Ju-87D-5
    first_date: 1943-06-01
    lent: {hungary: 1943-10-01, romania: 1944-01-01}
    roles: [bomber]
    cruise: 290
    endurance: 204
    mainstay: true
    loadouts: [default, 1xSC250, 1xSC500, 1xSC500_4xSC50, 1xSC500_4xAB23, 1xSC500_4xSC70, 1xSC500_2xSC250, 1xAB500, 1xAB500_4xSC50, 1xAB500_4xAB23, 1xAB500_4xSC70, 1xAB500_2xSC250, 3xSC250, 1xSC1000, 1xAB1000, 1xPC1600, 1xSC1800, none]
    loads: {1xSC250: 1 × SC 250, 1xSC500: 1 × SC 500, 1xSC500_4xSC50: 1 × SC 500 + 4 × SC 50, 1xSC500_4xAB23: 1 × SC 500 + 4 × AB 23, 1xSC500_4xSC70: 1 × SC 500 + 4 × SC 70, 1xSC500_2xSC250: 1 × SC 500 + 2 × SC 250, 1xAB500: 1 × AB 500, 1xAB500_4xSC50: 4 × SC 50 + 1 × AB 500, 1xAB500_4xAB23: 4 × AB 23 + 1 × AB 500, 1xAB500_4xSC70: 4 × SC 70 + 1 × AB 500, 1xAB500_2xSC250: 2 × SC 250 + 1 × AB 500, 3xSC250: 3 × SC 250, 1xSC1000: 1 × SC 1000, 1xAB1000: 1 × AB 1000, 1xPC1600: 1 × PC 1600, 1xSC1800: 1 × SC 1800}
    loadout_for: {airfield_attack: 1xSC500_4xSC50, bridge_attack: 1xSC1000, dump_attack: 1xSC500_4xSC70, interdiction: 1xAB500_4xSC50}
    source: classes, keys, debut season, Balaton.DB, endurance, our speed, our loan date
  Ju-87G-1:
    side: blue
    nation: germany
    arm: attack
    class: air.JU_87G1
    parked: vehicles.planes.Plane$JU_87G1
    key: Ju-87G-1
    first_date: 1943-01-01
    roles: [bomber]
    cruise: 260
    endurance: 204
    loadouts: [default, none]
    loads: {}
    source: classes, keys, year, Balaton.DB, endurance, our speed
  Hs-129B-2:
    side: blue
    nation: germany
    also: [romania]
    arm: attack
    class: air.HS_129B2
    parked: vehicles.planes.Plane$HS_129B2
    key: Hs-129B-2
    first_date: 1942-05-01
    lent: {romania: 1943-08-01}
    roles: [bomber]
    gunners: 0
    cruise: 280
    endurance: 126
    loadouts: [default, R4-1xSC250, 1xSC250_2xSC50, R4-2xCS50, R4-4xSC50, 4xAB23, 6xSC50, 4xSC50_2xAB23, R3-4xMG17, 4xMG17_2xSC50, 4xMG17_2xAB23, R2-1xMk101, 1xMk101_2xSC50, 1xMk101_2xAB23, 1xMk103, 1xMk103_2xSC50, 1xMk103_2xAB23, Wa-1xBK37, none]
    loads: {R4-1xSC250: 1 × SC 250, 1xSC250_2xSC50: 1 × SC 250 + 2 × SC 50, R4-2xCS50: 2 × SC 50, R4-4xSC50: 4 × SC 50, 4xAB23: 4 × AB 23, 6xSC50: 6 × SC 50, 4xSC50_2xAB23: 4 × SC 50 + 2 × AB 23, 4xMG17_2xSC50: 2 × SC 50, 4xMG17_2xAB23: 2 × AB 23, 1xMk101_2xSC50: 2 × SC 50, 1xMk101_2xAB23: 2 × AB 23, 1xMk103_2xSC50: 2 × SC 50, 1xMk103_2xAB23: 2 × AB 23}
    loadout_for: {airfield_attack: 6xSC50, bridge_attack: 1xSC250_2xSC50, dump_attack: 6xSC50, interdiction: 1xMk103_2xSC50}
    source: classes, keys, debut, Balaton.DB, endurance, our speed, our loan date
  Hs-129B-3:
    side: blue
    nation: germany
    arm: attack
    class: air.HS_129B3Wa
    parked: vehicles.planes.Plane$HS_129B3Wa
    key: Hs-129B-3/Wa
    first_date: 1943-11-01
    roles: [bomber]
    gunners: 0
    cruise: 280
    endurance: 126
    loadouts: [default, none]
    loads: {}
    source: classes, keys, year, endurance, our speed
  Ju-88A-4:
    side: blue
    nation: germany
    also: [finland, hungary, romania]
    arm: bomber
    class: air.JU_88A4
    parked: vehicles.planes.Plane$JU_88A4
    key: Ju-88A-4
    first_date: 1941-06-01
    lent: {finland: 1943-04-01, hungary: 1943-03-01, romania: 1943-06-01}
    roles: [bomber, recon]
    gunners: 3
    cruise: 330
    endurance: 228
    level_bomber: true
    mainstay: true
    loadouts: [default, 28xSC50, 28xSC50_2xSC250, 28xSC50_4xSC250, 18xSC50_2xSC500, 18xSC50_4xSC500, 10xSC50, 10xSC50_2xSC250, 10xSC50_4xSC250, 4xSC250, 6xSC250, 2xSC500, 4xSC500, 2xAB500, 4xAB500, 1xSC1000, 1xSC1000_1xSC250, 1xSC1000_1xSC500, 2xSC1000, 2xSC1000_2xSC500, 2xAB1000, 2xSC1800, 2xSC2000, 2xLT350, none]
    loads: {28xSC50: 28 × SC 50, 28xSC50_2xSC250: 2 × SC 250 + 28 × SC 50, 28xSC50_4xSC250: 4 × SC 250 + 28 × SC 50, 18xSC50_2xSC500: 2 × SC 500 + 28 × SC 50, 18xSC50_4xSC500: 4 × SC 500 + 28 × SC 50, 10xSC50: 10 × SC 50, 10xSC50_2xSC250: 2 × SC 250 + 10 × SC 50, 10xSC50_4xSC250: 4 × SC 250 + 10 × SC 50, 4xSC250: 4 × SC 250, 6xSC250: 6 × SC 250, 2xSC500: 2 × SC 500, 4xSC500: 4 × SC 500, 2xAB500: 2 × AB 500, 4xAB500: 4 × AB 500, 1xSC1000: 1 × SC 1000, 1xSC1000_1xSC250: 1 × SC 1000 + 1 × SC 250, 1xSC1000_1xSC500: 1 × SC 1000 + 1 × SC 500, 2xSC1000: 2 × SC 1000, 2xSC1000_2xSC500: 2 × SC 1000 + 2 × SC 500, 2xAB1000: 2 × AB 1000, 2xSC1800: 1 × SC 1800, 2xSC2000: 1 × SC 2000, 2xLT350: 2 × torpedo}
    loadout_for: {airfield_attack: 28xSC50, bridge_attack: 4xSC500, dump_attack: 10xSC50_4xSC250, interdiction: 28xSC50}
    source: classes, keys, debut, Lvov41.DB, Balaton.DB, endurance, our speed, our loan date
  Ju-88A-4-torpedo:
    side: blue
    nation: germany
    arm: bomber
    class: air.JU_88A4torp
    parked: vehicles.planes.Plane$JU_88A4torp
    first_date: 1941-06-01
    roles: [bomber]
    gunners: 3
    cruise: 330
    endurance: 228
    level_bomber: true
    loadouts: [default, 1xLTW_Torp, 2xLTW_Torp_salvo, 2xLTW_Torp_spread, 1xLTF5Bh_Torp, 2xLTF5Bh_Torp_salvo, 2xLTF5Bh_Torp_spread, 2xPractice_Torp_spread, none]
    loads: {1xLTW_Torp: 1 × torpedo, 2xLTW_Torp_salvo: 2 × torpedo, 2xLTW_Torp_spread: 2 × torpedo, 1xLTF5Bh_Torp: 1 × torpedo, 2xLTF5Bh_Torp_salvo: 2 × torpedo, 2xLTF5Bh_Torp_spread: 2 × torpedo, 2xPractice_Torp_spread: 2 × torpedo}
    source: classes, not before, endurance, our speed
  Ju-88A-17:
    side: blue
    nation: germany
    arm: bomber
    class: air.JU_88A17
    parked: vehicles.planes.Plane$JU_88A17
    first_date: 1942-01-01
    roles: [bomber]
    gunners: 2
    cruise: 330
    endurance: 228
    level_bomber: true
    loadouts: [default, 1xLTW_Torp, 2xLTW_Torp_salvo, 2xLTW_Torp_spread, 1xLTF5Bh_Torp, 2xLTF5Bh_Torp_salvo, 2xLTF5Bh_Torp_spread, 2xPractice_Torp_spread, none]
    loads: {1xLTW_Torp: 1 × torpedo, 2xLTW_Torp_salvo: 2 × torpedo, 2xLTW_Torp_spread: 2 × torpedo, 1xLTF5Bh_Torp: 1 × torpedo, 2xLTF5Bh_Torp_salvo: 2 × torpedo, 2xLTF5Bh_Torp_spread: 2 × torpedo, 2xPractice_Torp_spread: 2 × torpedo}
    source: classes, year, endurance, our speed
  He-111H-2:
    side: blue
    nation: germany
    also: [romania]
    arm: bomber
    class: air.HE_111H2
    parked: vehicles.planes.Plane$HE_111H2
    key: He-111H-2
    first_date: 1939-07-01
    lent: {romania: 1940-03-01}
    roles: [bomber]
    gunners: 5
    cruise: 300
    level_bomber: true
    mainstay: true
    loadouts: [default, 30xSC50, 20xSC70, 2SC250A, 2SC250B, 4xSC250, 4SC250A, 4SC250B, 8xSC250, none]
    loads: {30xSC50: 32 × SC 50, 20xSC70: 24 × SC 70, 2SC250A: 2 × SC 250 + 8 × SC 50, 2SC250B: 2 × SC 250 + 8 × SC 70, 4xSC250: 4 × SC 250, 4SC250A: 4 × SC 250 + 8 × SC 50, 4SC250B: 4 × SC 250 + 8 × SC 70, 8xSC250: 8 × SC 250}
    loadout_for: {airfield_attack: 30xSC50, bridge_attack: 8xSC250, dump_attack: 8xSC250, interdiction: 30xSC50}
    source: classes, keys, year, Lvov41.DB, our speed, our loan date
  He-111H-6:
    side: blue
    nation: germany
    also: [romania]
    arm: bomber
    class: air.HE_111H6
    parked: vehicles.planes.Plane$HE_111H6
    key: He-111H-6
    first_date: 1941-06-01
    lent: {romania: 1942-09-01}
    roles: [bomber]
    gunners: 5
    cruise: 300
    endurance: 510
    level_bomber: true
    loadouts: [default, 4xSD250, 4xSC500, 4xAB500, 1SC1000, 2SC1000, 2PC1600, 1SC1800, 2SC2000, 2xTorp, 2xTorp_spread, 2xTorp_LTW, 2xTorp_LTW_spread, 2xTorp_Practice_spread, none]
    loads: {4xSD250: 2 × SD 500, 4xSC500: 2 × SC 500, 4xAB500: 2 × AB 500, 1SC1000: 1 × SC 1000, 2SC1000: 2 × SC 1000, 2PC1600: 1 × PC 1600, 1SC1800: 1 × SC 1800, 2SC2000: 1 × SC 2000, 2xTorp: 2 × torpedo, 2xTorp_spread: 2 × torpedo, 2xTorp_LTW: 2 × torpedo, 2xTorp_LTW_spread: 2 × torpedo, 2xTorp_Practice_spread: 2 × torpedo}
    loadout_for: {airfield_attack: 4xAB500, bridge_attack: 2SC1000, dump_attack: 4xSC500, interdiction: 4xSD250}
    source: classes, keys, debut, Balaton.DB, endurance, our speed, our loan date
  He-111H-12:
    side: blue
    nation: germany
    arm: bomber
    class: air.HE_111H12
    parked: vehicles.planes.Plane$HE_111H12
    first_date: 1941-01-01
    roles: [bomber]
    gunners: 2
    cruise: 300
    endurance: 510
    level_bomber: true
    loadouts: [default, 1xHS-293, 1xFritzX, none]
    loads: {1xHS-293: 1 × Hs 293, 1xFritzX: 1 × Fritz X}
    source: classes, year, endurance, our speed
  Fw-200C-3:
    side: blue
    nation: germany
    arm: bomber
    class: air.FW_200C3U4
    parked: vehicles.planes.Plane$FW_200C3U4
    key: FW-200C-3U4
    first_date: 1941-02-01
    roles: [bomber, recon]
    cruise: 300
    cockpit: false
    level_bomber: true
    loadouts: [default, 12sc50, 12sc502sc250, 12sc504sc250, 12sc504sc500, 12sc502sc1000, 12sc504sc1000, 2sc250, 4sc250, 6sc250, 2sc500, 4sc500, 6sc500, 2sd500, 4sd500, 6sd500, 2sc1000, 4sc1000, 2sc1800, 2ab1000, 4ab1000, 2pc1600, 2HS293, none]
    loads: {12sc50: 12 × SC 50, 12sc502sc250: 2 × SC 250 + 12 × SC 50, 12sc504sc250: 4 × SC 250 + 12 × SC 50, 12sc504sc500: 4 × SC 500 + 12 × SC 50, 12sc502sc1000: 2 × SC 1000 + 12 × SC 50, 12sc504sc1000: 4 × SC 1000 + 12 × SC 50, 2sc250: 2 × SC 250, 4sc250: 4 × SC 250, 6sc250: 6 × SC 250, 2sc500: 2 × SC 500, 4sc500: 4 × SC 500, 6sc500: 6 × SC 500, 2sd500: 2 × SD 500, 4sd500: 4 × SD 500, 6sd500: 6 × SD 500, 2sc1000: 2 × SC 1000, 4sc1000: 4 × SC 1000, 2sc1800: 2 × SC 1800, 2ab1000: 2 × AB 1000, 4ab1000: 4 × AB 1000, 2pc1600: 2 × PC 1600, 2HS293: 2 × Hs 293}
    loadout_for: {airfield_attack: 12sc50, bridge_attack: 6sc500, dump_attack: 12sc504sc250, interdiction: 12sc50}
    source: classes, keys, year, our speed
  Fi-156:
    side: blue
    nation: germany
    also: [hungary, slovakia, finland, italy, romania]
    arm: recon
    class: air.FI_156
    parked: vehicles.planes.Plane$FI_156
    key: Fi-156
    first_date: 1939-01-01
    lent: {hungary: 1941-06-01, slovakia: 1942-01-01, finland: 1939-05-01, italy: 1941-01-01, romania: 1941-06-01}
    roles: [recon]
    cruise: 130
    cockpit: false
    mainstay: true
    loadouts: [default, none]
    loads: {}
    source: classes, keys, year, Lvov41.DB, Balaton.DB, our speed, our loan date
  Fw-189A-2:
    side: blue
    nation: germany
    also: [hungary, slovakia]
    arm: recon
    class: air.FW_189A2
    parked: vehicles.planes.Plane$FW_189A2
    key: Fw-189A-2
    first_date: 1941-06-22
    lent: {hungary: 1943-05-01, slovakia: 1943-01-01}
    roles: [recon]
    cruise: 270
    cockpit: false
    mainstay: true
    loadouts: [default, 4xSC50, none]
    loads: {4xSC50: 4 × SC 50}
    source: classes, keys, Lvov41.DB, Balaton.DB, our speed, our loan date
  Ar-196A-3:
    side: blue
    nation: germany
    arm: recon
    class: air.AR_196A3
    parked: vehicles.planes.Plane$AR_196A3
    key: Ar-196A-3
    first_date: 1938-07-01
    roles: [recon]
    cruise: 200
    cockpit: false
    loadouts: [default, 2sc50, none]
    loads: {2sc50: 2 × SC 50}
    source: classes, keys, year, our speed
  Ju-52:
    side: blue
    nation: germany
    also: [hungary, romania, finland, italy, slovakia]
    arm: transport
    class: air.JU_52_3MG4E
    parked: vehicles.planes.Plane$JU_52_3MG4E
    key: Ju-52/3mg4e
    first_date: 1939-01-01
    lent: {hungary: 1939-01-01, romania: 1941-11-01, finland: 1939-01-01, italy: 1941-01-01, slovakia: 1942-01-01}
    roles: [transport]
    cruise: 210
    endurance: 318
    cockpit: false
    mainstay: true
    loadouts: [default, 18xPara, none]
    loads: {18xPara: 18 × paratroops}
    loadout_for: {paradrop: 18xPara}
    source: classes, keys, year, Lvov41.DB, Balaton.DB, endurance, our speed, our loan date
  Ju-52-floats:
    side: blue
    nation: germany
    arm: transport
    class: air.JU_52_3MG5E
    parked: vehicles.planes.Plane$JU_52_3MG5E
    key: Ju-52/3mg5e
    first_date: 1938-07-01
    roles: [transport]
    cruise: 210
    endurance: 318
    cockpit: false
    loadouts: [default, 18xPara, none]
    loads: {18xPara: 18 × paratroops}
    loadout_for: {paradrop: 18xPara}
    source: classes, keys, year, endurance, our speed
  Me-323:
    side: blue
    nation: germany
    arm: transport
    class: air.ME_323
    parked: vehicles.planes.Plane$ME_323
    key: Me-323
    first_date: 1942-01-01
    roles: [transport]
    cruise: 210
    cockpit: false
    loadouts: [default, 32xPara, none]
    loads: {32xPara: 32 × paratroops}
    loadout_for: {paradrop: 32xPara}
    source: classes, keys, year, our speed
  He-111Z:
    side: blue
    nation: germany
    arm: transport
    class: air.HE_111Z
    parked: vehicles.planes.Plane$HE_111Z
    key: He-111Z
    first_date: 1941-11-01
    roles: [transport]
    cruise: 210
    cockpit: false
    loadouts: [default, none]
    loads: {}
    source: classes, keys, year, our speed
  B-239:
    side: blue
    nation: finland
    arm: fighter
    class: air.F2A_B239
    parked: vehicles.planes.Plane$F2A_B239
    key: B-239
    first_date: 1940-03-01
    roles: [fighter]
    cruise: 320
    mainstay: true
    loadouts: [default, none]
    loads: {}
    source: classes, keys, Jason Long, our speed
  D.XXI-3-early:
    side: blue
    nation: finland
    arm: fighter
    class: air.DXXI_SARJA3_EARLY
    parked: vehicles.planes.Plane$DXXI_SARJA3_EARLY
    key: DXXI_SARJA3_EARLY
    first_date: 1939-01-01
    roles: [fighter]
    cruise: 320
    loadouts: [default, AlternativeTracers, none]
    loads: {}
    source: classes, keys, year, our speed
  D.XXI-3-late:
    side: blue
    nation: finland
    arm: fighter
    class: air.DXXI_SARJA3_LATE
    parked: vehicles.planes.Plane$DXXI_SARJA3_LATE
    key: DXXI_SARJA3_LATE
    first_date: 1941-01-01
    roles: [fighter]
    cruise: 320
    loadouts: [default, AlternativeTracers, none]
    loads: {}
    source: classes, keys, year, our speed
  D.XXI-4:
    side: blue
    nation: finland
    arm: fighter
    class: air.DXXI_SARJA4
    parked: vehicles.planes.Plane$DXXI_SARJA4
    key: DXXI_SARJA4
    first_date: 1941-01-01
    roles: [fighter]
    cruise: 320
    cockpit: false
    loadouts: [default, none]
    loads: {}
    source: classes, keys, year, our speed
  MS.406:
    side: blue
    nation: finland
    arm: fighter
    class: air.MS406
    parked: vehicles.planes.Plane$MS406
    key: MS406
    first_date: 1936-01-01
    roles: [fighter]
    cruise: 320
    cockpit: false
    loadouts: [default, 3xMAC1934, none]
    loads: {}
    source: classes, keys, year, our speed
  MS.410:
    side: blue
    nation: finland
    arm: fighter
    class: air.MS410
    parked: vehicles.planes.Plane$MS410
    key: MS410
    first_date: 1938-01-01
    roles: [fighter]
    cruise: 320
    cockpit: false
    loadouts: [default, none]
    loads: {}
    source: classes, keys, year, our speed
  Morko-Morane:
    side: blue
    nation: finland
    arm: fighter
    class: air.MSMORKO
    parked: vehicles.planes.Plane$MSMORKO
    key: MS-Morko
    first_date: 1944-01-01
    roles: [fighter]
    cruise: 320
    cockpit: false
    loadouts: [default, none]
    loads: {}
    source: classes, keys, year, our speed
  J8A:
    side: blue
    nation: finland
    arm: fighter
    class: air.GLADIATOR1J8A
    parked: vehicles.planes.Plane$GLADIATOR1J8A
    key: J8A
    first_date: 1939-01-01
    roles: [fighter]
    cruise: 260
    loadouts: [default, none]
    loads: {}
    source: classes, keys, year, our speed
  CR.42:
    side: blue
    nation: italy
    also: [hungary]
    arm: fighter
    class: air.CR_42
    parked: vehicles.planes.Plane$CR_42
    key: CR_42
    first_date: 1939-05-01
    lent: {hungary: 1939-11-01}
    roles: [fighter, bomber]
    cruise: 290
    loadouts: [default, 2sc50, 2sc70, 2x50, 2x100, none]
    loads: {2sc50: 2 × SC 50, 2sc70: 2 × SC 70, 2x50: 2 × 50 kg Italian bomb, 2x100: 2 × 100 kg Italian bomb}
    loadout_for: {airfield_attack: 2x100, bridge_attack: 2x100, dump_attack: 2x100, interdiction: 2x100}
    source: classes, keys, Wikipedia, our speed, our loan date
  G.50:
    side: blue
    nation: italy
    also: [finland]
    arm: fighter
    class: air.G50
    parked: vehicles.planes.Plane$G50
    key: G_50
    first_date: 1938-01-01
    lent: {finland: 1940-02-01}
    roles: [fighter]
    cruise: 330
    loadouts: [default, none]
    loads: {}
    source: classes, keys, year, our speed, our loan date
  MC.200-1:
    side: blue
    nation: italy
    arm: fighter
    class: air.MC_200_1
    parked: vehicles.planes.Plane$MC_200_1
    key: MC-200series1
    first_date: 1939-01-01
    roles: [fighter]
    cruise: 340
    cockpit: false
    loadouts: [default, none]
    loads: {}
    source: classes, keys, year, our speed
  MC.200-3:
    side: blue
    nation: italy
    arm: fighter
    class: air.MC_200_3
    parked: vehicles.planes.Plane$MC_200_3
    key: MC-200series3
    first_date: 1940-01-01
    roles: [fighter]
    cruise: 340
    mainstay: true
    loadouts: [default, none]
    loads: {}
    source: classes, keys, menu year, our speed
  MC.200-7:
    side: blue
    nation: italy
    arm: fighter
    class: air.MC_200_7
    parked: vehicles.planes.Plane$MC_200_7
    key: MC-200series7
    first_date: 1941-01-01
    roles: [fighter]
    cruise: 340
    loadouts: [default, none]
    loads: {}
    source: classes, keys, menu year, our speed
  MC.200-7FB:
    side: blue
    nation: italy
    arm: fighter
    class: air.MC_200_7FB
    parked: vehicles.planes.Plane$MC_200_7FB
    key: MC-200series7FB
    first_date: 1941-01-01
    roles: [fighter, bomber]
    cruise: 340
    loadouts: [default, 2x50, 2x100, none]
    loads: {2x50: 2 × 50 kg Italian bomb, 2x100: 2 × 100 kg Italian bomb}
    loadout_for: {airfield_attack: 2x100, bridge_attack: 2x100, dump_attack: 2x100, interdiction: 2x100}
    source: classes, keys, menu year, our speed
  Re.2002:
    side: blue
    nation: italy
    arm: fighter
    class: air.RE_2002
    parked: vehicles.planes.Plane$RE_2002
    first_date: 1943-01-01
    roles: [fighter, bomber]
    cruise: 340
    cockpit: false
    loadouts: [default, 2x100kg, 2x100kg+1x240lTank, 1x250kg+2x100kg, 1x250kg, 1x500kg, 1x630kg, 1xTorpedo, none]
    loads: {2x100kg: 2 × 100 kg Italian bomb, 2x100kg+1x240lTank: 2 × 100 kg Italian bomb + 1 × drop tank, 1x250kg+2x100kg: 1 × 250 kg Italian bomb + 2 × 100 kg Italian bomb, 1x250kg: 1 × 250 kg Italian bomb, 1x500kg: 1 × 500 kg Italian bomb, 1x630kg: 1 × 630 kg Italian bomb, 1xTorpedo: 1 × torpedo}
    loadout_for: {airfield_attack: 2x100kg, bridge_attack: 1x630kg, dump_attack: 1x250kg+2x100kg, interdiction: 2x100kg}
    source: classes, year, our speed
  MC.202:
    side: blue
    nation: italy
    arm: fighter
    class: air.MC_202
    parked: vehicles.planes.Plane$MC_202
    key: MC-202
    first_date: 1942-01-01
    roles: [fighter]
    cruise: 390
    endurance: 132
    cockpit: false
    loadouts: [default, none]
    loads: {}
    source: classes, keys, year, endurance, our speed
  MC.202-3:
    side: blue
    nation: italy
    arm: fighter
    class: air.MC_202_3
    parked: vehicles.planes.Plane$MC_202_3
    key: MC-202_III
    first_date: 1941-07-01
    roles: [fighter]
    cruise: 390
    endurance: 132
    mainstay: true
    loadouts: [default, none]
    loads: {}
    source: classes, keys, Wikipedia, endurance, our speed
  MC.202-7:
    side: blue
    nation: italy
    arm: fighter
    class: air.MC_202_7
    parked: vehicles.planes.Plane$MC_202_7
    key: MC-202_VII
    first_date: 1942-01-01
    roles: [fighter]
    cruise: 390
    endurance: 132
    mainstay: true
    loadouts: [default, none]
    loads: {}
    source: classes, keys, year, endurance, our speed
  MC.202-12:
    side: blue
    nation: italy
    arm: fighter
    class: air.MC_202_12
    parked: vehicles.planes.Plane$MC_202_12
    key: MC-202_XII
    first_date: 1943-01-01
    roles: [fighter]
    cruise: 390
    endurance: 132
    loadouts: [default, none]
    loads: {}
    source: classes, keys, year, endurance, our speed
  MC.205-1:
    side: blue
    nation: italy
    arm: fighter
    class: air.MC_205_1
    parked: vehicles.planes.Plane$MC_205_1
    key: MC-205_I
    first_date: 1943-02-01
    roles: [fighter]
    cruise: 410
    loadouts: [default, none]
    loads: {}
    source: classes, keys, Wikipedia, our speed
  MC.205-3:
    side: blue
    nation: italy
    arm: fighter
    class: air.MC_205_3
    parked: vehicles.planes.Plane$MC_205_3
    key: MC-205_III
    first_date: 1943-02-01
    roles: [fighter]
    cruise: 410
    mainstay: true
    loadouts: [default, none]
    loads: {}
    source: classes, keys, not before, our speed
  G.55:
    side: blue
    nation: italy
    arm: fighter
    class: air.G_55
    parked: vehicles.planes.Plane$G_55
    key: G-55
    first_date: 1943-01-01
    roles: [fighter]
    cruise: 410
    cockpit: false
    loadouts: [default, none]
    loads: {}
    source: classes, keys, year, our speed
  G.55-0:
    side: blue
    nation: italy
    arm: fighter
    class: air.G_55_ss0
    parked: vehicles.planes.Plane$G_55_ss0
    first_date: 1943-01-01
    roles: [fighter]
    cruise: 410
    cockpit: false
    loadouts: [default, none]
    loads: {}
    source: classes, year, our speed
  SM.79:
    side: blue
    nation: italy
    arm: bomber
    class: air.SM79i
    parked: vehicles.planes.Plane$SM79i
    key: SM-79
    first_date: 1937-01-01
    roles: [bomber, recon]
    gunners: 4
    cruise: 300
    level_bomber: true
    mainstay: true
    loadouts: [default, 12x100_delay_drop, 12x50_delay_drop, 12xCassette, 6x100_delay_drop, 5x250_delay_drop, 2x500_delay_drop, 1xLTW_Torp, none]
    loads: {12x100_delay_drop: 12 × 100 kg Italian bomb, 12x50_delay_drop: 12 × 50 kg Italian bomb, 12xCassette: 672 × bomblet dispenser, 6x100_delay_drop: 6 × 100 kg Italian bomb, 5x250_delay_drop: 5 × 250 kg Italian bomb, 2x500_delay_drop: 2 × 500 kg Italian bomb, 1xLTW_Torp: 1 × torpedo}
    loadout_for: {airfield_attack: 12x100_delay_drop, bridge_attack: 5x250_delay_drop, dump_attack: 12x100_delay_drop, interdiction: 12x100_delay_drop}
    source: classes, keys, year, our speed
  Re.2000:
    side: blue
    nation: hungary
    also: [italy]
    arm: fighter
    class: air.RE_2000
    parked: vehicles.planes.Plane$RE_2000
    key: RE-2000
    first_date: 1939-01-01
    lent: {hungary: 1941-05-01}
    roles: [fighter, bomber]
    cruise: 340
    mainstay: true
    loadouts: [default, 2x100_Kg_Bombs, 4xCassette, none]
    loads: {2x100_Kg_Bombs: 2 × 100 kg Italian bomb, 4xCassette: 88 × bomblet dispenser}
    loadout_for: {airfield_attack: 2x100_Kg_Bombs, bridge_attack: 2x100_Kg_Bombs, dump_attack: 2x100_Kg_Bombs, interdiction: 2x100_Kg_Bombs}
    source: classes, keys, year, our speed, our loan date
  IAR-80:
    side: blue
    nation: romania
    arm: fighter
    class: air.IAR_80
    parked: vehicles.planes.Plane$IAR_80
    key: IAR80
    first_date: 1941-02-01
    roles: [fighter]
    cruise: 350
    mainstay: true
    loadouts: [default, none]
    loads: {}
    source: classes, keys, Wikipedia, our speed
  IAR-81A:
    side: blue
    nation: romania
    arm: fighter
    class: air.IAR_81A
    parked: vehicles.planes.Plane$IAR_81A
    key: IAR81a
    first_date: 1941-02-01
    roles: [fighter, bomber]
    cruise: 350
    loadouts: [default, 2xSC50, 1xSC250, none]
    loads: {2xSC50: 2 × SC 50, 1xSC250: 1 × SC 250}
    loadout_for: {airfield_attack: 2xSC50, bridge_attack: 1xSC250, dump_attack: 1xSC250, interdiction: 2xSC50}
    source: classes, keys, not before, our speed
  IAR-81C:
    side: blue
    nation: romania
    arm: fighter
    class: air.IAR_81C
    parked: vehicles.planes.Plane$IAR_81C
    key: IAR81c
    first_date: 1941-02-01
    roles: [fighter, bomber]
    cruise: 350
    loadouts: [default, 2xSC50, 1xSC250, none]
    loads: {2xSC50: 2 × SC 50, 1xSC250: 1 × SC 250}
    loadout_for: {airfield_attack: 2xSC50, bridge_attack: 1xSC250, dump_attack: 1xSC250, interdiction: 2xSC50}
    source: classes, keys, not before, our speed
  B-534:
    side: blue
    nation: slovakia
    arm: fighter
    class: air.AVIA_B534
    parked: vehicles.planes.Plane$AVIA_B534
    key: AviaB534
    first_date: 1938-01-01
    roles: [fighter, bomber]
    cruise: 280
    mainstay: true
    loadouts: [default, 6*10kg, 4*20kg, none]
    loads: {6*10kg: 6 × 10 kg bomb, 4*20kg: 4 × 20 kg bomb}
    loadout_for: {airfield_attack: 6*10kg, bridge_attack: 4*20kg, dump_attack: 4*20kg, interdiction: 6*10kg}
    source: classes, keys, year, our speed
  S-328:
    side: blue
    nation: slovakia
    arm: recon
    class: air.LetovS_328
    parked: vehicles.planes.Plane$LetovS_328
    key: S-328
    first_date: 1935-01-01
    roles: [recon, bomber]
    cruise: 220
    cockpit: false
    level_bomber: true
    loadouts: [default, 8*10kg, 4*20kg, 6*20kg, 2*20kg+6*10kg, 2*50kgCZ, 1*100kgCZ, 2*50kg, 1*100kg, 1*ParaFlare, 2*ParaFlare, 1*ParaFlare+2*20kg, 2*ParaFlare+6*10kg, none]
    loads: {8*10kg: 8 × 10 kg bomb, 4*20kg: 4 × 20 kg bomb, 6*20kg: 6 × 20 kg bomb, 2*20kg+6*10kg: 2 × 20 kg bomb + 6 × 10 kg bomb, 2*50kgCZ: 2 × 50 kg bomb, 1*100kgCZ: 1 × 100 kg bomb, 2*50kg: 2 × 50 kg bomb, 1*100kg: 1 × 100 kg bomb, 1*ParaFlare: 1 × flare, 2*ParaFlare: 2 × flare, 1*ParaFlare+2*20kg: 2 × 20 kg bomb + 1 × flare, 2*ParaFlare+6*10kg: 6 × 10 kg bomb + 2 × flare}
    loadout_for: {airfield_attack: 2*50kg, bridge_attack: 1*100kgCZ, dump_attack: 2*50kg, interdiction: 2*50kg}
    source: classes, keys, year, our speed
regiments:
  - {side: red, nation: ussr, arm: fighter, name: 116IAP, roles: [fighter], source: 'regiments.ini, older regiments, Balaton.DB, Lvov41.DB'}
  - {side: red, nation: ussr, arm: fighter, name: 131IAP, roles: [fighter], source: 'regiments.ini, older regiments, Balaton.DB, Lvov41.DB'}
  - {side: red, nation: ussr, arm: fighter, name: 5GvIAP, roles: [fighter], source: 'regiments.ini, older regiments, Balaton.DB, Lvov41.DB'}
  - {side: red, nation: ussr, arm: fighter, name: 16GvIAP, roles: [fighter], source: 'regiments.ini, older regiments, Balaton.DB, Lvov41.DB'}
  - {side: red, nation: ussr, arm: attack, name: 210ShAP, roles: [bomber], source: 'regiments.ini, older regiments, Balaton.DB, Lvov41.DB'}
  - {side: red, nation: ussr, arm: attack, name: 175ShAP, roles: [bomber], source: 'regiments.ini, older regiments, Balaton.DB, Lvov41.DB'}
  - {side: red, nation: ussr, arm: attack, name: 7GvShAP, roles: [bomber], source: 'regiments.ini, older regiments, Balaton.DB, Lvov41.DB'}
  - {side: red, nation: ussr, arm: bomber, name: 34BAP, roles: [bomber], source: 'regiments.ini, older regiments, Balaton.DB, Lvov41.DB'}
  - {side: red, nation: ussr, arm: bomber, name: 40BAP, roles: [bomber], source: 'regiments.ini, older regiments'}
  - {side: red, nation: ussr, arm: bomber, name: 80BAP, roles: [bomber], source: 'regiments.ini, older regiments'}
  - {side: red, nation: ussr, arm: heavy_fighter, name: 120IAP, roles: [fighter], source: 'regiments.ini, older regiments'}
  - {side: red, nation: ussr, arm: night_bomber, name: 210BAP, roles: [bomber], source: 'regiments.ini, older regiments'}
  - {side: red, nation: ussr, arm: recon, name: 15MTAP, roles: [recon], source: 'regiments.ini, older regiments'}
  - {side: red, nation: ussr, arm: transport, name: 250TBAP, roles: [transport], source: 'regiments.ini, older regiments'}
  - {side: red, nation: usa, arm: fighter, name: 9AF_354FG_353FS, roles: [fighter], source: 'regiments.ini, older regiments'}
  - {side: red, nation: usa, arm: fighter, name: 9AF_365FG_386FS, roles: [fighter], source: 'regiments.ini, older regiments'}
  - {side: red, nation: usa, arm: fighter, name: 9AF_362FG_377FS, roles: [fighter], source: 'regiments.ini, older regiments'}
  - {side: red, nation: usa, arm: bomber, name: USA_BG_003_BS_008z, roles: [bomber], source: 'regiments.ini, older regiments'}
  - {side: red, nation: usa, arm: bomber, name: USA_BG_003_BS_013z, roles: [bomber], source: 'regiments.ini, older regiments'}
  - {side: red, nation: usa, arm: recon, name: USA_RS_017z, roles: [recon], source: 'regiments.ini, older regiments'}
  - {side: red, nation: usa, arm: transport, name: usa01, roles: [transport], source: 'regiments.ini, older regiments'}
  - {side: red, nation: uk, arm: fighter, name: RAF_No003SQN, roles: [fighter], source: 'regiments.ini, older regiments'}
  - {side: red, nation: uk, arm: fighter, name: RAF_No091SQN, roles: [fighter], source: 'regiments.ini, older regiments'}
  - {side: red, nation: uk, arm: fighter, name: RAF_No501SQN, roles: [fighter], source: 'regiments.ini, older regiments'}
  - {side: red, nation: uk, arm: attack, name: 27Squadron, roles: [bomber], source: 'regiments.ini, older regiments'}
  - {side: red, nation: uk, arm: bomber, name: 45Squadron, roles: [bomber], source: 'regiments.ini, older regiments'}
  - {side: red, nation: uk, arm: bomber, name: 211Squadron, roles: [bomber], source: 'regiments.ini, older regiments'}
  - {side: red, nation: uk, arm: recon, name: 681Squadron, roles: [recon], source: 'regiments.ini, older regiments'}
  - {side: red, nation: uk, arm: transport, name: 194Squadrontc, roles: [transport], source: 'regiments.ini, older regiments'}
  - {side: red, nation: france, arm: fighter, name: fr01, roles: [fighter], source: 'regiments.ini, older regiments'}
  - {side: red, nation: france, arm: fighter, name: NN, roles: [fighter], source: 'regiments.ini, older regiments'}
  - {side: red, nation: poland, arm: fighter, name: PZL111FS, roles: [fighter], source: 'regiments.ini, older regiments'}
  - {side: red, nation: poland, arm: fighter, name: PZL112FS, roles: [fighter], source: 'regiments.ini, older regiments'}
  - {side: red, nation: netherlands, arm: fighter, name: 120SquadronNEI, roles: [fighter], source: 'regiments.ini, older regiments'}
  - {side: blue, nation: germany, arm: fighter, name: I_JG3, roles: [fighter], source: 'regiments.ini, older regiments, Balaton.DB, Lvov41.DB'}
  - {side: blue, nation: germany, arm: fighter, name: II_JG3, roles: [fighter], source: 'regiments.ini, older regiments, Balaton.DB, Lvov41.DB'}
  - {side: blue, nation: germany, arm: fighter, name: I_JG77, roles: [fighter], source: 'regiments.ini, older regiments, Balaton.DB'}
  - {side: blue, nation: germany, arm: fighter, name: II_JG77, roles: [fighter], source: 'regiments.ini, older regiments, Balaton.DB'}
  - {side: blue, nation: germany, arm: attack, name: I_StG2, roles: [bomber], source: 'regiments.ini, older regiments, Balaton.DB, Lvov41.DB'}
  - {side: blue, nation: germany, arm: attack, name: II_StG2, roles: [bomber], source: 'regiments.ini, older regiments, Balaton.DB, Lvov41.DB'}
  - {side: blue, nation: germany, arm: attack, name: I_SG4, roles: [bomber], source: 'regiments.ini, older regiments'}
  - {side: blue, nation: germany, arm: bomber, name: I_KG1, roles: [bomber], source: 'regiments.ini, older regiments, Balaton.DB, Lvov41.DB'}
  - {side: blue, nation: germany, arm: bomber, name: II_KG1, roles: [bomber], source: 'regiments.ini, older regiments, Balaton.DB, Lvov41.DB'}
  - {side: blue, nation: germany, arm: heavy_fighter, name: ZG26_I, roles: [fighter], source: 'regiments.ini, older regiments'}
  - {side: blue, nation: germany, arm: recon, name: AufklGr10a, roles: [recon], source: 'regiments.ini, older regiments'}
  - {side: blue, nation: germany, arm: transport, name: I_KGrzbV1a, roles: [transport], source: 'regiments.ini, older regiments'}
  - {side: blue, nation: finland, arm: fighter, name: fiLLv24fi, roles: [fighter], source: 'regiments.ini, older regiments'}
  - {side: blue, nation: finland, arm: fighter, name: fiLLv26fi, roles: [fighter], source: 'regiments.ini, older regiments'}
  - {side: blue, nation: finland, arm: bomber, name: fiLLv44fi, roles: [bomber], source: 'regiments.ini, older regiments'}
  - {side: blue, nation: hungary, arm: fighter, name: hu101VOhu, roles: [fighter], source: 'regiments.ini, older regiments'}
  - {side: blue, nation: hungary, arm: fighter, name: hu1-1hu, roles: [fighter], source: 'regiments.ini, older regiments'}
  - {side: blue, nation: hungary, arm: bomber, name: hu102_1Bhu, roles: [bomber], source: 'regiments.ini, older regiments'}
  - {side: blue, nation: italy, arm: fighter, name: 356squadriglia, roles: [fighter], source: 'regiments.ini, older regiments'}
  - {side: blue, nation: italy, arm: bomber, name: i01, roles: [bomber], source: 'regiments.ini, older regiments'}
  - {side: blue, nation: romania, arm: fighter, name: Eskadrila42_, roles: [fighter], source: 'regiments.ini, older regiments'}
  - {side: blue, nation: romania, arm: fighter, name: Eskadrila53_, roles: [fighter], source: 'regiments.ini, older regiments'}
  - {side: blue, nation: romania, arm: bomber, name: Eskadrila73_, roles: [bomber], source: 'regiments.ini, older regiments'}
  - {side: blue, nation: slovakia, arm: fighter, name: 13_JG52Slovakian, roles: [fighter], source: 'regiments.ini, older regiments'}
statics:
  - {side: red, nation: ussr, role: tank, name: BT-7, class: vehicles.artillery.Artillery$BT7, source: classes}
  - {side: red, nation: ussr, role: tank, name: T-34, class: vehicles.artillery.Artillery$T34, first_date: 1941-10-01, source: 'classes, our date'}
  - {side: red, nation: ussr, role: tank, name: T-34-85, class: vehicles.artillery.Artillery$T34_85, first_date: 1944-04-01, source: 'classes, our date'}
  - {side: blue, nation: germany, role: tank, name: Panzer III G, class: vehicles.artillery.Artillery$PzIIIG, source: classes}
  - {side: blue, nation: germany, role: tank, name: Panzer III J, class: vehicles.artillery.Artillery$PzIIIJ, first_date: 1942-01-01, source: 'classes, our date'}
  - {side: blue, nation: germany, role: tank, name: Panzer IV F2, class: vehicles.artillery.Artillery$PzIVF2, first_date: 1943-01-01, source: 'classes, our date'}
  - {side: blue, nation: germany, role: tank, name: Panther, class: vehicles.artillery.Artillery$PzVA, first_date: 1943-09-01, source: 'classes, our date'}
  - {side: red, nation: usa, role: tank, name: Stuart, class: vehicles.artillery.Artillery$M3A1Stuart, source: 'classes, stand-in'}
  - {side: red, nation: usa, role: tank, name: Sherman, class: vehicles.artillery.Artillery$M4A2_US, first_date: 1942-11-01, source: 'classes, our date'}
  - {side: red, nation: usa, role: tank, name: Sherman 76 mm, class: vehicles.artillery.Artillery$M4A2_76W_US, first_date: 1944-09-01, source: 'classes, our date'}
  - {side: red, nation: uk, role: tank, name: Matilda, class: vehicles.artillery.Artillery$MatildaMkII_UK, source: classes}
  - {side: red, nation: uk, role: tank, name: Valentine, class: vehicles.artillery.Artillery$ValentineII, first_date: 1941-11-01, source: 'classes, our date'}
  - {side: red, nation: uk, role: tank, name: Sherman, class: vehicles.artillery.Artillery$M4A2_US, first_date: 1942-11-01, source: 'classes, our date'}
  - {side: blue, nation: hungary, role: tank, name: LT-38, class: vehicles.artillery.Artillery$LT_38, source: classes}
  - {side: blue, nation: hungary, role: tank, name: Turán I, class: vehicles.artillery.Artillery$TuranI, first_date: 1943-01-01, source: 'classes, our date'}
  - {side: blue, nation: hungary, role: tank, name: Turán II, class: vehicles.artillery.Artillery$TuranII, first_date: 1944-01-01, source: 'classes, our date'}
  - {side: blue, nation: romania, role: tank, name: LT-35, class: vehicles.artillery.Artillery$LT_35Ro, source: classes}
  - {side: blue, nation: romania, role: tank, name: Panzer IV F2, class: vehicles.artillery.Artillery$PzIVF2, first_date: 1943-01-01, source: 'classes, our date'}
  - {side: blue, nation: slovakia, role: tank, name: LT-38, class: vehicles.artillery.Artillery$LT_38Sl, source: classes}
  - {side: red, nation: france, role: tank, name: Stuart, class: vehicles.artillery.Artillery$M3A1Stuart, source: 'classes, stand-in'}
  - {side: red, nation: france, role: tank, name: Sherman, class: vehicles.artillery.Artillery$M4A2_US, first_date: 1942-11-01, source: 'classes, our date'}
  - {side: red, nation: poland, role: tank, name: 7TP, class: vehicles.artillery.Artillery$_7TP, source: classes}
  - {side: red, nation: poland, role: tank, name: Valentine, class: vehicles.artillery.Artillery$ValentineII, first_date: 1941-11-01, source: 'classes, our date'}
  - {side: red, nation: poland, role: tank, name: Sherman, class: vehicles.artillery.Artillery$M4A2_US, first_date: 1942-11-01, source: 'classes, our date'}
  - {side: red, nation: netherlands, role: tank, name: Matilda, class: vehicles.artillery.Artillery$MatildaMkII_UK, source: 'classes, stand-in'}
  - {side: red, nation: netherlands, role: tank, name: Valentine, class: vehicles.artillery.Artillery$ValentineII, first_date: 1941-11-01, source: 'classes, our date'}
  - {side: red, nation: netherlands, role: tank, name: Sherman, class: vehicles.artillery.Artillery$M4A2_US, first_date: 1942-11-01, source: 'classes, our date'}
  - {side: blue, nation: finland, role: tank, name: Panzer III G, class: vehicles.artillery.Artillery$PzIIIG, source: 'classes, stand-in'}
  - {side: blue, nation: finland, role: tank, name: StuG III G, class: vehicles.artillery.Artillery$StuGIIIG, first_date: 1943-09-01, source: 'classes, our date'}
  - {side: blue, nation: italy, role: tank, name: Panzer III G, class: vehicles.artillery.Artillery$PzIIIG, source: 'classes, stand-in'}
  - {side: blue, nation: italy, role: tank, name: Panzer III N, class: vehicles.artillery.Artillery$PzIIIN, first_date: 1943-05-01, source: 'classes, our date'}
  - {side: red, nation: ussr, role: truck, class: vehicles.stationary.Stationary$ZIS5_PC, source: classes}
  - {side: red, nation: ussr, role: truck, class: vehicles.stationary.Stationary$StudebeckerTruck, first_date: 1943-01-01, source: 'classes, our date'}
  - {side: blue, nation: germany, role: truck, class: vehicles.stationary.Stationary$OpelBlitz36S, source: classes}
  - {side: blue, nation: germany, role: truck, class: vehicles.stationary.Stationary$OpelBlitz6700A, source: classes}
  - {side: red, nation: usa, role: truck, class: vehicles.stationary.Stationary$DiamondT_US, source: classes}
  - {side: red, nation: usa, role: truck, class: vehicles.stationary.Stationary$Chevrolet_flatbed_US, source: classes}
  - {side: red, nation: uk, role: truck, class: vehicles.stationary.Stationary$Chevrolet_flatbed_US, source: classes}
  - {side: red, nation: france, role: truck, class: vehicles.stationary.Stationary$DiamondT_US, source: classes}
  - {side: red, nation: france, role: truck, class: vehicles.stationary.Stationary$Chevrolet_flatbed_US, source: classes}
  - {side: red, nation: poland, role: truck, class: vehicles.stationary.Stationary$Chevrolet_flatbed_US, source: classes}
  - {side: red, nation: netherlands, role: truck, class: vehicles.stationary.Stationary$Chevrolet_flatbed_US, source: classes}
  - {side: red, nation: ussr, role: flak, class: vehicles.artillery.Artillery$MaximeGAZ, source: classes}
  - {side: red, nation: ussr, role: flak, class: vehicles.artillery.Artillery$ZIS5_AA, first_date: 1941-10-01, source: 'classes, our date'}
  - {side: blue, nation: germany, role: flak, class: vehicles.artillery.Artillery$DemagFlak, source: classes}
  - {side: red, nation: usa, role: flak, class: vehicles.artillery.Artillery$_50calMG_water_US, source: 'classes, short reach'}
  - {side: red, nation: usa, role: flak, class: vehicles.artillery.Artillery$M16_US, first_date: 1943-05-01, source: 'classes, our date, half-tracks'}
  - {side: red, nation: uk, role: flak, class: vehicles.artillery.Artillery$_50calMG_water_US, source: 'classes, short reach'}
  - {side: red, nation: uk, role: flak, class: vehicles.artillery.Artillery$M16_US, first_date: 1943-05-01, source: 'classes, our date, half-tracks'}
  - {side: red, nation: ussr, role: flak, class: vehicles.artillery.Artillery$M16, first_date: 1944-01-01, source: 'classes, our date, half-tracks'}
  - {side: blue, nation: germany, role: flak, class: vehicles.artillery.Artillery$OpelBlitzMaultierAA, first_date: 1942-07-01, source: 'classes, our date'}
  - {side: blue, nation: germany, role: flak, class: vehicles.artillery.Artillery$Wirbelwind, first_date: 1944-09-01, source: 'classes, our date'}
  - {side: red, nation: france, role: flak, class: vehicles.artillery.Artillery$_50calMG_water_US, source: 'classes, short reach'}
  - {side: red, nation: france, role: flak, class: vehicles.artillery.Artillery$M16_US, first_date: 1943-05-01, source: 'classes, our date, half-tracks'}
  - {side: red, nation: poland, role: flak, class: vehicles.artillery.Artillery$_50calMG_water_US, source: 'classes, short reach'}
  - {side: red, nation: poland, role: flak, class: vehicles.artillery.Artillery$M16_US, first_date: 1943-05-01, source: 'classes, our date, half-tracks'}
  - {side: red, nation: netherlands, role: flak, class: vehicles.artillery.Artillery$_50calMG_water_US, source: 'classes, short reach'}
  - {side: red, nation: netherlands, role: flak, class: vehicles.artillery.Artillery$M16_US, first_date: 1943-05-01, source: 'classes, our date, half-tracks'}
  - {side: blue, nation: finland, role: flak, class: vehicles.artillery.Artillery$DemagFlak, source: 'classes, stand-in'}
  - {side: blue, nation: hungary, role: flak, class: vehicles.artillery.Artillery$DemagFlak, source: 'classes, stand-in'}
  - {side: blue, nation: hungary, role: flak, class: vehicles.artillery.Artillery$Nimrod, first_date: 1942-07-01, source: 'classes, our date'}
  - {side: blue, nation: italy, role: flak, class: vehicles.artillery.Artillery$DemagFlak, source: 'classes, stand-in'}
  - {side: blue, nation: romania, role: flak, class: vehicles.artillery.Artillery$DemagFlak, source: 'classes, stand-in'}
  - {side: blue, nation: slovakia, role: flak, class: vehicles.artillery.Artillery$DemagFlak, source: 'classes, stand-in'}
  - {side: red, nation: ussr, role: static_flak, class: vehicles.artillery.Artillery$Zenit25mm_1940, source: classes}
  - {side: red, nation: ussr, role: static_flak, class: vehicles.artillery.Artillery$Zenit61K, first_date: 1944-01-01, source: 'classes, our date'}
  - {side: blue, nation: germany, role: static_flak, class: vehicles.artillery.Artillery$Flak30_20mm, source: classes}
  - {side: blue, nation: germany, role: static_flak, class: vehicles.artillery.Artillery$Flak38_20mm, first_date: 1942-01-01, source: 'classes, our date'}
  - {side: red, nation: usa, role: static_flak, class: vehicles.artillery.Artillery$_50calMG_water_US, source: 'classes, short reach'}
  - {side: red, nation: uk, role: static_flak, class: vehicles.artillery.Artillery$_50calMG_water_US, source: 'classes, short reach'}
  - {side: red, nation: france, role: static_flak, class: vehicles.artillery.Artillery$_50calMG_water_US, source: 'classes, short reach'}
  - {side: red, nation: poland, role: static_flak, class: vehicles.artillery.Artillery$_50calMG_water_US, source: 'classes, short reach'}
  - {side: red, nation: netherlands, role: static_flak, class: vehicles.artillery.Artillery$_50calMG_water_US, source: 'classes, short reach'}
  - {side: red, nation: ussr, role: infrastructure, class: vehicles.stationary.Stationary$ZIS6_fuel, source: classes}
  - {side: red, nation: ussr, role: infrastructure, class: vehicles.stationary.Stationary$ZIS5_radio, source: classes}
  - {side: red, nation: ussr, role: infrastructure, class: vehicles.stationary.Stationary$ZIS5_medic, source: classes}
  - {side: blue, nation: germany, role: infrastructure, class: vehicles.stationary.Stationary$OpelBlitz6700A_fuel, source: classes}
  - {side: blue, nation: germany, role: infrastructure, class: vehicles.stationary.Stationary$OpelBlitz6700A_radio, source: classes}
  - {side: blue, nation: germany, role: infrastructure, class: vehicles.stationary.Stationary$OpelBlitz6700A_medic, source: classes}
  - {side: red, nation: usa, role: infrastructure, class: vehicles.stationary.Stationary$Chevrolet_radio_US, source: classes}
  - {side: red, nation: usa, role: infrastructure, class: vehicles.stationary.Stationary$Chevrolet_medic_US, source: classes}
  - {side: red, nation: uk, role: infrastructure, class: vehicles.stationary.Stationary$Chevrolet_radio_US, source: classes}
  - {side: red, nation: uk, role: infrastructure, class: vehicles.stationary.Stationary$Chevrolet_medic_US, source: classes}
  - {side: red, nation: france, role: infrastructure, class: vehicles.stationary.Stationary$Chevrolet_radio_US, source: classes}
  - {side: red, nation: france, role: infrastructure, class: vehicles.stationary.Stationary$Chevrolet_medic_US, source: classes}
  - {side: red, nation: poland, role: infrastructure, class: vehicles.stationary.Stationary$Chevrolet_radio_US, source: classes}
  - {side: red, nation: poland, role: infrastructure, class: vehicles.stationary.Stationary$Chevrolet_medic_US, source: classes}
  - {side: red, nation: netherlands, role: infrastructure, class: vehicles.stationary.Stationary$Chevrolet_radio_US, source: classes}
  - {side: red, nation: netherlands, role: infrastructure, class: vehicles.stationary.Stationary$Chevrolet_medic_US, source: classes}
  - {side: red, nation: ussr, role: heavy_flak, name: 85 mm, class: vehicles.artillery.Artillery$Zenit85mm_1939, source: classes}
  - {side: blue, nation: germany, role: heavy_flak, name: 88 mm, class: vehicles.artillery.Artillery$Flak18_88mm, source: classes}
  - {side: red, nation: ussr, role: carriage, class: vehicles.stationary.Stationary$Wagon2, source: 'classes, technics.ini'}
  - {side: blue, nation: germany, role: carriage, class: vehicles.stationary.Stationary$Wagon2, source: 'classes, technics.ini'}
  - {side: red, nation: ussr, role: rail_flak, class: vehicles.stationary.Stationary$Wagon7, source: 'classes, technics.ini, does not fire'}
  - {side: blue, nation: germany, role: rail_flak, class: vehicles.stationary.Stationary$Wagon7, source: 'classes, technics.ini, does not fire'}
columns:
  - {side: red, nation: ussr, role: tanks, type: Armor.1-BT7, speed: 14, members: 1, source: 'Chief.ini, stock mission, our speed'}
  - {side: red, nation: ussr, role: tanks, type: Armor.2-BT7, speed: 14, members: 2, source: 'Chief.ini, our speed'}
  - {side: red, nation: ussr, role: tanks, type: Armor.3-BT7, speed: 14, members: 3, source: 'Chief.ini, our speed'}
  - {side: red, nation: ussr, role: tanks, type: Armor.4-BT7, speed: 14, members: 4, source: 'Chief.ini, our speed'}
  - {side: red, nation: ussr, role: tanks, type: Armor.1-T34, speed: 14, members: 1, first_date: 1941-10-01, source: 'Chief.ini, technics.ini, our date'}
  - {side: red, nation: ussr, role: tanks, type: Armor.2-T34, speed: 14, members: 2, first_date: 1941-10-01, source: 'Chief.ini, technics.ini, our date'}
  - {side: red, nation: ussr, role: tanks, type: Armor.3-T34, speed: 14, members: 3, first_date: 1941-10-01, source: 'Chief.ini, technics.ini, our date'}
  - {side: red, nation: ussr, role: tanks, type: Armor.4-T34, speed: 14, members: 4, first_date: 1941-10-01, source: 'Chief.ini, stock mission, technics.ini, our date'}
  - {side: red, nation: ussr, role: tanks, type: Armor.1-T34_85, speed: 14, members: 1, first_date: 1944-04-01, source: 'Chief.ini, our speed, our date'}
  - {side: red, nation: ussr, role: tanks, type: Armor.2-T34_85, speed: 14, members: 2, first_date: 1944-04-01, source: 'Chief.ini, our speed, our date'}
  - {side: red, nation: ussr, role: tanks, type: Armor.3-T34_85, speed: 14, members: 3, first_date: 1944-04-01, source: 'Chief.ini, our speed, our date'}
  - {side: red, nation: ussr, role: tanks, type: Armor.4-T34_85, speed: 14, members: 4, first_date: 1944-04-01, source: 'Chief.ini, our speed, our date'}
  - {side: blue, nation: germany, role: tanks, type: Armor.1-PzIIIG, speed: 14, members: 1, source: 'Chief.ini, our speed'}
  - {side: blue, nation: germany, role: tanks, type: Armor.2-PzIIIG, speed: 14, members: 2, source: 'Chief.ini, our speed'}
  - {side: blue, nation: germany, role: tanks, type: Armor.3-PzIIIG, speed: 14, members: 3, source: 'Chief.ini, our speed'}
  - {side: blue, nation: germany, role: tanks, type: Armor.4-PzIIIG, speed: 14, members: 4, source: 'Chief.ini, our speed'}
  - {side: blue, nation: germany, role: tanks, type: Armor.1-PzIIIJ, speed: 14, members: 1, first_date: 1942-01-01, source: 'Chief.ini, our speed, our date'}
  - {side: blue, nation: germany, role: tanks, type: Armor.2-PzIIIJ, speed: 14, members: 2, first_date: 1942-01-01, source: 'Chief.ini, our speed, our date'}
  - {side: blue, nation: germany, role: tanks, type: Armor.3-PzIIIJ, speed: 14, members: 3, first_date: 1942-01-01, source: 'Chief.ini, our speed, our date'}
  - {side: blue, nation: germany, role: tanks, type: Armor.4-PzIIIJ, speed: 14, members: 4, first_date: 1942-01-01, source: 'Chief.ini, our speed, our date'}
  - {side: blue, nation: germany, role: tanks, type: Armor.1-PzIVF2, speed: 14, members: 1, first_date: 1943-01-01, source: 'Chief.ini, our speed, our date'}
  - {side: blue, nation: germany, role: tanks, type: Armor.2-PzIVF2, speed: 14, members: 2, first_date: 1943-01-01, source: 'Chief.ini, our speed, our date'}
  - {side: blue, nation: germany, role: tanks, type: Armor.3-PzIVF2, speed: 14, members: 3, first_date: 1943-01-01, source: 'Chief.ini, our speed, our date'}
  - {side: blue, nation: germany, role: tanks, type: Armor.4-PzIVF2, speed: 14, members: 4, first_date: 1943-01-01, source: 'Chief.ini, our speed, our date'}
  - {side: blue, nation: germany, role: tanks, type: Armor.1-PzVA, speed: 14, members: 1, first_date: 1943-09-01, source: 'Chief.ini, our speed, our date'}
  - {side: blue, nation: germany, role: tanks, type: Armor.2-PzVA, speed: 14, members: 2, first_date: 1943-09-01, source: 'Chief.ini, our speed, our date'}
  - {side: blue, nation: germany, role: tanks, type: Armor.3-PzVA, speed: 14, members: 3, first_date: 1943-09-01, source: 'Chief.ini, our speed, our date'}
  - {side: blue, nation: germany, role: tanks, type: Armor.4-PzVA, speed: 14, members: 4, first_date: 1943-09-01, source: 'Chief.ini, stock mission, our speed, our date'}
  - {side: red, nation: usa, role: tanks, type: Armor.1-M3A1Stuart, speed: 14, members: 1, source: 'Chief.ini, our speed, stand-in'}
  - {side: red, nation: usa, role: tanks, type: Armor.2-M3A1Stuart, speed: 14, members: 2, source: 'Chief.ini, our speed, stand-in'}
  - {side: red, nation: usa, role: tanks, type: Armor.3-M3A1Stuart, speed: 14, members: 3, source: 'Chief.ini, our speed, stand-in'}
  - {side: red, nation: usa, role: tanks, type: Armor.4-M3A1Stuart, speed: 14, members: 4, source: 'Chief.ini, our speed, stand-in'}
  - {side: red, nation: usa, role: tanks, type: Armor.1-M4A2_US, speed: 14, members: 1, first_date: 1942-11-01, source: 'Chief.ini, our speed, our date'}
  - {side: red, nation: usa, role: tanks, type: Armor.2-M4A2_US, speed: 14, members: 2, first_date: 1942-11-01, source: 'Chief.ini, our speed, our date'}
  - {side: red, nation: usa, role: tanks, type: Armor.3-M4A2_US, speed: 14, members: 3, first_date: 1942-11-01, source: 'Chief.ini, our speed, our date'}
  - {side: red, nation: usa, role: tanks, type: Armor.4-M4A2_US, speed: 14, members: 4, first_date: 1942-11-01, source: 'Chief.ini, our speed, our date'}
  - {side: red, nation: usa, role: tanks, type: Armor.1-M4A2_76W_US, speed: 14, members: 1, first_date: 1944-09-01, source: 'Chief.ini, our speed, our date'}
  - {side: red, nation: usa, role: tanks, type: Armor.2-M4A2_76W_US, speed: 14, members: 2, first_date: 1944-09-01, source: 'Chief.ini, our speed, our date'}
  - {side: red, nation: usa, role: tanks, type: Armor.3-M4A2_76W_US, speed: 14, members: 3, first_date: 1944-09-01, source: 'Chief.ini, our speed, our date'}
  - {side: red, nation: usa, role: tanks, type: Armor.4-M4A2_76W_US, speed: 14, members: 4, first_date: 1944-09-01, source: 'Chief.ini, our speed, our date'}
  - {side: red, nation: uk, role: tanks, type: Armor.1-MatildaMkII_UK, speed: 14, members: 1, source: 'Chief.ini, our speed'}
  - {side: red, nation: uk, role: tanks, type: Armor.2-MatildaMkII_UK, speed: 14, members: 2, source: 'Chief.ini, our speed'}
  - {side: red, nation: uk, role: tanks, type: Armor.3-MatildaMkII_UK, speed: 14, members: 3, source: 'Chief.ini, our speed'}
  - {side: red, nation: uk, role: tanks, type: Armor.4-MatildaMkII_UK, speed: 14, members: 4, source: 'Chief.ini, our speed'}
  - {side: red, nation: uk, role: tanks, type: Armor.1-ValentineII, speed: 14, members: 1, first_date: 1941-11-01, source: 'Chief.ini, our speed, our date'}
  - {side: red, nation: uk, role: tanks, type: Armor.2-ValentineII, speed: 14, members: 2, first_date: 1941-11-01, source: 'Chief.ini, our speed, our date'}
  - {side: red, nation: uk, role: tanks, type: Armor.3-ValentineII, speed: 14, members: 3, first_date: 1941-11-01, source: 'Chief.ini, our speed, our date'}
  - {side: red, nation: uk, role: tanks, type: Armor.4-ValentineII, speed: 14, members: 4, first_date: 1941-11-01, source: 'Chief.ini, our speed, our date'}
  - {side: red, nation: uk, role: tanks, type: Armor.1-M4A2_US, speed: 14, members: 1, first_date: 1942-11-01, source: 'Chief.ini, our speed, our date'}
  - {side: red, nation: uk, role: tanks, type: Armor.2-M4A2_US, speed: 14, members: 2, first_date: 1942-11-01, source: 'Chief.ini, our speed, our date'}
  - {side: red, nation: uk, role: tanks, type: Armor.3-M4A2_US, speed: 14, members: 3, first_date: 1942-11-01, source: 'Chief.ini, our speed, our date'}
  - {side: red, nation: uk, role: tanks, type: Armor.4-M4A2_US, speed: 14, members: 4, first_date: 1942-11-01, source: 'Chief.ini, our speed, our date'}
  - {side: blue, nation: hungary, role: tanks, type: Armor.1-LT_38, speed: 14, members: 1, source: 'Chief.ini, our speed'}
  - {side: blue, nation: hungary, role: tanks, type: Armor.2-LT_38, speed: 14, members: 2, source: 'Chief.ini, our speed'}
  - {side: blue, nation: hungary, role: tanks, type: Armor.3-LT_38, speed: 14, members: 3, source: 'Chief.ini, our speed'}
  - {side: blue, nation: hungary, role: tanks, type: Armor.4-LT_38, speed: 14, members: 4, source: 'Chief.ini, our speed'}
  - {side: blue, nation: hungary, role: tanks, type: Armor.1-TuranI, speed: 14, members: 1, first_date: 1943-01-01, source: 'Chief.ini, our speed, our date'}
  - {side: blue, nation: hungary, role: tanks, type: Armor.2-TuranI, speed: 14, members: 2, first_date: 1943-01-01, source: 'Chief.ini, our speed, our date'}
  - {side: blue, nation: hungary, role: tanks, type: Armor.3-TuranI, speed: 14, members: 3, first_date: 1943-01-01, source: 'Chief.ini, our speed, our date'}
  - {side: blue, nation: hungary, role: tanks, type: Armor.4-TuranI, speed: 14, members: 4, first_date: 1943-01-01, source: 'Chief.ini, our speed, our date'}
  - {side: blue, nation: hungary, role: tanks, type: Armor.1-TuranII, speed: 14, members: 1, first_date: 1944-01-01, source: 'Chief.ini, our speed, our date'}
  - {side: blue, nation: hungary, role: tanks, type: Armor.2-TuranII, speed: 14, members: 2, first_date: 1944-01-01, source: 'Chief.ini, our speed, our date'}
  - {side: blue, nation: hungary, role: tanks, type: Armor.3-TuranII, speed: 14, members: 3, first_date: 1944-01-01, source: 'Chief.ini, our speed, our date'}
  - {side: blue, nation: hungary, role: tanks, type: Armor.4-TuranII, speed: 14, members: 4, first_date: 1944-01-01, source: 'Chief.ini, our speed, our date'}
  - {side: blue, nation: romania, role: tanks, type: Armor.1-LT_35Ro, speed: 14, members: 1, source: 'Chief.ini, our speed'}
  - {side: blue, nation: romania, role: tanks, type: Armor.2-LT_35Ro, speed: 14, members: 2, source: 'Chief.ini, our speed'}
  - {side: blue, nation: romania, role: tanks, type: Armor.3-LT_35Ro, speed: 14, members: 3, source: 'Chief.ini, our speed'}
  - {side: blue, nation: romania, role: tanks, type: Armor.4-LT_35Ro, speed: 14, members: 4, source: 'Chief.ini, our speed'}
  - {side: blue, nation: romania, role: tanks, type: Armor.1-PzIVF2, speed: 14, members: 1, first_date: 1943-01-01, source: 'Chief.ini, our speed, our date'}
  - {side: blue, nation: romania, role: tanks, type: Armor.2-PzIVF2, speed: 14, members: 2, first_date: 1943-01-01, source: 'Chief.ini, our speed, our date'}
  - {side: blue, nation: romania, role: tanks, type: Armor.3-PzIVF2, speed: 14, members: 3, first_date: 1943-01-01, source: 'Chief.ini, our speed, our date'}
  - {side: blue, nation: romania, role: tanks, type: Armor.4-PzIVF2, speed: 14, members: 4, first_date: 1943-01-01, source: 'Chief.ini, our speed, our date'}
  - {side: blue, nation: slovakia, role: tanks, type: Armor.1-LT_38Sl, speed: 14, members: 1, source: 'Chief.ini, our speed'}
  - {side: blue, nation: slovakia, role: tanks, type: Armor.2-LT_38Sl, speed: 14, members: 2, source: 'Chief.ini, our speed'}
  - {side: blue, nation: slovakia, role: tanks, type: Armor.3-LT_38Sl, speed: 14, members: 3, source: 'Chief.ini, our speed'}
  - {side: blue, nation: slovakia, role: tanks, type: Armor.4-LT_38Sl, speed: 14, members: 4, source: 'Chief.ini, our speed'}
  - {side: red, nation: france, role: tanks, type: Armor.1-M3A1Stuart, speed: 14, members: 1, source: 'Chief.ini, our speed, stand-in'}
  - {side: red, nation: france, role: tanks, type: Armor.2-M3A1Stuart, speed: 14, members: 2, source: 'Chief.ini, our speed, stand-in'}
  - {side: red, nation: france, role: tanks, type: Armor.3-M3A1Stuart, speed: 14, members: 3, source: 'Chief.ini, our speed, stand-in'}
  - {side: red, nation: france, role: tanks, type: Armor.4-M3A1Stuart, speed: 14, members: 4, source: 'Chief.ini, our speed, stand-in'}
  - {side: red, nation: france, role: tanks, type: Armor.1-M4A2_US, speed: 14, members: 1, first_date: 1942-11-01, source: 'Chief.ini, our speed, our date'}
  - {side: red, nation: france, role: tanks, type: Armor.2-M4A2_US, speed: 14, members: 2, first_date: 1942-11-01, source: 'Chief.ini, our speed, our date'}
  - {side: red, nation: france, role: tanks, type: Armor.3-M4A2_US, speed: 14, members: 3, first_date: 1942-11-01, source: 'Chief.ini, our speed, our date'}
  - {side: red, nation: france, role: tanks, type: Armor.4-M4A2_US, speed: 14, members: 4, first_date: 1942-11-01, source: 'Chief.ini, our speed, our date'}
  - {side: red, nation: poland, role: tanks, type: Armor.1-7TP, speed: 14, members: 1, source: 'Chief.ini, our speed'}
  - {side: red, nation: poland, role: tanks, type: Armor.2-7TP, speed: 14, members: 2, source: 'Chief.ini, our speed'}
  - {side: red, nation: poland, role: tanks, type: Armor.3-7TP, speed: 14, members: 3, source: 'Chief.ini, our speed'}
  - {side: red, nation: poland, role: tanks, type: Armor.4-7TP, speed: 14, members: 4, source: 'Chief.ini, our speed'}
  - {side: red, nation: poland, role: tanks, type: Armor.1-ValentineII, speed: 14, members: 1, first_date: 1941-11-01, source: 'Chief.ini, our speed, our date'}
  - {side: red, nation: poland, role: tanks, type: Armor.2-ValentineII, speed: 14, members: 2, first_date: 1941-11-01, source: 'Chief.ini, our speed, our date'}
  - {side: red, nation: poland, role: tanks, type: Armor.3-ValentineII, speed: 14, members: 3, first_date: 1941-11-01, source: 'Chief.ini, our speed, our date'}
  - {side: red, nation: poland, role: tanks, type: Armor.4-ValentineII, speed: 14, members: 4, first_date: 1941-11-01, source: 'Chief.ini, our speed, our date'}
  - {side: red, nation: poland, role: tanks, type: Armor.1-M4A2_US, speed: 14, members: 1, first_date: 1942-11-01, source: 'Chief.ini, our speed, our date'}
  - {side: red, nation: poland, role: tanks, type: Armor.2-M4A2_US, speed: 14, members: 2, first_date: 1942-11-01, source: 'Chief.ini, our speed, our date'}
  - {side: red, nation: poland, role: tanks, type: Armor.3-M4A2_US, speed: 14, members: 3, first_date: 1942-11-01, source: 'Chief.ini, our speed, our date'}
  - {side: red, nation: poland, role: tanks, type: Armor.4-M4A2_US, speed: 14, members: 4, first_date: 1942-11-01, source: 'Chief.ini, our speed, our date'}
  - {side: red, nation: netherlands, role: tanks, type: Armor.1-MatildaMkII_UK, speed: 14, members: 1, source: 'Chief.ini, our speed, stand-in'}
  - {side: red, nation: netherlands, role: tanks, type: Armor.2-MatildaMkII_UK, speed: 14, members: 2, source: 'Chief.ini, our speed, stand-in'}
  - {side: red, nation: netherlands, role: tanks, type: Armor.3-MatildaMkII_UK, speed: 14, members: 3, source: 'Chief.ini, our speed, stand-in'}
  - {side: red, nation: netherlands, role: tanks, type: Armor.4-MatildaMkII_UK, speed: 14, members: 4, source: 'Chief.ini, our speed, stand-in'}
  - {side: red, nation: netherlands, role: tanks, type: Armor.1-ValentineII, speed: 14, members: 1, first_date: 1941-11-01, source: 'Chief.ini, our speed, our date'}
  - {side: red, nation: netherlands, role: tanks, type: Armor.2-ValentineII, speed: 14, members: 2, first_date: 1941-11-01, source: 'Chief.ini, our speed, our date'}
  - {side: red, nation: netherlands, role: tanks, type: Armor.3-ValentineII, speed: 14, members: 3, first_date: 1941-11-01, source: 'Chief.ini, our speed, our date'}
  - {side: red, nation: netherlands, role: tanks, type: Armor.4-ValentineII, speed: 14, members: 4, first_date: 1941-11-01, source: 'Chief.ini, our speed, our date'}
  - {side: red, nation: netherlands, role: tanks, type: Armor.1-M4A2_US, speed: 14, members: 1, first_date: 1942-11-01, source: 'Chief.ini, our speed, our date'}
  - {side: red, nation: netherlands, role: tanks, type: Armor.2-M4A2_US, speed: 14, members: 2, first_date: 1942-11-01, source: 'Chief.ini, our speed, our date'}
  - {side: red, nation: netherlands, role: tanks, type: Armor.3-M4A2_US, speed: 14, members: 3, first_date: 1942-11-01, source: 'Chief.ini, our speed, our date'}
  - {side: red, nation: netherlands, role: tanks, type: Armor.4-M4A2_US, speed: 14, members: 4, first_date: 1942-11-01, source: 'Chief.ini, our speed, our date'}
  - {side: blue, nation: finland, role: tanks, type: Armor.1-PzIIIG, speed: 14, members: 1, source: 'Chief.ini, our speed, stand-in'}
  - {side: blue, nation: finland, role: tanks, type: Armor.2-PzIIIG, speed: 14, members: 2, source: 'Chief.ini, our speed, stand-in'}
  - {side: blue, nation: finland, role: tanks, type: Armor.3-PzIIIG, speed: 14, members: 3, source: 'Chief.ini, our speed, stand-in'}
  - {side: blue, nation: finland, role: tanks, type: Armor.4-PzIIIG, speed: 14, members: 4, source: 'Chief.ini, our speed, stand-in'}
  - {side: blue, nation: finland, role: tanks, type: Armor.1-StuGIIIG, speed: 14, members: 1, first_date: 1943-09-01, source: 'Chief.ini, our speed, our date'}
  - {side: blue, nation: finland, role: tanks, type: Armor.2-StuGIIIG, speed: 14, members: 2, first_date: 1943-09-01, source: 'Chief.ini, our speed, our date'}
  - {side: blue, nation: finland, role: tanks, type: Armor.3-StuGIIIG, speed: 14, members: 3, first_date: 1943-09-01, source: 'Chief.ini, our speed, our date'}
  - {side: blue, nation: italy, role: tanks, type: Armor.1-PzIIIG, speed: 14, members: 1, source: 'Chief.ini, our speed, stand-in'}
  - {side: blue, nation: italy, role: tanks, type: Armor.2-PzIIIG, speed: 14, members: 2, source: 'Chief.ini, our speed, stand-in'}
  - {side: blue, nation: italy, role: tanks, type: Armor.3-PzIIIG, speed: 14, members: 3, source: 'Chief.ini, our speed, stand-in'}
  - {side: blue, nation: italy, role: tanks, type: Armor.4-PzIIIG, speed: 14, members: 4, source: 'Chief.ini, our speed, stand-in'}
  - {side: blue, nation: italy, role: tanks, type: Armor.1-PzIIIN, speed: 14, members: 1, first_date: 1943-05-01, source: 'Chief.ini, our speed, our date'}
  - {side: blue, nation: italy, role: tanks, type: Armor.2-PzIIIN, speed: 14, members: 2, first_date: 1943-05-01, source: 'Chief.ini, our speed, our date'}
  - {side: blue, nation: italy, role: tanks, type: Armor.3-PzIIIN, speed: 14, members: 3, first_date: 1943-05-01, source: 'Chief.ini, our speed, our date'}
  - {side: blue, nation: italy, role: tanks, type: Armor.4-PzIIIN, speed: 14, members: 4, first_date: 1943-05-01, source: 'Chief.ini, our speed, our date'}
  - {side: red, nation: ussr, role: flak, type: Vehicles.MaximeGAZ, speed: 22, members: 1, source: 'Chief.ini, our speed'}
  - {side: red, nation: ussr, role: flak, type: Vehicles.ZIS5_AA, speed: 22, members: 1, first_date: 1941-10-01, source: 'Chief.ini, stock mission, technics.ini, our date'}
  - {side: blue, nation: germany, role: flak, type: Vehicles.DemagFlak, speed: 19, members: 1, source: 'Chief.ini, our speed'}
  - {side: red, nation: usa, role: flak, type: Vehicles.M16_US, speed: 22, members: 1, source: 'Chief.ini, our speed, stand-in'}
  - {side: red, nation: uk, role: flak, type: Vehicles.M16_US, speed: 22, members: 1, source: 'Chief.ini, our speed, stand-in'}
  - {side: red, nation: ussr, role: flak, type: Vehicles.M16, speed: 22, members: 1, first_date: 1944-01-01, source: 'Chief.ini, our speed, our date, half-tracks'}
  - {side: blue, nation: germany, role: flak, type: Vehicles.OpelBlitzMaultierAA, speed: 19, members: 1, first_date: 1942-07-01, source: 'Chief.ini, our speed, our date'}
  - {side: blue, nation: germany, role: flak, type: Armor.1-Wirbelwind, speed: 19, members: 1, first_date: 1944-09-01, source: 'Chief.ini, our speed, our date'}
  - {side: red, nation: france, role: flak, type: Vehicles.M16_US, speed: 22, members: 1, source: 'Chief.ini, our speed, stand-in'}
  - {side: red, nation: poland, role: flak, type: Vehicles.M16_US, speed: 22, members: 1, source: 'Chief.ini, our speed, stand-in'}
  - {side: red, nation: netherlands, role: flak, type: Vehicles.M16_US, speed: 22, members: 1, source: 'Chief.ini, our speed, stand-in'}
  - {side: blue, nation: finland, role: flak, type: Vehicles.DemagFlak, speed: 19, members: 1, source: 'Chief.ini, our speed, stand-in'}
  - {side: blue, nation: hungary, role: flak, type: Vehicles.DemagFlak, speed: 19, members: 1, source: 'Chief.ini, our speed, stand-in'}
  - {side: blue, nation: hungary, role: flak, type: Armor.1-Nimrod, speed: 19, members: 1, first_date: 1942-07-01, source: 'Chief.ini, our speed, our date'}
  - {side: blue, nation: italy, role: flak, type: Vehicles.DemagFlak, speed: 19, members: 1, source: 'Chief.ini, our speed, stand-in'}
  - {side: blue, nation: romania, role: flak, type: Vehicles.DemagFlak, speed: 19, members: 1, source: 'Chief.ini, our speed, stand-in'}
  - {side: blue, nation: slovakia, role: flak, type: Vehicles.DemagFlak, speed: 19, members: 1, source: 'Chief.ini, our speed, stand-in'}
  - {side: red, nation: ussr, role: trucks, type: Vehicles.RussiaCarsColumnA, speed: 22, members: 8, vehicles: [other, truck, truck, truck, truck, truck, truck, flak], source: 'Chief.ini, stock mission, our speed'}
  - {side: blue, nation: germany, role: trucks, type: Vehicles.GermanyCarsColumnB, speed: 19, members: 8, vehicles: [other, truck, flak, truck, truck, truck, truck, truck], source: 'Chief.ini, stock mission, our speed'}
  - {side: red, nation: usa, role: trucks, type: Vehicles.USACarsColumnA, speed: 22, members: 8, vehicles: [other, truck, truck, truck, truck, truck, truck, flak], source: 'Chief.ini, our speed'}
  - {side: red, nation: uk, role: trucks, type: Vehicles.USACarsColumnA, speed: 22, members: 8, vehicles: [other, truck, truck, truck, truck, truck, truck, flak], source: 'Chief.ini, our speed'}
  - {side: red, nation: ussr, role: trucks, type: Vehicles.ZIS5_PC, speed: 22, members: 1, source: 'Chief.ini, our speed'}
  - {side: blue, nation: germany, role: trucks, type: Vehicles.OpelBlitz36S, speed: 19, members: 1, source: 'Chief.ini, our speed'}
  - {side: red, nation: usa, role: trucks, type: Vehicles.DiamondT_US, speed: 22, members: 1, source: 'Chief.ini, our speed'}
  - {side: red, nation: uk, role: trucks, type: Vehicles.DiamondT_US, speed: 22, members: 1, source: 'Chief.ini, our speed'}
  - {side: red, nation: france, role: trucks, type: Vehicles.USACarsColumnA, speed: 22, members: 8, vehicles: [other, truck, truck, truck, truck, truck, truck, flak], source: 'Chief.ini, our speed'}
  - {side: red, nation: france, role: trucks, type: Vehicles.DiamondT_US, speed: 22, members: 1, source: 'Chief.ini, our speed'}
  - {side: red, nation: poland, role: trucks, type: Vehicles.USACarsColumnA, speed: 22, members: 8, vehicles: [other, truck, truck, truck, truck, truck, truck, flak], source: 'Chief.ini, our speed'}
  - {side: red, nation: poland, role: trucks, type: Vehicles.DiamondT_US, speed: 22, members: 1, source: 'Chief.ini, our speed'}
  - {side: red, nation: netherlands, role: trucks, type: Vehicles.USACarsColumnA, speed: 22, members: 8, vehicles: [other, truck, truck, truck, truck, truck, truck, flak], source: 'Chief.ini, our speed'}
  - {side: red, nation: netherlands, role: trucks, type: Vehicles.DiamondT_US, speed: 22, members: 1, source: 'Chief.ini, our speed'}
  - {side: red, nation: ussr, role: train, type: Trains.USSR_CargoTrain, speed: 40, members: 10, vehicles: [engine, tender, carriage, carriage, carriage, carriage, carriage, carriage, carriage, carriage], source: 'Chief.ini, stock mission, train speed'}
  - {side: blue, nation: germany, role: train, type: Trains.Germany_CargoTrain, speed: 40, members: 10, vehicles: [engine, tender, carriage, carriage, carriage, carriage, carriage, carriage, carriage, carriage], source: 'Chief.ini, stock mission, train speed'}
  - {side: red, nation: ussr, role: flak_train, type: Trains.USSR_CargoTrain/AA, speed: 40, members: 11, vehicles: [engine, tender, flak, carriage, carriage, carriage, carriage, carriage, carriage, carriage, carriage], source: 'Chief.ini, stock mission, train speed'}
  - {side: blue, nation: germany, role: flak_train, type: Trains.Germany_CargoTrain/AA, speed: 40, members: 11, vehicles: [engine, tender, flak, carriage, carriage, carriage, carriage, carriage, carriage, carriage, carriage], source: 'Chief.ini, stock mission, train speed'}
ships:
  - {side: red, nation: ussr, role: transports, name: tramp steamer, class: ships.Ship$Tramp, type: Ships.Tramp, hull: medium, source: 'classes, Chief.ini, ships.ini'}
  - {side: red, nation: ussr, role: landing_craft, name: armoured boat, class: ships.Ship$BBK_1942, type: Ships.BBK_1942, hull: medium, source: 'classes, Chief.ini, boats, stand-in'}
  - {side: red, nation: ussr, role: landing_craft, name: armoured boat 1124, class: ships.Ship$BBK1124_1943, type: Ships.BBK1124_1943, hull: medium, first_date: 1943-01-01, source: 'classes, Chief.ini, boats, stand-in, our date'}
  - {side: red, nation: ussr, role: escorts, name: MO-4 patrol boat, class: ships.Ship$MO4, type: Ships.MO4, hull: medium, source: 'classes, Chief.ini, boats'}
  - {side: red, nation: uk, role: landing_craft, name: LCVP, class: ships.Ship$LCVP, type: Ships.LCVP, hull: tiny, source: 'classes, Chief.ini, boats'}
  - {side: red, nation: uk, role: escorts, name: motor launch, class: ships.Ship$MO4, type: Ships.MO4, hull: medium, source: 'classes, Chief.ini, boats, stand-in'}
  - {side: red, nation: usa, role: landing_craft, name: LCVP, class: ships.Ship$LCVP, type: Ships.LCVP, hull: tiny, source: 'classes, Chief.ini, boats'}
  - {side: red, nation: usa, role: escorts, name: motor launch, class: ships.Ship$MO4, type: Ships.MO4, hull: medium, source: 'classes, Chief.ini, boats, stand-in'}
  - {side: blue, nation: germany, role: transports, name: tramp steamer, class: ships.Ship$Tramp, type: Ships.Tramp, hull: medium, source: 'classes, Chief.ini, ships.ini'}
  - {side: blue, nation: germany, role: landing_craft, name: MFP barge, class: ships.Ship$MFP2, type: Ships.MFP2, hull: medium, source: 'classes, Chief.ini, boats'}
  - {side: blue, nation: germany, role: escorts, name: S-boat, class: ships.Ship$S80, type: Ships.S80, hull: medium, source: 'classes, Chief.ini, boats'}
  - {side: blue, nation: italy, role: escorts, name: MAS boat, class: ships.Ship$MAS501, type: Ships.MAS501, hull: medium, source: 'classes, Chief.ini, boats'}

# The AI in a dogfight (A28). Its planes are logged by their keys alone.
- case: A28.1
  title: Many lines of one AI plane are one loss, and the human who downed it has the kill
  dogfight: true
  blue: &patrol {flights: [{mission: cap, plane: Bf-109, count: 1, from: ash, target: cedar}]}
  red: &raid {flights: [{mission: interdiction, plane: IL-2, count: 3, from: fir, target: cedar, ai: true}]}
  log: &one_loss |
    12:00:00 Otto:Bf-109(0) seat occupied by Otto at <airfield:ash>
    12:01:00 Otto:Bf-109 in flight at <airfield:ash>
    12:16:00 IL-2 damaged on the ground at <cedar>
    12:16:00 IL-2 damaged by Otto:Bf-109 at <cedar>
    12:16:05 IL-2(1) bailed out at <cedar>
    12:16:06 IL-2(0) bailed out at <cedar>
    12:16:20 IL-2 shot down by Otto:Bf-109 at <cedar>
    12:17:30 IL-2(0) successfully bailed out at <cedar>
    12:17:30 IL-2(0) was captured at <cedar>
    12:30:00 IL-2 removed at <airfield:fir>
    12:31:00 IL-2 removed at <airfield:fir>
  expect:
    airfield:fir: {planes: {IL-2: 3, Pe-2: 2, Li-2: 4}}
    downed: [{how: shot_down, by: [Otto]}]
    pilots: {Otto: {air_kills: 1}}
- case: A28.2
  title: Two that are crippled at one spot are two losses, though only one is seen to come down
  dogfight: true
  blue: *patrol
  red: *raid
  log: |
    12:00:00 Otto:Bf-109(0) seat occupied by Otto at <airfield:ash>
    12:01:00 Otto:Bf-109 in flight at <airfield:ash>
    12:16:00 IL-2 damaged on the ground at <cedar>
    12:16:00 IL-2 damaged by Otto:Bf-109 at <cedar>
    12:16:10 IL-2 damaged on the ground at <cedar>
    12:16:10 IL-2 damaged by Otto:Bf-109 at <cedar>
    12:16:20 IL-2 shot down by Otto:Bf-109 at <cedar>
  expect: {airfield:fir: {planes: {IL-2: 2, Pe-2: 2, Li-2: 4}}, pilots: {Otto: {air_kills: 2}}}
- case: A28.3
  title: Of two flights with one type, the loss is of the one whose route is there
  dogfight: true
  position: &two_fields {airfield:holly: {Ju-87: 4}}
  blue: &two_flights
    flights:
      - {mission: interdiction, plane: Ju-87, count: 1, from: ash, target: dale, ai: true}
      - {mission: interdiction, plane: Ju-87, count: 2, from: holly, target: ivy, ai: true}
  log: |
    12:15:00 Ju-87 crashed at <ivy>
  expect: {airfield:holly: {planes: {Ju-87: 3}}, airfield:ash: {planes: {Bf-109: 4, Ju-87: 4, Fw-189: 2, Ju-52: 4}}}
- case: A28.4
  title: A flight loses no more than it has, and the next loss is the other's
  dogfight: true
  position: *two_fields
  blue: *two_flights
  log: |
    12:03:00 Ju-87 crashed at <airfield:ash>
    12:03:30 Ju-87 crashed at <airfield:ash>
  expect: {airfield:holly: {planes: {Ju-87: 3}}, airfield:ash: {planes: {Bf-109: 4, Ju-87: 3, Fw-189: 2, Ju-52: 4}}}
- case: A28.5
  title: The AI's kills count, within its side's role
  dogfight: true
  position: {cedar: {tanks: 2, supply: 10}}
  blue: *patrol
  red: *raid
  log: |
    12:00:00 Otto:Bf-109(0) seat occupied by Otto at <airfield:ash>
    12:01:00 Otto:Bf-109 in flight at <airfield:ash>
    12:15:00 <blue tank cedar 1> destroyed by IL-2 at <cedar>
    12:15:10 <blue truck cedar 1> destroyed by IL-2 at <cedar>
    12:16:00 Otto:Bf-109 shot down by IL-2 at <cedar>
  expect:
    cedar: {tanks: 1}
    downed: [{how: shot_down, by: [IL-2]}]
    journal: {A21 voided: {count: 1}, A16 flagged: never}
- case: A28.6
  title: A collision with an AI plane is nobody's kill
  dogfight: true
  blue: *patrol
  red: *raid
  log: |
    12:00:00 Otto:Bf-109(0) seat occupied by Otto at <airfield:ash>
    12:01:00 Otto:Bf-109 in flight at <airfield:ash>
    12:16:00 IL-2 shot down by Otto:Bf-109 at <cedar>
    12:16:00 Otto:Bf-109 shot down by IL-2 at <cedar>
  expect: {downed: [{how: collided}, {how: collided}], pilots: {Otto: {air_kills: 0}}}
- case: A28.7
  title: AI scouts see and AI transports drop, but not a plane that was lost
  rules: &blind {opening_intel: none}
  dogfight: true
  position: &stocked {ash: {supply: 10}, dale: {tanks: 2}}
  blue: &errands
    flights:
      - {mission: recon, plane: Fw-189, count: 1, from: ash, target: dale, ai: true}
      - {mission: air_supply, plane: Ju-52, count: 3, from: ash, target: cedar, ai: true}
  log: |
    12:03:00 Ju-52 crashed at <airfield:ash>
  expect: {journal: {A10 sighted dale: once, A12 drop: {dropped: 4}}}
- case: A28.8
  title: With the setting off, the AI flies nothing
  rules: {opening_intel: none, dogfight_ai: false}
  dogfight: true
  position: *stocked
  blue: *errands
  expect: {journal: {A10 sighted dale: never, A12 drop: {dropped: 0}}, mission: {objects: {blue Ju-52: 0}}}
- case: A28.9
  title: An AI flight of an enemy type stays on the ground, so the type's losses are its own side's
  dogfight: true
  position: {airfield:holly: {IL-2: 2}}
  blue: {flights: [{mission: interdiction, plane: IL-2, count: 2, from: holly, target: dale, ai: true}]}
  red: *raid
  log: |
    12:05:00 IL-2 crashed at <airfield:holly>
  expect:
    airfield:holly: {planes: {IL-2: 2}}
    airfield:fir: {planes: {IL-2: 3, Pe-2: 2, Li-2: 4}}
    mission: {objects: {blue IL-2: 0, red IL-2: 3}}
- case: A28.10
  title: The AI's planes count first against the limit
  rules: {plane_limit: 3}
  dogfight: true
  position: {dale: {tanks: 3}}
  blue:
    flights:
      - {mission: interdiction, plane: Ju-87, count: 2, from: ash, target: dale, ai: true}
      - {mission: interdiction, plane: Ju-87, count: 1, from: ash, target: dale}
  log: |
    12:00:00 Otto:Ju-87(0) seat occupied by Otto at <airfield:ash>
    12:00:00 Hans:Ju-87(0) seat occupied by Hans at <airfield:ash>
    12:01:00 Otto:Ju-87 in flight at <airfield:ash>
    12:02:00 Hans:Ju-87 in flight at <airfield:ash>
    12:15:00 <red tank dale 1> destroyed by Hans:Ju-87 at <dale>
    12:15:00 <red tank dale 2> destroyed by Ju-87 at <dale>
  expect: {dale: {tanks: 2}, journal: {A4 past_the_limit blue: {sorties: 4, limit: 3, pilots: [Hans], kills: 1}}}
- case: A28.11
  title: A crippled AI plane that gets home is repaired, but a comrade's landing does not save one that then falls
  dogfight: true
  red: *raid
  log: |
    12:16:00 IL-2 damaged on the ground at <cedar>
    12:16:30 IL-2 damaged on the ground at <cedar>
    12:25:00 IL-2 removed at <airfield:fir>
    12:26:00 IL-2 removed at <airfield:fir>
    12:27:00 IL-2 crashed at <elm>
  expect: {downed: [{how: crashed}], journal: {A15 sent_for_repair: {force: {IL-2: 1}}}}
- case: A28.12
  title: The AI flies every flight of a side that the staff plays, and a later version's log may name its planes
  dogfight: true
  position: {red: {staff: true}}
  red: {flights: [{mission: interdiction, plane: IL-2, count: 3, from: fir, target: cedar}]}
  log: |
    12:16:00 <red IL-2 2> crashed at <cedar>
  expect: {airfield:fir: {planes: {IL-2: 3, Pe-2: 2, Li-2: 4}}}

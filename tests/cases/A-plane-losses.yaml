- case: A15.1
  title: Shot down, crashed and destroyed each lose a plane
  blue: &stukas {flights: [{mission: interdiction, plane: Ju-87, count: 4, from: ash, target: dale}]}
  log: |
    12:10:00 <blue Ju-87 1> shot down by <red static_flak dale> at <dale>
    12:11:00 <blue Ju-87 2> crashed at <cedar>
    12:12:00 <blue Ju-87 3> destroyed by <red static_flak dale> at <dale>
  expect: &three_lost {books: {blue Ju-87: {opening: 4, air: -3, closing: 1}}}
- case: A15.2
  title: So does a pilot who bails out, is killed or is captured
  blue: *stukas
  log: |
    12:10:00 <blue Ju-87 1>(0) bailed out at <cedar>
    12:11:00 <blue Ju-87 2>(0) was killed at <dale>
    12:12:00 <blue Ju-87 3>(0) was captured at <dale>
  expect: *three_lost
- case: A15.3
  title: A gunner's fate, a wound and damage lose nothing, nor does being in the air at the end
  blue: *stukas
  log: |
    12:10:00 <blue Ju-87 1>(1) was killed at <dale>
    12:10:00 <blue Ju-87 2>(1) bailed out at <dale>
    12:11:00 <blue Ju-87 3>(0) was heavily wounded at <dale>
    12:12:00 <blue Ju-87 4> damaged by <red static_flak dale> at <dale>
  expect: &none_lost {books: {blue Ju-87: {opening: 4, closing: 4}}}
- case: A15.4
  title: A landing just on the enemy's side of halfway loses the plane
  blue: *stukas
  log: |
    12:20:00 <blue Ju-87> landed at 35001 20000
  expect: &one_lost {books: {blue Ju-87: {opening: 4, air: -1, closing: 3}}}
- case: A15.5
  title: A landing on the friendly side, or by a neutral town, does not
  blue: *stukas
  log: |
    12:20:00 <blue Ju-87 1> landed at 34999 20000
    12:21:00 <blue Ju-87 2> landed at <moor>
  expect: *none_lost
- case: A15.6
  title: Territory is as it was when the frame opened
  position: {cedar: {tanks: 1}}
  blue: {<<: *stukas, moves: [{from: cedar, to: dale, tanks: 1}]}
  log: |
    12:55:00 <blue Ju-87> landed at <dale>
  expect: {<<: *one_lost, dale: {owner: blue}}
- case: A15.7
  title: After a friendly landing, being removed or leaving the cockpit is no loss
  blue: *stukas
  log: |
    12:30:00 <blue Ju-87 1-2> landed at <airfield:ash>
    12:35:00 <blue Ju-87 1> removed at <airfield:ash>
    12:36:00 <blue Ju-87 2>(0) bailed out at <airfield:ash>
  expect: *none_lost
- case: A15.8
  title: A plane that has landed is lost if it is then logged as shot down
  blue: *stukas
  log: |
    12:30:00 <blue Ju-87> landed at <airfield:ash>
    12:31:00 <blue Ju-87> shot down by <red static_flak dale> at <airfield:ash>
  expect: *one_lost
- case: A15.9
  title: A human who disconnects in the air after enemy damage loses the plane
  blue: *stukas
  log: |
    12:00:00 <blue Ju-87>(0) seat occupied by Otto at <airfield:ash>
    12:02:00 <blue Ju-87> in flight at <airfield:ash>
    12:10:00 <blue Ju-87> damaged by <red static_flak dale> at <dale>
    12:11:00 Otto has disconnected
  expect: *one_lost
- case: A15.10
  title: One who disconnects undamaged, after friendly damage or on the ground does not
  blue: *stukas
  log: |
    12:00:00 <blue Ju-87 1>(0) seat occupied by Otto at <airfield:ash>
    12:00:00 <blue Ju-87 2>(0) seat occupied by Karl at <airfield:ash>
    12:00:00 <blue Ju-87 3>(0) seat occupied by Emil at <airfield:ash>
    12:02:00 <blue Ju-87 1-3> in flight at <airfield:ash>
    12:10:00 <blue Ju-87 2> damaged by <blue Ju-87 1> at <dale>
    12:10:00 <blue Ju-87 3> damaged by <red static_flak dale> at <dale>
    12:30:00 <blue Ju-87 3> landed at <airfield:ash>
    12:31:00 Otto has disconnected
    12:31:00 Karl has disconnected
    12:31:00 Emil has disconnected
  expect: *none_lost
- case: A15.11
  title: One plane is lost at most once
  blue: *stukas
  log: |
    12:10:00 <blue Ju-87>(0) bailed out at <dale>
    12:10:30 <blue Ju-87> shot down by <red static_flak dale> at <dale>
    12:10:40 <blue Ju-87> crashed at <dale>
    12:12:00 <blue Ju-87>(0) was captured at <dale>
  expect: *one_lost
- case: A15.12
  title: A side's own airfield is friendly ground, even where an enemy town is the nearest
  position: {airfield:holly: {Fw-189: 2}, birch: {owner: red}}
  blue: {flights: [{mission: recon, plane: Fw-189, count: 2, from: holly, target: dale}]}
  log: |
    12:30:00 <blue Fw-189 1> landed at 22000 24750
    12:31:00 <blue Fw-189 2> landed at 22000 24749
  # The airfield reaches 1,250 m from its centre at 22000 26000.
  expect: {airfield:holly: {planes: {Fw-189: 1}}}
- case: A15.13
  title: Without repair_landings, a wreck on the airfield is lost, though no other line says so
  rules: {repair_landings: false}
  blue: *stukas
  log: &wreck |
    12:30:00 <blue Ju-87> landed at <airfield:ash>
    12:30:05 <blue Ju-87> damaged on the ground at <airfield:ash>
    12:30:20 <blue Ju-87>(0) bailed out at <airfield:ash>
  expect: {<<: *one_lost, journal: {A15 plane_lost: {how: wrecked}}}
- case: A15.14
  title: A good landing in a friendly field is no loss, whatever the game calls it when the pilot leaves
  blue: *stukas
  log: &field |
    12:30:00 <blue Ju-87 1> landed at <cedar>
    12:31:00 <blue Ju-87 1> crashed at <cedar>
    12:20:00 <blue Ju-87 2> damaged by <red static_flak dale> at <dale>
    12:30:00 <blue Ju-87 2> landed at <cedar>
    12:31:00 <blue Ju-87 2> shot down by <red static_flak dale> at <cedar>
  expect: *none_lost
- case: A15.15
  title: A belly landing there is a loss, and so is being shot up where it stands
  blue: *stukas
  log: |
    12:30:00 <blue Ju-87 1> landed at <cedar>
    12:30:01 <blue Ju-87 1> damaged on the ground at <cedar>
    12:31:00 <blue Ju-87 1> crashed at <cedar>
    12:30:00 <blue Ju-87 2> landed at <cedar>
    12:30:30 <blue Ju-87 2> damaged by <red static_flak dale> at <cedar>
    12:31:00 <blue Ju-87 2> shot down by <red static_flak dale> at <cedar>
  expect: &two_lost {books: {blue Ju-87: {opening: 4, air: -2, closing: 2}}}
- case: A15.16
  title: Without judge_landings, the wreck is kept
  rules: {judge_landings: false}
  blue: *stukas
  log: *wreck
  expect: *none_lost
- case: A15.17
  title: And the good landings are lost
  rules: {judge_landings: false}
  blue: *stukas
  log: *field
  expect: *two_lost
- case: A15.18
  title: A plane that flies into a bridge is lost, and is nobody's kill
  blue: *stukas
  log: |
    12:20:00 <blue Ju-87> shot down by  Bridge1Seg1 at <bridge:1>
  expect: {<<: *one_lost, journal: {A16 flagged: never}}
- case: A15.19
  title: A plane that is damaged in landing at a friendly airfield misses one frame, and comes back
  blue: *stukas
  log: *wreck
  expect: {<<: *none_lost, airfield:ash: {ready: {Bf-109: 4, Ju-87: 3, Fw-189: 2, Ju-52: 4}}, journal: {A15 sent_for_repair: once}}
  then:
    - blue: {flights: [{mission: cap, plane: Bf-109, count: 1, from: ash, target: ash}]}
      expect: {airfield:ash: {ready: {Bf-109: 4, Ju-87: 4, Fw-189: 2, Ju-52: 4}}}
- case: A15.20
  title: That holds within 1,500 m of any friendly airfield, and after the enemy has crippled it in the air
  blue: *stukas
  log: |
    12:20:00 <blue Ju-87 1> damaged by <red static_flak dale> at <dale>
    12:30:00 <blue Ju-87 1> landed at 23500 26000
    12:30:00 <blue Ju-87 1> damaged on the ground at 23500 26000
    12:31:00 <blue Ju-87 2> landed at 23501 26000
    12:31:00 <blue Ju-87 2> damaged on the ground at 23501 26000
  # Holly's airfield is at 22000 26000.
  expect: {<<: *one_lost, downed: [{how: wrecked, seconds: 1860}]}
- case: A15.21
  title: It is lost if its pilot dies, if it burns out, or if the enemy hits it where it stands
  blue: *stukas
  log: |
    12:30:00 <blue Ju-87 1-3> landed at <airfield:ash>
    12:30:01 <blue Ju-87 1-3> damaged on the ground at <airfield:ash>
    12:30:02 <blue Ju-87 1>(0) was killed at <airfield:ash>
    12:30:30 <blue Ju-87 2> crashed at <airfield:ash>
    12:30:01 <blue Ju-87 3> damaged by <red static_flak dale> at <airfield:ash>
  expect: *three_lost
- case: A15.22
  title: An AI plane logs no landing. It is repaired if it was crippled far away, and came to rest at home
  blue: *stukas
  log: |
    12:20:00 <blue Ju-87 1-2> damaged on the ground at <dale>
    12:20:00 <blue Ju-87 1-2> damaged by <red static_flak dale> at <dale>
    12:40:00 <blue Ju-87 1> removed at <airfield:ash>
    12:41:00 <blue Ju-87 2> removed at <cedar>
  expect: {<<: *one_lost, journal: {A15 sent_for_repair: once}, downed: [{how: crippled, by: [ground]}]}
- case: A15.23
  title: An AI plane that logs 'damaged on the ground' in the air is shot down, when and where it falls
  blue: &patrol {flights: [{mission: cap, plane: Bf-109, count: 4, from: ash, target: cedar}]}
  red: &sturmoviks {flights: [{mission: interdiction, plane: IL-2, count: 4, from: fir, target: cedar}]}
  log: &ai_shot_down |
    12:20:00 <red IL-2> damaged on the ground at <cedar>
    12:20:00 <red IL-2> damaged by <blue Bf-109> at <cedar>
    12:20:06 <red IL-2>(0) bailed out at <cedar>
    12:20:40 <red IL-2> shot down by <blue Bf-109> at <dale>
  expect: &true_cause {downed: [{how: shot_down, seconds: 1240, near: dale, by: [Bf-109], assists: []}], blue: {tally: 2}}
- case: A15.24
  title: That is so without judge_kills too
  rules: {judge_kills: false}
  blue: *patrol
  red: *sturmoviks
  log: *ai_shot_down
  expect: *true_cause
- case: A15.25
  title: Whoever crippled a plane has the kill if it is abandoned, flies into the ground or lands behind the lines
  blue: *patrol
  red: *sturmoviks
  log: &crippled |
    12:20:00 <red IL-2 1> damaged on the ground at <dale>
    12:20:00 <red IL-2 1-3> damaged by <blue Bf-109> at <dale>
    12:20:05 <red IL-2 1>(0) bailed out at <dale>
    12:20:30 <red IL-2 1> removed at <dale>
    12:21:00 <red IL-2 2> shot down by landscape at <dale>
    12:22:00 <red IL-2 3> landed at <cedar>
  expect:
    downed: [{how: bailed_out, by: [Bf-109]}, {how: shot_down, by: [Bf-109]}, {how: landed_behind_lines, by: [Bf-109]}]
    blue: {tally: 6}
- case: A15.26
  title: Without judge_kills, nobody has those
  rules: {judge_kills: false}
  blue: *patrol
  red: *sturmoviks
  log: *crippled
  expect: {books: {red IL-2: {opening: 4, air: -3, closing: 1}}, blue: {tally: 0}}
- case: A15.27
  title: A plane that flies into the ground unhit has crashed, and a shot at the parachute is no kill
  blue: *patrol
  red: *sturmoviks
  log: |
    12:20:00 <red IL-2> damaged on the ground at <dale>
    12:20:02 <red IL-2>(0) bailed out at <dale>
    12:20:05 <red IL-2>(0) was killed in his chute by <blue Bf-109> at <dale>
    12:20:09 <red IL-2> shot down by landscape at <dale>
  expect: {downed: [{how: crashed, seconds: 1209, by: []}]}
- case: A15.28
  title: Two planes that down each other in one second collided, and neither has a kill
  blue: *patrol
  red: *sturmoviks
  log: &collision |
    12:20:00 <red IL-2 1> shot down by <blue Bf-109 1> at <dale>
    12:20:00 <blue Bf-109 1> shot down by <red IL-2 1> at <dale>
    12:21:00 <blue Bf-109 2> damaged by <blue Bf-109 3> at <dale>
    12:21:01 <blue Bf-109 3> damaged by <blue Bf-109 2> at <dale>
    12:21:20 <blue Bf-109 2> shot down by <blue Bf-109 3> at <dale>
    12:21:35 <blue Bf-109 3> shot down by <blue Bf-109 2> at <dale>
  expect:
    downed: [&collided {how: collided, by: []}, *collided, *collided, *collided]
    blue: {tally: 0}
    red: {tally: 0}
    journal: {A16 flagged: never}
- case: A15.29
  title: Two seconds apart, each has shot the other down
  blue: *patrol
  red: *sturmoviks
  log: |
    12:20:00 <red IL-2> shot down by <blue Bf-109> at <dale>
    12:20:02 <blue Bf-109> shot down by <red IL-2> at <dale>
  expect: {blue: {tally: 2}, red: {tally: 2}}
- case: A15.30
  title: Without judge_kills, a collision is two kills
  rules: {judge_kills: false}
  blue: *patrol
  red: *sturmoviks
  log: *collision
  expect: {blue: {tally: 2}, red: {tally: 2}}
- case: A15.31
  title: forgive_ai_accidents gives back the AI's crashes and collisions
  rules: &forgiving {forgive_ai_accidents: true}
  blue: *stukas
  log: |
    12:10:00 <blue Ju-87 1> crashed at <dale>
    12:11:00 <blue Ju-87 2> shot down by landscape at <dale>
    12:12:00 <blue Ju-87 3> shot down by <blue Ju-87 4> at <dale>
    12:12:00 <blue Ju-87 4> shot down by <blue Ju-87 3> at <dale>
  expect: {<<: *none_lost, downed: []}
- case: A15.32
  title: But not one that the enemy had hit, that a human had flown, or whose pilot is captured
  rules: *forgiving
  blue: *stukas
  log: |
    12:00:00 <blue Ju-87 2>(0) seat occupied by Otto at <airfield:ash>
    12:02:00 <blue Ju-87 2> in flight at <airfield:ash>
    12:09:00 <blue Ju-87 1> damaged by <red static_flak dale> at <dale>
    12:09:59 Otto has disconnected
    12:10:00 <blue Ju-87 1-3> crashed at <dale>
    12:11:00 <blue Ju-87 3>(0) was captured at <dale>
  expect: *three_lost
- case: A15.33
  title: A scout whose accident is forgiven has still seen nothing
  rules: *forgiving
  blue: {flights: [{mission: recon, plane: Fw-189, count: 1, from: ash, target: dale}]}
  log: |
    12:02:00 <blue Fw-189> crashed at <airfield:ash>
  expect: {books: {blue Fw-189: {opening: 2, closing: 2}}, journal: {A10 sighted: never, A15 accident_forgiven: once}}
- case: A15.34
  title: Where the log has a plane first take off is an airfield too, but not a field that it later leaves
  blue: *stukas
  log: |
    12:02:00 <blue Ju-87 1-2> in flight at <cedar>
    12:10:00 <blue Ju-87 2> landed at 25000 15000
    12:11:00 <blue Ju-87 2> in flight at 25000 15000
    12:30:00 <blue Ju-87 1> landed at <cedar>
    12:30:00 <blue Ju-87 1> damaged on the ground at <cedar>
    12:31:00 <blue Ju-87 2> landed at 25000 15000
    12:31:00 <blue Ju-87 2> damaged on the ground at 25000 15000
  expect: {<<: *one_lost, downed: [{seconds: 1860}]}
- case: A23.1
  title: An earlier crippler has an assist, and the last has the kill
  blue: *patrol
  red: *sturmoviks
  log: |
    12:00:00 <blue Bf-109 1>(0) seat occupied by Otto at <airfield:ash>
    12:00:00 <blue Bf-109 2>(0) seat occupied by Karl at <airfield:ash>
    12:20:00 <red IL-2 1-2> damaged by <blue Bf-109 1> at <dale>
    12:21:00 <red IL-2 1> shot down by <blue Bf-109 2> at <dale>
    12:21:00 <red IL-2 2> damaged by <blue Bf-109 2> at <dale>
    12:22:00 <red IL-2 2> crashed at <dale>
    12:23:00 <red IL-2 3> damaged by <blue Bf-109 1> at <dale>
  expect:
    pilots: {Otto: {air_kills: 0, assists: 2}, Karl: {air_kills: 2, assists: 0}}
    downed: [&helped {by: [Karl], assists: [Otto]}, *helped]
- case: A23.2
  title: A gunner has a sortie, his plane's kills and his own fate
  blue: *stukas
  red: *sturmoviks
  log: |
    12:00:00 <blue Ju-87 1>(0) seat occupied by Otto at <airfield:ash>
    12:00:00 <blue Ju-87 1>(1) seat occupied by Karl at <airfield:ash>
    12:00:00 <blue Ju-87 2>(1) seat occupied by Emil at <airfield:ash>
    12:20:00 <red IL-2> shot down by <blue Ju-87 2> at <dale>
    12:21:00 <blue Ju-87 1>(1) was killed at <dale>
  expect:
    pilots:
      Otto: {gunner: false, fate: returned, air_kills: 0}
      Karl: {gunner: true, fate: killed, lost: false}
      Emil: {gunner: true, fate: returned, air_kills: 1}
    blue: {tally: 2}
- case: A23.3
  title: A pilot who takes his own gunner's seat is still one man, and the pilot
  blue: *stukas
  log: |
    12:00:00 <blue Ju-87>(0) seat occupied by Otto at <airfield:ash>
    12:10:00 <blue Ju-87>(1) seat occupied by Otto at <cedar>
    12:11:00 <blue Ju-87>(1) was killed at <dale>
  expect: {pilots: {Otto: {gunner: false, fate: returned}}}
- case: A23.4
  title: One who has left has none of what his plane does afterwards, but keeps what he had hit
  blue: *patrol
  red: *sturmoviks
  log: |
    12:00:00 <blue Bf-109>(0) seat occupied by Otto at <airfield:ash>
    12:02:00 <blue Bf-109> in flight at <airfield:ash>
    12:19:50 <red IL-2 1> damaged by <blue Bf-109> at <dale>
    12:20:00 Otto has disconnected
    12:20:10 <red IL-2 1-2> shot down by <blue Bf-109> at <dale>
    12:25:00 <blue Bf-109>(0) was killed at <dale>
    12:25:00 <blue Bf-109> shot down by <red IL-2 3> at <dale>
  expect:
    pilots: {Otto: {air_kills: 1, fate: returned, lost: false, left: true}}
    downed: [{by: [Otto]}, {by: [Bf-109]}, {by: [IL-2]}]
    journal: {A15 plane_lost blue: {pilot: null}}
- case: A23.5
  title: One who leaves after he has bailed out has lost his plane, wherever it then falls
  blue: *patrol
  log: |
    12:00:00 <blue Bf-109>(0) seat occupied by Otto at <airfield:ash>
    12:02:00 <blue Bf-109> in flight at <airfield:ash>
    12:20:00 <blue Bf-109>(0) bailed out at <cedar>
    12:20:05 Otto has disconnected
    12:20:30 <blue Bf-109> crashed at <cedar>
  expect: {pilots: {Otto: {fate: bailed_out, lost: true, left: false}}}
- case: A23.6
  title: A gunner has no kill after he has jumped, and one who leaves under his parachute is still captured
  blue: *stukas
  red: *sturmoviks
  log: |
    12:00:00 <blue Ju-87 1>(1) seat occupied by Karl at <airfield:ash>
    12:00:00 <blue Ju-87 2>(0) seat occupied by Otto at <airfield:ash>
    12:10:00 <blue Ju-87 1>(1) bailed out at <cedar>
    12:20:00 <red IL-2> shot down by <blue Ju-87 1> at <dale>
    12:20:00 <blue Ju-87 2>(0) bailed out at <dale>
    12:20:05 Otto has disconnected
    12:21:30 <blue Ju-87 2>(0) was captured at <dale>
  expect: {pilots: {Karl: {air_kills: 0, fate: bailed_out, lost: false}, Otto: {fate: captured}}}
- case: A15.35
  title: A plane that is damaged at home and takes off again can still be lost
  blue: *stukas
  red: *sturmoviks
  log: |
    12:01:00 <blue Ju-87 1-2> damaged on the ground at <airfield:ash>
    12:02:00 <blue Ju-87 1-2> in flight at <airfield:ash>
    12:20:00 <blue Ju-87 1> damaged by <red IL-2> at <dale>
    12:25:00 <blue Ju-87 1> landed at <airfield:dale>
  expect: {<<: *one_lost, downed: [{how: landed_behind_lines, by: [IL-2]}], journal: {A15 sent_for_repair: once}}
- case: A15.36
  title: A scout that is damaged before it is due has seen nothing, and one that is damaged later has
  blue: {flights: [{mission: recon, plane: Fw-189, count: 1, from: ash, target: dale}]}
  log: |
    12:01:00 <blue Fw-189> damaged on the ground at <airfield:ash>
  expect: {journal: {A10 sighted dale: never, A15 sent_for_repair: once}}
  then:
    - blue: {flights: [{mission: cap, plane: Bf-109, count: 1, from: ash, target: ash}]}
      expect: {frame: 3}
    - blue: {flights: [{mission: recon, plane: Fw-189, count: 1, from: ash, target: dale}]}
      log: |
        12:40:00 <blue Fw-189> damaged on the ground at <airfield:ash>
      expect: {journal: {A10 sighted dale: once, A15 sent_for_repair: once}}
- case: A15.37
  title: Enemies who cripple each other head on, and fall apart, have a kill each
  blue: *patrol
  red: *sturmoviks
  log: |
    12:20:00 <red IL-2> damaged by <blue Bf-109> at <dale>
    12:20:00 <blue Bf-109> damaged by <red IL-2> at <dale>
    12:20:40 <red IL-2> shot down by <blue Bf-109> at <dale>
    12:29:00 <blue Bf-109> shot down by <red IL-2> at <cedar>
  expect: {blue: {tally: 2}, red: {tally: 2}}
- case: A15.38
  title: A friend who shoots down or rams a crippled plane does not take the enemy's kill away
  blue: *patrol
  red: *sturmoviks
  log: |
    12:20:00 <blue Bf-109 1-2> damaged by <red IL-2> at <dale>
    12:21:00 <blue Bf-109 1> shot down by <blue Bf-109 4> at <dale>
    12:22:00 <blue Bf-109 2> shot down by <blue Bf-109 3> at <dale>
    12:22:00 <blue Bf-109 3> shot down by <blue Bf-109 2> at <dale>
  expect: {red: {tally: 4}, downed: [{by: [IL-2]}, {by: [IL-2]}, {how: collided}]}
- case: A15.39
  title: Where a plane from the rear base starts is no airfield
  position: {blue: {pilots: 20, reserves: {planes: {Bf-109: 4}}}}
  blue: {flights: [{mission: cap, plane: Bf-109, count: 1, from: reserve, target: ash}]}
  log: |
    12:00:00 <blue Bf-109> in flight at <cedar>
    12:30:00 <blue Bf-109> landed at <cedar>
    12:30:00 <blue Bf-109> damaged on the ground at <cedar>
  expect: {downed: [{how: wrecked}]}

- case: A6.1
  title: Two of nine objects close nothing, and the damage does not carry over
  log: &two |
    12:15:00 <red infrastructure airfield:fir 1-2> crashed at <airfield:fir>
  expect: {mission: {objects: {infrastructure airfield:fir: 9}}, airfield:fir: {closed_for: 0}}
  then:
    - blue: &patrol {flights: [{mission: cap, plane: Bf-109, count: 1, from: ash, target: ash}]}
      log: *two
      expect: {mission: {objects: {infrastructure airfield:fir: 9}}, airfield:fir: {closed_for: 0}}
- case: A6.2
  title: Counted by thirds, three close it for the next frame, and its planes are rebased and miss that frame
  rules: {closing_percent: [33.3, 66.6, 100], rear_base: false}
  blue: &raid {flights: [{mission: airfield_attack, plane: Ju-87, count: 2, from: ash, target: fir}]}
  log: |
    12:15:00 <red infrastructure airfield:fir 1-3> destroyed by <blue Ju-87> at <airfield:fir>
  expect: {airfield:fir: {closed_for: 1, planes: {}}, airfield:elm: {planes: {IL-2: 4, Pe-2: 2, Li-2: 4}, ready: {}}}
  then:
    - blue: *patrol
      red: {flights: [{mission: recon, plane: Pe-2, count: 1, from: elm, target: cedar}]}
      expect: {refused: {red: [A13]}}
    - blue: *patrol
      expect: {airfield:fir: {closed_for: 0}, airfield:elm: {ready: {IL-2: 4, Pe-2: 2, Li-2: 4}}}
- case: A6.3
  title: Counted by thirds, five close it for one frame, and six for two
  rules: {closing_percent: [33.3, 66.6, 100], rear_base: false}
  log: |
    12:15:00 <red infrastructure airfield:dale 1-5> crashed at <airfield:dale>
    12:16:00 <red infrastructure airfield:elm 1-6> crashed at <airfield:elm>
  expect: {airfield:dale: {closed_for: 1}, airfield:elm: {closed_for: 2}}
- case: A6.4
  title: Eight close it for two frames, and all nine for three
  log: |
    12:15:00 <red infrastructure airfield:dale 1-8> crashed at <airfield:dale>
    12:16:00 <red infrastructure airfield:elm 1-9> crashed at <airfield:elm>
  expect: {airfield:dale: {closed_for: 2}, airfield:elm: {closed_for: 3}}
  then:
    - blue: *patrol
      expect: {airfield:dale: {closed_for: 1}, airfield:elm: {closed_for: 2}}
- case: A6.5
  title: With every friendly airfield closed the planes go off map, those in the air included
  rules: {closing_percent: [33.3, 66.6, 100], rear_base: false}
  position: {airfield:dale: {closed_for: 2}, airfield:elm: {closed_for: 2}}
  blue: *raid
  red: {flights: [{mission: interdiction, plane: IL-2, count: 2, from: fir, target: cedar}]}
  log: |
    12:15:00 <red infrastructure airfield:fir 1-3> destroyed by <blue Ju-87> at <airfield:fir>
  expect: {red: {reserves: {IL-2: 4, Pe-2: 2, Li-2: 4}}}
  then:
    - blue: *patrol
      red: {transfers: [{plane: IL-2, count: 1, from: reserve, to: fir}]}
      expect: {refused: {red: [A6]}}
- case: A6.6
  title: Rebased planes pass over a nearer airfield that is closed
  rules: {closing_percent: [33.3, 66.6, 100], rear_base: false}
  position: {airfield:elm: {closed_for: 2}}
  log: |
    12:15:00 <red infrastructure airfield:fir 1-3> crashed at <airfield:fir>
  expect: {airfield:dale: {planes: {IL-2: 4, Pe-2: 2, Li-2: 4}}}
- case: A6.7
  title: Infrastructure destroyed by ground fire closes nothing
  position: {holly: {tanks: 1}}
  log: |
    12:15:00 <red infrastructure airfield:dale 1-3> destroyed by <blue tank> at <airfield:dale>
  expect: {airfield:dale: {closed_for: 0}}

- case: A7.1
  title: Spans are rolled, and the bridge stays down in the next mission
  red: &bridge {flights: [{mission: bridge_attack, plane: IL-2, count: 2, from: fir, target: bridge:2}]}
  log: &hit |
    12:10:00  Bridge2 destroyed by <red IL-2> at <bridge:2>
  dice: {spans: 4}
  expect: {bridge:2: {spans_down: 4}, journal: {A7 flagged: never}, mission: {flights: [{attacks: [Bridge2]}]}}
  then:
    - blue: *patrol
      expect: {mission: {fallen_bridges: [2]}}
- case: A7.2
  title: No more spans fall than the bridge has
  log: |
    12:10:00  Bridge3 destroyed by landscape at <bridge:3>
  dice: {spans: 3}
  expect: {bridge:3: {spans_down: 2}}
- case: A7.3
  title: The GM enters the spans that the track shows, and nothing is rolled
  red: *bridge
  log: *hit
  rulings: [{ruling: spans, bridge: bridge:2, spans: 3, at_close: true, reason: Track}]
  expect: {bridge:2: {spans_down: 3}, journal: {A7 bridge_fell: {rolls: []}}}
- case: A7.4
  title: Where such kills count, a bridge dropped by the attacker is down all the same, and flagged
  rules: {void_forbidden_kills: false}
  blue: *raid
  log: &stray |
    12:10:00  Bridge3 destroyed by <blue Ju-87> at <bridge:3>
  expect: {bridge:3: {spans_down: 1}, journal: {A7 flagged bridge:3: {why: outside_orders}}}
- case: A7.5
  title: The GM strikes that fall
  blue: *raid
  log: *stray
  rulings: [{ruling: strike, object: Bridge3, reason: Against orders}]
  expect: {bridge:3: {spans_down: 0}}
- case: A7.6
  title: Nothing crosses a fallen bridge, and the mission's road ends before it
  position: {cedar: {tanks: 1}, bridge:2: {spans_down: 1}}
  blue: {moves: [{from: cedar, to: dale, tanks: 1}]}
  expect: {dale: {owner: red}, cedar: {tanks: 1}, mission: {columns: [{crosses: [], ends: [34600, 20000]}]}}
- case: A7.7
  title: Beaten attackers cannot return over a bridge that fell behind them
  position: {cedar: {tanks: 10}, dale: {tanks: 10}}
  blue: {moves: [{from: cedar, to: dale, tanks: 10}]}
  red: *bridge
  log: |
    12:40:00  Bridge2 destroyed by <red IL-2> at <bridge:2>
  expect: {cedar: {tanks: 0}, bridge:2: {blue: {tanks: 7, behind: dale}}}

- case: A8.1
  title: A truck at a dump costs one point and a carriage three
  position: {dale: {supply: 11}}
  blue: &dump {flights: [{mission: dump_attack, plane: Ju-87, count: 2, from: ash, target: dale}]}
  log: |
    12:10:00 <red truck dale> destroyed by <blue Ju-87> at <dale>
    12:11:00 <red carriage dale 1-2> destroyed by <blue Ju-87> at <dale>
  expect: {dale: {supply: 4}, journal: {A16 flagged: never}}
- case: A8.2
  title: A dump that nobody has reported cannot be attacked
  rules: {opening_intel: none}
  position: {dale: {supply: 11}}
  blue: *dump
  expect: {refused: {blue: [A8]}}
- case: A8.3
  title: An old report will do, even after a newer one shows the town empty
  rules: {recon_sees_columns: false}
  position: {dale: {supply: 3}}
  blue: {flights: [{mission: recon, plane: Fw-189, count: 1, from: ash, target: dale}]}
  red: {moves: [{from: dale, to: ivy, supply: 3}]}
  expect: {knows: {blue: {reports: {dale: [{supply: 0}]}}}}
  then:
    - blue: *patrol
    - blue: *dump
      expect: {mission: {objects: {dump_attack: 2}}}
- case: A8.4
  title: A report of a town with no supply is no report of a dump
  position: {dale: {tanks: 2}}
  blue: *dump
  expect: {refused: {blue: [A8]}}

- case: A9.1
  title: Tanks, trucks and flak killed on the move are missing on arrival
  rules: {truck_load: 1}
  position: {birch: {tanks: 4, supply: 6, flak: 2}}
  blue: {moves: [{from: birch, to: cedar, tanks: 4, supply: 6, flak: 2}]}
  red: &sweep {flights: [{mission: interdiction, plane: IL-2, count: 2, from: fir, target: [birch, cedar]}]}
  log: |
    12:20:00 <moving tank> destroyed by <red IL-2> at 22000 20000
    12:21:00 <moving truck 1-2> destroyed by <red IL-2> at 22000 20000
    12:22:00 <moving flak> destroyed by <red IL-2> at 22000 20000
  # Four points arrive, and the three tanks use three.
  expect: {cedar: {tanks: 3, supply: 1, flak: 1}, journal: {A16 flagged: never}}
- case: A9.2
  title: A loaded carriage costs three points
  position: {birch: {supply: 7}}
  blue: &train {moves: [{from: birch, to: cedar, supply: 7, by: train}]}
  red: *sweep
  log: |
    12:20:00 <moving carriage 1-2> destroyed by <red IL-2> at 22000 20000
  expect: {cedar: {supply: 1}}
- case: A9.3
  title: But never more than the train still carries
  position: {birch: {supply: 10}}
  blue: *train
  red: *sweep
  log: |
    12:20:00 <moving carriage 1-4> destroyed by <red IL-2> at 22000 20000
  expect: {cedar: {supply: 0}, birch: {supply: 3}, books: {blue supply: {opening: 10, air: -7, closing: 3}}}
- case: A9.4
  title: A train that loses its engine returns what is left of its load
  position: {birch: {supply: 7}}
  blue: *train
  red: *sweep
  log: |
    12:20:00 <moving engine> destroyed by <red IL-2> at 22000 20000
    12:21:00 <moving carriage> destroyed by <red IL-2> at 22000 20000
  expect: {cedar: {supply: 0}, birch: {supply: 4}}
- case: A9.5
  title: A column of eight vehicles that carries two points loses two at most
  rules: {all_at_risk: false}
  position: {birch: {supply: 5}}
  blue: {moves: [{from: birch, to: cedar, supply: 2}]}
  red: *sweep
  log: |
    12:20:00 <moving truck 1-5> destroyed by <red IL-2> at 22000 20000
  expect: {cedar: {supply: 0}, birch: {supply: 3}}

- case: A16.1
  title: A kill outside the orders counts, and is flagged
  position: {dale: {tanks: 2}}
  blue: *patrol
  log: |
    12:20:00 <red tank> destroyed by <blue Bf-109> at <dale>
  expect: {dale: {tanks: 1}, journal: {A16 flagged dale: {why: outside_orders}}}
- case: A16.2
  title: Friendly fire counts, and is flagged
  position: {cedar: {tanks: 2}}
  blue: *raid
  log: |
    12:20:00 <blue tank> destroyed by <blue Ju-87> at <cedar>
  expect: {cedar: {tanks: 1}, journal: {A16 flagged cedar: {why: friendly_fire}}}
- case: A16.3
  title: A loss with no known killer counts, and is flagged
  position: {dale: {tanks: 2}}
  log: |
    12:20:00 <red tank> destroyed by NONAME at <dale>
  expect: {dale: {tanks: 1}, journal: {A16 flagged dale: {why: no_killer}}}
- case: A16.4
  title: Ground units killed by ground units are listed and cost nothing
  position: {dale: {tanks: 2}, cedar: {tanks: 1}}
  log: |
    12:20:00 <red tank 1-2> destroyed by <blue tank> at <dale>
  expect: {dale: {tanks: 2}, journal: {A16 ground_fire dale: {count: 2}, A16 flagged: never}}
- case: A16.5
  title: A plane shot down by a ground unit is lost
  blue: *raid
  log: |
    12:20:00 <blue Ju-87> shot down by <red static_flak airfield:fir> at <airfield:fir>
  expect: {books: {blue Ju-87: {opening: 4, air: -1, closing: 3}}, journal: {A16 flagged: never}}
- case: A16.6
  title: The mission halts a hostile column 3 km short of its goal
  rules: {battle_in_mission: false}
  position: {cedar: {tanks: 1}}
  blue: {moves: [{from: cedar, to: dale, tanks: 1}]}
  expect: {mission: {columns: [{crosses: [2], ends: [37000, 20000]}]}, dale: {owner: blue}}
- case: A16.7
  title: A friendly column drives all the way
  position: {cedar: {tanks: 1}}
  blue: {moves: [{from: cedar, to: birch, tanks: 1}]}
  expect: {mission: {columns: [{ends: [20000, 20000]}]}}
- case: A16.8
  title: An object logged twice dies once
  position: {dale: {tanks: 3}}
  blue: {flights: [{mission: interdiction, plane: Ju-87, count: 2, from: ash, target: dale}]}
  log: |
    12:20:00 <red tank> destroyed by <blue Ju-87 1-2> at <dale>
  expect: {dale: {tanks: 2}, journal: {A16 flagged: never}}

# An assault as the pilots see it, and what goes with it: scenery, heavy flak, lighter convoys, and columns in recon.
- case: G11.1
  title: The attackers start near their line, wait there until minute 35, and then close in
  position: {cedar: {tanks: 4}, dale: {tanks: 1}}
  blue: &assault {moves: [{from: cedar, to: dale, tanks: 4}]}
  # The line is 3.5 km from Dale, or on the road's point before that. They start 1 km behind it, and stop 1.2 km short.
  expect:
    mission:
      columns: [{starts: [35400, 20000], waits: 15, halts: [[36400, 20000, 35]], ends: [38800, 20000]}]
      scenery: {Smoke2: 2, Smoke9: 2, PaK38: 3, ATG38: 3}
    dale: {owner: blue}

- case: G11.2
  title: A bridge that falls behind the first tanks still stops the column, by the timetable of B3
  position: {cedar: {tanks: 4}}
  blue: *assault
  log: |
    12:29:59 Bridge2 destroyed by landscape at <bridge:2>
  expect: {dale: {owner: red}, cedar: {tanks: 4}}

- case: G11.3
  title: With a bridge down on its road, a column starts at home, and the town does not burn
  position: {cedar: {tanks: 4}, bridge:2: {spans_down: 2}}
  blue: *assault
  expect: {mission: {columns: [{starts: [30000, 20000], halts: []}], scenery: {Smoke2: 0}}}

- case: G11.4
  title: So does one that has an enemy force in its way
  position: {cedar: {tanks: 4}, bridge:2: {red: {tanks: 1, behind: dale}}}
  blue: *assault
  expect: {mission: {columns: [{starts: [30000, 20000], halts: []}]}}

- case: G11.5
  title: Trucks queue behind the tanks, and do not close in
  position: {cedar: {tanks: 4, supply: 8}}
  blue: {moves: [{from: cedar, to: dale, tanks: 4, supply: 8}]}
  expect: {mission: {columns: [{ends: [38800, 20000]}, {halts: [], ends: [36200, 20000]}]}}

- case: G11.6
  title: What the tanks and guns destroy in the mission costs nothing
  position: {cedar: {tanks: 4}, dale: {tanks: 1}}
  blue: *assault
  log: |
    12:45:00 <moving tank 1-4> destroyed by <red tank dale> at 38800 20000
  expect: {dale: {owner: blue}, journal: {G5 assault: {attackers: 4}}}

- case: G11.7
  title: The debrief gives the odds with and without the air attack on the defenders
  position: {cedar: {tanks: 9}, dale: {tanks: 4}}
  blue:
    moves: [{from: cedar, to: dale, tanks: 9}]
    flights: [{mission: close_support, plane: Ju-87, count: 2, from: ash, target: [cedar, dale]}]
  log: |
    12:25:00 <red tank dale> destroyed by <blue Ju-87> at <dale>
  # One is lost and two are shaken, which leaves a strength of 2.
  expect:
    dale: {owner: blue}
    journal: {A24 odds_changed dale: {attack: 9, defence: 2, attack_unharmed: 9, defence_unharmed: 4}}

- case: G11.8
  title: And on the attackers
  position: {cedar: {tanks: 6}, dale: {tanks: 2}}
  blue: {moves: [{from: cedar, to: dale, tanks: 6}]}
  red: &support {flights: [{mission: close_support, plane: IL-2, count: 2, from: fir, target: [cedar, dale]}]}
  log: |
    12:25:00 <moving tank> destroyed by <red IL-2> at 36400 20000
  expect:
    dale: {owner: red}
    journal: {A24 odds_changed dale: {attack: 4, defence: 2, attack_unharmed: 6, defence_unharmed: 2}}

- case: G11.9
  title: An assault that is wiped out from the air learns nothing of the defence
  position: {cedar: {tanks: 1}, dale: {tanks: 2}}
  blue: {moves: [{from: cedar, to: dale, tanks: 1}]}
  red: *support
  log: |
    12:25:00 <moving tank> destroyed by <red IL-2> at 36400 20000
  expect:
    journal: {A24 wiped_out dale blue: {attacking: true}, A24 odds_changed: never, G5 assault: never}
    knows: {red: {news: {A24 wiped_out dale blue: once}}}

- case: F9.1
  title: Each of the six airfields has hangars, tents, dispersals, a beacon and four lights
  expect: {mission: {scenery: {Hangar: 12, Tent: 18, Maskingnet: 12, Beacon: 6, Smoke13: 12, Smoke14: 12, ruined: 0}}}

- case: F9.2
  title: With low detail they have none
  rules: {detail: low}
  expect: {mission: {scenery: {House: 0, vehicles: 0}}}

- case: F9.3
  title: At night they have lights and searchlights even so
  rules: {detail: low, times_of_day: [night]}
  scenario: {start: 1943-01-05}
  expect: {mission: {scenery: {House: 0, Smoke13: 12, Searchlight: 12}}}

- case: F9.4
  title: A fight leaves a wreck for each side that lost tanks, and ruins, for one frame
  position: {cedar: {tanks: 10}, dale: {tanks: 10}}
  blue: {moves: [{from: cedar, to: dale, tanks: 10}]}
  expect: {mission: {scenery: {ruined: 0}}}
  then:
    - blue: &patrol {flights: [{mission: cap, plane: Bf-109, count: 1, from: ash, target: ash}]}
      expect: {mission: {scenery: {T34: 1, PzIIIG: 1, Smoke3: 2, ruined: 2}}}
    - expect: {mission: {scenery: {T34: 0, Smoke3: 0, ruined: 0}}}

- case: P8.1
  title: Each heavy gun takes 2 supply after the tanks, and one that gets none is silent
  position: {dale: {tanks: 2, supply: 3, heavy_flak: 2}}
  opens: {dale: {supplied: 2, supply: 1, silent: 1}, journal: {P8 heavy_flak_supplied dale: {supply: 2, silent: 1}}}
  expect: {mission: {silent_guns: 1}, dale: {heavy_flak: 2, supplied: 1, silent: 2}}

- case: P8.2
  title: At an airfield it draws on the town
  position: {dale: {supply: 10, heavy_flak: 1}}
  red: {moves: [{from: dale, to: airfield:dale, heavy_flak: 1}]}
  expect: {airfield:dale: {heavy_flak: 1, silent: 0}, dale: {heavy_flak: 0, supply: 6}}

- case: P8.3
  title: A heavy gun that is destroyed is lost from its own pool, standing or on the road
  position: {dale: {flak: 1, heavy_flak: 3}}
  red: {moves: [{from: dale, to: ivy, heavy_flak: 1}]}
  log: |
    12:20:00 <heavy flak dale> crashed at <dale>
    12:21:00 <moving heavy flak> crashed at <dale>
  expect: {dale: {flak: 1, heavy_flak: 1}, ivy: {heavy_flak: 0}}

- case: P8.4
  title: Recon tells heavy guns from light ones
  rules: &blind {opening_intel: none}
  position: {dale: {flak: 1, heavy_flak: 2}}
  blue: &scout {flights: [{mission: recon, plane: Fw-189, count: 1, from: ash, target: dale}]}
  expect: {journal: {A10 sighted dale: {force: {flak: 1, heavy_flak: 2}}}}

- case: A9.11
  title: 36 supply travel as one column of eight, and with all of it dead nothing arrives
  position: {birch: {supply: 36}}
  blue: {moves: [{from: birch, to: cedar, supply: 36}]}
  log: |
    12:20:00 <moving truck 1-8> crashed at 22000 20000
  expect: {cedar: {supply: 0}, mission: {objects: {moving: 8}}}

- case: A9.12
  title: Seven supply are two single trucks, and bring no flak along
  position: {birch: {supply: 7}}
  blue: {moves: [{from: birch, to: cedar, supply: 7}]}
  log: |
    12:20:00 <moving truck> crashed at 22000 20000
  expect: {cedar: {supply: 3}, mission: {columns: [{type: Vehicles.OpelBlitz36S}, {type: Vehicles.OpelBlitz36S}]}}

- case: I2.5
  title: A look at a town shows the column that is leaving it, for one frame
  rules: *blind
  position: {dale: {supply: 18}}
  blue: *scout
  red: {moves: [{from: dale, to: ivy, supply: 18}]}
  expect: {knows: {blue: {news: {I2 column_seen dale: {force: {supply: 18}, towards: ivy, way: road}}}}}
  then:
    - blue: *patrol
      expect: {knows: {blue: {reports: {dale: [{source: recon}]}}}}

- case: I2.6
  title: It does not show a column that is coming to it
  position: {ivy: {supply: 18}}
  blue: *scout
  red: &coming {moves: [{from: ivy, to: dale, supply: 18}]}
  expect: {journal: {I2 column_seen: never}}

- case: I2.7
  title: A scout along a road has a roll for the road, and sees what is on it even if he misses both towns
  position: {ivy: {supply: 18}}
  blue: &along {flights: [{mission: recon, plane: Fw-189, count: 1, from: ash, target: [dale, ivy]}]}
  red: *coming
  dice: {recon dale|blue|1: 100, recon ivy|blue|1: 100}
  expect: {journal: {A10 road_scouted: {seen: true, busy: true}, I2 column_seen ivy: {towards: dale}}}

- case: I2.8
  title: A pilot's mark on a road shows its columns
  position: {ivy: {supply: 18}}
  blue: &look {flights: [{mission: recon, plane: Bf-109, count: 1, from: ash, target: [dale, ivy]}]}
  red: {moves: [{from: ivy, to: dale, supply: 18}]}
  log: |
    12:00:00 <blue Bf-109>(0) seat occupied by Otto at <airfield:ash>
    12:10:00 <blue Bf-109> turned wingtip smokes on at 42500 26500
  expect: {journal: {I2 column_seen ivy: {force: {supply: 18}}, A11 mark_found_nothing: never}}

- case: I2.9
  title: But not a mark over his own ground
  position: {dale: {supply: 18}}
  blue: *look
  red: {moves: [{from: dale, to: cedar, supply: 18}]}
  log: |
    12:00:00 <blue Bf-109>(0) seat occupied by Otto at <airfield:ash>
    12:10:00 <blue Bf-109> turned wingtip smokes on at 31000 20000
  expect: {journal: {I2 column_seen: never}}

- case: G11.10
  title: An assault from a bridge queues at the line, and cannot cross a bridge beyond it before minute 35
  position: {elm: {owner: blue}, bridge:5: {red: {tanks: 2, behind: fir}}}
  scenario: {first_attacker: red}
  blue: *patrol
  red: &over {moves: [{from: bridge:5, to: elm, tanks: 2}]}
  log: |
    12:34:59 Bridge5 destroyed by landscape at <bridge:5>
  expect: {mission: {columns: [{crosses: [5], ends: [51200, 20000], waits: 15}]}, elm: {owner: blue}}

- case: G11.11
  title: One second later, the bridge falls behind it
  position: {elm: {owner: blue}, bridge:5: {red: {tanks: 2, behind: fir}}}
  scenario: {first_attacker: red}
  blue: *patrol
  red: *over
  log: |
    12:35:00 Bridge5 destroyed by landscape at <bridge:5>
  expect: {elm: {owner: red}}

- case: P8.5
  title: A move takes the silent guns first
  position: {dale: {supply: 2, heavy_flak: 3}}
  opens: {dale: {silent: 2}}
  red: {moves: [{from: dale, to: ivy, heavy_flak: 2}]}
  expect: {mission: {silent_guns: 0}}

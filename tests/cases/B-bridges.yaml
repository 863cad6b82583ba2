- case: B1.1
  title: A bridge between friendly towns with two spans down is closed for the next two frames
  position: {dale: {supply: 1}}
  log: |
    12:10:00  Bridge3 destroyed by landscape at <bridge:3>
  dice: {spans: 2}
  expect: {bridge:3: {spans_down: 2}}
  then:
    - blue: &patrol {flights: [{mission: cap, plane: Bf-109, count: 1, from: ash, target: ash}]}
      expect: {bridge:3: {spans_down: 1}}
    - red: &truck {moves: [{from: dale, to: elm, supply: 1}]}
      expect: {bridge:3: {spans_down: 0}, elm: {supply: 0}}
    - blue: *patrol
      red: *truck
      expect: {elm: {supply: 1}}
- case: B1.2
  title: A bridge in no man's land does not repair itself
  position: {bridge:2: {spans_down: 1}}
  expect: {bridge:2: {spans_down: 1}}
- case: B1.3
  title: It is the owners after the frame's captures that count
  position: {holly: {tanks: 1}, bridge:2: {spans_down: 2}, bridge:3: {spans_down: 2}}
  blue: {moves: [{from: holly, to: dale, tanks: 1}]}
  expect: {bridge:2: {spans_down: 1}, bridge:3: {spans_down: 2}}

- case: B2.1
  title: Each point delivered repairs one span
  position: {cedar: {supply: 2}, bridge:2: {spans_down: 3}}
  blue: {moves: [{from: cedar, to: bridge:2, supply: 2}]}
  expect: {bridge:2: {spans_down: 1, blue: null}, books: {blue supply: {opening: 2, consumed: -2, closing: 0}}}
- case: B2.2
  title: Unspent points stay with the column
  position: {cedar: {supply: 5}, bridge:2: {spans_down: 3}}
  blue: {moves: [{from: cedar, to: bridge:2, supply: 5}]}
  expect: {bridge:2: {spans_down: 0, blue: {supply: 2}}}
- case: B2.3
  title: Between friendly towns the points add to the span that mends by itself
  position: {ash: {supply: 5}, bridge:1: {spans_down: 4}}
  blue: {moves: [{from: ash, to: bridge:1, supply: 5}]}
  expect: {bridge:1: {spans_down: 0, blue: {supply: 2}}}
- case: B2.4
  title: A point that is killed on the way repairs nothing
  rules: {truck_load: 1}
  position: {cedar: {supply: 2}, bridge:2: {spans_down: 2}}
  blue: {moves: [{from: cedar, to: bridge:2, supply: 2}]}
  log: |
    12:20:00 <moving truck> crashed at 32000 20000
  expect: {bridge:2: {spans_down: 1}}
- case: B2.5
  title: A span is paid for if the town that would have mended it for nothing falls
  position: {holly: {tanks: 1}, elm: {supply: 3}, bridge:3: {spans_down: 2}}
  blue: {moves: [{from: holly, to: dale, tanks: 1}]}
  red: {moves: [{from: elm, to: bridge:3, supply: 3}]}
  expect: {dale: {owner: blue}, bridge:3: {spans_down: 0, red: {supply: 1}}}

# Tanks from Cedar start at 12:15 and have 5 km to the far end of bridge 2 at 20 km/h: they are over at 12:30.
- case: B3.1
  title: A bridge that falls before the column stops it, and by default it returns
  position: {cedar: {tanks: 1}}
  blue: &one {moves: [{from: cedar, to: dale, tanks: 1}]}
  log: &before |
    12:29:59  Bridge2 destroyed by landscape at <bridge:2>
  expect: {dale: {owner: red}, cedar: {tanks: 1}, mission: {columns: [{waits: 15}]}}
- case: B3.2
  title: A bridge that falls behind the column does not
  position: {cedar: {tanks: 1}}
  blue: *one
  log: &after |
    12:30:00  Bridge2 destroyed by landscape at <bridge:2>
  expect: {dale: {owner: blue}, bridge:2: {spans_down: 1}}
- case: B3.3
  title: A column that is told to wait stays on its own bank
  position: {cedar: {tanks: 2, supply: 5}}
  blue: {moves: [{from: cedar, to: dale, tanks: 2, supply: 5, if_blocked: wait}]}
  log: *before
  expect: {cedar: {tanks: 0}, bridge:2: {spans_down: 1, blue: {tanks: 2, supply: 3, behind: cedar}}}
- case: B3.4
  title: A repair made on arrival opens the bridge for the next frame, not for this one
  position: {cedar: {tanks: 1, supply: 5}, bridge:2: {spans_down: 2}}
  blue: {moves: [{from: cedar, to: dale, tanks: 1, supply: 5, repair: 5}]}
  expect: {bridge:2: {spans_down: 0}, dale: {owner: red}, cedar: {tanks: 1, supply: 2}}
- case: B3.5
  title: No more is spent than the order allows
  position: {cedar: {supply: 5}, bridge:2: {spans_down: 3}}
  blue: {moves: [{from: cedar, to: dale, supply: 5, repair: 1}]}
  expect: {bridge:2: {spans_down: 2}, cedar: {supply: 4}}
- case: B3.6
  title: The delay is a setting, which both the mission and the timetable obey
  rules: {column_delay: 16}
  position: {cedar: {tanks: 1}}
  blue: *one
  log: *after
  expect: {dale: {owner: red}, mission: {columns: [{waits: 16}]}}
- case: B3.7
  title: Trucks at 30 km/h are over at 12:25, while the tanks behind them are stopped
  position: {ash: {tanks: 1, supply: 4}}
  blue: {moves: [{from: ash, to: birch, supply: 4}, {from: ash, to: birch, tanks: 1}]}
  log: |
    12:25:00  Bridge1 destroyed by landscape at <bridge:1>
  expect: {birch: {supply: 4, tanks: 0}, ash: {tanks: 1}}
- case: B3.8
  title: At 40 km/h the train from Birch is over at 12:21, and the one from Ash is not until 12:36
  position: {ash: {supply: 3}, birch: {supply: 6}}
  blue: {moves: [{from: ash, to: cedar, supply: 3, by: train}, {from: birch, to: cedar, supply: 6, by: train}]}
  log: |
    12:35:59  Bridge4 destroyed by landscape at <bridge:4>
  expect: {cedar: {supply: 6}, ash: {supply: 3}}
- case: B3.9
  title: A column that has not arrived when the mission ends finishes its move
  position: {cedar: {tanks: 1}}
  blue: *one
  log: |
    12:20:00 Mission END
  expect: {dale: {owner: blue}}
- case: B3.10
  title: A column with one bridge down before it and one behind stays between them
  position: {elm: {flak: 1}, bridge:6: {spans_down: 3}}
  red: {moves: [{from: elm, to: fir, flak: 1}]}
  log: |
    12:40:00  Bridge5 destroyed by landscape at <bridge:5>
  expect: {elm: {flak: 0}, fir: {flak: 0}, bridge:5: {red: {flak: 1, behind: fir}}}

- case: B4.1
  title: A waiting force goes on once the bridge is repaired
  position: {bridge:2: {blue: {tanks: 2, behind: cedar}}}
  blue: &onward {moves: [{from: bridge:2, to: dale, tanks: 2}]}
  expect: {dale: {owner: blue, tanks: 2}, bridge:2: {blue: null}}
- case: B4.2
  title: While the bridge is down it cannot go on, and it can turn back
  position: {bridge:2: {spans_down: 1, blue: {tanks: 3, behind: cedar}}}
  blue: {moves: [{from: bridge:2, to: dale, tanks: 2}, {from: bridge:2, to: cedar, tanks: 1}]}
  expect: {dale: {owner: red}, bridge:2: {blue: {tanks: 2}}, cedar: {tanks: 1}}
- case: B4.3
  title: A force that waits at a bridge runs out of supply, and may then only turn back
  position: {cedar: {supply: 20}, bridge:2: {blue: {tanks: 2, supply: 2, behind: cedar}}}
  expect: {bridge:2: {blue: {supplied: 2, supply: 0}}}
  then:
    - blue: *patrol
      expect: {bridge:2: {blue: {supplied: 0}}, cedar: {supply: 20}}
    - blue: *onward
      expect: {refused: {blue: [G3]}}
    - blue: {moves: [{from: bridge:2, to: cedar, tanks: 2}]}
      expect: {cedar: {tanks: 2, supply: 18}}
- case: B4.4
  title: If the town behind it falls, it retreats as that town's defenders would
  position: {holly: {tanks: 1}, bridge:2: {spans_down: 2, red: {tanks: 2, behind: dale}}}
  blue: &flank {moves: [{from: holly, to: dale, tanks: 1}]}
  expect: {dale: {owner: blue}, bridge:2: {red: null}, elm: {tanks: 2}}
- case: B4.5
  title: And is lost if they would have no way out
  position: {holly: {tanks: 1}, ivy: {owner: blue}, bridge:3: {spans_down: 2, red: {tanks: 2, behind: dale}}}
  blue: *flank
  expect: {books: {red tanks: {opening: 2, cut_off: -2, closing: 0}}}
- case: B4.6
  title: If the town ahead of it falls, it stays
  position: {holly: {tanks: 1}, bridge:3: {spans_down: 2, red: {tanks: 2, behind: elm}}}
  blue: *flank
  expect: {bridge:3: {red: {tanks: 2}}}
- case: B4.7
  title: From a bridge it reaches only the towns of its own link
  position: {bridge:2: {blue: {tanks: 2, behind: cedar}}}
  blue: {moves: [{from: bridge:2, to: holly, tanks: 2}]}
  expect: {refused: {blue: [B4]}}

- case: B5.1
  title: Towns, airfields and bridges behind the lines have light flak, and a neutral town has none
  expect:
    mission:
      objects: {red static_flak dale: 2, red static_flak airfield:dale: 3, red static_flak bridge:3: 1, static_flak moor: 0}
- case: B5.2
  title: It costs nothing when destroyed, and is back in the next frame
  position: {dale: {flak: 1}}
  log: |
    12:10:00 <static_flak dale 1-2> crashed at <dale>
  expect: {dale: {flak: 1}}
  then:
    - blue: *patrol
      expect: {mission: {objects: {static_flak dale: 2}}}

- case: B6.1
  title: A bridge in no man's land has no flak and no owner; a capture moves that land
  position: {holly: {tanks: 1}}
  blue: *flank
  opens: {bridge:2: {owner: null}, bridge:3: {owner: red}}
  expect: {mission: {objects: {static_flak bridge:2: 0}}, bridge:2: {owner: blue}, bridge:3: {owner: null}}
- case: B6.2
  title: Trucks hold it while they are there, and it still has no flak
  position: {cedar: {supply: 1}}
  blue: {moves: [{from: cedar, to: bridge:2, supply: 1}]}
  expect: {bridge:2: {owner: blue}}
  then:
    - blue: {<<: *patrol, moves: [{from: bridge:2, to: cedar, supply: 1}]}
      expect: {bridge:2: {owner: null}, mission: {objects: {static_flak bridge:2: 0}}}
- case: B6.3
  title: Flak alone does not hold it
  position: {cedar: {flak: 1}}
  blue: {moves: [{from: cedar, to: bridge:2, flak: 1}]}
  expect: {bridge:2: {owner: null, blue: {flak: 1}}}
- case: B6.4
  title: With both sides' tanks on its banks it is nobody's
  position: {bridge:2: {spans_down: 1, blue: {tanks: 3, behind: cedar}, red: {tanks: 1, behind: dale}}}
  opens: {bridge:2: {owner: null}}

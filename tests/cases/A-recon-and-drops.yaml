- case: A10.1
  title: In clear weather an AI scout succeeds on 80
  rules: &blind {opening_intel: none}
  position: &garrison {dale: {tanks: 3, supply: 5, flak: 1}}
  blue: &scout {flights: [{mission: recon, plane: Fw-189, count: 1, from: ash, target: dale}]}
  dice: {recon: 80}
  expect: &seen {knows: {blue: {reports: {dale: [{tanks: 3, supply: 5, flak: 1, frame: 1}]}}}}
- case: A10.2
  title: And fails on 81
  rules: *blind
  position: *garrison
  blue: *scout
  dice: {recon: 81}
  expect: &unseen {knows: {blue: {reports: {dale: []}}}}
- case: A10.3
  title: In a storm it succeeds on 30 and fails on 31, with a roll for each target
  rules: *blind
  blue: {flights: [{mission: recon, plane: Fw-189, count: 1, from: ash, target: elm, via: [dale]}]}
  dice: {cloud: 100, recon dale|blue|1: 31, recon elm|blue|1: 30}
  expect: {knows: {blue: {reports: {dale: [], elm: [{tanks: 0}]}}}}
- case: A10.4
  title: A scout that is lost reports nothing
  rules: *blind
  position: *garrison
  blue: *scout
  log: |
    12:50:00 <blue Fw-189> crashed at <ash>
  expect: *unseen
- case: A10.5
  title: The AI cannot scout in a type without the recon role
  blue: {flights: [{mission: recon, plane: Bf-109, count: 1, from: ash, target: dale, ai: true}]}
  expect: {refused: {blue: [A10]}}
- case: A10.6
  title: Nor does it when it fills an empty seat in one
  rules: *blind
  blue: {flights: [{mission: recon, plane: Bf-109, count: 1, from: ash, target: dale}]}
  expect: *unseen
# From Ash to Dale airfield is three minutes to take off and 30.5 km at 360 km/h: 8 minutes 5 seconds.
- case: A10.7
  title: A mission that ends at the planned time over the target is too short
  rules: *blind
  blue: &field {flights: [{mission: recon, plane: Fw-189, count: 1, from: ash, target: airfield:dale}]}
  log: |
    12:08:15 Mission END
  expect: {knows: {blue: {reports: {airfield:dale: []}}}}
- case: A10.8
  title: One second more is enough, and the scout counts the parked planes
  rules: *blind
  position: {airfield:dale: {IL-2: 3}}
  blue: *field
  red: {flights: [{mission: interdiction, plane: IL-2, count: 1, from: dale, target: cedar}]}
  log: |
    12:08:16 Mission END
  expect: {knows: {blue: {reports: {airfield:dale: [{planes: {IL-2: 2}}]}}}}

- case: A11.1
  title: A pilot's smoke at 3 km reports the place, with no roll
  rules: *blind
  position: *garrison
  blue: &look {flights: [{mission: recon, plane: Bf-109, count: 1, from: ash, target: dale}]}
  log: |
    12:00:00 <blue Bf-109>(0) seat occupied by Otto at <airfield:ash>
    12:10:00 <blue Bf-109> turned wingtip smokes on at 40000 17000
  expect: {<<: *seen, journal: {A11 sighted dale: {rolls: []}}}
- case: A11.2
  title: One metre further does not, and a human gets no roll
  rules: *blind
  blue: *scout
  log: |
    12:00:00 <blue Fw-189>(0) seat occupied by Otto at <airfield:ash>
    12:01:00 <blue Fw-189> in flight at <airfield:ash>
    12:10:00 <blue Fw-189> turned wingtip smokes on at 40000 16999
  expect: *unseen
- case: A11.3
  title: Landing lights mark too
  rules: *blind
  position: *garrison
  blue: *look
  log: &lights |
    12:00:00 <blue Bf-109>(0) seat occupied by Otto at <airfield:ash>
    12:10:00 <blue Bf-109> turned landing lights on at <dale>
  expect: *seen
- case: A11.4
  title: The pilot must survive
  rules: *blind
  blue: *look
  log: |
    12:00:00 <blue Bf-109>(0) seat occupied by Otto at <airfield:ash>
    12:10:00 <blue Bf-109> turned wingtip smokes on at <dale>
    12:11:00 <blue Bf-109> shot down by <red static_flak dale> at <dale>
  expect: *unseen
- case: A11.5
  title: Without any_pilot_marks, a mark by a pilot who is not on recon counts for nothing
  rules: {opening_intel: none, any_pilot_marks: false}
  blue: {flights: [{mission: cap, plane: Bf-109, count: 1, from: ash, target: dale}]}
  log: *lights
  expect: *unseen
- case: A11.6
  title: The GM enters a sighting from a screenshot
  rules: *blind
  position: *garrison
  rulings: [{ruling: sighting, side: blue, place: dale, reason: Screenshot}]
  expect: *seen

- case: A12.1
  title: Each surviving transport delivers two points, and a lost one loses its load
  position: {ash: {supply: 7}}
  blue: {flights: [{mission: air_supply, plane: Ju-52, count: 3, from: ash, target: cedar}]}
  log: |
    12:40:00 <blue Ju-52> crashed at <birch>
  expect: {ash: {supply: 1}, cedar: {supply: 4}, books: {blue supply: {opening: 7, air: -2, closing: 5}}}
- case: A12.2
  title: Transports and trucks draw on one stockpile
  position: {ash: {supply: 4}}
  blue:
    flights: [{mission: air_supply, plane: Ju-52, count: 2, from: ash, target: cedar}]
    moves: [{from: ash, to: birch, supply: 1}]
  expect: {refused: {blue: [P1]}}
- case: A12.3
  title: The load comes from the town nearest to the airfield, which need not be its own
  position: {airfield:holly: {Ju-52: 1}, holly: {supply: 2}, birch: {supply: 2}}
  blue: &lift {flights: [{mission: air_supply, plane: Ju-52, count: 1, from: holly, target: cedar}]}
  expect: {birch: {supply: 0}, holly: {supply: 2}, cedar: {supply: 2}}
- case: A12.4
  title: If that town is the enemy's, from the nearest friendly one
  position: {airfield:holly: {Ju-52: 1}, holly: {supply: 2}, birch: {owner: red, supply: 2}}
  blue: *lift
  expect: {birch: {supply: 2}, holly: {supply: 0}, cedar: {supply: 2}}
- case: A12.5
  title: A human delivers only after taking off
  position: {ash: {supply: 4}}
  blue: &two {flights: [{mission: air_supply, plane: Ju-52, count: 2, from: ash, target: cedar}]}
  log: |
    12:00:00 <blue Ju-52 1>(0) seat occupied by Otto at <airfield:ash>
    12:00:00 <blue Ju-52 2>(0) seat occupied by Karl at <airfield:ash>
    12:02:00 <blue Ju-52 2> in flight at <airfield:ash>
  expect: {ash: {supply: 2}, cedar: {supply: 2}}
- case: A12.6
  title: Nothing is delivered in a mission that ends before the planned time
  position: {ash: {supply: 4}}
  blue: *two
  log: |
    12:00:00 <blue Ju-52 2>(0) seat occupied by Karl at <airfield:ash>
    12:02:00 <blue Ju-52 2> in flight at <airfield:ash>
    12:04:00 Mission END
  expect: {ash: {supply: 4}, cedar: {supply: 0}}
- case: A12.7
  title: Supply dropped on a town is kept if it is captured, and lost if not
  position: {ash: {supply: 4}, holly: {tanks: 1}}
  blue:
    flights:
      - {mission: air_supply, plane: Ju-52, count: 1, from: ash, target: ivy}
      - {mission: air_supply, plane: Ju-52, count: 1, from: ash, target: dale}
    moves: [{from: holly, to: ivy, tanks: 1}]
  expect: {ivy: {supplied: 1, supply: 1}, dale: {supply: 0}, journal: {A12 drop_lost dale: {force: {supply: 2}}}}
- case: A12.8
  title: A stick makes up the odds, and is spent
  position: {cedar: {tanks: 5}, dale: {tanks: 2}, blue: {reserves: {paratroops: 3}}}
  blue:
    flights: [{mission: paradrop, plane: Ju-52, count: 1, from: ash, target: dale}]
    moves: [{from: cedar, to: dale, tanks: 5}]
  expect: {dale: {owner: blue}, journal: {G5 assault: {attack: 6}}, blue: {reserves: {paratroops: 2}}}
- case: A12.9
  title: Sticks add no more than the tanks' own strength
  position: {cedar: {tanks: 2}, dale: {tanks: 2}, blue: {reserves: {paratroops: 4}}}
  blue:
    flights: [{mission: paradrop, plane: Ju-52, count: 4, from: ash, target: dale}]
    moves: [{from: cedar, to: dale, tanks: 2}]
  expect: {dale: {owner: red}, journal: {G5 assault: {attack: 4}}, blue: {reserves: {}}}
- case: A12.10
  title: A paradrop needs sticks, and a drop needs a transport
  position: {ash: {supply: 2}}
  blue:
    flights:
      - {mission: paradrop, plane: Ju-52, count: 1, from: ash, target: dale}
      - {mission: air_supply, plane: Ju-87, count: 1, from: ash, target: cedar}
  expect: {refused: {blue: [A12, A12]}}
- case: A12.11
  title: Where the log has drops, a load counts if it fell within 3 km, though its plane is then lost
  position: &red_depot {fir: {supply: 8}}
  red: &red_lift {flights: [{mission: air_supply, plane: Li-2, count: 4, from: fir, target: elm}]}
  log: &logged |
    12:10:00 <red Li-2 1> dropped cargo container at 50000 23000 500.0
    12:10:01 <red Li-2 1> dropped cargo container at 50000 22000 500.0
    12:11:00 <red Li-2 1> crashed at <elm>
    12:10:00 <red Li-2 2> dropped cargo container at 50000 23001 500.0
    12:09:00 <red Li-2 3> crashed at <fir>
  # The second drops too far off, the third crashes with its load, and the fourth brings its load home.
  rules: &may_lift {defender_missions: [air_supply]}
  expect: {elm: {supply: 2}, fir: {supply: 2}, journal: {A12 drop: {dropped: 2, lost: 4, kept: 2}}}
- case: A12.12
  title: Without logged_drops, the same log is judged by who survived
  position: *red_depot
  red: *red_lift
  log: *logged
  rules: {<<: *may_lift, logged_drops: false}
  expect: {elm: {supply: 4}, fir: {supply: 0}}

# The first plane is airborne after 70 s, and then flies 100 m a second. A turn about costs 40 s.
# Ash's take-off run is westward, to 9500 24000.
- case: A17.1
  title: A strike climbs out ahead, runs in from 8 km, breaks away for 5 and approaches from 6
  rules: {earliest_strike: 0}
  blue: &raid {flights: [{mission: airfield_attack, plane: Ju-87, count: 2, from: ash, target: dale}]}
  # 70 s, 38.5 km and one turn about make 8:15.
  expect:
    mission:
      due: {airfield:dale: 8}
      flights:
        - route: [[9500, 24000], [5500, 24000], [32000, 24000], [40000, 24000], [35000, 24000], [16500, 24000], [10500, 24000]]
- case: A17.2
  title: It holds, so as not to arrive before minute 15
  blue: *raid
  expect: {mission: {due: {airfield:dale: 15}}}
- case: A17.3
  title: A later time on target is kept, and an earlier one is not
  blue:
    flights:
      - {mission: airfield_attack, plane: Ju-87, count: 2, from: ash, target: dale, time_on_target: 31}
      - {mission: airfield_attack, plane: Ju-87, count: 2, from: ash, target: elm, time_on_target: 12}
  expect: {mission: {due: {airfield:dale: 31, airfield:elm: 15}}}
- case: A17.4
  title: A road is swept five minutes after the columns set off
  rules: {column_delay: 20}
  blue: {flights: [{mission: interdiction, plane: Ju-87, count: 2, from: ash, target: [dale, elm]}]}
  expect: {mission: {due: {dale: 25}}}
- case: A17.5
  title: A strike waits for an escort that comes from further away
  rules: {earliest_strike: 0}
  position: {airfield:birch: {Ju-87: 2}}
  blue:
    flights:
      - {id: strike, mission: airfield_attack, plane: Ju-87, count: 2, from: birch, target: dale, rendezvous: [20000, 24000]}
      - {mission: escort, plane: Bf-109, count: 2, from: ash, target: strike, via: [[5500, 6000], [20000, 6000]]}
  # The escort flies 4 + 18 + 14.5 + 18 km, and turns three times, so both leave in minute 11. The target is 20 km on.
  expect: {mission: {due: {airfield:dale: 15}, flights: [{escorts: false}, {escorts: true}]}}
- case: A17.6
  title: The commander's points are flown as given, out and back, and a scout looks at the places among them
  rules: {opening_intel: none}
  position: {dale: {tanks: 2}, elm: {tanks: 3}}
  blue:
    flights:
      - {mission: recon, plane: Fw-189, count: 1, from: ash, target: elm, via: [{at: [30000, 5000], altitude: 300}], back: [dale]}
  expect:
    mission: {flights: [{heights: [0, 500, 300, 2000, 2000, 1500, 0]}]}
    knows: {blue: {reports: {dale: [{tanks: 2}], elm: [{tanks: 3}]}}}
- case: A17.7
  title: A second target is within the flight's orders
  position: {airfield:elm: {IL-2: 1}}
  blue: {flights: [{mission: airfield_attack, plane: Ju-87, count: 2, from: ash, target: dale, second_target: elm}]}
  log: |
    12:20:00 <red parked IL-2 airfield:elm> destroyed by <blue Ju-87> at <airfield:elm>
  expect: {mission: {flights: [{aims: [[40000, 24000], [50000, 24000]]}]}, journal: {A16 flagged: never}}
- case: A17.8
  title: A second target is checked like the first, and a key that the mission has no use for is refused
  blue:
    flights:
      - {mission: airfield_attack, plane: Ju-87, count: 2, from: ash, target: dale, second_target: birch}
      - {mission: airfield_attack, plane: Ju-87, count: 2, from: ash, target: dale, until: 30}
  expect: {refused: {blue: [A1, A17]}}
- case: A17.9
  title: A transport has an attack point, which is where the game's AI drops
  position: {ash: {supply: 2}}
  blue: {flights: [{mission: air_supply, plane: Ju-52, count: 1, from: ash, target: cedar}]}
  expect: {mission: {flights: [{aims: [[30000, 20000]], attacks: [null]}]}}
- case: A17.10
  title: A strike is put off by its side's roll, unless its time is ordered
  rules: {strike_spread: 8}
  # The die shows 5 as frame 3 opens, in which blue attacks again. So the delay is 4 minutes.
  then:
    - dice: {strike_delay blue: 5}
      blue: {flights: [{mission: cap, plane: Bf-109, count: 1, from: ash, target: ash}]}
    - blue:
        flights:
          - {mission: airfield_attack, plane: Ju-87, count: 2, from: ash, target: dale}
          - {mission: airfield_attack, plane: Ju-87, count: 2, from: ash, target: elm, time_on_target: 16}
      expect: {mission: {due: {airfield:dale: 19, airfield:elm: 16}}}
- case: A17.11
  title: An air start needs its setting
  blue: {flights: [{mission: cap, plane: Bf-109, count: 2, from: ash, target: cedar, start: air}]}
  expect: {refused: {blue: [A17]}}

- case: A18.1
  title: The usual load does for a road bridge, and loadouts bind the humans
  red: {flights: [{mission: bridge_attack, plane: IL-2, count: 2, from: fir, target: bridge:2}]}
  expect: {mission: {binds_loadouts: true, flights: [{loadout: 4xFAB100, attacks: [Bridge2]}]}}
- case: A18.2
  title: Against a railway bridge a heavier one is taken
  rules: {bind_loadouts: false}
  red: {flights: [{mission: bridge_attack, plane: IL-2, count: 2, from: fir, target: bridge:4}]}
  expect: {mission: {binds_loadouts: false, flights: [{loadout: 2xFAB250, attacks: [Bridge4]}]}}
- case: A18.3
  title: A load that is too light is flown if it was ordered, to the spot and with no target
  red: {flights: [{mission: bridge_attack, plane: IL-2, count: 2, from: fir, target: bridge:4, loadout: 4xFAB100}]}
  expect: {mission: {flights: [{loadout: 4xFAB100, attacks: [null]}]}}

# Dale is at 40000 20000, and the road from Cedar comes from the west.
- case: A24.1
  title: The attacker's close support goes for the defenders, once its tanks are at their line
  blue: {flights: [{mission: close_support, plane: Ju-87, count: 2, from: ash, target: [cedar, dale]}]}
  expect: {mission: {due: {dale: 20}, flights: [{aims: [[39150, 20000]]}]}}
- case: A24.2
  title: The defender's goes for the attackers' line, whatever else it may fly
  rules: {defender_missions: []}
  red: {flights: [{mission: close_support, plane: IL-2, count: 2, from: fir, target: [cedar, dale]}]}
  expect: {mission: {due: {dale: 20}, flights: [{aims: [[36200, 20000]]}]}}
- case: A24.3
  title: There is no fight for a town in the rear, or between two towns of one side
  red:
    flights:
      - {mission: close_support, plane: IL-2, count: 2, from: fir, target: gorse}
      - {mission: close_support, plane: IL-2, count: 2, from: fir, target: [elm, dale]}
  expect: {refused: {red: [A24, A24]}}
- case: A24.4
  title: With its setting off, nobody flies it
  rules: {close_support: false}
  blue: {flights: [{mission: close_support, plane: Ju-87, count: 2, from: ash, target: dale}]}
  expect: {refused: {blue: [A3]}}

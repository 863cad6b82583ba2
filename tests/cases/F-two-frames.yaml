# Rule F11. Blue attacks in frame 1 and defends in frame 2. `cut` has each order of the second plan as it is filed.

- case: F11.1
  title: A second plan counts on the town that the assault is to take, and on the supply that its tanks leave
  position: &assault {cedar: {tanks: 6, supply: 10}, dale: {tanks: 1}}
  blue: &on_dale {moves: [{from: cedar, to: dale, tanks: 6, supply: 10}]}
  second:
    blue: &back_from_dale
      flights: [&patrol {mission: cap, plane: Bf-109, count: 2, from: ash, target: dale}]
      moves: [{from: dale, to: cedar, tanks: 2, supply: 4}]
  expect: {dale: {owner: blue}, cut: {blue: [cap 2 Bf-109, cedar 2 tanks 4 supply]}}
- case: F11.2
  title: It is refused if it needs the supply that the tanks will have used
  position: *assault
  blue: *on_dale
  second: {blue: {flights: [*patrol], moves: [{from: dale, to: cedar, supply: 5}]}}
  expect: {refused: {blue: [P1]}}
- case: F11.3
  title: It is checked for the side's role in the second frame
  second: {blue: {flights: [{mission: airfield_attack, plane: Ju-87, count: 2, from: ash, target: dale}]}}
  expect: {refused: {blue: [A2, A3]}}
- case: F11.4
  title: The enemy's real strength does not change the check. If the assault fails, orders from that town are dropped
  position: {cedar: {tanks: 6, supply: 10}, dale: {tanks: 30}}
  blue: *on_dale
  second: {blue: *back_from_dale}
  expect: {dale: {owner: red}, cut: {blue: [cap 2 Bf-109]}}
- case: F11.5
  title: A move to a town that has been lost does not become an assault, and takes no supply to the enemy
  position: {cedar: {tanks: 6, supply: 10}, dale: {tanks: 1}, elm: {tanks: 2, supply: 20}}
  blue: *on_dale
  second: {red: {moves: [{from: elm, to: dale, tanks: 2}, {from: elm, to: dale, supply: 3}, {from: elm, to: fir, supply: 1}]}}
  expect: {dale: {owner: blue}, cut: {red: [fir 1 supply]}}
- case: F11.6
  title: Of two flights that share the planes which are left, the larger gives way, and keeps the pilots named first
  blue: &four_fly {flights: [{mission: cap, plane: Bf-109, count: 4, from: ash, target: cedar}]}
  log: &one_is_lost 12:20:00 <blue Bf-109> crashed at <cedar>
  second:
    blue:
      flights:
        - {mission: cap, plane: Bf-109, count: 1, from: ash, target: ash}
        - {mission: cap, plane: Bf-109, count: 3, from: ash, target: cedar, pilots: [Anna, Bert, Carl]}
  expect: {cut: {blue: [cap 1 Bf-109, cap 2 Bf-109 Anna Bert]}}
- case: F11.7
  title: A transfer gives way first, and then a flight of the AI
  blue: *four_fly
  log: 12:20:00 <blue Bf-109 1-2> crashed at <cedar>
  second:
    blue:
      flights: [*patrol, {mission: cap, plane: Bf-109, count: 1, from: ash, target: ash, ai: true}]
      transfers: [{plane: Bf-109, count: 1, from: ash, to: birch}]
  expect: {cut: {blue: [cap 2 Bf-109]}}
- case: F11.8
  title: An escort is dropped with its flight, and the staff adds the patrol that the defender has lost
  position: {airfield:birch: {Bf-109: 1}}
  blue:
    flights:
      - {mission: cap, plane: Bf-109, count: 1, from: birch, target: cedar}
      - {mission: interdiction, plane: Ju-87, count: 1, from: ash, target: dale}
  log: 12:20:00 <blue Bf-109> crashed at <cedar>
  second:
    blue:
      flights:
        - {id: high, mission: cap, plane: Bf-109, count: 1, from: birch, target: cedar}
        - {mission: escort, plane: Bf-109, count: 3, from: ash, target: high}
  expect: {cut: {blue: [cap 2 Bf-109]}}
- case: F11.9
  title: A move to a friendly town gives way before an assault, though it is smaller
  position: {dale: {tanks: 8, supply: 30}}
  blue: {flights: [{mission: interdiction, plane: Ju-87, count: 2, from: ash, target: dale}]}
  log: 12:20:00 <red tank dale 1-3> destroyed by <blue Ju-87> at <dale>
  second: {red: {moves: [{from: dale, to: cedar, tanks: 6}, {from: dale, to: ivy, tanks: 2}]}}
  expect: {cut: {red: [cedar 5 tanks]}}
- case: F11.10
  title: A convoy that has lost a ship leaves its supply behind before its tanks
  position: {elm: {transports: 2, tanks: 4, supply: 60}}
  blue: {flights: [{mission: shipping_attack, plane: Ju-87, count: 2, from: ash, target: port:elm}]}
  log: 12:20:00 <red transport port:elm> destroyed by <blue Ju-87> at <port:elm>
  second: {red: {moves: [{from: elm, to: gorse, transports: 2, tanks: 4, supply: 40}]}}
  expect: {cut: {red: [gorse 4 tanks 16 supply 1 transports]}}
- case: F11.11
  title: A flight that was to land at an airfield which is lost still flies
  position: *assault
  blue: *on_dale
  second: {red: {flights: [{mission: interdiction, plane: IL-2, count: 2, from: fir, target: cedar, land: dale}]}}
  expect: {dale: {owner: blue}, cut: {red: [interdiction 2 IL-2]}}
- case: F11.12
  title: The staff makes up the seats that the cut has taken from pilots who flew, and no more
  blue: *four_fly
  log: |
    12:00:01 <blue Bf-109 1>(0) seat occupied by Anna at <ash>
    12:00:01 <blue Bf-109 2>(0) seat occupied by Bert at <ash>
    12:20:00 <blue Bf-109 1-3> crashed at <cedar>
  second: {blue: {flights: [{mission: cap, plane: Bf-109, count: 4, from: ash, target: cedar}]}}
  expect: {seats_after_cut: {blue: 2}}
- case: F11.13
  title: Two teams share the shortage, and each keeps its own file
  rules: {teams: true}
  position: {blue: {teams: {North: [ash], South: [birch]}}, cedar: {supply: 12}}
  rulings: [{ruling: count, side: blue, place: cedar, pool: supply, count: 8, at_close: true, reason: a case}]
  second:
    blue:
      - {team: North, flights: [*patrol], moves: [{from: cedar, to: birch, supply: 6}]}
      - {team: South, moves: [{from: cedar, to: holly, supply: 6}]}
  expect: {cut: {blue: [cap 2 Bf-109, birch 4 supply, holly 4 supply]}}
- case: F11.14
  title: Supply that is to be dropped is counted on
  position: {ash: {supply: 4}}
  blue: {flights: [{mission: air_supply, plane: Ju-52, count: 2, from: ash, target: cedar}]}
  second: {blue: {flights: [*patrol], moves: [{from: cedar, to: holly, supply: 4}]}}
  expect: {cut: {blue: [cap 2 Bf-109, holly 4 supply]}}
- case: F11.15
  title: The defender's last plane on patrol gives way last, even if it is the AI's
  blue: *four_fly
  log: 12:20:00 <blue Bf-109 1-2> crashed at <cedar>
  second:
    blue:
      flights:
        - {mission: cap, plane: Bf-109, count: 2, from: ash, target: ash, ai: true}
        - {mission: interdiction, plane: Bf-109, count: 2, from: ash, target: dale}
  expect: {cut: {blue: [cap 1 Bf-109, interdiction 1 Bf-109]}}
- case: F11.16
  title: If the patrol is lost and every other fighter has its task, one of those gives way to the staff's patrol
  position: {airfield:birch: {Bf-109: 1}}
  blue: &one_from_birch {flights: [{mission: cap, plane: Bf-109, count: 1, from: birch, target: cedar}]}
  log: *one_is_lost
  second:
    blue:
      flights:
        - &from_birch {mission: cap, plane: Bf-109, count: 1, from: birch, target: cedar}
        - &all_the_rest {mission: interdiction, plane: Bf-109, count: 4, from: ash, target: dale}
  expect: {cut: {blue: [interdiction 3 Bf-109, cap 1 Bf-109]}}
- case: F11.17
  title: That patrol is flown by the team whose airfield it leaves from
  rules: {teams: true}
  position: {airfield:birch: {Bf-109: 1}, blue: {teams: {North: [ash], South: [birch]}}}
  blue: *one_from_birch
  log: *one_is_lost
  second: {blue: [{team: North, flights: [*all_the_rest]}, {team: South, flights: [*from_birch]}]}
  expect: {cut: {blue: [interdiction 3 Bf-109, cap 1 Bf-109]}}
- case: F11.18
  title: A planned patrol that has no plane left does not cost the staff's patrol its place
  position: {airfield:birch: {Bf-109: 1}}
  blue:
    flights:
      - {mission: cap, plane: Bf-109, count: 1, from: birch, target: cedar}
      - {mission: interdiction, plane: Bf-109, count: 3, from: ash, target: dale}
  log: |
    12:20:00 <blue Bf-109 cap> crashed at <cedar>
    12:20:00 <blue Bf-109 interdiction 1-3> crashed at <cedar>
  second: {blue: {flights: [*all_the_rest, *from_birch]}}
  expect: {cut: {blue: [cap 1 Bf-109]}}

# Chapter N. Blue's ports are Ash and Birch, and Red's Elm and Gorse. Lanes join each to the next.

- case: N1.1
  title: Ships that do not sail lie at anchor, in a port with 6 installations and 2 guns
  position: {elm: {transports: 2, landing_craft: 1, escorts: 1}}
  expect:
    mission:
      objects: {red transport port:elm: 2, red landing_craft port:elm: 1, red escort port:elm: 1,
                infrastructure port:elm: 6, static_flak port:elm: 2}
    elm: {transports: 2, landing_craft: 1, escorts: 1, supply: 0}
- case: N1.2
  title: A ship that is sunk at anchor is lost, takes nothing of the town's with it, and adds to the tally
  position: {elm: {transports: 2, landing_craft: 1, supply: 10}}
  blue: &raid_on_elm {flights: [{mission: shipping_attack, plane: Ju-87, count: 2, from: ash, target: port:elm}]}
  log: |
    12:20:00 <red transport port:elm> destroyed by <blue Ju-87> at <port:elm>
    12:21:00 <red landing_craft port:elm> destroyed by <blue Ju-87> at <port:elm>
  expect:
    elm: {transports: 1, landing_craft: 0, supply: 10}
    books: {red transports: {opening: 2, air: -1, closing: 1}}
    blue: {tally: 6}
- case: N1.3
  title: A scenario cannot put ships in a town without a port
  position: {cedar: {escorts: 1}}
  opens: {refused: {scenario: [N1]}}
- case: N1.4
  title: Ships in reserve come in only at an entry town with a port
  position: {blue: {entry: [ash, cedar], reserves: {transports: 2}}}
  blue: {reserves: [{to: cedar, transports: 1}]}
  expect: {refused: {blue: [N1]}}
  then:
    - blue: {reserves: [{to: ash, transports: 1}]}
      expect: {ash: {transports: 1}, blue: {reserves: {transports: 1}}}
- case: N1.5
  title: A war without ships has no convoys
  blue: {moves: [{from: ash, to: birch, transports: 1}]}
  expect: {refused: {blue: [N1, P1]}}

- case: N2.1
  title: A convoy brings its cargo along one lane, and its ships stay there
  position: {ash: {transports: 1, escorts: 1, tanks: 2, flak: 1, supply: 20}}
  blue: {moves: [{from: ash, to: birch, transports: 1, escorts: 1, tanks: 2, flak: 1, supply: 20}]}
  expect:
    ash: {transports: 0, escorts: 0, tanks: 0, supply: 0}
    birch: {transports: 1, escorts: 1, tanks: 2, flak: 1, supply: 18}
    mission: {objects: {moving transport: 1, moving escort: 1, moving tank: 0, moving truck: 0, transport port:ash: 0}}
- case: N2.2
  title: Not past the next port, not without ships, not by road, and not with rail flak
  position: {ash: {landing_craft: 2, tanks: 1, supply: 5, rail_flak: 1}}
  blue: {moves: [{from: ash, to: elm, landing_craft: 1, tanks: 1}]}
  expect: {refused: {blue: [N2]}}
  then:
    - blue: {moves: [{from: ash, to: birch, by: sea, supply: 5}]}
      expect: {refused: {blue: [N2]}}
    - blue: {moves: [{from: ash, to: birch, by: road, landing_craft: 1}]}
      expect: {refused: {blue: [N2]}}
    - blue: {moves: [{from: ash, to: birch, landing_craft: 1, rail_flak: 1}]}
      expect: {refused: {blue: [S6]}}
- case: N2.3
  title: "Splitting: two orders do not get a ninth ship into one port, and eight sail as one convoy"
  position: {ash: {landing_craft: 5, escorts: 4}}
  blue: {moves: [{from: ash, to: birch, landing_craft: 5}, {from: ash, to: birch, escorts: 4}]}
  expect: {refused: {blue: [N2]}}
  then:
    - blue: {moves: [{from: ash, to: birch, landing_craft: 5}, {from: port:ash, to: port:birch, escorts: 3}]}
      expect: {birch: {landing_craft: 5, escorts: 3}, journal: {N2 arrived birch: once}}
- case: N2.4
  title: Tanks that come by sea defend the town in the same frame
  position: {dale: {owner: blue, tanks: 3}, gorse: {transports: 1, tanks: 2}}
  blue: {moves: [{from: dale, to: elm, tanks: 3}]}
  red: {moves: [{from: gorse, to: elm, transports: 1, tanks: 2}]}
  expect: {elm: {owner: red, transports: 1}}
- case: N2.5
  title: A convoy whose goal is captured sails home with its supply
  position: {dale: {owner: blue, tanks: 1}, gorse: {transports: 1, supply: 30}}
  blue: &take_elm {moves: [{from: dale, to: elm, tanks: 1}]}
  red: {moves: [{from: gorse, to: elm, transports: 1, supply: 30}]}
  expect: {elm: {owner: blue, transports: 0, supply: 0}, gorse: {transports: 1, supply: 30}}
- case: N2.6
  title: A scout on the lane sees the ships and their goal, and not their cargo
  rules: {opening_intel: none}
  position: {gorse: {transports: 1, escorts: 2, supply: 30}}
  blue: {flights: [{mission: recon, plane: Fw-189, count: 1, from: ash, target: lane:elm-gorse}]}
  red: {moves: [{from: gorse, to: elm, transports: 1, escorts: 2, supply: 30}]}
  expect: {knows: {blue: {news: {I2 column_seen gorse: {force: {transports: 1, escorts: 2}, towards: elm, way: sea}}}}}

- case: N3.1
  title: A transport holds 32 points, and a tank takes 4 of them
  position: {ash: {transports: 1, tanks: 2, supply: 40}}
  blue: {moves: [{from: ash, to: birch, transports: 1, tanks: 2, supply: 25}]}
  expect: {refused: {blue: [N3]}}
  then:
    - blue: {moves: [{from: ash, to: birch, transports: 1, tanks: 2, supply: 24}]}
      expect: {mission: {cargo: [{tanks: 2, supply: 24}]}}
- case: N3.2
  title: No tank is shared between two ships, and an escort carries nothing
  rules: {landing_craft_room: 6}
  position: {ash: {landing_craft: 2, escorts: 1, tanks: 3, supply: 1}}
  blue: {moves: [{from: ash, to: birch, landing_craft: 2, tanks: 3}]}
  expect: {refused: {blue: [N3]}}
  then:
    - blue: {moves: [{from: ash, to: birch, escorts: 1, supply: 1}]}
      expect: {refused: {blue: [N3]}}
- case: N3.3
  title: The cargo is spread over the ships, a sunk ship takes its share down, and the enemy is not told of it
  rules: {recovery: true, opening_intel: none}
  position: {gorse: {transports: 2, tanks: 4, supply: 20}}
  blue: &raid_on_the_lane {flights: [{mission: shipping_attack, plane: Ju-87, count: 2, from: ash, target: lane:elm-gorse}]}
  red: {moves: [{from: gorse, to: elm, transports: 2, tanks: 4, supply: 20}]}
  log: |
    12:25:00 <red moving transport> destroyed by <blue Ju-87> at <lane:elm-gorse>
  expect:
    mission: {cargo: [{tanks: 2, supply: 10}, {tanks: 2, supply: 10}]}
    elm: {transports: 1, tanks: 2, supply: 8}
    red: {reserves: {}}
    books: {red tanks: {opening: 4, air: -2, closing: 2}}
    blue: {tally: 4}
    knows: {blue: {news: {N3 sunk: never}, reports: {fir: [{ships: {transports: 1}, tanks: null, supply: null}]}}}
- case: N3.4
  title: "A decoy: an empty ship cannot be sent to hide a laden one, for the load is spread over both"
  position: {ash: {transports: 2, supply: 30}}
  blue: {moves: [{from: ash, to: birch, transports: 1, supply: 30}, {from: ash, to: birch, transports: 1}]}
  expect: {mission: {cargo: [{supply: 15}, {supply: 15}]}}

- case: N4.1
  title: A landing with the odds takes the town, and its ships and cargo stay there
  position: {birch: {landing_craft: 1, transports: 1, tanks: 3, supply: 20}, elm: {tanks: 1}}
  blue: {moves: [{from: birch, to: elm, landing_craft: 1, transports: 1, tanks: 3, supply: 20}]}
  dice: {attacker_fraction: 10}
  expect:
    mission: {cargo: [{tanks: 3}, {supply: 20}]}
    elm: {owner: blue, tanks: 3, supply: 17, landing_craft: 1, transports: 1}
- case: N4.2
  title: A landing that fails sails home with the tanks that are left
  position: {birch: {landing_craft: 2, tanks: 4, supply: 6}, elm: {tanks: 4}}
  blue: {moves: [{from: birch, to: elm, landing_craft: 2, tanks: 4, supply: 6}]}
  dice: {attacker_fraction: 10}
  expect: {elm: {owner: red, landing_craft: 0}, birch: {landing_craft: 2, tanks: 3, supply: 3}}
- case: N4.3
  title: It needs a tank, and landing craft for every tank
  position: {birch: {landing_craft: 1, transports: 1, escorts: 1, tanks: 4, supply: 5}}
  blue: {moves: [{from: birch, to: elm, landing_craft: 1, escorts: 1, supply: 5}]}
  expect: {refused: {blue: [N4]}}
  then:
    - blue: {moves: [{from: birch, to: elm, landing_craft: 1, transports: 1, tanks: 4}]}
      expect: {refused: {blue: [N4]}}
- case: N4.4
  title: Only the attacker lands
  position: {elm: {landing_craft: 1, tanks: 1}}
  red: &red_lands {moves: [{from: elm, to: birch, landing_craft: 1, tanks: 1}]}
  expect: {refused: {red: [G3]}}
- case: N4.5
  title: Tanks from the sea and from the land fight as one force
  position: {birch: {landing_craft: 1, tanks: 3}, dale: {owner: blue, tanks: 3}, elm: {tanks: 2}}
  blue: {moves: [{from: birch, to: elm, landing_craft: 1, tanks: 3}, {from: dale, to: elm, tanks: 3}]}
  expect: {elm: {owner: blue, landing_craft: 1}}
- case: N4.6
  title: A landing craft that is sunk takes its tanks out of the odds, and shakes no others
  position: {birch: {landing_craft: 2, tanks: 6}, elm: {tanks: 1}}
  blue: {moves: [{from: birch, to: elm, landing_craft: 2, tanks: 6}]}
  red: &against_the_landing {flights: [{mission: shipping_attack, plane: IL-2, count: 2, from: fir, target: port:elm}]}
  log: |
    12:25:00 <blue moving landing_craft> destroyed by <red IL-2> at <port:elm>
  dice: {attacker_fraction: 10}
  expect: {elm: {owner: blue, tanks: 3, landing_craft: 1}}
- case: N4.7
  title: "The old boats: V15 gives no landing without ships in a war that has them"
  rules: {amphibious_landings: true}
  position: {ash: {escorts: 1}, birch: {tanks: 3}}
  blue: {moves: [{from: birch, to: elm, by: sea, tanks: 3}]}
  expect: {refused: {blue: [N2]}}

- case: N5.1
  title: Of two convoys on one lane, the one with fewer escorts turns back, and both sides are told
  rules: &both_assault {defender_may_assault: true}
  position: {birch: {landing_craft: 1, escorts: 1, tanks: 1}, elm: {landing_craft: 1, escorts: 2, tanks: 1}}
  blue: &blue_lands {moves: [{from: birch, to: elm, landing_craft: 1, escorts: 1, tanks: 1}]}
  red: {moves: [{from: elm, to: birch, landing_craft: 1, escorts: 2, tanks: 1}]}
  expect:
    elm: {owner: red}
    birch: {owner: blue, landing_craft: 1, escorts: 1}
    knows: {red: {news: {N5 convoys_met blue: {escorts: {blue: 1, red: 2}}}}, blue: {news: {N5 convoys_met: once}}}
- case: N5.2
  title: An escort that was sunk does not count, and with equal escorts both sail on
  rules: *both_assault
  position: {birch: {landing_craft: 1, escorts: 1, tanks: 1}, elm: {landing_craft: 1, escorts: 2, tanks: 1}}
  blue:
    <<: *blue_lands
    flights: [{mission: shipping_attack, plane: Ju-87, count: 2, from: ash, target: lane:birch-elm}]
  red: {moves: [{from: elm, to: birch, landing_craft: 1, escorts: 2, tanks: 1}]}
  log: |
    12:25:00 <red moving escort> destroyed by <blue Ju-87> at <lane:birch-elm>
  expect: {elm: {owner: blue, escorts: 1}, birch: {owner: red, escorts: 1}}
- case: N5.3
  title: Convoys on two lanes to one port do not meet
  position: {birch: {landing_craft: 1, escorts: 1, tanks: 1}, gorse: {escorts: 3}}
  blue: *blue_lands
  red: {moves: [{from: gorse, to: elm, escorts: 3}]}
  expect: {elm: {owner: blue}, gorse: {escorts: 3}, journal: {N5 convoys_met: never}}

- case: N6.1
  title: A convoy passes the middle of its lane at minute 25, at 15 km/h
  position: {gorse: {transports: 1}}
  red: {moves: [{from: gorse, to: elm, transports: 1}]}
  expect: {mission: {ships_at: {5: [[65, 5]], 25: [[60, 5]], 45: [[55, 5]]}}}
- case: N6.2
  title: A landing is at its beach at minute 35, and stays there
  position: {birch: {landing_craft: 1, tanks: 1}}
  blue: {moves: [{from: birch, to: elm, landing_craft: 1, tanks: 1}]}
  expect: {mission: {ships_at: {15: [[50, 9]], 35: [[50, 14]], 55: [[50, 14]]}}}
- case: N6.3
  title: Ships that the game sinks for touching are not lost, nor is their cargo
  position: {gorse: {transports: 2, supply: 30}}
  red: {moves: [{from: gorse, to: elm, transports: 2, supply: 30}]}
  log: |
    12:25:00 <red moving transport 1-2> crashed at <lane:elm-gorse>
  expect: {elm: {transports: 2, supply: 30}, journal: {N6 ships_collided: {count: 2}}}
- case: N6.4
  title: What a gun on the shore and an escort do to each other costs nothing
  position: {birch: {landing_craft: 1, escorts: 1, tanks: 3}, elm: {tanks: 1}}
  blue: {moves: [{from: birch, to: elm, landing_craft: 1, escorts: 1, tanks: 3}]}
  log: |
    12:33:00 <blue moving landing_craft> destroyed by <red tank elm> at <port:elm>
    12:34:00 <red tank elm> destroyed by <blue moving escort> at <elm>
  expect: {elm: {owner: blue, landing_craft: 1}, books: {blue landing_craft: {opening: 1, closing: 1}}, blue: {tally: 0}}
- case: N6.5
  title: A ship that goes down alone with no killer was hit by a plane that is gone, and is lost
  position: {gorse: {transports: 2, supply: 30}, elm: {escorts: 1}}
  red: {moves: [{from: gorse, to: elm, transports: 2, supply: 30}]}
  log: |
    12:25:00 <red moving transport> crashed at <lane:elm-gorse>
    12:25:00 <red escort port:elm> crashed at <port:elm>
  expect: {elm: {transports: 1, escorts: 0, supply: 15}, journal: {N6 ships_collided: never}}
- case: N6.6
  title: Nor did two ships touch that go down at one spot a minute apart
  position: {gorse: {transports: 2, supply: 30}}
  red: {moves: [{from: gorse, to: elm, transports: 2, supply: 30}]}
  log: |
    12:25:00 <red moving transport 1> crashed at <lane:elm-gorse>
    12:26:00 <red moving transport 2> crashed at <lane:elm-gorse>
  expect: {elm: {transports: 0, supply: 0}, journal: {N6 ships_collided: never}}

- case: N7.1
  title: The defender may attack ships too, and his kills count
  position: {birch: {escorts: 2}}
  red: {flights: [{mission: shipping_attack, plane: IL-2, count: 2, from: fir, target: port:birch}]}
  log: |
    12:20:00 <blue escort port:birch> destroyed by <red IL-2> at <port:birch>
  expect: {birch: {escorts: 1}, red: {tally: 4}}
- case: N7.2
  title: An attack is refused where no enemy ship can be
  position: {ash: {escorts: 1}}
  blue: {flights: [{mission: shipping_attack, plane: Ju-87, count: 2, from: ash, target: port:ash}]}
  red: {flights: [{mission: shipping_attack, plane: IL-2, count: 2, from: fir, target: lane:elm-gorse}]}
  expect: {refused: {blue: [N7], red: [N7]}}
- case: N7.3
  title: "Probing: an attack on a lane or a port is accepted although the enemy has no ship at all"
  position: {ash: {escorts: 1}}
  blue: *raid_on_the_lane
  red: *against_the_landing
  expect: {mission: {objects: {plane shipping_attack: 4}}}
- case: N7.4
  title: "A raid in disguise: the defender's shipping attack cannot wreck the port"
  position: {birch: {escorts: 1}}
  red: {flights: [{mission: shipping_attack, plane: IL-2, count: 2, from: fir, target: port:birch}]}
  log: |
    12:20:00 <blue infrastructure port:birch 1-6> destroyed by <red IL-2> at <port:birch>
  expect: {port:birch: {damage: 0, closed_for: 0}}
- case: N7.5
  title: The enemy may land at a neutral port, so his ships may be attacked there
  position: {birch: {landing_craft: 1, tanks: 1}, elm: {owner: null}}
  blue: {moves: [{from: birch, to: elm, landing_craft: 1, tanks: 1}]}
  red: *against_the_landing
  log: |
    12:25:00 <blue moving landing_craft> destroyed by <red IL-2> at <port:elm>
  expect: {elm: {owner: null}, red: {tally: 2}}

- case: N8.1
  title: Four of six installations close a port to transports for a frame, and it reopens whole
  position: {elm: {transports: 1, landing_craft: 1}, gorse: {transports: 2}}
  blue: {flights: [{mission: target_attack, plane: Ju-87, count: 2, from: ash, target: port:elm}]}
  red: {moves: [{from: gorse, to: elm, transports: 1}]}
  log: |
    12:20:00 <red infrastructure port:elm 1-4> destroyed by <blue Ju-87> at <port:elm>
  expect: {port:elm: {closed_for: 1, damage: 4}, elm: {transports: 2}}
  then:
    - blue: &patrol {flights: [{mission: cap, plane: Bf-109, count: 1, from: ash, target: ash}]}
      red: {moves: [{from: elm, to: gorse, transports: 1}, {from: gorse, to: elm, transports: 1}]}
      expect: {refused: {red: [N8, N8]}}
    - blue: *patrol
      red: {moves: [{from: elm, to: gorse, landing_craft: 1}]}
      expect: {gorse: {landing_craft: 1}, port:elm: {closed_for: 0, damage: 0}}
- case: N8.2
  title: The ships of a captured town escape along a lane, and take nothing with them
  position: {dale: {owner: blue, tanks: 1}, elm: {transports: 1, escorts: 1, supply: 10}}
  blue: *take_elm
  dice: {booty: 10}
  expect: {elm: {owner: blue, transports: 0, supply: 9}, gorse: {transports: 1, escorts: 1, supply: 0}}
- case: N8.3
  title: With no friendly port at the end of a lane they are lost, and the captor gets none
  position: {dale: {owner: blue, tanks: 1}, elm: {transports: 1}, gorse: {owner: blue}, red: {entry: [fir]}}
  blue: *take_elm
  expect: {elm: {transports: 0}, books: {red transports: {opening: 1, cut_off: -1, closing: 0}}}
- case: N8.4
  title: A port that is cut off by land is no pocket while a transport lies at one end of its lane
  rules: &pockets {pockets: true}
  position: {<<: &besieged {dale: {owner: blue}, ivy: {owner: blue}, fir: {owner: blue}, red: {airfields: {}}}, gorse: {transports: 1}}
  expect: {elm: {owner: red}}
- case: N8.5
  title: "An escort alone feeds nobody: the town surrenders, and its ships with it"
  rules: *pockets
  position: {<<: *besieged, elm: {escorts: 1}}
  expect: {elm: {owner: blue, escorts: 0}, books: {red escorts: {opening: 1, cut_off: -1, closing: 0}}}
- case: N8.6
  title: Nor does a transport while a port is closed
  rules: *pockets
  position: {<<: *besieged, gorse: {transports: 1}, port:elm: {closed_for: 2}}
  expect: {elm: {owner: blue}}
- case: N8.7
  title: But a landing craft does
  rules: *pockets
  position: {<<: *besieged, gorse: {landing_craft: 1}, port:elm: {closed_for: 2}}
  expect: {elm: {owner: red}}
- case: N8.8
  title: No transport comes from reserve to a closed port
  position: {blue: {reserves: {transports: 1}}, port:ash: {closed_for: 1}}
  blue: {reserves: [{to: ash, transports: 1}]}
  expect: {refused: {blue: [N8]}}
- case: N8.9
  title: "A token boat: a landing craft in a port that has no lane to the town does not save it"
  rules: *pockets
  position:
    <<: *besieged
    ash: {owner: red, landing_craft: 1}
    red: {airfields: {}, capitals: [ash]}
    blue: {airfields: {}, entry: [cedar]}
  expect: {elm: {owner: blue}, ash: {owner: red, landing_craft: 1}}

# Chapter T. A case's scenario has its factories and targets.

- case: T1.1
  title: Two small raids on an airfield add up and close it, and what is wrecked is not in the next mission
  rules: &lasting {lasting_damage: true, initiative: false}
  log: |
    12:15:00 <red infrastructure airfield:dale 1-3> crashed at <airfield:dale>
  expect: {airfield:dale: {damage: 3, closed_for: 0}}
  then:
    - blue: &patrol {flights: [{mission: cap, plane: Bf-109, count: 1, from: ash, target: ash}]}
      log: |
        12:15:00 <red infrastructure airfield:dale 1-3> crashed at <airfield:dale>
      expect: {mission: {objects: {infrastructure airfield:dale: 6}}, airfield:dale: {damage: 6, closed_for: 1}}
    - expect: {airfield:dale: {damage: 0, closed_for: 0}}
- case: T1.2
  title: One installation is repaired in each frame without a raid, and smoke and ruins show the rest
  scenario: &mill {factories: {Mill: {town: elm}}}
  position: {factory:mill: {damage: 4}}
  rules: {detail: low}
  expect: {factory:mill: {damage: 3}, mission: {objects: {infrastructure factory:mill: 4}, scenery: {Smoke: 3, ruined: 4}}}
  then:
    - blue: *patrol
      expect: {factory:mill: {damage: 2}}
- case: T1.3
  title: "A pinprick: one hit stops that frame's repair, but a raid that hits nothing does not"
  scenario: *mill
  position: {factory:mill: {damage: 2}}
  blue: &raid {flights: [{mission: target_attack, plane: Ju-87, count: 2, from: ash, target: Mill}]}
  log: |
    12:20:00 <red infrastructure factory:mill> destroyed by <blue Ju-87> at <factory:mill>
  expect: {factory:mill: {damage: 3}}
  then:
    - {blue: *patrol, expect: {factory:mill: {damage: 2}}}
    - {blue: *raid, expect: {factory:mill: {damage: 1}}}
- case: T1.4
  title: A factory in the scenario makes the damage to airfields last too
  scenario: *mill
  log: |
    12:15:00 <red infrastructure airfield:dale 1-2> crashed at <airfield:dale>
  expect: {airfield:dale: {damage: 2}}
- case: T1.5
  title: The enemy learns of damage from recon, as it was when the mission began
  scenario: *mill
  rules: {opening_intel: none}
  position: {factory:mill: {damage: 4}}
  opens: {knows: {blue: {conditions: [], reports: {factory:mill: []}}, red: {conditions: [factory:mill]}}}
  blue: {flights: [{mission: recon, plane: Fw-189, count: 1, from: ash, target: Mill}]}
  expect: {knows: {blue: {conditions: [], reports: {factory:mill: [{damage: 4}]}, news: {T2 produced: never}}}}
- case: T1.6
  title: The defender may not order a raid on a factory, and his kills there do not count
  scenario: {factories: {Mill: {town: birch}}}
  red: {flights: [{mission: target_attack, plane: IL-2, count: 2, from: fir, target: Mill}]}
  expect: {refused: {red: [A3]}}
  then:
    - red: {flights: [{mission: interdiction, plane: IL-2, count: 2, from: fir, target: birch}]}
      log: |
        12:20:00 <blue infrastructure factory:mill 1-4> destroyed by <red IL-2> at <factory:mill>
      expect: {factory:mill: {damage: 0}, birch: {supply: 8}}

- case: T2.1
  title: A factory has 8 installations and 2 guns, and gives its town 8 supply in each frame
  scenario: *mill
  expect:
    mission: {objects: {red infrastructure factory:mill: 8, red static_flak factory:mill: 2}}
    elm: {supply: 8}
    books: {red supply: {opening: 0, produced: 8, closing: 8}}
- case: T2.2
  title: With 3 of 8 wrecked in this frame it does 5 points, which are one tank and one point in hand
  scenario: &tank_works {factories: {Mill: {town: elm, makes: tanks}}}
  blue: *raid
  log: |
    12:20:00 <red infrastructure factory:mill 1-3> destroyed by <blue Ju-87> at <factory:mill>
  expect: {elm: {tanks: 1}, factory:mill: {work: 1}}
  then:
    - blue: *patrol
      expect: {elm: {tanks: 2}, factory:mill: {damage: 2, work: 3}}
- case: T2.3
  title: Planes join the reserves, and a larger one takes twice the work
  scenario: {factories: {Small: {town: elm, makes: La-5}, Large: {town: fir, makes: Li-2}}}
  expect: {red: {reserves: {La-5: 2, Li-2: 1}}}
- case: T2.4
  title: A captured factory makes nothing in that frame, keeps its damage, and then makes supply for its captor
  scenario: *tank_works
  position: {dale: {owner: blue, tanks: 1}, factory:mill: {damage: 3, work: 3}}
  blue: &take_elm {moves: [{from: dale, to: elm, tanks: 1}]}
  expect: {elm: {owner: blue, tanks: 1, supply: 0}, factory:mill: {makes: supply, work: 0, damage: 2}, journal: {T2 produced: never}}
  then:
    - blue: *patrol
      expect: {journal: {T2 produced blue: {force: {supply: 7}}}}
- case: T2.5
  title: A factory in a neutral town makes nothing
  scenario: {factories: {Mill: {town: moor}}}
  expect: {moor: {supply: 0}, mission: {objects: {infrastructure factory:mill: 0}}}

- case: T3.1
  title: An order changes what is made from this frame on, and loses the work in hand
  scenario: *tank_works
  position: {factory:mill: {work: 3}}
  red: {production: [{factory: Mill, makes: IL-2}]}
  expect: {red: {reserves: {IL-2: 2}}, elm: {tanks: 0}, factory:mill: {makes: IL-2, work: 0}}
  then:
    - {blue: *patrol, expect: {red: {reserves: {IL-2: 4}}}}
- case: T3.2
  title: Naming what it already makes loses nothing
  scenario: *tank_works
  position: {factory:mill: {work: 3}}
  red: {production: [{factory: Mill, makes: tanks}]}
  expect: {elm: {tanks: 2}, factory:mill: {work: 3}}
- case: T3.3
  title: "Not a type before its date, not the enemy's type, not in the enemy's factory, and not two orders"
  scenario: {factories: {Mill: {town: elm}, Works: {town: birch}}}
  blue: {production: [{factory: Works, makes: Fw-190}]}
  red: {production: [{factory: Mill, makes: Bf-109}]}
  expect: {refused: {blue: [T3], red: [T3]}}
  then:
    - blue: {production: [{factory: Mill, makes: tanks}]}
      red: {production: [{factory: Mill, makes: tanks}, {factory: Mill, makes: supply}]}
      expect: {refused: {blue: [T3], red: [T3]}}
    - expect: {date: 1943-07-08}
    - blue: {<<: *patrol, production: [{factory: Works, makes: Fw-190}]}
      expect: {blue: {reserves: {Fw-190: 2}}}
- case: T3.4
  title: "Scorched earth: an order to a factory that is then captured does not bind its captor"
  scenario: *mill
  position: {dale: {owner: blue, tanks: 1}}
  blue: *take_elm
  red: {production: [{factory: Mill, makes: IL-2}]}
  expect: {factory:mill: {makes: supply}, red: {reserves: {}}}

- case: T4.1
  title: A target stands where the scenario says, with its owner's guns, and its damage lasts
  scenario: &radar {targets: {Radar: {owner: red, layout: radar, at: [52000, 30000]}}}
  blue: &raid_on_the_radar {flights: [{mission: target_attack, plane: Ju-87, count: 2, from: ash, target: Radar}]}
  log: &two_of_three |
    12:20:00 <red infrastructure target:radar 1-2> destroyed by <blue Ju-87> at <target:radar>
  expect:
    mission: {objects: {red infrastructure target:radar: 3, red static_flak target:radar: 2}}
    target:radar: {damage: 2}
- case: T4.2
  title: It changes hands with its owner's nearest town, and nobody may attack his own
  scenario: *radar
  position: {dale: {owner: blue, tanks: 1}}
  blue: *take_elm
  red: {flights: [{mission: cap, plane: IL-2, count: 1, from: fir, target: Radar}]}
  expect: {refused: {red: [A1]}}
  then:
    - blue: *take_elm
      expect: {elm: {owner: blue}}
    - {blue: *patrol, expect: {mission: {objects: {blue infrastructure target:radar: 3}}}}
    - {blue: *raid_on_the_radar, expect: {refused: {blue: [A1]}}}
- case: T4.3
  title: A target needs a layout and a spot, or objects
  scenario: {targets: {Radar: {owner: red, layout: radar}}}
  opens: {refused: {scenario: [T4]}}

- case: T5.1
  title: An airfield, a port, a factory and a target score for the holder of their town
  scenario:
    <<: [*mill, *radar]
    objectives: {airfield:ash: 1, port:birch: 2, Mill: 4, Radar: 3}
  position: {ash: {escorts: 1}, dale: {owner: blue, tanks: 1}}
  opens: {score: {blue: 3, red: 7}}
  blue: *take_elm
  expect: {score: {blue: 10, red: 0}}
- case: T5.2
  title: A target that is 60% wrecked scores for nobody until it is repaired, and both sides know
  scenario: {<<: *radar, objectives: {Radar: 3, ash: 1}}
  blue: *raid_on_the_radar
  log: *two_of_three
  expect: {score: {blue: 1, red: 0}, knows: {blue: {out_of_action: [target:radar], score: {blue: 1, red: 0}}}}
  then:
    - blue: *patrol
      expect: {score: {blue: 1, red: 3}, knows: {blue: {news: {T5 out_of_action: {out: false}}}}}
- case: T5.3
  title: A closed airfield scores for nobody, and half a factory still scores
  scenario: {<<: *mill, objectives: {airfield:dale: 2, Mill: 4}}
  log: |
    12:15:00 <red infrastructure airfield:dale 1-6> crashed at <airfield:dale>
    12:15:00 <red infrastructure factory:mill 1-4> crashed at <factory:mill>
  expect: {score: {blue: 0, red: 4}}
- case: T5.4
  title: "Free recon: the damage to a place that is no objective is not public"
  scenario: {<<: *radar, objectives: {ash: 1}}
  position: {target:radar: {damage: 3}}
  opens: {knows: {blue: {out_of_action: []}}}

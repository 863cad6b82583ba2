- case: A1.1
  title: The attacker flies every kind of mission that is open to it
  position: {ash: {supply: 2}, dale: {supply: 3}, blue: {reserves: {paratroops: 1}}}
  blue:
    flights:
      - {mission: cap, plane: Bf-109, count: 1, from: ash, target: cedar}
      - {mission: airfield_attack, plane: Ju-87, count: 1, from: ash, target: fir}
      - {mission: dump_attack, plane: Ju-87, count: 1, from: ash, target: dale}
      - {mission: interdiction, plane: Ju-87, count: 1, from: ash, target: [dale, elm]}
      - {mission: recon, plane: Fw-189, count: 1, from: ash, target: elm}
      - {mission: air_supply, plane: Ju-52, count: 1, from: ash, target: cedar}
      - {mission: paradrop, plane: Ju-52, count: 1, from: ash, target: dale}
  expect:
    mission:
      objects: {cap: 1, airfield_attack: 1, dump_attack: 1, interdiction: 1, recon: 1, air_supply: 1, paradrop: 1}
- case: A1.2
  title: An escort keeps to the flight that it names
  blue:
    flights:
      - {mission: escort, plane: Bf-109, count: 2, from: ash, target: stukas}
      - {id: stukas, mission: airfield_attack, plane: Ju-87, count: 2, from: ash, target: fir}
  expect: {mission: {flights: [{class: air.JU_87D5, escorts: false}, {class: air.BF_109G6, escorts: true}]}}
- case: A1.3
  title: A transport cannot patrol, and nobody attacks an airfield of their own
  blue:
    flights:
      - {mission: cap, plane: Ju-52, count: 1, from: ash, target: cedar}
      - {mission: airfield_attack, plane: Ju-87, count: 1, from: ash, target: birch}
  expect: {refused: {blue: [A1, A1]}}

- case: A2.1
  title: A defender with a ready fighter must patrol, and one plane is enough
  position: {airfield:elm: {La-5: 1}}
  expect: {refused: {red: [A2]}}
  then:
    - red: {flights: [{mission: cap, plane: La-5, count: 1, from: elm, target: dale}]}
      expect: {mission: {objects: {red cap: 1, blue cap: 0}}}
- case: A2.2
  title: Another mission does not stand in for the patrol
  position: {airfield:elm: {La-5: 1}}
  red: {flights: [{mission: interdiction, plane: La-5, count: 1, from: elm, target: cedar}]}
  expect: {refused: {red: [A2]}}
- case: A2.3
  title: The patrol is waived when the only fighters are at a closed airfield
  position: {airfield:elm: {La-5: 2, closed_for: 2}}
  expect: {mission: {flights: []}}
- case: A2.4
  title: It is waived when the only fighters were rebased and miss the frame
  rules: {closing_percent: [33.3, 66.6, 100], rear_base: false}
  log: |
    12:10:00 <blue infrastructure airfield:ash 1-3> crashed at <airfield:ash>
  then:
    - expect: {frame: 3, mission: {flights: []}}

- case: A3.1
  title: The defender may attack bridges and interdict, with an escort
  position: {airfield:elm: {La-5: 2}}
  red:
    flights:
      - {mission: cap, plane: La-5, count: 1, from: elm, target: dale}
      - {id: a, mission: bridge_attack, plane: IL-2, count: 1, from: fir, target: bridge:2}
      - {mission: interdiction, plane: IL-2, count: 1, from: fir, target: cedar}
      - {mission: escort, plane: La-5, count: 1, from: elm, target: a}
  expect: {mission: {objects: {red plane: 4}}}
- case: A3.2
  title: The defender may fly none of the other five kinds
  position: {fir: {supply: 2}, cedar: {supply: 1}, red: {reserves: {paratroops: 1}}}
  red:
    flights:
      - {mission: airfield_attack, plane: IL-2, count: 1, from: fir, target: ash}
      - {mission: dump_attack, plane: IL-2, count: 1, from: fir, target: cedar}
      - {mission: recon, plane: Pe-2, count: 1, from: fir, target: cedar}
      - {mission: air_supply, plane: Li-2, count: 1, from: fir, target: dale}
      - {mission: paradrop, plane: Li-2, count: 1, from: fir, target: cedar}
  expect: {refused: {red: [A3, A3, A3, A3, A3]}}
- case: A3.3
  title: The attacker may not attack a bridge
  blue: {flights: [{mission: bridge_attack, plane: Ju-87, count: 1, from: ash, target: bridge:3}]}
  expect: {refused: {blue: [A3]}}
- case: A3.4
  title: The setting opens recon to the defender
  rules: {defender_missions: [cap, recon]}
  red: {flights: [{mission: recon, plane: Pe-2, count: 1, from: fir, target: cedar}]}
  expect: {journal: {A10 sighted cedar red: once}}

- case: A4.1
  title: Twenty-four planes may fly, and transfers do not count
  rules: {runway_by_length: false}
  position: {airfield:birch: {Bf-109: 22}}
  blue:
    flights:
      - {mission: cap, plane: Bf-109, count: 20, from: birch, target: cedar}
      - {mission: cap, plane: Bf-109, count: 4, from: ash, target: cedar}
    transfers: [{plane: Bf-109, count: 2, from: birch, to: holly}]
  expect: {mission: {objects: {blue plane: 24}}, airfield:holly: {planes: {Bf-109: 2}}}
- case: A4.2
  title: Twenty-five may not
  rules: {runway_by_length: false}
  position: {airfield:birch: {Bf-109: 22}}
  blue:
    flights:
      - {mission: cap, plane: Bf-109, count: 21, from: birch, target: cedar}
      - {mission: cap, plane: Bf-109, count: 4, from: ash, target: cedar}
  expect: {refused: {blue: [A4]}}
# Birch's runway is 1,000 m long. With 600 kept free, 400 are left to line up on.
- case: A4.3
  title: Eleven fighters stand on 385 m, and the AI waits for a later wave
  position: &crowd {airfield:birch: {Bf-109: 22, Fw-189: 9}}
  blue:
    flights:
      - {mission: cap, plane: Bf-109, count: 11, from: birch, target: cedar}
      - {mission: cap, plane: Bf-109, count: 11, from: birch, target: cedar, ai: true}
  expect: {mission: {objects: {blue plane: 22}}}
- case: A4.4
  title: Twelve that humans may fly do not fit, in one flight or two
  position: *crowd
  blue:
    flights:
      - {mission: cap, plane: Bf-109, count: 6, from: birch, target: cedar}
      - {mission: cap, plane: Bf-109, count: 6, from: birch, target: ash}
  expect: {refused: {blue: [A4]}}
- case: A4.5
  title: A plane with two engines takes 50 m, so eight fit and nine do not
  position: *crowd
  blue: {flights: [{mission: recon, plane: Fw-189, count: 9, from: birch, target: dale}]}
  expect: {refused: {blue: [A4]}}
  then:
    - blue: {flights: [{mission: recon, plane: Fw-189, count: 8, from: birch, target: dale}]}
      expect: {mission: {objects: {blue plane: 8}}}
- case: A4.6
  title: A pilot who has a plane but no room on its runway gets a seat from the rear base
  position: {blue: {pilots: 12, reserves: {planes: {Bf-109: 4}}}}
  # Ash has 14 ready planes. Its 8 with one engine and 2 with two take 380 m.
  blue: {flights: [{mission: cap, plane: Bf-109, count: 3, from: reserve, target: ash}]}
  expect: {refused: {blue: [A19]}}
  then:
    - blue: {flights: [{mission: cap, plane: Bf-109, count: 2, from: reserve, target: ash}]}
      expect: {mission: {objects: {blue plane: 2}}}

- case: A5.1
  title: Planes that do not fly are parked and can be destroyed
  blue: {flights: [{mission: airfield_attack, plane: Ju-87, count: 3, from: ash, target: fir}]}
  log: |
    12:15:00 <red parked IL-2 1-2> destroyed by <blue Ju-87> at <airfield:fir>
  expect:
    mission: {objects: {blue parked Ju-87: 1, blue Ju-87: 3, red parked IL-2: 4}}
    airfield:fir: {planes: {IL-2: 2, Pe-2: 2, Li-2: 4}}
- case: A5.2
  title: No more planes fly than stand at the airfield
  blue: {flights: [{mission: cap, plane: Bf-109, count: 5, from: ash, target: cedar}]}
  expect: {refused: {blue: [A5]}}
- case: A5.3
  title: Nobody flies from an enemy airfield
  blue: {flights: [{mission: cap, plane: Bf-109, count: 1, from: dale, target: cedar}]}
  expect: {refused: {blue: [A5]}}

- case: A13.1
  title: Transferred planes stand at the receiving airfield and are ready in the next frame
  blue: {transfers: [{plane: Bf-109, count: 4, from: ash, to: birch}]}
  expect:
    mission: {objects: {parked Bf-109 airfield:birch: 4, parked Bf-109 airfield:ash: 0}}
    airfield:birch: {ready: {Bf-109: 4}}
  then:
    - blue: {flights: [{mission: cap, plane: Bf-109, count: 4, from: birch, target: cedar}]}
      expect: {mission: {objects: {Bf-109 airfield:birch: 4}}}
- case: A13.2
  title: One plane cannot both fly and transfer
  blue:
    transfers: [{plane: Bf-109, count: 2, from: ash, to: birch}]
    flights: [{mission: cap, plane: Bf-109, count: 3, from: ash, target: cedar}]
  expect: {refused: {blue: [A5]}}
- case: A13.3
  title: A town falls while planes transfer to its airfield; they are rebased and miss the next frame
  position: {cedar: {tanks: 1}}
  red: {transfers: [{plane: IL-2, count: 3, from: fir, to: dale}]}
  blue: {moves: [{from: cedar, to: dale, tanks: 1}]}
  expect: {airfield:dale: {planes: {}}, airfield:elm: {planes: {IL-2: 3}, ready: {}}}

- case: A14.1
  title: A plane that lands at another airfield is home and ready for the next frame
  blue: {flights: [{mission: cap, plane: Bf-109, count: 2, from: ash, target: cedar, land: birch}]}
  log: |
    12:50:00 <blue Bf-109 1-2> landed at <airfield:birch>
  expect:
    mission: {flights: [{lands: [20500, 16000]}]}
    airfield:birch: {planes: {}}
    airfield:ash: {ready: {Bf-109: 4, Ju-87: 4, Fw-189: 2, Ju-52: 4}}
- case: A14.2
  title: It cannot be ordered to land at an enemy airfield
  blue: {flights: [{mission: cap, plane: Bf-109, count: 2, from: ash, target: cedar, land: dale}]}
  expect: {refused: {blue: [A5]}}

# A synthetic map with round distances. It is no part of any of the game's maps; README.md draws it.
id: synthetic
name: Synthetic
terrain: Synthetic/load.ini
latitude: 50
size: [80000, 40000]
towns:
  ash: {name: Ash, x: 10000, y: 20000, port: true}
  birch: {name: Birch, x: 20000, y: 20000, port: true}
  cedar: {name: Cedar, x: 30000, y: 20000}
  dale: {name: Dale, x: 40000, y: 20000}
  elm: {name: Elm, x: 50000, y: 20000, port: true}
  fir: {name: Fir, x: 60000, y: 20000}
  gorse: {name: Gorse, x: 70000, y: 20000}
  holly: {name: Holly, x: 30000, y: 30000}
  ivy: {name: Ivy, x: 40000, y: 30000}
  moor: {name: Moor, x: 30000, y: 10000}
airfields:
  airfield:ash: {name: Ash, town: ash, takeoff: [9500, 24000], landing: [10500, 24000]}
  airfield:birch: {name: Birch, town: birch, takeoff: [19500, 16000], landing: [20500, 16000]}
  airfield:holly: {name: Holly, town: holly, takeoff: [21500, 26000], landing: [22500, 26000]}  # nearer to Birch
  airfield:dale: {name: Dale, town: dale, takeoff: [39500, 24000], landing: [40500, 24000]}
  airfield:elm: {name: Elm, town: elm, takeoff: [49500, 24000], landing: [50500, 24000]}
  airfield:fir: {name: Fir, town: fir, takeoff: [60500, 24000], landing: [59500, 24000]}
bridges:
  bridge:1: {index: 1, x: 14900, y: 20000}
  bridge:2: {index: 2, x: 34900, y: 20000}
  bridge:3: {index: 3, x: 44900, y: 20000, spans: 2}
  bridge:4: {index: 4, x: 23900, y: 20000}
  bridge:5: {index: 5, x: 52900, y: 20000}
  bridge:6: {index: 6, x: 55900, y: 20000}
links:
  - {between: [ash, birch], kind: road, route: "10000,20000 14600,20000 14800,20000,1 15000,20000,1 15200,20000 20000,20000"}
  - {between: [birch, cedar], kind: road, route: "20000,20000 30000,20000"}
  - {between: [cedar, dale], kind: road, route: "30000,20000 34600,20000 34800,20000,2 35000,20000,2 35200,20000 40000,20000"}
  - {between: [cedar, ivy], kind: road, route: "30000,20000 34600,20000 34800,20000,2 35000,20000,2 35200,20000 35200,30000 40000,30000"}
  - {between: [dale, elm], kind: road, route: "40000,20000 44600,20000 44800,20000,3 45000,20000,3 45200,20000 50000,20000"}
  - between: [elm, fir]
    kind: road
    route: 50000,20000 52600,20000 52800,20000,5 53000,20000,5 53200,20000 55600,20000 55800,20000,6 56000,20000,6
      56200,20000 60000,20000
  - {between: [fir, gorse], kind: road, route: "60000,20000 70000,20000"}
  - {between: [cedar, holly], kind: road, route: "30000,20000 30000,30000"}
  - {between: [holly, ivy], kind: road, route: "30000,30000 40000,30000"}
  - {between: [holly, dale], kind: road, route: "30000,30000 40000,20000"}
  - {between: [dale, ivy], kind: road, route: "40000,20000 40000,30000"}
  - {between: [cedar, moor], kind: road, route: "30000,20000 30000,10000"}
  - {between: [moor, dale], kind: road, route: "30000,10000 40000,20000"}
  - {between: [ash, birch], kind: rail, route: "10000,20000 20000,20000"}
  - {between: [birch, cedar], kind: rail, route: "20000,20000 23600,20000 23800,20000,4 24000,20000,4 24200,20000 30000,20000"}
  - {between: [cedar, dale], kind: rail, route: "30000,20000 40000,20000"}
  - {between: [dale, elm], kind: rail, route: "40000,20000 50000,20000"}
  - {between: [elm, fir], kind: rail, route: "50000,20000 60000,20000"}
  - {between: [fir, gorse], kind: rail, route: "60000,20000 70000,20000"}
ports:  # Only a case that has ships has these.
  port:ash: {town: ash, quay: [12000, 18000], anchorage: [13000, 13000], roads: [10000, 5000], beach: [10000, 14000]}
  port:birch: {town: birch, quay: [23000, 18000], anchorage: [24000, 13000], roads: [20000, 5000], beach: [20000, 13000]}
  port:elm: {town: elm, quay: [52000, 18000], anchorage: [53000, 13000], roads: [50000, 5000], beach: [50000, 14000]}
  port:gorse: {town: gorse, quay: [72000, 18000], anchorage: [73000, 13000], roads: [70000, 5000], beach: [70000, 14000]}
lanes:
  lane:ash-birch: {between: [ash, birch], route: "10000,5000 20000,5000"}
  lane:birch-elm: {between: [birch, elm], route: "20000,5000 50000,5000"}
  lane:elm-gorse: {between: [elm, gorse], route: "50000,5000 70000,5000"}

# Each attack has a target of its own, so that the log tells which of them worked.
side: blue
frame: 1
flights:
  - {mission: dump_attack, plane: Fw-190F-8, count: 2, from: varpalota, target: polgardi, fuel: 60}
  - {mission: airfield_attack, plane: Ju-87D-5, count: 3, from: veszprem, target: szekesfehervar, aim: planes, ai: true}
  - {mission: airfield_attack, plane: Ju-88A-4, count: 3, from: veszprem, target: szekesfehervar, aim: installations, ai: true}
  - {mission: interdiction, plane: Ju-87D-5, count: 3, from: veszprem, target: [szekesfehervar, mor], time_on_target: 19, ai: true, radio_silence: true, markings: false}
  - {mission: paradrop, plane: Ju-52, count: 1, from: veszprem, target: polgardi, ai: true}
moves:
  - {from: osi, to: polgardi, tanks: 4}

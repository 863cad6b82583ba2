# The test mission's position. It is small, and has no red fighter and little flak, so that each attack can be finished.
name: First flight
description: One mission that tests what a war's missions are made of.
map: balaton
start: 1945-01-18
first_attacker: blue
rules:
  mission_minutes: 30
  closing_minute: 25
  strike_spread: 0
  town_flak: 1
  airfield_flak: 1
  bridge_flak: 0
  host_seat: true
objectives: {szekesfehervar: 1, veszprem: 1}
sides:
  red:
    name: Red
    pilots: 0
    entry: [szekesfehervar]
    towns:
      szekesfehervar: {supply: 60}
      polgardi: {tanks: 2, supply: 12}
      mor: {}
      enying: {}
      siofok: {}
    airfields:
      szekesfehervar: {Li-2: 6}
      siofok: {IL-2-3M: 4, Pe-2: 4}
  blue:
    name: Blue
    pilots: 1
    entry: [veszprem]
    towns:
      veszprem: {supply: 10}
      varpalota: {supply: 10}
      osi: {tanks: 4, supply: 12}
    airfields:
      varpalota: {Fw-190F-8: 2}
      veszprem: {Ju-87D-5: 6, Ju-88A-4: 3, Ju-52: 1}
    reserves: {paratroops: 1}

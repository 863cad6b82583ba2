# A war with ships, factories and a target of the GM's, for the tests of pages and flights.
name: Coast
map: kuban
start: 1943-04-29
first_attacker: red
last_frame: 6
objectives: {krymskaya: 2, novorossiysk: 1, gelendzhik: 2, abinskaya: 2, "port:anapa": 1}
neutral: []
factories:
  Cement Works: {town: novorossiysk, makes: tanks}
  Depot 7: {town: gelendzhik, makes: Yak-1B}
  "<b>Mill</b> & [i]Sons": {town: abinskaya}
targets:
  "<img src=x> HQ": {owner: blue, layout: headquarters, at: [83600, 128100]}
sides:
  red:
    name: Red Army
    pilots: 12
    entry: [akhtyrskaya, arhipo-osipovka]
    towns:
      abinskaya: {tanks: 8, supply: 48, flak: 1}
      gelendzhik: {tanks: 8, supply: 60, flak: 2, transports: 2, landing_craft: 4, escorts: 3}
      arhipo-osipovka: {supply: 40, tanks: 2, transports: 2, escorts: 1}
      akhtyrskaya: {supply: 16}
      mingrelskaya: {supply: 16}
      erivanskaya: {}
    airfields:
      mingrelskaya: {IL-2-3: 8, A-20G: 8, IL-4: 4}
      mingrelskaya-2: {Yak-9: 8, IL-2T: 4}
    reserves: {tanks: 12, supply: 150, transports: 2, landing_craft: 2}
  blue:
    name: Wehrmacht
    pilots: 12
    entry: [verkhnebakanskiy, anapa]
    towns:
      krymskaya: {tanks: 11, supply: 66, flak: 1}
      novorossiysk: {tanks: 3, supply: 18, landing_craft: 2, escorts: 1}
      verkhnebakanskiy: {supply: 16}
      natukhaevskaya: {}
      anapa: {supply: 60, tanks: 4, transports: 3, landing_craft: 2, escorts: 2}
      abrau-durso: {}
    airfields:
      verkhnebakanskiy: {Bf-109G-2: 8, Ju-87D-3: 8, Fw-189A-2: 2}
      anapa: {Bf-109G-2: 6, He-111H-6: 8, Ju-88A-4: 4}
    reserves: {tanks: 16, supply: 170, escorts: 2}

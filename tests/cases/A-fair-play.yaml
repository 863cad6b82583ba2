# Leaving the game (A26), the turnout against the log (A20), and the plane limit in a dogfight (A4).
- case: A26.1
  title: A scout who is wounded and leaves loses his marks and keeps his plane, and both sides are told
  rules: &blind {opening_intel: none}
  position: &garrison {dale: {tanks: 2}}
  blue: &scouts {flights: [{mission: recon, plane: Bf-109, count: 2, from: ash, target: dale}]}
  log: &wounded |
    12:00:00 <blue Bf-109>(0) seat occupied by Otto at <airfield:ash>
    12:01:00 <blue Bf-109> in flight at <airfield:ash>
    12:10:00 <blue Bf-109> turned wingtip smokes on at <dale>
    12:12:00 <blue Bf-109>(0) was wounded at <elm>
    12:20:00 Otto has disconnected
  expect:
    airfield:ash: &all_there {planes: {Bf-109: 4, Ju-87: 4, Fw-189: 2, Ju-52: 4}}
    pilots: {Otto: {lost: false, deeds: {outcome: left, scouted: 0}}}
    knows:
      blue: {reports: {dale: []}, news: {A11 mark_found_nothing: {why: pilot_left}, A26 left_in_trouble: once}}
      red: {news: {A26 left_in_trouble blue: {pilot: Otto, why: wounded, minute: 20, forfeit: false}}}
- case: A26.2
  title: The setting takes his plane, and over enemy ground he is a prisoner
  rules: &strict {leaving_loses_plane: true}
  blue: *scouts
  log: *wounded
  expect:
    airfield:ash: &one_lost {planes: {Bf-109: 3, Ju-87: 4, Fw-189: 2, Ju-52: 4}}
    pilots: {Otto: {lost: true, fate: captured, deeds: {outcome: captured, down_near: Elm}}}
    downed: [{how: disconnected, by: [], near: elm}]
    journal: {A26 left_in_trouble: {forfeit: true}}
- case: A26.3
  title: Over his own ground the setting takes only the plane
  rules: *strict
  blue: *scouts
  log: |
    12:00:00 <blue Bf-109>(0) seat occupied by Otto at <airfield:ash>
    12:01:00 <blue Bf-109> in flight at <airfield:ash>
    12:12:00 <blue Bf-109>(0) was wounded at <cedar>
    12:20:00 Otto has disconnected
  expect: {airfield:ash: *one_lost, pilots: {Otto: {fate: wounded, deeds: {outcome: left}}}, lives: {blue Otto: {number: 1}}}
- case: A26.4
  title: A line that drops in quiet flight costs only the marks, even with the setting
  rules: {<<: [*blind, *strict]}
  blue: *scouts
  log: |
    12:00:00 <blue Bf-109>(0) seat occupied by Otto at <airfield:ash>
    12:01:00 <blue Bf-109> in flight at <airfield:ash>
    12:10:00 <blue Bf-109> turned wingtip smokes on at <dale>
    12:20:00 Otto has disconnected
  expect: {airfield:ash: *all_there, journal: {A26 left_in_trouble: never, A11 sighted: never}}
- case: A26.5
  title: Marks that he brought home stand, and later ones do not
  rules: *blind
  blue: *scouts
  log: |
    12:00:00 <blue Bf-109>(0) seat occupied by Otto at <airfield:ash>
    12:01:00 <blue Bf-109> in flight at <airfield:ash>
    12:10:00 <blue Bf-109> turned wingtip smokes on at <dale>
    12:20:00 <blue Bf-109> landed at <airfield:ash>
    12:22:00 <blue Bf-109> in flight at <airfield:ash>
    12:35:00 <blue Bf-109> turned wingtip smokes on at <elm>
    12:40:00 Otto has disconnected
  expect: {journal: {A11 sighted dale: once, A11 sighted elm: never}}
- case: A26.6
  title: A wounded pilot who has landed may leave
  rules: *strict
  blue: *scouts
  log: |
    12:00:00 <blue Bf-109>(0) seat occupied by Otto at <airfield:ash>
    12:01:00 <blue Bf-109> in flight at <airfield:ash>
    12:10:00 <blue Bf-109> turned wingtip smokes on at <dale>
    12:12:00 <blue Bf-109>(0) was wounded at <dale>
    12:20:00 <blue Bf-109> landed at <airfield:ash>
    12:20:30 Otto has disconnected
  expect: &nothing_amiss {airfield:ash: *all_there, journal: {A26 left_in_trouble: never, A11 sighted dale: once}}
- case: A26.7
  title: So may anyone in the mission's last minute
  rules: *strict
  blue: *scouts
  log: |
    12:00:00 <blue Bf-109>(0) seat occupied by Otto at <airfield:ash>
    12:01:00 <blue Bf-109> in flight at <airfield:ash>
    12:10:00 <blue Bf-109> turned wingtip smokes on at <dale>
    12:12:00 <blue Bf-109>(0) was wounded at <dale>
    12:59:00 Otto has disconnected
  expect: {<<: *nothing_amiss, pilots: {Otto: {deeds: {outcome: home, wounded: true}}}}
- case: A26.8
  title: He leaves two minutes after his wingman was shot down
  blue: *scouts
  red: &raid {flights: [{mission: interdiction, plane: IL-2, count: 2, from: fir, target: cedar}]}
  log: |
    12:00:00 <blue Bf-109>(0) seat occupied by Otto at <airfield:ash>
    12:01:00 <blue Bf-109> in flight at <airfield:ash>
    12:18:00 <blue Bf-109 2> shot down by <red IL-2> at <dale>
    12:20:00 Otto has disconnected
  expect: &fight {journal: {A26 left_in_trouble: {why: fight}}}
- case: A26.9
  title: One second later, that fight is over
  blue: *scouts
  red: *raid
  log: |
    12:00:00 <blue Bf-109>(0) seat occupied by Otto at <airfield:ash>
    12:01:00 <blue Bf-109> in flight at <airfield:ash>
    12:18:00 <blue Bf-109 2> shot down by <red IL-2> at <dale>
    12:20:01 Otto has disconnected
  expect: &quiet {journal: {A26 left_in_trouble: never}}
- case: A26.10
  title: Another flight's fight is near him if the log has just placed him within 10 km
  blue: &two_flights
    flights:
      - {mission: recon, plane: Bf-109, count: 1, from: ash, target: dale}
      - {mission: recon, plane: Fw-189, count: 1, from: ash, target: elm}
  red: *raid
  log: |
    12:00:00 <blue Bf-109>(0) seat occupied by Otto at <airfield:ash>
    12:01:00 <blue Bf-109> in flight at <airfield:ash>
    12:17:00 <blue Bf-109> turned wingtip smokes on at 40000 20000
    12:19:00 <blue Fw-189> shot down by <red IL-2> at 50000 20000
    12:20:00 Otto has disconnected
  expect: *fight
- case: A26.11
  title: One metre further it is not
  blue: *two_flights
  red: *raid
  log: |
    12:00:00 <blue Bf-109>(0) seat occupied by Otto at <airfield:ash>
    12:01:00 <blue Bf-109> in flight at <airfield:ash>
    12:17:00 <blue Bf-109> turned wingtip smokes on at 40000 20000
    12:19:00 <blue Fw-189> shot down by <red IL-2> at 50001 20000
    12:20:00 Otto has disconnected
  expect: *quiet
- case: A26.12
  title: The GM believes that the line dropped, and strikes the plane
  rules: *strict
  blue: *scouts
  log: *wounded
  rulings: [{ruling: strike, object: <blue Bf-109>, reason: his router failed}]
  expect: *nothing_amiss
- case: A26.13
  title: With the rule off, he keeps his reports and nobody is told
  rules: {judge_leaving: false, leaving_loses_plane: true}
  blue: *scouts
  log: *wounded
  expect: *nothing_amiss
- case: A26.14
  title: A man under his parachute has not left his plane in the air
  blue: *scouts
  red: *raid
  log: |
    12:00:00 <blue Bf-109>(0) seat occupied by Otto at <airfield:ash>
    12:01:00 <blue Bf-109> in flight at <airfield:ash>
    12:18:00 <blue Bf-109> damaged by <red IL-2> at <cedar>
    12:18:10 <blue Bf-109>(0) bailed out at <cedar>
    12:18:20 Otto has disconnected
  expect: {<<: *quiet, pilots: {Otto: {deeds: {outcome: rescued}}}}
- case: A26.15
  title: In a dogfight, a transport that is left before its time has dropped nothing
  position: {ash: {supply: 10}}
  dogfight: true
  blue: {flights: [{mission: air_supply, plane: Ju-52, count: 2, from: ash, target: cedar}]}
  log: |
    12:00:00 Otto:Ju-52(0) seat occupied by Otto at <airfield:ash>
    12:00:00 Hans:Ju-52(0) seat occupied by Hans at <airfield:ash>
    12:01:00 Otto:Ju-52 in flight at <airfield:ash>
    12:01:00 Hans:Ju-52 in flight at <airfield:ash>
    12:01:10 Otto entered refly menu
  expect: {journal: {A12 drop: {dropped: 2, kept: 2}}, pilots: {Otto: {deeds: {dropped: false}}, Hans: {deeds: {dropped: true}}}}
- case: A26.16
  title: A wounded pilot who lands on his belly at home may leave, although the log has no landing
  rules: *strict
  blue: *scouts
  log: |
    12:00:00 <blue Bf-109>(0) seat occupied by Otto at <airfield:ash>
    12:01:00 <blue Bf-109> in flight at <airfield:ash>
    12:10:00 <blue Bf-109> turned wingtip smokes on at <dale>
    12:12:00 <blue Bf-109>(0) was wounded at <dale>
    12:20:00 <blue Bf-109> damaged on the ground at <airfield:ash>
    12:20:30 Otto has disconnected
  expect:
    journal: {A26 left_in_trouble: never, A11 sighted dale: once}
    pilots: {Otto: {lost: false, for_repair: true, deeds: {outcome: home}}}
- case: A26.17
  title: So may one who never got off the ground, whatever his flight meets
  rules: *strict
  blue: *scouts
  red: *raid
  log: |
    12:00:00 <blue Bf-109>(0) seat occupied by Otto at <airfield:ash>
    12:00:30 <blue Bf-109> turned landing lights on at <airfield:ash>
    12:18:00 <blue Bf-109 2> shot down by <red IL-2> at <dale>
    12:19:00 Otto has disconnected
  expect: {<<: *quiet, pilots: {Otto: {lost: false, deeds: {outcome: short}}}}
- case: A26.18
  title: One who started in the air leaves in the air, although the log has no line of his plane
  rules: {air_starts: true}
  blue: {flights: [{mission: recon, plane: Bf-109, count: 2, from: ash, target: dale, start: air}]}
  red: *raid
  log: |
    12:00:00 <blue Bf-109>(0) seat occupied by Otto at <airfield:ash>
    12:18:00 <red IL-2> shot down by <blue Bf-109> at <dale>
    12:19:00 Otto has disconnected
  expect: {<<: *fight, pilots: {Otto: {deeds: {outcome: left}}}}

- case: A20.3
  title: A side that is counted as none and flies with four is found out, and the enemy gets that help once
  rules: {pilots_per_skill: 2}
  position: &squads {blue: {pilots: 4}, red: {pilots: 4}}
  rulings: &nobody [{ruling: turnout, side: blue, pilots: 0, reason: holidays}]
  blue: &patrol {flights: [{mission: cap, plane: Bf-109, count: 4, from: ash, target: ash}]}
  log: &four |
    12:00:00 <blue Bf-109 1>(0) seat occupied by A at <airfield:ash>
    12:00:00 <blue Bf-109 2>(0) seat occupied by B at <airfield:ash>
    12:00:00 <blue Bf-109 3>(0) seat occupied by C at <airfield:ash>
    12:00:00 <blue Bf-109 4>(0) seat occupied by D at <airfield:ash>
  expect:
    mission: {flights: [{skill: 3}]}
    knows: {red: {news: {A20 turnout_checked blue: {counted: 0, flew: 4, unearned: 2}}}}
  then:
    - red: *raid
      blue: *patrol
      expect: {mission: {flights: [{skill: 3}, {skill: 1}]}}
    - red: *raid
      expect: {mission: {flights: [{skill: 1}]}}
- case: A20.4
  title: Merging his pilots on the roster hides none of them
  position: *squads
  roster: [{side: blue, name: A, callsigns: [B, C, D]}]
  rulings: *nobody
  blue: *patrol
  log: *four
  expect: {journal: {A20 turnout_checked: {flew: 4, unearned: 1}}}
- case: A20.5
  title: A latecomer who changes no step of skill is told of, and costs nothing
  position: {blue: {pilots: 8}, red: {pilots: 8}}
  rulings: [{ruling: turnout, side: blue, pilots: 3, signed_up: true, reason: the sign-ups}]
  blue: *patrol
  log: *four
  expect: {mission: {flights: [{skill: 2}]}, journal: {A20 turnout_checked: {unearned: 0}}, red: {help_due: 0}, blue: {signed_up: null}}
- case: A20.6
  title: The GM's count goes before the sign-ups
  position: {blue: {pilots: 8}, red: {pilots: 8}}
  rulings:
    - {ruling: turnout, side: blue, pilots: 8, reason: all came}
    - {ruling: turnout, side: blue, pilots: 0, signed_up: true, reason: the sign-ups}
  blue: *patrol
  log: *four
  expect: {mission: {flights: [{skill: 1}]}, journal: {A20 turnout_checked: never}}
- case: A20.7
  title: By number, the planes that it did not earn go to the enemy, and wait through a frame that is not flown
  rules: {even_turnout: number}
  position: *squads
  rulings: *nobody
  blue: *patrol
  log: *four
  expect: {red: {help_due: 4}}
  then:
    - blue: *patrol
      flown: false
      expect: {red: {help_due: 4}}
- case: A20.8
  title: With the check off, nothing is compared
  rules: {check_turnout: false}
  position: *squads
  rulings: *nobody
  blue: *patrol
  log: *four
  expect: {journal: {A20 turnout_checked: never}, red: {help_due: 0}}
- case: A20.9
  title: A low count that only keeps help from the enemy is made good too
  rules: &each_two {pilots_per_skill: 2}
  position: {blue: {pilots: 4}, red: {pilots: 2}}
  rulings: [{ruling: turnout, side: blue, pilots: 2, signed_up: true, reason: the sign-ups}]
  blue: *patrol
  log: *four
  expect: {journal: {A20 turnout_checked blue: {unearned: 1}}, red: {help_due: 1}, blue: {help_due: 0}}
- case: A20.10
  title: If both sides have as many latecomers, the help was right, and nothing is owed
  rules: *each_two
  position: *squads
  rulings:
    - {ruling: turnout, side: blue, pilots: 0, signed_up: true, reason: the sign-ups}
    - {ruling: turnout, side: red, pilots: 2, signed_up: true, reason: the sign-ups}
  blue: *patrol
  red: {flights: [{mission: interdiction, plane: IL-2, count: 4, from: fir, target: cedar}]}
  log: |
    12:00:00 <blue Bf-109 1>(0) seat occupied by A at <airfield:ash>
    12:00:00 <blue Bf-109 2>(0) seat occupied by B at <airfield:ash>
    12:00:00 <red IL-2 1>(0) seat occupied by C at <airfield:fir>
    12:00:00 <red IL-2 2>(0) seat occupied by D at <airfield:fir>
    12:00:00 <red IL-2 3>(0) seat occupied by E at <airfield:fir>
    12:00:00 <red IL-2 4>(0) seat occupied by F at <airfield:fir>
  expect: {journal: {A20 turnout_checked blue: {unearned: 0}}, red: {help_due: 0}, blue: {help_due: 0}}
- case: A20.11
  title: Skill that is due waits through a dogfight, and through a frame with only a ruled loss
  rules: *each_two
  position: *squads
  rulings: *nobody
  blue: *patrol
  log: *four
  then:
    - dogfight: true
      blue: *patrol
      expect: {red: {help_due: 2}}
    - blue: *patrol
      flown: false
      rulings: [{ruling: loss, object: <blue Bf-109>, reason: agreed}]
      expect: {red: {help_due: 2}}

- case: A4.7
  title: In a dogfight the third sortie against a limit of two kills nothing and marks nothing, and is still lost
  rules: &two {plane_limit: 2, opening_intel: none}
  position: {dale: {tanks: 3}}
  dogfight: true
  blue: &pair {flights: [{mission: interdiction, plane: Ju-87, count: 2, from: ash, target: dale}]}
  red: &one_raider {flights: [{mission: interdiction, plane: IL-2, count: 1, from: fir, target: cedar}]}
  log: &three |
    12:00:00 Otto:Ju-87(0) seat occupied by Otto at <airfield:ash>
    12:00:00 Hans:Ju-87(0) seat occupied by Hans at <airfield:ash>
    12:00:00 Ivan:IL-2(0) seat occupied by Ivan at <airfield:fir>
    12:01:00 Otto:Ju-87 in flight at <airfield:ash>
    12:01:00 Ivan:IL-2 in flight at <airfield:fir>
    12:02:00 Hans:Ju-87 in flight at <airfield:ash>
    12:10:00 <red tank dale 1> destroyed by Hans:Ju-87 at <dale>
    12:20:00 Otto:Ju-87 landed at <airfield:ash>
    12:20:30 Otto entered refly menu
    12:21:00 Otto:Ju-87(0) seat occupied by Otto at <airfield:ash>
    12:22:00 Otto:Ju-87 in flight at <airfield:ash>
    12:30:00 <red tank dale 2> destroyed by Otto:Ju-87 at <dale>
    12:31:00 Ivan:IL-2(0) was killed by Otto:Ju-87 at <dale>
    12:31:05 Ivan:IL-2 shot down by Otto:Ju-87 at <dale>
    12:35:00 Otto:Ju-87 turned wingtip smokes on at <elm>
    12:40:00 Otto:Ju-87 crashed at <cedar>
  expect:
    dale: {tanks: 2}
    downed: [{how: crashed}]
    pilots: {Ivan: {fate: returned, lost: false}}
    journal: {A11 mark_found_nothing: never}
    knows: {red: {news: {A4 past_the_limit blue: {sorties: 3, limit: 2, pilots: [Otto], kills: 2}}}}
- case: A4.8
  title: With room for three, all of it counts
  rules: {plane_limit: 3}
  position: {dale: {tanks: 3}}
  dogfight: true
  blue: *pair
  red: *one_raider
  log: *three
  expect: &it_counts {dale: {tanks: 1}, pilots: {Ivan: {fate: killed}}, journal: {A4 past_the_limit: never}}
- case: A4.9
  title: So it does with the rule off
  rules: {plane_limit: 2, limit_sorties: false}
  position: {dale: {tanks: 3}}
  dogfight: true
  blue: *pair
  red: *one_raider
  log: *three
  expect: *it_counts
- case: A4.10
  title: A plane that a sortie within the limit had crippled stays lost
  rules: {plane_limit: 1}
  dogfight: true
  blue: {flights: [{mission: cap, plane: Bf-109, count: 1, from: ash, target: ash}]}
  red: *one_raider
  log: |
    12:00:00 Otto:Bf-109(0) seat occupied by Otto at <airfield:ash>
    12:00:00 Hans:Bf-109(0) seat occupied by Hans at <airfield:ash>
    12:00:00 Ivan:IL-2(0) seat occupied by Ivan at <airfield:fir>
    12:01:00 Otto:Bf-109 in flight at <airfield:ash>
    12:01:00 Ivan:IL-2 in flight at <airfield:fir>
    12:02:00 Hans:Bf-109 in flight at <airfield:ash>
    12:30:00 Ivan:IL-2 damaged by Otto:Bf-109 at <dale>
    12:31:00 Ivan:IL-2 shot down by Hans:Bf-109 at <dale>
  expect: {downed: [{by: [Otto], assists: []}], pilots: {Hans: {air_kills: 0}}, journal: {A4 past_the_limit: {pilots: [Hans], kills: 1}}}
- case: A4.11
  title: A sortie past the limit has no share in a kill, and takes none away
  rules: &one {plane_limit: 1}
  dogfight: true
  blue: &one_fighter {flights: [{mission: cap, plane: Bf-109, count: 1, from: ash, target: ash}]}
  red: *one_raider
  log: |
    12:00:00 Otto:Bf-109(0) seat occupied by Otto at <airfield:ash>
    12:00:00 Hans:Bf-109(0) seat occupied by Hans at <airfield:ash>
    12:00:00 Ivan:IL-2(0) seat occupied by Ivan at <airfield:fir>
    12:01:00 Otto:Bf-109 in flight at <airfield:ash>
    12:01:00 Ivan:IL-2 in flight at <airfield:fir>
    12:02:00 Hans:Bf-109 in flight at <airfield:ash>
    12:31:00 Ivan:IL-2 shot down by Hans:Bf-109 and Otto:Bf-109 at <dale>
  expect: &ottos_alone {downed: [{by: [Otto], assists: []}], pilots: {Otto: {air_kills: 1}, Hans: {air_kills: 0, assists: 0}}}
- case: A4.12
  title: Nor has it a share if the log names it second, or an assist
  rules: *one
  dogfight: true
  blue: *one_fighter
  red: *one_raider
  log: |
    12:00:00 Otto:Bf-109(0) seat occupied by Otto at <airfield:ash>
    12:00:00 Hans:Bf-109(0) seat occupied by Hans at <airfield:ash>
    12:00:00 Ivan:IL-2(0) seat occupied by Ivan at <airfield:fir>
    12:01:00 Otto:Bf-109 in flight at <airfield:ash>
    12:01:00 Ivan:IL-2 in flight at <airfield:fir>
    12:02:00 Hans:Bf-109 in flight at <airfield:ash>
    12:30:00 Ivan:IL-2 damaged by Hans:Bf-109 at <dale>
    12:31:00 Ivan:IL-2 shot down by Otto:Bf-109 and Hans:Bf-109 at <dale>
  expect: *ottos_alone
- case: A4.13
  title: It cannot ram an enemy out of the war either
  rules: *one
  dogfight: true
  blue: *one_fighter
  red: *one_raider
  log: |
    12:00:00 Otto:Bf-109(0) seat occupied by Otto at <airfield:ash>
    12:00:00 Hans:Bf-109(0) seat occupied by Hans at <airfield:ash>
    12:00:00 Ivan:IL-2(0) seat occupied by Ivan at <airfield:fir>
    12:01:00 Otto:Bf-109 in flight at <airfield:ash>
    12:01:00 Ivan:IL-2 in flight at <airfield:fir>
    12:02:00 Hans:Bf-109 in flight at <airfield:ash>
    12:31:00 Ivan:IL-2 shot down by Hans:Bf-109 at <dale>
    12:31:00 Hans:Bf-109 shot down by Ivan:IL-2 at <dale>
  expect: {pilots: {Ivan: {lost: false}, Hans: {lost: true}}}
- case: A4.14
  title: Its load is not delivered, even where the game logs no drops, and it earns no homecoming
  rules: *two
  position: {ash: {supply: 10}}
  dogfight: true
  blue:
    flights:
      - {mission: cap, plane: Bf-109, count: 1, from: ash, target: ash}
      - {mission: air_supply, plane: Ju-52, count: 1, from: ash, target: cedar}
  log: |
    12:00:00 Otto:Bf-109(0) seat occupied by Otto at <airfield:ash>
    12:00:00 Karl:Bf-109(0) seat occupied by Karl at <airfield:ash>
    12:00:00 Hans:Ju-52(0) seat occupied by Hans at <airfield:ash>
    12:01:00 Otto:Bf-109 in flight at <airfield:ash>
    12:01:00 Karl:Bf-109 in flight at <airfield:ash>
    12:02:00 Hans:Ju-52 in flight at <airfield:ash>
  expect:
    journal: {A12 drop: {dropped: 0, kept: 2}}
    pilots: {Hans: {deeds: {dropped: false, outcome: past_the_limit}}}
    lives: {blue Hans: {merit: 0}, blue Karl: {merit: 3}}

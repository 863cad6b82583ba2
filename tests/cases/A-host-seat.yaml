# The seat of a host who does not play (A27).
- case: A27.1
  title: The host's plane is lost, and it costs nothing, makes no sortie and is no turnout
  rules: &seat {host_seat: true, opening_intel: none}
  position: {blue: {pilots: 0}, red: {pilots: 0}}
  log: |
    12:00:00 Keeper is trying to occupy seat <host>(0)
    12:00:00 <host>(0) seat occupied by Keeper at 0.0 0.0
    12:01:00 <host>(0) bailed out at 0.0 0.0
    12:02:00 <host> crashed at 0.0 0.0
  expect:
    downed: []
    airfield:ash: {planes: {Bf-109: 4, Ju-87: 4, Fw-189: 2, Ju-52: 4}}
    airfield:fir: {planes: {IL-2: 4, Pe-2: 2, Li-2: 4}}
    journal: {A15 plane_lost: never, A20 turnout_checked: never, F3 enemy_seat: never}
    knows:
      red: {news: &told {A27 host_seat_taken: {sat: [Keeper], looked: [], kills: 0, km: 0}}}
      blue: {news: *told}
- case: A27.2
  title: A pilot who uses it as one more plane kills nothing on either side and sees nothing, and both sides are told
  rules: *seat
  position: {dale: {tanks: 2}, cedar: {tanks: 2}}
  red: &raider {flights: [{mission: interdiction, plane: IL-2, count: 1, from: fir, target: cedar}]}
  log: |
    12:00:00 <host>(0) seat occupied by Otto at 0.0 0.0
    12:01:00 <host> in flight at 0.0 0.0
    12:20:00 <red tank dale 1> destroyed by <host> at <dale>
    12:21:00 <blue tank cedar 1> destroyed by <host> at <cedar>
    12:22:00 <host> turned wingtip smokes on at <dale>
    12:22:30 <host> turned wingtip smokes on at <cedar>
    12:23:00 <red IL-2> damaged by <host> at <cedar>
    12:23:10 <red IL-2> shot down by <host> at <cedar>
  expect:
    dale: {tanks: 2}
    cedar: {tanks: 2}
    downed: []
    knows:
      blue: {reports: {dale: []}, news: &void {A27 host_seat_taken: {sat: [Otto], kills: 3}}}
      red: {reports: {cedar: []}, news: *void}
- case: A27.3
  title: It cannot save a plane that the enemy has crippled, and shooting it down is no kill
  rules: *seat
  blue: {flights: [{mission: cap, plane: Bf-109, count: 1, from: ash, target: cedar}]}
  red: *raider
  log: |
    12:00:00 <host>(0) seat occupied by Ivan at 0.0 0.0
    12:00:00 <blue Bf-109>(0) seat occupied by Otto at <airfield:ash>
    12:01:00 <blue Bf-109> in flight at <airfield:ash>
    12:23:00 <red IL-2> damaged by <blue Bf-109> at <cedar>
    12:23:10 <red IL-2> shot down by <host> at <cedar>
    12:24:00 <host> shot down by <blue Bf-109> at <cedar>
  expect:
    downed: [{by: [Otto]}]
    pilots: {Otto: {air_kills: 1}}
- case: A27.4
  title: Whoever else chose the seat could read a briefing, and is named
  rules: *seat
  log: |
    12:00:00 Spy is trying to occupy seat <host>(0)
    12:00:00 Keeper is trying to occupy seat <host>(0)
    12:00:00 <host>(0) seat occupied by Keeper at 0.0 0.0
  expect: {knows: {red: {news: {A27 host_seat_taken: {sat: [Keeper], looked: [Spy]}}}}}
- case: A27.5
  title: If nobody takes it, nothing is told
  rules: *seat
  log: |
    12:05:00 <host> crashed at 0.0 0.0
  expect: {journal: {A27 host_seat_taken: never}, downed: []}

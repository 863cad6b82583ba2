# The simulator's combat model. docs/measurements.md says how it was fitted, and to how little.
#   fitted:  made to match seven flown missions, by tools/fit_model.py
#   counted: a share that was counted in their logs
# The other numbers are ours.
format: 1
patrol_reach_km: 8      # a patrol can fight a flight that comes this near it, and escorts this near join in
interception: 0.7       # the chance that it does, rolled once for each flight or package
fights: 2               # fights that a patrol has the ammunition for
rounds: 3               # rounds of a fight. A plane that is downed in one does not shoot in the next
fighter_kill: 0.40      # fitted: a patrolling or escorting fighter's chance of a kill in one round
defensive_kill: 0.089   # the same for any other plane. It is kept at 2/9 of a fighter's
flak_kill: 0.106        # fitted: each gun's chance of downing one plane of a flight that passes
real_reach: true        # a gun has the reach and ceiling that the game gives it. Otherwise all have the next two
flak_reach_m: 2200      # how near the flight must pass a gun that is not known, as in a column of trucks
flak_ceiling_m: 2200    # and how low, unless it dives to attack
accident: 0.041         # fitted: each plane's chance of crashing
rough_landing: 0.41     # counted: the share of humans' landings at an airfield that damage the plane
unclaimed: 0.02         # counted: the share of kills for which the game logs no 'shot down'
squads_fly: true        # in a war, humans take as many seats as a side has pilots, named in its orders or not
passes: 2               # attacks that each plane makes
ai_tries: 4.0           # fitted: how many targets the AI has a try at in one pass. A bridge gets one try
human_tries: 10.6       # fitted: the same for a human
bomb_pattern_m: 300     # a level bomber can hit what lies this near its attack point
hit:                    # the chance that one try destroys its target
  tank: 0.10
  truck: 0.35
  carriage: 0.30
  engine: 0.25
  flak: 0.20
  static_flak: 0.20
  parked_plane: 0.22
  infrastructure: 0.30
  bridge: 0.08
  other: 0.20           # a field gun or a ship, in a mission from elsewhere
ship_hit: 0.2           # a plane's chance of a direct hit on a ship at anchor, in one pass. The hull says what sinks it
torpedo_hit: 0.4        # the same for a plane with torpedoes, which makes one pass
under_way: 0.7          # scales both for a ship under way
visibility: [1.0, 1.0, 0.9, 0.8, 0.6, 0.6, 0.5]   # scales hits and interceptions, by cloud type
skill_step: 0.2         # each step of AI skill above or below 1 changes a plane's chances by this share

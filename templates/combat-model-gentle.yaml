# The gentle combat model. Its numbers are ours, and far below those of the missions that were flown.
# combat-model.yaml says what each means.
format: 1
patrol_reach_km: 8
interception: 0.7
fights: 2
fighter_kill: 0.18
defensive_kill: 0.04
flak_kill: 0.03
flak_reach_m: 1500
flak_ceiling_m: 2500
accident: 0.01
passes: 2
bomb_pattern_m: 300
hit:
  tank: 0.10
  truck: 0.35
  carriage: 0.30
  engine: 0.25
  flak: 0.20
  static_flak: 0.20
  parked_plane: 0.22
  infrastructure: 0.30
  bridge: 0.08
  other: 0.20
visibility: [1.0, 1.0, 0.9, 0.8, 0.6, 0.6, 0.5]
skill_step: 0.2

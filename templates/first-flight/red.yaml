# The Pe-2s are open to humans, so that the lobby has an enemy seat to try.
side: red
frame: 1
flights:
  - {mission: bridge_attack, plane: Pe-2, count: 4, from: siofok, target: "bridge:537"}
  - {mission: close_support, plane: IL-2-3M, count: 4, from: siofok, target: [osi, polgardi], ai: true}
moves:
  - {from: szekesfehervar, to: mor, supply: 16}
  - {from: szekesfehervar, to: polgardi, supply: 24, by: rail}

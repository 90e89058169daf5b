globalThis.offset = 0
Math.max = () => { throw new Error("tampered") }
print(typeof hiding)
wait(60)
const blinky = ghost("blinky")
print(blinky.aim, blinky.target, look_ahead(["stay"]).ghosts[0].aim, blinky.x > 14, blinky.y < 9)
//= world: {schedule: [0], ghosts: [{name: blinky, x: 13, y: 11}]}
//= lesson:
//=   secret:
//=     blinky: const hiding = 26; ghost_brain("blinky", () => { print("secret"); return [Math.max(hiding, 1), 0] })
//= prints: [undefined, null null null true true]
//= outcome: finished

// Plays a script in QuickJS, a new context each time, with a maze and no game behind the commands.
// Arguments: the script, the maze's rows as JSON, and how often. Prints what it printed, then each time in ms.
const {getQuickJS} = require("quickjs-emscripten")
const [script, rows, times] = process.argv.slice(1)
const commands = `
  const rows = ${rows}, here = {x: 13, y: 23}
  const steps = {up: [0, -1], left: [-1, 0], down: [0, 1], right: [1, 0]}
  const pac_game = () => {}
  const pac = () => ({x: here.x, y: here.y})
  const tile = (x, y) => (rows[y][x] === " " ? "floor" : "wall")
  const go = (way) => { here.x += steps[way][0]; here.y += steps[way][1] }
  const print = (text) => text;
`
getQuickJS().then((quickJs) => {
  console.log(quickJs.evalCode(commands + script))
  for (let i = 0; i < Number(times); i++) {
    const start = performance.now()
    quickJs.evalCode(commands + script)
    console.log(performance.now() - start)
  }
})

// A* with no tie-break, which passes.
function guess(place, goal) {
  return Math.abs(goal.x - place.x) + Math.abs(goal.y - place.y)
}

function cost(place, goal) {
  return place.route.length + guess(place, goal)
}

let dot = dots()[0]
let route = findRoute(dot)
answer({guess: guess(pac(), dot), steps: route.length})
for (let way of route) {
  go(way)
}


function findRoute(goal) {
  let todo = [{x: pac().x, y: pac().y, route: []}]
  let seen = new Set()
  while (todo.length > 0) {
    todo.sort((a, b) => cost(a, goal) - cost(b, goal))
    let here = todo.shift()
    if (label(here) === label(goal)) {
      return here.route
    }
    if (!seen.has(label(here))) {
      seen.add(label(here))
      mark(here, "cyan")
      stay()
      for (let next of neighbours(here)) {
        next.route = here.route.concat(next.way)
        todo.push(next)
      }
    }
  }
}

function neighbours(place) {
  let around = [
    {way: "up", x: place.x, y: place.y - 1},
    {way: "left", x: place.x - 1, y: place.y},
    {way: "down", x: place.x, y: place.y + 1},
    {way: "right", x: place.x + 1, y: place.y},
  ]
  return around.filter((next) => can_go(next.way, place))
}

function label(place) {
  return place.x + "," + place.y
}

// How many steps there would be with no walls in the way.
function guess(place, goal) {
  return Math.abs(goal.x - place.x) + Math.abs(goal.y - place.y)
}

// The tile with the lowest cost is looked at next.
function cost(place, goal) {
  // The extra hundredth breaks ties in favour of the tile nearer the goal.
  return place.route.length + guess(place, goal) * 1.01
}

let dot = dots()[0]
let route = findRoute(dot)
answer({guess: guess(pac(), dot), steps: route.length})
for (let way of route) {
  go(way)
}

// ---- Ready-made tools. You can call them from above. ----

// Your search from the last lesson, with one new line.
function findRoute(goal) {
  let todo = [{x: pac().x, y: pac().y, route: []}]
  let seen = new Set()
  while (todo.length > 0) {
    todo.sort((a, b) => cost(a, goal) - cost(b, goal))  // New: lowest cost first.
    let here = todo.shift()
    if (label(here) === label(goal)) {
      return here.route
    }
    if (!seen.has(label(here))) {
      seen.add(label(here))
      mark(here, "cyan")
      stay()  // Each look takes a tick.
      for (let next of neighbours(here)) {
        next.route = here.route.concat(next.way)
        todo.push(next)
      }
    }
  }
}

// A list of the open tiles next to a place, each with the way to it.
function neighbours(place) {
  let around = [
    {way: "up", x: place.x, y: place.y - 1},
    {way: "left", x: place.x - 1, y: place.y},
    {way: "down", x: place.x, y: place.y + 1},
    {way: "right", x: place.x + 1, y: place.y},
  ]
  return around.filter((next) => can_go(next.way, place))
}

// A place's name, such as "3,5".
function label(place) {
  return place.x + "," + place.y
}

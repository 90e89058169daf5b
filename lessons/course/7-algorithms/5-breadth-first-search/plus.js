function findRoute(goal) {
  let todo = [{x: pac().x, y: pac().y, route: []}]
  let seen = new Set()
  while (todo.length > 0) {
    let here = todo.shift()
    if (label(here) === label(goal)) {
      return here.route
    }
    if (!seen.has(label(here))) {
      seen.add(label(here))
      mark(here, "cyan")
      for (let next of neighbours(here)) {
        next.route = here.route + next.way
        todo.push(next)
      }
    }
  }
}

let route = findRoute(dots()[0])
answer(route.length)
for (let way of route) {
  go(way)
}

// ---- Ready-made tools. You can call them from above. ----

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

const TOPICS = [3, 10, 17]

// The seed stands for the viewer's past: one topic starts ahead.
const watched = [0, 0, 0]
watched[Math.floor(Math.random() * 3)] = 10 + Math.floor(Math.random() * 50)

let counted = 0
ghost_brain("clyde", (state) => {
  if (state.tick > counted && state.pac.y === 6) watched[TOPICS.indexOf(state.pac.x)]++
  counted = state.tick
  return {x: TOPICS[watched.indexOf(Math.max(...watched))], y: 4}
})

const leaks = (value) => /aim|target/.test(JSON.stringify(value))
ghost_brain("pinky", (state) => {
  print(leaks(state))
  return state.pac
})
print(leaks(ghosts()), leaks(look_ahead([])))
//= world: {}
//= lesson: {hidden: [aim, target], steerable: [pinky]}
//= prints: ["false", "false false"]

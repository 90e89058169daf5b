const me = pac()
me.x = 0
ghosts().pop()
print(pac().x, ghosts().length, Array.isArray(dots()), JSON.stringify(ghost("pinky")))
//= world: {}
//= prints: ['13 4 true {"name":"pinky","x":13,"y":14,"state":"leaving","next":"up","target":[13,11],"aim":[9,23]}']

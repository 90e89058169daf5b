const dot = dots()[0]
answer({guess: Math.abs(dot.x - pac().x) + Math.abs(dot.y - pac().y), steps: steps(dot)})

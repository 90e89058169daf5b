answer(steps(dots()[0]))

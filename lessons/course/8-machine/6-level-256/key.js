answer(Math.min(level(), 7))

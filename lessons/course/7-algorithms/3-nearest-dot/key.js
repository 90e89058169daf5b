answer(Math.min(...dots().map((dot) => steps(dot))))

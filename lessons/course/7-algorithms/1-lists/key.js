answer(dots().at(-1))

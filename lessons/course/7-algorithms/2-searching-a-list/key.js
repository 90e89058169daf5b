answer(dots().filter((place) => tile(place) === "energizer"))

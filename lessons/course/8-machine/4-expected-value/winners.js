for (const place of dots()) mark(place, tile(place) === "dot" ? "cyan" : "orange")
print(dots().length)

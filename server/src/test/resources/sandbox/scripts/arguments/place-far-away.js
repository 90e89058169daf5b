tile(1e12, 0)
//= kind: argument
//= message: tile got 1000000000000, which is too far away. Keep x and y between -10000 and 10000.

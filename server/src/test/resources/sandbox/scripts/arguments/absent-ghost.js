ghost("inky")
//= kind: argument
//= message: There is no inky in this world. ghosts() lists the ghosts that are here.

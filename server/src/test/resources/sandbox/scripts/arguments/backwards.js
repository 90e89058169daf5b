left(-3)
//= kind: argument
//= message: left cannot take a negative number. To go the other way, use right(3).
//= fixed: right(3)

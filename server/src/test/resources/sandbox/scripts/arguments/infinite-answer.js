answer(1 / 0)
//= kind: argument
//= message: answer cannot use Infinity. Give it numbers, text, lists or objects.

answer(up)
answer(3, 4)
//= answer: '[3,4]'

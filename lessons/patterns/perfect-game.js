// The pattern book: 3,333,360 points out of a possible 3,333,360, from moves alone.
// Written by `fourghosts patterns`. It lasts 95,155 ticks, so play it with:
//   fourghosts run perfect-game.js --max-ticks 100000
pac_game({rules: "arcade", lives: 5});

// Level 1
function pattern1() {
  right(8); up(15); right(5); up(3); left(25); down(3);
  right(5); down(12); right(3); up(3); right(9); down(3);
  right(1); left(4); down(3); left(9); down(3); left(5);
  down(3); right(25); up(3); left(5); up(3); left(3);
  down(3); left(3); down(3); left(3); up(3); left(3);
  up(3); right(3); up(3); left(11); down(2); up(2);
  right(5); down(6); left(3); up(2); down(2); right(3);
  up(6); right(3); up(3); right(4); left(3); stay(4);
  left(1); down(3); left(8); down(3); right(2); down(3);
  left(1); right(4); up(3); right(8); left(8); up(5);
  down(1); up(18); left(5); down(4); right(5); down(9);
  left(13); down(6); right(4); left(2); stay(4); right(3);
  stay(3); down(3); up(3); left(5); up(15); left(10);
  right(4); up(4); down(1); up(1); right(11); down(1);
  stay(5); down(3); left(5); up(3); down(3); left(3);
  down(3); left(3); right(3); up(3); left(6); up(4);
  left(6); down(4); right(3); down(3); right(3); down(3);
  right(6); down(5); stay(1); down(4); right(8); down(3);
  left(2); down(2);
}

// Level 2
function pattern2() {
  left(7); up(15); left(5); up(3); right(15); left(1);
  up(4); right(6); down(19); right(1); left(4); up(3);
  left(9); down(3); left(1); right(4); down(3); right(9);
  up(1); down(4); right(5); down(3); left(15); right(1);
  up(3); left(3); up(3); left(3); down(3); left(2);
  stay(1); left(1); up(2); down(2); left(2); down(3);
  right(14); up(3); right(3); up(3); left(3); up(3);
  right(11); down(2); up(2); left(5); down(6); right(3);
  up(1); down(1); left(3); up(6); left(3); up(3);
  left(9); up(3); left(3); up(6); left(1); right(1);
  left(4); right(1); left(2); up(4); stay(6); up(1);
  down(2); right(5); down(9); right(3); stay(2); left(3);
  down(6); left(5); down(2); up(1); down(2); up(3);
  right(5); up(6); left(13); down(12); stay(12); right(3);
  up(3); right(2); left(2); down(3); right(1); left(4);
  up(15); stay(15); up(3); right(5); stay(5); up(2);
  down(2); stay(4); up(5); down(5); left(5); down(6);
  right(2); left(2); up(13); right(5); down(4); left(9);
  right(1); down(3); left(3); down(3); left(3); up(3);
  left(3); up(3); left(3); up(4); left(5); down(4);
  right(11); up(4); left(6); down(19); right(1); left(6);
  down(3); right(2);
}

// Level 3
function pattern3() {
  left(7); up(15); left(5); up(3); right(15); left(1);
  up(4); right(6); down(19); left(4); right(1); up(3);
  left(9); down(3); left(1); right(4); down(3); right(9);
  up(1); down(4); right(5); down(3); left(15); right(1);
  up(3); left(3); up(3); left(3); down(3); left(2);
  stay(1); left(1); up(2); down(2); left(2); down(3);
  right(14); up(3); right(3); up(3); left(3); up(3);
  right(11); down(2); up(2); left(5); down(6); right(3);
  up(1); down(1); left(3); up(6); left(3); up(3);
  left(9); up(3); left(3); up(9); right(3); down(1);
  up(1); left(8); up(1); stay(2); up(1); down(2);
  right(5); down(9); right(3); stay(1); down(6); left(8);
  down(2); stay(2); down(1); up(3); right(8); up(4);
  down(1); right(9); up(6); down(9); right(8); stay(2);
  down(3); up(3); left(11); down(2); up(2); right(6);
  stay(19); up(19); right(5); down(1); stay(2); down(1);
  up(2); left(5); down(4); right(5); up(1); down(4);
  left(5); up(3); left(4); right(1); down(3); left(3);
  down(2); stay(5); down(1); left(3); up(3); left(3);
  up(3); right(3); up(4); left(11); down(4); right(5);
  up(4); left(5); down(7); right(5); down(12); left(5);
  down(3); right(2); down(3); right(3); up(3); right(15);
  down(3); right(2); stay(1); right(1); up(3); right(1);
}

// Level 4
function pattern4() {
  left(7); up(15); left(5); up(3); right(15); left(1);
  up(4); right(6); down(19); left(4); right(1); up(3);
  left(9); down(3); left(1); right(4); down(3); right(9);
  up(1); down(4); right(5); down(3); left(15); right(1);
  up(3); left(3); up(3); left(3); down(3); left(2);
  stay(1); left(1); up(2); down(2); left(2); down(3);
  right(14); up(3); right(3); up(3); left(3); up(3);
  right(11); down(2); up(2); left(5); down(6); right(3);
  up(1); down(1); left(3); up(6); left(3); up(3);
  left(9); up(3); left(3); up(9); right(3); down(1);
  up(1); left(8); up(1); stay(2); up(1); down(2);
  right(5); down(9); right(3); stay(2); left(3); down(6);
  left(5); down(3); up(3); right(8); up(2); down(2);
  left(3); up(3); down(3); right(6); down(3); right(9);
  down(3); right(3); stay(3); up(3); stay(2); right(2);
  left(2); down(3); left(3); up(18); right(3); left(3);
  stay(9); right(5); up(2); down(2); up(3); down(1);
  stay(5); up(3); down(2); left(5); down(3); right(1);
  left(1); up(7); right(5); down(4); left(9); right(1);
  down(3); left(3); down(2); stay(4); down(1); left(3);
  up(3); left(3); up(3); right(3); up(4); left(5);
  stay(2); left(6); down(4); right(5); up(3); down(18);
  left(5); down(3); right(2);
}

// Level 5
function pattern5() {
  left(7); down(3); left(5); down(3); right(25); up(3);
  left(5); up(6); left(6); down(3); right(6); up(3);
  left(3); up(3); left(9); down(3); left(3); up(19);
  right(6); down(4); right(14); down(3); left(5); up(7);
  left(6); down(4); right(3); down(3); left(3); down(3);
  left(3); up(3); left(3); up(3); left(7); right(4);
  down(3); left(5); up(3); right(10); left(5); down(9);
  right(3); down(3); right(9); down(3); right(3); up(4);
  down(1); up(3); left(3); down(3); left(9); down(3);
  stay(1); left(8); down(2); stay(2); down(1); right(2);
  down(3); right(3); up(3); right(6); stay(2); up(3);
  left(6); stay(1); up(14); down(2); left(5); up(5);
  down(5); right(5); down(6); left(13); stay(3); down(6);
  right(5); down(2); stay(8); down(1); up(2); stay(3);
  up(1); left(5); down(2); up(18); down(4); right(5);
  up(3); down(2); stay(5); up(2); left(5); up(4);
  right(5); stay(2); down(2); up(2); left(2); right(2);
  down(4); left(20); up(4); stay(1); left(5); down(7);
  right(5); down(15); right(3); down(3); right(3); down(3);
  right(3); up(3); right(3); up(3); right(3); down(3);
  right(3); up(3); right(1);
}

// Level 6
function pattern6() {
  left(7); down(3); left(5); down(3); right(25); up(3);
  left(5); up(6); left(6); down(3); right(6); up(3);
  left(3); up(3); left(9); down(3); left(3); up(19);
  right(6); down(4); right(14); down(3); left(5); up(7);
  left(6); down(4); right(3); down(3); left(3); down(3);
  left(3); up(3); left(3); up(3); left(7); right(4);
  down(3); left(5); up(3); right(10); left(5); down(9);
  right(3); down(3); right(9); down(3); right(3); stay(1);
  right(3); left(1); right(3); left(3); stay(5); right(3);
  stay(3); left(2); right(2); down(3); up(3); left(5);
  down(3); left(3); down(3); up(3); left(6); up(3);
  left(11); down(3); up(3); right(5); up(19); right(5);
  left(10); stay(1); down(6); up(2); right(15); stay(1);
  left(13); right(8); stay(2); right(15); down(3); up(4);
  down(1); stay(3); up(2); down(2); left(5); down(2);
  up(2); right(5); up(4); left(5); down(19); right(5);
  down(3); left(2); down(3); right(2); down(3); left(11);
  up(3); right(3); up(3); left(6); up(1); stay(1);
  down(1); left(3); down(2); up(1); stay(2); down(2);
  right(3); down(2); up(2); left(3); up(3); left(3);
  up(2); stay(1); up(1); left(5); down(3); right(2);
  down(2);
}

// Levels 7, 8
function pattern7() {
  left(7); down(3); left(5); down(3); right(25); up(3);
  left(5); up(6); left(6); down(3); right(6); up(3);
  left(3); up(3); left(9); down(3); left(3); up(19);
  right(6); down(4); right(14); down(3); left(5); up(7);
  left(6); down(4); right(3); down(3); left(3); down(3);
  left(3); up(3); left(3); up(3); left(7); right(4);
  down(3); left(5); up(3); right(10); left(5); down(9);
  right(3); down(3); right(9); down(3); right(3); up(4);
  down(1); up(3); left(3); down(3); left(9); down(3);
  stay(1); left(8); down(2); stay(2); down(1); right(2);
  down(3); right(3); up(3); right(6); stay(2); up(3);
  left(6); stay(1); up(14); down(2); left(5); up(5);
  down(5); right(5); down(6); left(13); down(12); stay(2);
  right(3); stay(3); up(3); stay(2); right(2); left(2);
  down(3); left(3); up(13); down(1); right(13); up(9);
  right(11); left(1); right(5); up(4); right(5); down(2);
  up(2); left(11); down(4); right(11); up(1); down(4);
  left(5); down(12); right(5); down(2); up(2); left(5);
  down(3); left(3); down(3); up(3); left(3); up(1);
  stay(1); down(1); right(3); down(3); left(3); down(3);
  left(3); up(3); left(3); up(3); left(3); up(22);
  left(5); down(1);
}

// Level 9
function pattern9() {
  left(7); down(3); left(5); down(3); right(25); up(3);
  left(5); up(6); left(6); down(3); right(6); up(3);
  left(3); up(3); left(9); down(3); left(3); up(19);
  right(6); down(4); right(14); down(3); left(5); up(7);
  left(6); down(4); right(3); down(3); left(3); down(3);
  left(3); up(3); left(3); up(3); left(7); right(4);
  down(3); left(5); up(3); right(10); left(5); down(9);
  right(3); down(3); right(9); up(3); right(2); stay(1);
  left(1); right(2); down(2); stay(2); up(2); down(1);
  stay(1); up(1); left(3); down(3); stay(5); down(3);
  right(3); stay(1); down(3); left(15); down(3); left(3);
  up(3); left(2); right(2); down(3); right(3); up(25);
  left(5); stay(7); down(4); right(13); stay(22); right(12);
  stay(3); up(2); down(2); left(5); stay(6); down(9);
  right(2); left(2); down(6); stay(2); right(5); stay(4);
  down(3); up(3); left(5); up(1); down(7); right(3);
  up(3); right(2); up(3); left(5); down(3); left(3);
  down(3); left(3); down(3); left(3); up(3); left(3);
  up(3); left(3); up(3); left(5); down(2); up(2);
  right(11); down(3); right(9); up(22); right(5); down(1);
}

// Level 10
function pattern10() {
  left(7); down(3); left(5); down(3); right(25); up(3);
  left(5); up(6); left(6); down(3); right(6); up(3);
  left(3); up(3); left(9); down(3); left(3); up(19);
  right(6); down(4); right(14); down(3); left(5); up(7);
  left(6); down(4); right(3); down(3); left(3); down(3);
  left(3); up(3); left(3); up(3); left(7); right(4);
  down(3); left(5); up(3); right(10); left(5); down(9);
  right(3); down(3); right(9); down(3); right(3); stay(1);
  right(3); left(1); right(3); left(3); stay(5); right(3);
  stay(3); left(2); right(2); down(3); up(3); left(5);
  down(3); left(3); down(3); up(3); left(6); up(1);
  down(1); left(6); stay(1); down(3); left(3); up(3);
  left(2); up(3); right(11); down(3); right(9); up(3);
  left(3); right(3); up(12); stay(1); right(5); left(3);
  right(3); up(3); left(2); right(1); left(4); up(4);
  right(5); down(2); up(2); left(9); right(6); left(8);
  down(4); left(3); up(4); left(1); stay(13); left(10);
  down(2); up(2); down(7); right(5); down(15); right(3);
  down(3); right(1); stay(1); left(1); stay(1); right(3);
  down(3); right(3); up(3); right(3); up(3); right(3);
  down(3); right(3); up(3); right(2); up(3); left(5);
  up(15); right(5); up(1);
}

// Level 11
function pattern11() {
  left(7); down(3); left(5); down(3); right(25); up(3);
  left(5); up(6); left(6); down(3); right(6); up(3);
  left(3); up(3); left(9); down(3); left(3); up(19);
  right(6); down(4); right(14); down(3); left(5); up(7);
  left(6); down(4); right(3); down(3); left(3); down(3);
  left(3); up(3); left(3); up(3); left(7); right(4);
  down(3); left(5); up(3); right(10); left(5); down(9);
  right(3); down(3); right(9); down(3); right(3); up(4);
  down(1); up(3); left(3); down(3); left(9); down(3);
  stay(1); left(8); down(2); stay(2); down(1); right(2);
  down(3); right(3); up(3); right(6); stay(2); up(3);
  left(6); stay(1); up(14); down(2); left(5); up(5);
  down(5); right(5); down(15); right(15); down(3); right(5);
  down(1); up(1); left(2); up(3); stay(1); right(2);
  left(2); down(3); left(3); up(12); stay(2); up(1);
  stay(12); up(5); right(5); stay(3); up(3); down(1);
  stay(7); up(3); down(5); left(5); down(6); up(13);
  right(5); down(7); left(5); down(12); right(5); down(3);
  left(2); down(3); left(3); up(3); left(3); down(3);
  left(3); down(3); left(3); up(3); left(3); up(3);
  left(3); up(8); stay(2); up(14); left(5); down(1);
}

// Levels 12, 13
function pattern12() {
  left(7); down(3); left(5); down(3); right(25); up(3);
  left(5); up(6); left(6); down(3); right(6); up(3);
  left(3); up(3); left(9); down(3); left(3); up(19);
  right(6); down(4); right(3); up(4); right(6); down(7);
  right(5); up(3); left(8); down(3); left(3); down(3);
  left(3); up(3); left(3); up(3); left(8); right(5);
  down(3); left(5); up(3); right(20); down(9); left(3);
  down(3); left(9); up(4); down(4); right(6); stay(1);
  right(3); down(3); left(3); down(3); left(9); down(3);
  left(5); down(3); right(11); up(3); left(3); up(3);
  left(3); down(3); left(3); up(3); stay(1); left(2);
  right(2); down(3); right(3); up(25); stay(1); left(5);
  down(1); stay(6); down(3); right(5); down(9); right(3);
  down(3); right(9); down(3); right(8); stay(2); down(3);
  up(3); left(5); down(3); left(9); up(3); left(6);
  up(14); down(8); left(2); stay(6); left(6); right(4);
  left(9); down(10); up(5); stay(1); up(12); down(2);
  up(4); right(5); stay(5); left(5); down(3); right(5);
  up(5); down(2); left(5); down(3); up(7); right(5);
  down(7); left(5); stay(5); down(12); right(5); down(3);
  left(2); down(3); right(2); down(3); left(11); up(3);
  right(3); up(3); left(12); up(3); left(5); down(2);
}

// Level 14
function pattern14() {
  left(7); down(3); left(5); down(3); right(25); up(3);
  left(5); up(6); left(6); down(3); right(6); up(3);
  left(3); up(3); left(9); down(3); left(3); up(19);
  right(6); down(4); right(3); up(4); right(6); down(7);
  right(5); up(3); left(8); down(3); left(3); down(3);
  left(3); up(3); left(3); up(3); left(8); right(5);
  down(3); left(5); up(3); right(20); down(9); left(3);
  down(3); left(9); down(3); left(3); down(6); stay(2);
  left(3); up(3); left(1); right(1); left(1); stay(9);
  left(1); right(2); down(3); right(3); up(6); right(3);
  up(2); down(2); right(3); down(3); right(9); up(3);
  right(5); stay(6); down(3); up(3); left(5); down(3);
  left(9); up(3); left(4); stay(1); left(2); up(19);
  left(5); down(1); stay(1); down(1); up(2); right(5);
  down(5); up(1); stay(3); left(5); up(1); down(1);
  right(20); stay(1); up(3); down(1); up(2); right(5);
  down(1); stay(5); down(3); left(5); up(4); left(1);
  right(1); down(19); right(5); down(3); left(2); down(3);
  right(2); down(3); left(11); up(3); right(3); up(3);
  down(3); left(3); down(3); left(3); up(3); left(3);
  up(3); left(3); up(3); left(5); down(2);
}

// Levels 15, 16, 18
function pattern15() {
  left(7); down(3); left(5); down(3); right(25); up(3);
  left(5); up(6); left(6); down(3); right(6); up(3);
  left(3); up(3); left(9); down(3); left(3); up(19);
  right(6); down(4); right(14); down(3); left(5); up(7);
  left(6); down(4); right(3); down(3); left(3); down(3);
  left(3); up(3); left(3); up(3); left(5); right(17);
  down(14); up(5); left(3); down(3); left(5); right(5);
  down(3); right(7); stay(1); left(4); up(3); down(3);
  left(4); stay(1); left(2); down(3); left(9); up(3);
  left(5); down(3); up(2); down(2); right(2); down(3);
  right(3); up(21); right(15); down(3); right(4); left(1);
  right(2); up(5); down(2); left(5); down(2); up(2);
  left(20); up(1); down(3); stay(1); up(4); down(2);
  right(5); down(18); right(6); up(1); down(1); right(6);
  down(3); left(3); down(3); right(9); left(1); right(3);
  up(3); left(2); up(3); right(1); stay(5); left(1);
  down(3); left(3); up(3); left(9); up(3); down(1);
  stay(6); up(1); down(3); right(4); left(7); right(12);
  up(2); down(5); right(5); stay(3); left(1); stay(7);
  left(4); up(5); stay(2); down(2); left(15); down(3);
  left(5); stay(1); down(3); right(11); up(3); left(3);
  up(3); right(12); up(8); stay(1); up(1); left(3);
  down(6); right(3); down(6); stay(1); right(3); up(3);
  right(2); left(2); right(2); up(3); left(11); stay(10);
  down(3); left(3); up(3); left(6); up(12); left(5);
  up(7); right(11); down(4); right(9); up(4); right(5);
  down(1);
}

// Level 17
function pattern17() {
  right(4); left(2); up(3); right(11); down(3); left(2);
  down(3); left(2); right(4); down(3); left(13); right(2);
  up(3); right(3); up(3); right(3); down(3); stay(3);
  up(20); down(2); right(5); up(7); left(6); right(1);
  down(4); right(4); left(9); right(2); down(3); left(3);
  down(3); right(3); down(6); left(9); down(3); left(1);
  right(4); down(3); left(6); down(3); left(5); down(3);
  right(11); up(3); left(3); up(3); left(3); up(2);
  stay(1); down(5); left(3); up(3); left(2); up(3);
  right(8); up(3); right(4); left(4); down(3); left(3);
  up(18); down(3); left(4); right(6); left(2); down(3);
  left(5); up(7); right(11); down(4); left(3); down(3);
  right(3); left(3); up(3); right(6); up(4); right(4);
}

// Levels 19, 20
function pattern19() {
  right(4); left(2); up(3); right(11); down(3); left(2);
  down(3); left(2); right(4); down(3); left(13); right(2);
  up(3); right(3); up(3); right(3); down(3); stay(3);
  up(18); right(5); up(3); left(5); up(2); down(4);
  up(2); left(5); right(2); down(3); left(3); down(3);
  left(6); down(6); right(4); left(3); stay(2); left(1);
  down(3); left(2); right(5); down(3); left(5); right(2);
  down(3); right(3); down(3); left(11); up(3); right(2);
  up(3); left(2); up(3); down(3); right(2); down(3);
  right(3); up(6); left(4); right(4); up(8); down(2);
  right(3); down(3); right(9); up(6); left(6); up(3);
  left(3); up(3); left(7); right(4); up(3); down(9);
  up(3); left(5); up(7); right(11); down(4); left(2);
  right(5); up(4); right(6); down(1); up(1); right(5);
  down(3);
}

// Levels 21 to 255
function pattern21() {
  right(4); left(2); up(3); right(11); down(3); left(2);
  down(3); right(2); down(3); left(12); right(1); up(3);
  right(3); up(3); right(3); up(2); down(5); right(2);
  left(2); up(18); right(5); up(3); left(1); right(1);
  up(4); left(5); down(6); up(2); right(3); left(6);
  down(3); left(3); down(3); left(6); down(6); up(1);
  stay(2); down(1); right(4); left(4); down(3); left(1);
  right(4); down(2); stay(1); down(1); left(4); right(1);
  down(3); right(3); down(3); right(1); left(12); up(3);
  right(5); left(3); up(3); left(2); up(3); right(6);
  left(1); down(2); stay(2); down(3); up(2); right(1);
  left(1); up(9); right(3); down(3); right(4); left(4);
  up(6); right(3); up(3); left(3); up(3); right(2);
  left(9); right(4); up(3); down(2); stay(1); down(9);
  up(5); left(5); up(7); right(4); stay(1); right(7);
  down(4); right(5); left(2); up(4); right(5);
}

// Level 256
function pattern256() {
  left(7); up(22); left(5); down(4); right(10); left(2);
  down(3); right(4); up(4); left(1); up(3); left(6);
  down(13); left(10); down(4); right(1); down(2); left(9);
  stay(1); left(15); down(3); right(1); left(1); up(3);
  right(5); down(4); up(1); right(3); down(3); right(3);
  down(3); left(4); right(6); up(6); left(2); up(3);
  right(1); stay(1); up(3); down(3); right(4); down(3);
  left(11); down(3); left(3); up(3); down(3); left(2);
  down(3); right(20); up(9); right(5); up(6); right(8);
  up(6); left(5); up(7); right(19); up(1); down(3);
  up(1); right(4); left(2); right(4); up(3); right(8);
  up(2); left(1); up(7); left(3); up(8); left(1);
  up(3); down(2); right(2); stay(1); right(2); down(3);
  left(2); down(9); right(3); stay(1); down(1); left(2);
  down(2); left(1); down(7); left(1); down(5); up(1);
  right(4); up(3); right(8); up(2); left(1); up(7);
  left(3); up(8); left(1); up(3); down(2); right(2);
  stay(1); right(2); down(3); left(2); down(9); right(3);
  stay(1); down(1); left(2); down(2); left(1); down(7);
  left(1); down(5); up(1); right(4); up(3); right(8);
  up(2); left(1); up(7); left(3); up(8); left(1);
  up(3); down(2); right(2); stay(1); right(2); down(3);
  left(2); down(9); right(3); stay(1); down(1); left(2);
  down(2); left(1); down(7); left(1); down(5); up(1);
  right(4); up(3); right(8); up(2); left(1); up(7);
  left(3); up(8); left(1); up(3); down(2); right(2);
  stay(1); right(2); down(3); left(2); down(9); right(3);
  stay(1); down(1); left(2); down(2); left(1); down(7);
  left(1); down(5); up(1); right(4); up(3); right(8);
  up(2); left(1); up(7); left(3); up(8); left(1);
  up(3); down(2); right(2); stay(1); right(2); down(3);
  left(2); down(9); right(3); stay(1); down(1); left(2);
  down(2); left(1); down(7); left(1); down(5); up(1);
}

pattern1();
pattern2();
pattern3();
pattern4();
pattern5();
pattern6();
pattern7();
pattern7();
pattern9();
pattern10();
pattern11();
pattern12();
pattern12();
pattern14();
pattern15();
pattern15();
pattern17();
pattern15();
pattern19();
pattern19();
for (let i = 0; i < 235; i++) {
  pattern21();
}
pattern256();

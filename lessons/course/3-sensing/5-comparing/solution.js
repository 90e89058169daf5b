while (ghost("blinky").x < 12) {
  stay(1)
}

// Run for it!
up(2)
left(8)
down(2)

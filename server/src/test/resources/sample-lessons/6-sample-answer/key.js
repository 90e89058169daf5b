answer(ghost("pinky").aim)

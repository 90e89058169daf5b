steps(pac, [1, 1])
//= kind: argument
//= fixed: steps(pac(), [1, 1])
//= message: 'steps got the function pac, not its result. Add brackets to call it: pac().'

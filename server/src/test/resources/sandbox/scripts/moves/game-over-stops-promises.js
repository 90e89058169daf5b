Promise.resolve().then(() => print("later"))
wait(60)
//= world: {}
//= outcome: caught
//= prints: []

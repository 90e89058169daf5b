import("./anything.js").then(() => print("loaded"), () => print("refused"))
//= prints: [refused]

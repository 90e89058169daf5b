const names = ["Java", "Polyglot", "Packages", "java", "Graal", "load", "loadWithNewGlobal", "require", "process", "fetch", "quit", "read", "arguments", "performance", "Intl", "Temporal", "WeakRef", "FinalizationRegistry", "Atomics", "SharedArrayBuffer", "WebAssembly", "Worker", "setTimeout"]
print(names.filter((name) => name in globalThis))
print(left.constructor === Function, pac().constructor === Object, Object.keys(left))
//= prints: ["[]", "true true []"]

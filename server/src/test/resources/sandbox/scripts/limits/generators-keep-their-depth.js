function* count() { for (let i = 0; i < 20000; i++) yield i }
let total = 0
for (const n of count()) total += n
print(total)
//= prints: ["199990000"]

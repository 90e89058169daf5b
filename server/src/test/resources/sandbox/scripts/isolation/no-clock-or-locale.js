print(Date.now(), new Date().getTime(), new (new Date(5).constructor)().getTime(), new Date(0).getHours())
print(Date().slice(0, 33), (1234.5).toLocaleString(), "I".toLocaleLowerCase())
//= prints: ["0 0 0 0", "Thu Jan 01 1970 00:00:00 GMT+0000 1234.5 i"]

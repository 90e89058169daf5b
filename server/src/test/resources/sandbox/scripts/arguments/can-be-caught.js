try { left(-1) } catch (e) { print(e instanceof TypeError, e.cause) }
try { ghost("nobody") } catch (e) { throw e }
//= {kind: argument, line: 2, prints: [true undefined]}

let calls = 0, a = 1, b = a + 1
class Box {
  static #made = 0
  #items = []
  constructor() { Box.#made++ }
  get size() { return ++calls }
  set size(value) { calls += value }
  put(item) { this.#items[this.#items.length] = item; return Box.#made }
}
const box = new Box(), grid = [[1, 2]], none = null, seen = {}
box.size += 2
const { x = 5, ...rest } = { a, b }, named = () => a
function* each() { grid[0][a] = yield b }
const steps = each()
steps.next(); steps.next(9)
;[a, b = 7] = [b]
seen[[a, b]] ??= 1
seen[[a, b]]++
delete grid[0][0]
for (var i = 0, j = i + 2; i < j; i++, j--) undeclared = i
for (const key in seen) calls += key.length
try { none[a] = 1 } catch (a) { calls += a instanceof TypeError }
console.log(`${a}${b}`, none?.[a].b.c(), grid[5]?.[calls++], typeof missing, named.name, (a, b))
console.log(calls, x, rest, grid, seen, box.put(a), undeclared, [...grid[0]].map((b) => b ?? a))

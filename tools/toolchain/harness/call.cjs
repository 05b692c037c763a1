// The driver of a JavaScript function. It is put after the source, in the same file, so that the
// arrays that it makes are those of a warm run's own context.
// tools/toolchain/call_harness.h describes what it reads and prints.

// The sites have a newer Node.js than Debian, whose arrays lack these methods.
function sharkfuzzAddMethods() {
  const add = (owner, name, value) => {
    if (!owner[name]) Object.defineProperty(owner, name, { value, writable: true });
  };
  const onACopy = (change) => function (...values) {
    const copy = this.slice();
    change.apply(copy, values);
    return copy;
  };
  const groups = (items, keyOf) => [...items].reduce((map, item, index) => {
    const key = keyOf(item, index);
    (map.get(key) || map.set(key, []).get(key)).push(item);
    return map;
  }, new Map());
  for (const list of [Array.prototype, Object.getPrototypeOf(Int32Array.prototype)]) {
    add(list, 'toSorted', onACopy(list.sort));
    add(list, 'toReversed', onACopy(list.reverse));
    add(list, 'with', onACopy(function (at, value) { this[at < 0 ? this.length + at : at] = value; }));
  }
  add(Array.prototype, 'toSpliced', onACopy(Array.prototype.splice));
  add(Map, 'groupBy', groups);
  add(Object, 'groupBy', (items, keyOf) => Object.fromEntries(groups(items, keyOf)));
  add(Set.prototype, 'union', function (other) { return new Set([...this, ...other.keys()]); });
  const kept = (isWanted) => function (other) {
    return new Set([...this].filter((item) => other.has(item) === isWanted));
  };
  add(Set.prototype, 'intersection', kept(true));
  add(Set.prototype, 'difference', kept(false));
}

function sharkfuzzJson(value) {
  if (typeof value === 'number' || typeof value === 'bigint') return String(value);
  if (typeof value === 'object' && value !== null && value[Symbol.iterator]) {
    return `[${Array.from(value, sharkfuzzJson).join(', ')}]`;
  }
  return JSON.stringify(value) || 'null';
}

// eslint-disable-next-line no-unused-vars
function sharkfuzzCall(solve, worksInPlace) {
  sharkfuzzAddMethods();
  const lines = require('fs').readFileSync(0, 'utf8').split('\n');
  const values = lines.filter(Boolean).map((line) => JSON.parse(line));
  const result = solve(...values);
  process.stdout.write(`\nsharkfuzz-answer ${sharkfuzzJson(worksInPlace ? values[0] : result)}\n`);
}

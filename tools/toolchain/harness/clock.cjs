// The JavaScript version of clock.c. It is put after the source, where only functions are in time
// for the code above them. So their state is a property of one.

function sharkfuzzClock() {
  if (!sharkfuzzClock.state) {
    const seed = Number(require('fs').readFileSync('sharkfuzz-seed', 'utf8'));
    sharkfuzzClock.state = { seed, readings: 0, bytes: Buffer.alloc(0) };
  }
  return sharkfuzzClock.state;
}

// eslint-disable-next-line no-unused-vars
function sharkfuzzMillis() {
  const state = sharkfuzzClock();
  return 1001 * state.seed + state.readings++;
}

// eslint-disable-next-line no-unused-vars
function sharkfuzzRandom() {
  const state = sharkfuzzClock();
  if (state.bytes.length === 0) {
    const hash = require('crypto').createHash('shake128', { outputLength: 6000 });
    state.bytes = hash.update(`${state.seed} ${state.readings++}`).digest();
  }
  const number = state.bytes.readUIntLE(0, 6);
  state.bytes = state.bytes.subarray(6);
  return number / 2 ** 48;
}

// The JavaScript version of marks.c. It is loaded before the marked source.
'use strict';

const { writeSync } = require('fs');
const { performance } = require('perf_hooks');

const [wait, length] = process.argv.slice(-2).map((word) => Number(word) / 1000);
const visits = [];
const spent = [];
let start = performance.now() + wait;
let lastTime = 0;
let lastMark = -1;
let calls = 0;
let isCutShort = false;

globalThis.sharkfuzz_mark = (mark) => {
  if (lastMark < 0 && (calls++ % 64 !== 0 || performance.now() < start)) return;
  const time = performance.now();
  if (lastMark >= 0) spent[lastMark] = (spent[lastMark] || 0) + time - lastTime;
  else start = time;
  visits[mark] = (visits[mark] || 0) + 1;
  lastMark = mark;
  lastTime = time;
  isCutShort = time >= start + length;
  if (isCutShort) process.exit(0);
};

process.on('exit', () => {
  visits.forEach((count, mark) => {
    writeSync(2, `\nsharkfuzz-mark ${mark} ${count} ${Math.round((spent[mark] || 0) * 1e6)}\n`);
  });
  if (!isCutShort) writeSync(2, '\nsharkfuzz-end\n');
});

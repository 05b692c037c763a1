// Runs one script many times in one Node.js, each time in a new context with its own `process` and
// `console`. The protocol is in tools/process/launch.h. With --edits, each request is an edit, in
// the format that edit_server.py describes.
'use strict';

const { Console } = require('console');
const { EventEmitter } = require('events');
const fs = require('fs');
const { createRequire } = require('module');
const path = require('path');
const { Readable, Writable } = require('stream');
const vm = require('vm');

const REQUESTS = 3;
const REPLIES = 4;
const SHARED_GLOBALS = ['Buffer', 'TextDecoder', 'TextEncoder', 'URL', 'performance',
  'queueMicrotask', 'structuredClone', 'setImmediate', 'clearImmediate', 'setTimeout',
  'clearTimeout'];
const SHARED_OF_PROCESS = ['arch', 'cwd', 'execPath', 'hrtime', 'memoryUsage', 'nextTick', 'pid',
  'platform', 'uptime', 'version', 'versions'];

const file = path.resolve(process.argv[2]);
const takesEdits = process.argv[3] === '--edits';
const source = fs.readFileSync(file);
const requireBeside = createRequire(file);
const EXIT = new Error('the script has ended');

function compiled(bytes) {
  const text = bytes.toString().replace(/^#!/, '//');
  return new vm.Script(`(function (exports, require, module, __filename, __dirname) {${text}\n})`,
    { filename: file });
}

function lazily(object, name, make) {
  const set = (value) =>
    Object.defineProperty(object, name, { value, writable: true, configurable: true });
  Object.defineProperty(object, name, { configurable: true, set, get: () => set(make())[name] });
}

class Run {
  constructor(words) {
    this.status = null;
    this.modules = new Map();
    const own = this.process = new EventEmitter();
    for (const name of SHARED_OF_PROCESS) own[name] = process[name];
    own.argv = [process.execPath, file, ...words];
    own.exit = (status) => {
      if (status !== undefined) own.exitCode = status;
      this.end();
      throw EXIT;
    };
    lazily(own, 'env', () => ({ ...process.env }));
    lazily(own, 'stdout', () => this.writer(1));
    lazily(own, 'stderr', () => this.writer(2));
    lazily(own, 'stdin', () => Object.assign(new Readable({
      read() {
        this.push(fs.readFileSync(0));
        this.push(null);
      },
    }), { fd: 0 }));
    own.openStdin = () => own.stdin.resume();
  }

  // Output after process.exit() is dropped, since a catch block or a callback may still run.
  writer(fd) {
    return Object.assign(new Writable({
      write: (bytes, _, done) => {
        if (this.status === null) fs.writeFileSync(fd, bytes);
        done();
      },
    }), { fd });
  }

  // Each run gets its own wrapper of a module, so that its changes do not reach the next run.
  require(name) {
    const plain = name.replace(/^node:/, '');
    if (plain === 'process') return this.process;
    if (plain === 'console') return this.globals.console;
    if (!this.modules.has(plain)) {
      const module = requireBeside(name);
      this.modules.set(plain, typeof module === 'function' ? module : Object.create(module));
    }
    return this.modules.get(plain);
  }

  start(script) {
    const globals = this.globals = { process: this.process };
    for (const name of SHARED_GLOBALS) globals[name] = globalThis[name];
    globals.console = new Console({ stdout: this.process.stdout, stderr: this.process.stderr });
    const main = script.runInContext(vm.createContext(globals));
    globals.global = vm.runInContext('globalThis', globals);
    const module = { exports: {} };
    const require = Object.assign((name) => this.require(name), { main: module });
    main.call(module.exports, module.exports, require, module, file, path.dirname(file));
  }

  fail(error) {
    if (this.status !== null) return;
    this.status = 1;
    fs.writeFileSync(2, `${(error && error.stack) || error}\n`);
  }

  end() {
    if (this.status !== null || this.isEnding) return;
    this.isEnding = true;
    try {
      this.process.emit('exit', this.process.exitCode || 0);
    } catch (error) {
      if (error !== EXIT) this.fail(error);
    }
    if (this.status === null) this.status = Number(this.process.exitCode || 0) & 0xFF;
  }
}

const unedited = compiled(source);
const request = Buffer.alloc(4096);
let run = null;

function edited([begin, end, text]) {
  return compiled(Buffer.concat([source.subarray(0, Number(begin)),
    Buffer.from(text.slice(1), 'hex'), source.subarray(Number(end))]));
}

process.on('uncaughtException', (error) => run.fail(error));
// A run ends when the event loop is empty, as a process would.
process.on('beforeExit', () => {
  if (run) run.end();
  fs.writeSync(REPLIES, `${run ? run.status * 256 : 0} 0\n`);
  const length = fs.readSync(REQUESTS, request);
  if (length === 0) return;
  const words = request.toString('utf8', 0, length).split(/\s+/).filter(Boolean);
  run = new Run(takesEdits ? [] : words);
  setImmediate(() => run.start(takesEdits ? edited(words) : unedited));
});

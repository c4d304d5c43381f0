// Runs in Node. Starting a process for each of hundreds of changes would take too long.

const { EventEmitter } = require("events");
const { format } = require("util");
const vm = require("vm");

// A change may make the program endless. It gets this much more time than the original took.
const TIME_FACTOR = 10, LEAST_MILLISECONDS = 20, MOST_MILLISECONDS = 1000;
// A second fix is seldom found, so it gets little time.
const MILLISECONDS_FOR_ANOTHER = 100;
const EXIT = Symbol("exit");

// What a program can reach from inside its context: its input, and somewhere to print.
function world(text, print) {
  const stdin = Object.assign(new EventEmitter(), { setEncoding() {}, resume() {} });
  const lines = new EventEmitter();
  let isClosed = false;
  lines.close = () => isClosed || ((isClosed = true), lines.emit("close"));
  const modules = {
    fs: { readFileSync: (file, encoding) => (encoding ? text : Buffer.from(text)) },
    readline: { createInterface: () => lines },
  };
  return {
    require: (name) => modules[name.replace("node:", "")] || require(name),
    console: { log: (...values) => print(format(...values) + "\n"), error() {} },
    process: { stdin, stdout: { write: print }, platform: "linux", env: {}, exit() { throw EXIT; } },
    module: {},
    __dirname: ".",
    gridwalkFeed() {
      for (const line of text.replace(/\n$/, "").split("\n")) lines.emit("line", line);
      lines.close();
      stdin.emit("data", text);
      stdin.emit("end");
    },
  };
}

function compiled(lines) {
  return new vm.Script(`(function () {${lines.join("\n")}\n})(); gridwalkFeed();`);
}

function words(text) {
  return text.trim().split(/\s+/).join(" ");
}

// What it printed, unless it crashed or was stopped.
function output(script, text, timeout) {
  let printed = "";
  try {
    script.runInNewContext(world(text, (more) => (printed += more)), { timeout });
  } catch (thrown) {
    if (thrown !== EXIT) return null;
  }
  return words(printed);
}

// Print the index of each edit that passes `tests` and then `suite`, one for a line.
// Each edit has a deadline, in seconds from the start.
function run(lines, edits, tests, suite, deadlines, mostLines) {
  const original = compiled(lines), checks = [], fixed = new Set();
  for (const [text, answer, actual] of tests) {
    const before = Date.now();
    // The program does not behave here as it does by itself.
    if (output(original, text, MOST_MILLISECONDS) !== words(actual)) process.exit();
    checks.push([text, answer, LEAST_MILLISECONDS + TIME_FACTOR * (Date.now() - before)]);
  }
  checks.push(...suite.map(([text, answer]) => [text, answer, MOST_MILLISECONDS]));
  const start = Date.now();
  let cutOff = Infinity;
  for (const [index, [line, edited]] of edits.entries()) {
    if (Date.now() > Math.min(start + 1000 * deadlines[index], cutOff) || fixed.size === mostLines) break;
    if (!fixed.has(line) && passes(lines.map((old, at) => (at === line - 1 ? edited : old)), checks)) {
      fixed.add(line);
      cutOff = Date.now() + MILLISECONDS_FOR_ANOTHER;
      require("fs").writeSync(1, `gridwalk-fix ${index}\n`);
    }
  }
  process.exit(); // a program may have left promises that never settle
}

function passes(lines, checks) {
  try {
    const script = compiled(lines);
    return checks.every(([text, answer, timeout]) => output(script, text, timeout) === words(answer));
  } catch (syntaxError) {
    return false;
  }
}

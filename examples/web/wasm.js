// carc.wasm and the C conventions: text, sized structs, handles and errors.

/** @typedef {(...args: (number | bigint)[]) => number} Call A 64-bit result is a bigint at run time. */

/** The library's functions. @type {Record<string, Call>} */
export const c = {};

/** A failure that the library described. */
export class CarcError extends Error {}

/** @type {WebAssembly.Memory} */
let memory;
const ERROR_WORDS = 104;
const MESSAGE_OFFSET = 16;

/** @param {BufferSource} code The bytes of carc.wasm. */
export async function start(code) {
  const module = await WebAssembly.compile(code);
  // The library does no input or output, and the page gives bots no time limit, so nothing needs a host.
  /** @type {Record<string, Record<string, () => void>>} */
  const imports = {};
  for (const { module: from, name } of WebAssembly.Module.imports(module)) {
    (imports[from] ??= {})[name] = () => {
      if (name !== "emscripten_notify_memory_growth") throw new Error(`carc.wasm called ${name}`);
    };
  }
  const { exports } = await WebAssembly.instantiate(module, imports);
  memory = /** @type {WebAssembly.Memory} */ (exports.memory);
  Object.assign(c, exports);
  c._initialize();
}

/** @param {number} pointer A NUL-terminated UTF-8 string. */
export function textAt(pointer) {
  const bytes = new Uint8Array(memory.buffer, pointer);
  return new TextDecoder("utf-8", { ignoreBOM: true }).decode(bytes.subarray(0, bytes.indexOf(0)));
}

/**
 * Lends zeroed memory. Views of it must be made afresh after each call, because the memory can grow.
 * @template T
 * @param {number} size
 * @param {(pointer: number) => T} use
 */
function withMemory(size, use) {
  const pointer = c.malloc(size);
  if (!pointer) throw new CarcError("out of memory");
  try {
    new Uint8Array(memory.buffer, pointer, size).fill(0);
    return use(pointer);
  } finally {
    c.free(pointer);
  }
}

/**
 * @template T
 * @param {string | Uint8Array} text
 * @param {(pointer: number, length: number) => T} use
 */
export function withText(text, use) {
  const bytes = typeof text === "string" ? new TextEncoder().encode(text) : text;
  return withMemory(bytes.length + 1, (pointer) => {
    new Uint8Array(memory.buffer).set(bytes, pointer);
    return use(pointer, bytes.length);
  });
}

/**
 * Lends a sized struct of 32-bit members.
 * @template T
 * @param {number[]} members Those after `size`.
 * @param {(pointer: number) => T} use
 */
export function withStruct(members, use) {
  const size = 4 * (members.length + 1);
  return withMemory(size, (pointer) => {
    new Int32Array(memory.buffer, pointer).set([size, ...members]);
    return use(pointer);
  });
}

/**
 * The first `count` members after `size` of a struct that a call fills, or null if it fails.
 * @param {number} count
 * @param {(pointer: number) => number} fill
 */
export function readStruct(count, fill) {
  return withStruct(Array(count).fill(0), (pointer) =>
    fill(pointer) ? null : [...new Int32Array(memory.buffer, pointer + 4, count)],
  );
}

/**
 * The text of a call that works as snprintf does.
 * @param {(buffer: number, capacity: number) => number} write
 * @returns {string}
 */
export function readText(write, capacity = 1 << 18) {
  return withMemory(capacity, (buffer) => {
    const length = write(buffer, capacity);
    return length < capacity ? textAt(buffer) : readText(write, length + 1);
  });
}

/** @param {number} error A carc_error. */
export function failure(error) {
  return new CarcError(textAt(error + MESSAGE_OFFSET));
}

/**
 * The handle or action that a call stores. Throws the call's error.
 * @param {(result: number, error: number) => number} make
 */
export function readResult(make) {
  return withStruct(Array(ERROR_WORDS - 1).fill(0), (error) =>
    withMemory(8, (result) => {
      if (make(result, error)) throw failure(error);
      return Number(new BigUint64Array(memory.buffer, result, 1)[0]);
    }),
  );
}
